"""For tests on the loopback Discord: `process` runs the real bot there, and `players` play at its tables."""
