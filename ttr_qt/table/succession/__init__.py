"""How a table outlives its host. docs/succession.md tells the whole story."""
