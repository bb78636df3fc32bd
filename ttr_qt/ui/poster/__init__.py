"""The picture behind the screens that come before a game."""
