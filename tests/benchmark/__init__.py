"""The benchmark: `uv run python -m tests.benchmark [NAME ...]`. It reads /proc, so it needs Linux."""
