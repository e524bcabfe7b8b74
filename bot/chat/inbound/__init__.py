"""What comes in from Discord: gateway events, and the presses on lobbies, boards and endings."""
