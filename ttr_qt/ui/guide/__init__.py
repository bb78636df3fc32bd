"""The guided first game, and its coach."""
