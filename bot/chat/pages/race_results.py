"""Every place of a race that has ended, which is more than its ending has room for."""

from collections.abc import Sequence

from bot.chat.pages.ending import SHORT_NAME, stars
from bot.games.page import Page, dotted, lines
from bot.history.finishers import Finisher
from bot.store.results.matches import PastMatch
from bot.tables.model.names import forms
from bot.tables.model.players import is_discord_id, stand_in_name
from bot.text import say


def everyone(past: PastMatch, finishers: Sequence[Finisher], member: int) -> Page:
    """A long message opens at its foot, so the member's own row is repeated there."""
    named = (
        (row.player_id, row.name if is_discord_id(row.player_id) else stand_in_name(row.player_id))
        for row in past.seats
    )
    names, rows = forms(tuple(named), SHORT_NAME).short, {}
    for each in sorted(finishers, key=lambda each: each.merit, reverse=True):
        place, seat = 1 + sum(other.merit > each.merit for other in finishers), past.seats[each.seat]
        reward = stars(seat.stars) if seat.stars else ""
        rows[each.player] = dotted(f"**{place} · {names[each.seat]}**", str(seat.points), reward)
    title = say("Match {number}", number=past.match.number)
    return Page((f"### {title}", lines(*rows.values()), rows.get(member, "")))
