"""All that knows Discord: the client, its commands and presses, and the messages that it keeps."""

__all__ = ["client", "command_sync", "pages", "transport"]
