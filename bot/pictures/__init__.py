"""Dice emoji and charts, drawn as PNG bytes."""
