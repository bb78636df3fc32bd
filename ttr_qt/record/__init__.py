"""The history of a game and what a save holds: replay, audit, export."""
