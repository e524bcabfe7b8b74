"""What the podium of an evening or a season shows, read from the stored matches."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.history import periods
from bot.history.awards import Award, Showing, awards_for, showings
from bot.history.champions import Title, title_of
from bot.store.database import Database
from bot.store.owed import Debt
from bot.store.results import evenings, matches, seasons
from bot.store.results.evenings import Evening
from bot.store.results.names import names_of
from bot.store.results.seasons import Season
from bot.store.results.standings import Scope, matches_counted, standings

MOST_READ = 100  # More than a podium lists, as it also says how many share a place.
MATCHES_JUDGED = 300  # An evening's latest, for its awards: a channel that never rests has no gap.


class Podium(NamedTuple):
    title: Title
    stars: Mapping[int, int]  # Best first.
    players: int  # Including those for whom there is no room.
    matches: int
    names: Mapping[int, str]
    awards: Sequence[Award] = ()
    closed_by: int | None = None
    seasons: tuple[Season, Season] | None = None  # The one that has closed, and the next.
    last_match: int = 0  # Of an evening, which the podium's buttons find again by this.


async def podium_for(database: Database, debt: Debt) -> Podium | None:
    """None if the server's data has been erased meanwhile."""
    if debt.kind == "season":
        both = await seasons.with_the_next(database, debt.guild_id, debt.subject)
        return await _of_season(database, debt.guild_id, both) if both else None
    evening = await evenings.by_id(database, debt.subject)
    return await of_evening(database, evening) if evening else None


async def of_evening(database: Database, evening: Evening) -> Podium:
    played = await evenings.matches_of(database, evening)
    counted = [each.id for each in played if each.finished and not each.voided]
    seen: list[Showing] = []
    for id in counted[-MATCHES_JUDGED:]:
        if past := await matches.by_id(database, evening.guild_id, id):
            seen += showings(past)
    podium = await _podium(
        database, periods.evening(evening), len(counted), awards_for(seen), evening.closed_by
    )
    return podium._replace(last_match=played[-1].id if played else 0)


async def _of_season(database: Database, guild: int, both: tuple[Season, Season]) -> Podium:
    scope = periods.closed_season(guild, *both)
    podium = await _podium(database, scope, await matches_counted(database, scope))
    return podium._replace(seasons=both)


async def _podium(
    database: Database, scope: Scope, matches: int, awards: Sequence[Award] = (), closed_by: int | None = None
) -> Podium:
    rows = await standings(database, scope, range(1, MOST_READ + 1))
    stars = {row.player_id: row.stars for row in rows}
    mentioned = {*stars, *(member for award in awards for member in award.holders), closed_by or 0}
    names = await names_of(database, scope.guild_id, mentioned)
    return Podium(title_of(stars), stars, rows[0].players if rows else 0, matches, names, awards, closed_by)
