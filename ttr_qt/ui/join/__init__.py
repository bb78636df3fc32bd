"""Finding a table, and asking for a seat."""
