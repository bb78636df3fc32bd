"""The game's pictures, all drawn as vectors."""
