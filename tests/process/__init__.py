"""Tests of the installed `dicenight` command as a real process, against the loopback Discord."""
