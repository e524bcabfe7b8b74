"""Pure steps, each from a table and the time to the next table."""
