"""Button ids: `d1:action:subject:detail…`. They outlive the process, so the format is fixed."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.chat.transport.messages import Json

PREFIX = "d1"
ROW_MARK = "#"  # In a menu's id, what follows it only keeps ids apart.


class Pressed(NamedTuple):
    action: str
    subject: int  # A table, a member, or 0.
    details: list[str]


def button_id(action: str, subject: int, *details: int | str) -> str:
    return ":".join((PREFIX, action, str(subject), *map(str, details)))


def read_button_id(custom_id: str) -> Pressed | None:
    match custom_id.split(":"):
        case [prefix, action, subject, *details] if prefix == PREFIX and subject.isdecimal():
            return Pressed(action, int(subject), details) if int(subject) < 2**63 else None
    return None


def read_choice(custom_id: str, value: str) -> Pressed | None:
    """A menu's choice adds to the details."""
    return read_button_id(f"{custom_id.partition(ROW_MARK)[0]}:{value}")


def buttons_on(holder: Json) -> Iterator[Pressed]:
    for part in holder.get("components") or ():
        if button := read_button_id(part.get("custom_id", "")):
            yield button
        yield from buttons_on(part)
