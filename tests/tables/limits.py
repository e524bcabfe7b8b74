"""Drawing a table's pages at their longest, and holding each to Discord's limits."""

import re

from bot.chat.pages.table import draw
from bot.chat.publishing.emoji import EMOJI
from bot.tables.model.names import clean
from bot.tables.model.players import Player
from bot.tables.steps import screen
from tests.chat.seen import plain
from tests.tables.playing import ID, NOW

ROW, BUTTON, MENU, TEXT = 1, 2, 3, 10
PICTURES = {
    kind: [f"<:{name}:{ID}>" for name, (_, *of_kind) in EMOJI.items() if tuple(of_kind) == kind]
    for kind in {tuple(of_kind) for _, *of_kind in EMOJI.values()}
}
# Each grows when it is escaped or counted in UTF-16, or tries to pass for a part of the board.
HOSTILE = ("*_~|", "<", "🎲", "▶ ", "@everyone", "א`", "\n# ", "[a](//b.co)")


def hostile_player(number, pattern=None):
    pattern = pattern or HOSTILE[number % len(HOSTILE)]
    return Player(ID + number, clean(f"{chr(ord('A') + number % 26)}{pattern * 32}"))


def _parts(holder):
    for part in holder.get("components", ()):
        yield part
        yield from _parts(part)


def checked(message):
    """The text of a message, which Discord would accept."""
    parts = list(_parts(message.body))
    texts = [part["content"] for part in parts if part["type"] == TEXT]
    buttons = [part for part in parts if part["type"] == BUTTON]

    assert len(parts) <= 40
    assert all(text.strip() for text in texts)
    assert len("".join(texts).encode("utf-16-le")) // 2 <= 4000
    assert all(1 <= len(part["components"]) <= 5 for part in parts if part["type"] == ROW)
    assert all(len(button["label"]) <= 80 and len(button["custom_id"]) <= 100 for button in buttons)
    assert len({button["custom_id"] for button in buttons}) == len(buttons)

    for menu in (part for part in parts if part["type"] == MENU):
        assert 1 <= len({each["value"] for each in menu["options"]}) == len(menu["options"]) <= 25
        words = [each.get(key, "") for each in menu["options"] for key in ("label", "value", "description")]
        assert max(map(len, [*words, menu["custom_id"], menu["placeholder"]])) <= 100

    return "\n".join(texts)


def checked_text(table):
    """That of the table's current page."""
    text = checked(draw(table, PICTURES))
    marked = [line for line in text.splitlines() if "▶" in line]
    assert len(marked) == (screen.page_kind(table) == "board")
    assert table.secret.hex() not in text
    return text


def readable(table):
    """As `shown`, in the words that a member reads, with a die as [6]."""
    table, texts = shown(table)
    return table, [re.sub(r"<:ph?(\d):\d+>", r"[\1]", plain(text)) for text in texts]


def shown(table):
    """Go through the pages that are due, as the channel would: the table after that, and their texts."""
    texts = []
    while not table.screen.done:
        texts.append(checked_text(table))
        if screen.is_live(table):
            break
        table = screen.turn_page(table, NOW, table.screen.page)
    return table, texts
