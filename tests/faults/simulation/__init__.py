"""A seeded evening of play under faults, and the promise that is checked after it."""
