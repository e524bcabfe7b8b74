"""The weekly night: reading its day and time, and working out when it is due."""
