"""The daily: one sheet for each member of a server on each day, played as a run."""
