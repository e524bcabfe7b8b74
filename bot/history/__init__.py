"""What is made from matches that have ended."""
