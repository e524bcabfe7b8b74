"""What the podium of an evening or a season shows, read from the stored matches."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.history.awards import Award, Showing, awards_for, showings
from bot.history.champions import Title, title_of
from bot.store.announcements import Announcement
from bot.store.database import Database
from bot.store.results import evenings, leaders, matches, seasons
from bot.store.results.evenings import Key
from bot.store.results.names import names_of
from bot.store.results.seasons import Season
from bot.store.results.standings import Scope, Standing, standings
from bot.tables.model.players import COMPUTER_IDS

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


def evening_scope(guild: int, evening: Key, ended_at: int) -> Scope:
    return Scope(guild, evening.began_at, None, evening.channel_id, COMPUTER_IDS, ended_at)


async def podium_for(database: Database, owed: Announcement) -> Podium | None:
    """None if the server's data has been erased meanwhile."""
    if owed.kind == "season":
        return await _of_season(database, owed.guild_id, owed.subject)
    return await of_evening(database, owed.guild_id, Key(owed.channel_id, owed.subject))


async def of_evening(database: Database, guild: int, evening: Key) -> Podium | None:
    if not (played := await evenings.matches_of(database, guild, evening)):
        return None
    scope = evening_scope(guild, evening, max(each.ended_at for each in played))
    rows = await standings(database, scope, range(1, MOST_READ + 1), 0)
    counted = [each.id for each in played if each.finished and not each.voided]
    seen: list[Showing] = []
    for id in counted[-MATCHES_JUDGED:]:
        if past := await matches.by_id(database, guild, id):
            seen += showings(past)
    closed_by = await evenings.closer(database, guild, evening)
    podium = await _named(database, guild, rows, len(counted), awards_for(seen), closed_by)
    return podium._replace(last_match=played[-1].id)


async def _of_season(database: Database, guild: int, number: int) -> Podium | None:
    if len(both := (await seasons.so_far(database, guild))[number : number + 2]) < 2:
        return None
    since, until = both[0].began_at, both[1].began_at - 1
    scope = Scope(guild, since, leaving_out=COMPUTER_IDS, until=until)
    rows = await standings(database, scope, range(1, MOST_READ + 1), 0)
    podium = await _named(database, guild, rows, await leaders.matches_counted(database, guild, since, until))
    return podium._replace(seasons=(both[0], both[1]))


async def _named(
    database: Database,
    guild: int,
    rows: Sequence[Standing],
    matches: int,
    awards: Sequence[Award] = (),
    closed_by: int | None = None,
) -> Podium:
    stars = {row.player_id: row.stars for row in rows}
    mentioned = {*stars, *(member for award in awards for member in award.holders), closed_by or 0}
    names = await names_of(database, guild, mentioned)
    return Podium(title_of(stars), stars, rows[0].players if rows else 0, matches, names, awards, closed_by)
