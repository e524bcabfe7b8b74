"""A table as a value, and what can be read from one."""
