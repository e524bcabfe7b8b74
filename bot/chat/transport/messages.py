"""Messages as Discord's JSON. Plain dicts cost far less than discord.py's views, and are never kept by it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import IO, Any

from msgspec import Struct
from msgspec.structs import replace

from bot.games.page import Button, Choice, Menu, Page, Row

Json = dict[str, Any]
MAX_TEXT = 4000
PRIVATE, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 12, 1 << 15
AMBER, GREEN, GREY = 0xF0B232, 0x23A55A, 0x80848E

_ROW, _BUTTON, _MENU, _TEXT, _GALLERY, _SEPARATOR, _CONTAINER = 1, 2, 3, 10, 12, 14, 17
_STYLES = {"main": 1, "plain": 2, "lit": 3, "danger": 4}
_NO_MENTIONS: Json = {"parse": []}


class File(Struct, frozen=True):
    name: str
    content: bytes | IO[bytes]  # An open file is uploaded whole, without being held in memory.
    alt_text: str = ""


class Message(Struct, frozen=True):
    body: Json
    file: File | None = None

    def flagged(self, flag: int) -> "Message":
        return Message(self.body | {"flags": self.body.get("flags", 0) | flag}, self.file)


NO_CHANGE = Message({"allowed_mentions": _NO_MENTIONS})


def text(content: str, file: File | None = None) -> Message:
    return _with_file({"content": content, "allowed_mentions": _NO_MENTIONS}, file)


def ping(members: Sequence[int], content: str) -> Message:
    """This and a call are the only messages that notify anyone."""
    return Message({"content": f"{_mentions(members)} {content}", "allowed_mentions": _notifying(members)})


def call(
    members: Sequence[int], content: str, buttons: tuple[Button, ...], role: int | None = None, guild: int = 0
) -> Message:
    mentions, notifying = _mentions(members), _notifying(members)
    if role:
        mentions = f"{role_mention(role, guild)} {mentions}".rstrip()
        notifying |= {"parse": ["everyone"]} if role == guild else {"roles": [str(role)]}
    row = {"type": _ROW, "components": _controls(buttons)}
    return Message({"content": f"{content}\n{mentions}", "allowed_mentions": notifying, "components": [row]})


def role_mention(role: int, guild: int) -> str:
    """The role that everyone has shares its server's id."""
    return "@everyone" if role == guild else f"<@&{role}>"


def _mentions(members: Sequence[int]) -> str:
    return " ".join(f"<@{member}>" for member in members)


def _notifying(members: Sequence[int]) -> Json:
    return {"parse": [], "users": list(map(str, members))}


def card(
    page: Page,
    colour: int = GREY,
    picture: File | None = None,
    tag: int | None = None,
    picture_first: bool = False,
) -> Message:
    """A Components V2 message. Discord keeps its `tag`, by which it can be found again."""
    parts: list[Json] = []
    for block in filter(None, page.blocks):
        if parts:
            parts.append({"type": _SEPARATOR})
        parts.append({"type": _TEXT, "content": block})
    if picture:
        item = {"media": {"url": f"attachment://{picture.name}"}, "description": picture.alt_text}
        parts.insert(0 if picture_first else len(parts), {"type": _GALLERY, "items": [item]})
    parts += [{"type": _ROW, "components": _controls(row)} for row in page.rows if row]
    if page.small_print:
        parts.append({"type": _TEXT, "content": f"-# {page.small_print}"})
    container = {"type": _CONTAINER, "accent_color": colour, "components": parts}
    if tag:
        container["id"] = tag
    body = {"flags": COMPONENTS_V2, "components": [container], "allowed_mentions": _NO_MENTIONS}
    return _with_file(body, picture)


def _with_file(body: Json, file: File | None) -> Message:
    if file:
        described = {"description": file.alt_text} if file.alt_text else {}
        body["attachments"] = [{"id": 0, "filename": file.name, **described}]
    return Message(body, file)


def _controls(row: Row) -> list[Json]:
    return [_menu(row)] if isinstance(row, Menu) else [_button(button) for button in row]


def _menu(menu: Menu) -> Json:
    options = [_choice(choice) for choice in menu.choices]
    return {"type": _MENU, "custom_id": menu.action, "placeholder": menu.placeholder, "options": options}


def _choice(choice: Choice) -> Json:
    option: Json = {"label": choice.label, "value": choice.value}
    if choice.description:
        option["description"] = choice.description
    if choice.emoji:
        option["emoji"] = _emoji(choice.emoji)
    return option


@lru_cache(maxsize=64)  # A menu names the same few dice over and over.
def _emoji(text: str) -> Json:
    name, _, id = text.strip("<:>").partition(":")
    return {"name": name, "id": id} if id else {"name": name}


def _button(button: Button) -> Json:
    part = {
        "type": _BUTTON,
        "style": _STYLES[button.style],
        "label": button.label,
        "custom_id": button.action,
    }
    if button.emoji:
        part["emoji"] = _emoji(button.emoji)
    if not button.enabled:
        part["disabled"] = True
    return part


def fits(page: Page) -> bool:
    """Counted in UTF-16 units, the strictest reading of Discord's limit."""
    words = "".join((*page.blocks, "-# ", page.small_print))
    return len(words) <= MAX_TEXT // 2 or len(words.encode("utf-16-le")) // 2 <= MAX_TEXT


def shortened(page: Page) -> Page:
    """The page, without as many last lines of its longest block as it takes to fit."""
    while not fits(page):
        longest = max(page.blocks, key=len)
        cut = (each.rpartition("\n")[0] if each is longest else each for each in page.blocks)
        page = replace(page, blocks=tuple(cut))
    return page


def tag_on(body: Json) -> int | None:
    return next((part.get("id") for part in body.get("components") or ()), None)


def marked(card: Message, mark: int) -> Message:
    """A tag on a card's first block, where it cannot be taken for that of a table's page."""
    [container] = card.body["components"]
    first, *rest = container["components"]
    container = container | {"components": [first | {"id": mark}, *rest]}
    return Message(card.body | {"components": [container]}, card.file)


def mark_on(body: Json) -> int | None:
    return next(map(tag_on, body.get("components") or ()), None)


def reads_the_same(one: Json, other: Json) -> bool:
    return list(_wording(one)) == list(_wording(other))


def _wording(holder: Json) -> Iterator[tuple[str | None, ...]]:
    for part in holder.get("components") or ():
        yield part.get("content"), part.get("label"), part.get("custom_id")
        yield from _wording(part)
