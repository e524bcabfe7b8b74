"""The demo: the real bot in a loopback Discord, and a page on which to play with it."""
