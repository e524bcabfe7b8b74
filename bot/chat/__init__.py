"""All that knows Discord: the client, its commands and presses, and the messages that it keeps."""
