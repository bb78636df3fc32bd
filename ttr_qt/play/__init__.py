"""Runs a table, a seat or a simulation."""
