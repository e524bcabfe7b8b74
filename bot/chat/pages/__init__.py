"""What each message says, as plain data."""
