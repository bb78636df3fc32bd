"""Saves, journals, maps and settings on disk."""
