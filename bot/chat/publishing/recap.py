"""An ending's match number, stars and recap picture, from the stored match."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.chat.pages.ending import Tally, listed_places
from bot.chat.pages.table import Recap
from bot.chat.publishing.resources import Resources
from bot.chat.transport.messages import File
from bot.history import record
from bot.pictures.canvas import drawable
from bot.pictures.recap import Finisher, Values, draw_recap
from bot.store.database import Database
from bot.store.results import matches, standings
from bot.tables.model.names import told_apart
from bot.tables.model.players import stand_in_name
from bot.tables.model.table import AnyTable
from bot.text import later, say

MOST_LEADERS = 100
_TITLES = {
    "points": later("Points after each round"),
    "round_wins": later("Round wins after each round"),
}


async def recap_of(resources: Resources, table: AnyTable, with_picture: bool) -> Recap:
    past = await matches.by_id(resources.database, table.guild, table.id)
    if past is None:  # The server's data has just been erased.
        return Recap()
    measure = table.game.measure(table.options)
    progress = await resources.make(partial(record.progress_of, past, measure))
    recap = Recap(past.match.number)
    if with_picture:
        recap = await resources.make(partial(charted, table, progress, past.match.number))
    given_away = await resources.make(partial(record.given_away_in, past))
    tally = Tally() if table.is_practice else await _tally(resources.database, past)
    return replace(recap, tally=tally._replace(given_away=tuple(given_away.items())))


async def _tally(database: Database, past: matches.PastMatch) -> Tally:
    """The evening as this match left it, so that an ending that is drawn again says the same."""
    evening = standings.Scope(
        past.match.guild_id, until=past.match.ended_at, evening_id=past.match.evening_id
    )
    first = await standings.standings(database, evening, range(1, MOST_LEADERS + 1))
    leaders = [row for row in first if row.stars and row.place == 1]
    return Tally(
        tuple(seat.stars for seat in past.seats),
        tuple((row.player_id, row.name or stand_in_name(row.player_id)) for row in leaders),
        leaders[0].stars if leaders else 0,
    )


def charted(table: AnyTable, progress: Sequence[Values], number: int) -> Recap:
    """In finishing order, like the ending's text. One round, or nothing but zeros, makes no chart."""
    if len(progress[0]) < 2 or not any(map(any, progress)):
        return Recap(number)
    order, names = listed_places(table), told_apart(table.everyone)
    finishers = [Finisher(place, drawable(names[seat])) for seat, place in order.items()]
    series, measure = [progress[seat] for seat in order], table.game.measure(table.options)
    title = say(table.game.lives_chart if measure == "lives" else _TITLES[measure])
    finals = "; ".join(
        say("place {place} with {score}", place=finisher.place, score=scored[-1])
        for finisher, values in zip(finishers, series, strict=True)
        if (scored := [score for score in values if score is not None])
    )
    alt_text = say("{title}. At the end: {finals}.", title=title, finals=finals)
    picture = File("recap.png", draw_recap(series, title, finishers), alt_text)
    return Recap(number, picture, needs_legend=not all(each.name for each in finishers))
