"""What games share in which five dice are thrown up to three times, holding any in between."""

__all__ = ["controls", "solver", "turn"]
