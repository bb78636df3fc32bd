"""From asking for a game, or opening its file, to sitting down at it."""
