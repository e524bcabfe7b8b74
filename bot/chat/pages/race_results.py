"""Every place of a race that has ended, which is more than its ending has room for."""

from collections.abc import Sequence

from bot.chat.pages.ending import SHORT_NAME, stars
from bot.games.page import Page, dotted, lines
from bot.history.finishers import Finisher
from bot.store.results.matches import PastMatch
from bot.tables.model.names import forms
from bot.tables.model.players import is_discord_id, stand_in_name
from bot.text import capitalised, say


def everyone(past: PastMatch, finishers: Sequence[Finisher]) -> Page:
    named = [
        (row.player_id, row.name if is_discord_id(row.player_id) else stand_in_name(row.player_id))
        for row in past.seats
    ]
    names = forms(tuple(named), SHORT_NAME).short
    rows = []
    for each in sorted(finishers, key=lambda each: each.merit, reverse=True):
        place, row = 1 + sum(other.merit > each.merit for other in finishers), past.seats[each.seat]
        rows.append(
            dotted(
                f"**{place} · {names[each.seat]}**", str(row.points), stars(row.stars) if row.stars else ""
            )
        )
    return Page((f"### {capitalised(say('match {number}', number=past.match.number))}", lines(*rows)))
