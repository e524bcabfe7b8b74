"""Saving tables as they are played, and loading them again."""
