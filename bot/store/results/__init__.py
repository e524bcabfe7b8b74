"""Matches that have started, and the sums and lists that are read from them."""
