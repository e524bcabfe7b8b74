"""Talking to Discord: message bodies, calls, their failures and their pace. It knows no table."""

__all__ = [
    "clock",
    "failures",
    "messages",
    "pacer",
    "permissions",
    "private_messages",
    "rates",
    "recent",
    "reply",
    "rest",
    "shortcuts",
    "snowflakes",
]
