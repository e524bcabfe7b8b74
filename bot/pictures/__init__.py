"""Dice emoji and charts, drawn as PNG bytes."""

__all__ = ["dice", "luck", "podium", "recap"]
