"""A language, and the one that is being spoken."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from typing import NamedTuple


class Language(NamedTuple):
    code: str
    catalogue: NullTranslations
    thousands: str = ","
    decimal: str = "."
    boards: NullTranslations | None = None  # That of the boards which its reader sees, if it is another.

    def beside(self, public: "Language") -> "Language":
        """For a private answer in a server whose boards are in the `public` language."""
        return self if public is self else self._replace(boards=public.catalogue)

    def on_its_own(self) -> "Language":
        """For a message whose words name only its own controls."""
        return self._replace(boards=None)


ENGLISH = Language("en", NullTranslations())
_spoken = ContextVar("language", default=ENGLISH)
spoken: Callable[[], Language] = _spoken.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Whatever this task says inside the block is in this language."""
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)
