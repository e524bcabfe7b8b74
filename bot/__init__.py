"""Dice Night: a Discord bot that hosts an evening of dice games."""

from bot import old_paths

old_paths.install()
