"""TLS, admission, framing and discovery."""
