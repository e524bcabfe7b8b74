"""Keeping each channel's messages true to its table, within Discord's limits."""

__all__ = ["emoji", "extras_writer", "pings", "publisher", "reactions", "resources"]
