"""How a table outlives its host. docs/reference/succession.md tells the whole story."""
