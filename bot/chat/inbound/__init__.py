"""What comes in from Discord: gateway events, and the presses on lobbies, boards and endings."""

__all__ = ["allowances", "call", "dispatcher", "events", "gateway", "opening", "presses", "reactions"]
