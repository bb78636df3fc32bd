"""The opponents, as the window presents them."""
