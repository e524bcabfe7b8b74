"""Running tables: committing their steps one at a time, and keeping their clocks."""
