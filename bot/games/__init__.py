"""The games: pure rules and pages, with no I/O, clock, Discord or SQL."""
