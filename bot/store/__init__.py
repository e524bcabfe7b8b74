"""Storage. It knows rows, not rules."""
