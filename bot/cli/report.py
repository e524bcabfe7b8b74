"""What `doctor` prints: a line for each finding."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.errors import SetupError


def _print(line: str) -> None:
    try:
        print(line)
    except OSError as error:  # On Windows a closed pipe is an invalid argument.
        raise BrokenPipeError from error


class Report:
    def __init__(self) -> None:
        self.failures = 0
        self.is_complete = False

    def ok(self, finding: str) -> None:
        _print(f"ok    {finding}")

    def note(self, finding: str) -> None:
        _print(f"note  {finding}")

    def fail(self, finding: str) -> None:
        self.failures += 1
        _print(f"FAIL  {finding}")

    @contextmanager
    def check(self) -> Iterator[None]:
        """A check that raises a SetupError has failed, and the next goes ahead."""
        try:
            yield
        except SetupError as error:
            self.fail(str(error))
