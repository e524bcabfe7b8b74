"""Keeping each channel's messages true to its table, within Discord's limits."""
