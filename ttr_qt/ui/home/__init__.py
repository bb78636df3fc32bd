"""The first screen, and the sheets that open on it."""
