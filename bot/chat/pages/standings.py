"""A page of standings, and a player's statistics."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row

from bot.chat.pages import ending
from bot.chat.pages.table import look_of
from bot.games import hands
from bot.games.page import Button, Look, Page, counted
from bot.store.standings import Stats
from bot.tables.names import escape
from bot.tables.players import stand_in_name
from bot.tables.table import AnyTable

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def standings(
    heading: str,
    open_match: str,
    rows: Sequence[Row[Any]],
    own: Row[Any] | None,
    asker: int,
    paging: tuple[Button, ...],
) -> Page:
    listing = "\n".join(_row(row, asker) for row in rows) or "No match has ended yet."
    unlisted = rows and not own and all(row.player_id != asker for row in rows)
    blocks = (heading, open_match, listing, _row(own, asker) if own else "")
    return Page(blocks, (paging,), "You have no match that counts here yet." if unlisted else "")


def _row(row: Row[Any], asker: int) -> str:
    name = escape(row.name or stand_in_name(row.player_id))
    medal = f" {_MEDALS[row.place]}" if row.wins and row.place in _MEDALS else ""
    return (
        f"**{row.place} · {name}** · {counted(row.wins, 'win')}{medal}{' ←' * (row.player_id == asker)}\n"
        f"-# {counted(row.matches, 'match', 'matches')} · {counted(row.round_wins, 'round win')} · "
        f"{counted(row.lives_lost, 'life', 'lives')} lost"
    )


def open_match(table: AnyTable) -> str:
    assert table.state
    still_here = sum(seat.dealt_in and not seat.left for seat in table.seats)
    lines = ending.scores(table, look_of(table)).splitlines()[:still_here]  # Leavers come last.
    return "\n".join([f"-# Now playing: {table.game.title}, round {table.state.round}", *lines])


def stats(name: str, numbers: Stats, expected: tuple[int, int], look: Look) -> Page:
    share = f" ({numbers.wins / numbers.matches:.0%})" if numbers.matches else ""
    lines = [
        f"**{counted(numbers.wins, 'win')}** in {counted(numbers.matches, 'match', 'matches')}{share}",
        f"{counted(numbers.round_wins, 'round win')} · {counted(numbers.lives_lost, 'life', 'lives')} lost",
        f"Winning streak: {numbers.streak} now, {numbers.best_streak} at best",
    ]
    if numbers.best_hand is not None:
        hand = hands.WEAKEST_FIRST[numbers.best_hand]
        lines.append(f"Best hand: {look.dice(hand)} {hands.name_of(hand)}")
    heading = f"### {escape(name)}\n-# Every match in this server"
    return Page((heading, "\n".join(lines), _luck(numbers.faces, expected, look)))


def _luck(faces: Sequence[int], expected: tuple[int, int], look: Look) -> str:
    low, high = expected
    if not sum(faces):
        return "**Luck** · no dice thrown yet"
    counts = [f"{look.die(face)}\u00a0{count:,}" for face, count in enumerate(faces, 1)]
    outside = sum(not low <= count <= high for count in faces)
    verdict = "All six are in that range."
    if outside:
        strays = counted(outside, "face is", "faces are")
        verdict = f"{strays} outside it. With fair dice, up to one player in four has a face outside."
    return (
        f"**Luck** · {counted(sum(faces), 'die', 'dice')} thrown\n"
        + "\n".join("\u2003".join(counts[start : start + 3]) for start in (0, 3))
        + f"\n-# A fair face usually (95%) comes up {low:,} to {high:,} times. {verdict}"
    )
