"""What is made from matches that have ended."""

__all__ = ["awards", "champions", "places", "podiums", "stars", "voiding"]
