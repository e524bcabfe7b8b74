"""A game's board and results, inside the table's frame: the clock, notices and table buttons."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.chat.pages.buttons import button_id
from bot.games.page import Button, Look, Page, listed
from bot.tables.table import SECOND, AnyTable, Notice

_NOTICES = {
    "timed out": "Time ran out for {}, so I ended the turn.",
    "away": "Time ran out for {} again, so they're away. Any button brings them back.",
    "left": "{} left.",
    "removed": "{} was removed.",
    "host": "{} is the host now.",
}
_PAUSES = {
    "asked": "**Paused.** Anyone seated can resume.",
    "away": "**Paused:** everyone is away.",
    "blocked": "**Paused:** I couldn't post in this channel.",
}


def board(table: AnyTable, look: Look) -> Page:
    assert table.state
    status = "\n".join([*_notice_lines(table.notices, look), *_status(table, look)])
    page = table.game.board(table.state, replace(look, room=look.room - len(status)))
    blocks = (*page.blocks[:-1], f"{page.blocks[-1]}\n{status}" if status else page.blocks[-1])
    join = Button("Join", button_id("join", table.id))
    if table.paused:
        return Page(blocks, ((Button("Resume", button_id("resume", table.id), "main"), join),))
    rows = [
        tuple([replace(each, action=button_id("play", table.id, table.step, each.action)) for each in row])
        for row in page.rows
    ]
    if table.game.has_choices:
        rows[-1] += (join,)
    else:
        on_auto = sum([seat.auto << number for number, seat in enumerate(table.seats)])
        rows[-1] += (Button("Auto", button_id("auto", table.id, on_auto)), join)
    return Page(blocks, tuple(rows), page.small_print)


def result(table: AnyTable, look: Look) -> Page:
    notices = "\n".join(_notice_lines(table.results[0].notices, look))
    page = table.game.result(table.results[0].state, replace(look, room=look.room - len(notices)))
    return Page((*page.blocks, notices))


def _status(table: AnyTable, look: Look) -> list[str]:
    lines = []
    if table.paused:
        lines.append(_PAUSES[table.paused])
    elif table.on_turn and table.on_turn.automatic:
        lines.append("-# This turn plays by itself")
    elif deadline := table.deadline:
        lines.append(f"-# Time runs out <t:{-(-deadline // SECOND)}:R>")
    if entering := table.entering:
        lines.append(f"-# In from the next round: {listed([look.names[number] for number in entering])}")
    return lines


def _notice_lines(notices: Sequence[Notice], look: Look) -> list[str]:
    return [f"-# {_NOTICES[notice.what].format(look.names[notice.seat])}" for notice in notices]
