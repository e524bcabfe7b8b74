"""Slash commands, and the buttons on their replies."""
