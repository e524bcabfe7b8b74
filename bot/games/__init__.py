"""The games: pure rules, with no I/O, clock, Discord or SQL."""
