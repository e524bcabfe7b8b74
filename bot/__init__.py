"""Dice Night: a Discord bot that hosts an evening of dice games."""
