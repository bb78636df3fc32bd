"""Setting the table before a game."""
