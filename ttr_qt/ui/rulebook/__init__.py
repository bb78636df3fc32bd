"""The rules, to be read at any moment."""
