"""Who holds the title of an evening or a season: whoever has the most stars in it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.history.evenings import is_over
from bot.store.database import Database
from bot.store.results import evenings, leaders
from bot.store.results.evenings import Evening
from bot.store.results.names import names_of
from bot.store.results.seasons import Season
from bot.tables.model.players import Player, is_discord_id

LOOKED_BACK = 10  # Evenings, for one that had a champion.


class Title(NamedTuple):
    holders: tuple[int, ...] = ()
    stars: int = 0

    @property
    def is_vacant(self) -> bool:
        """Won by someone who has since been forgotten. It does not pass to the runner-up."""
        return self.stars > 0 and not self.holders


def title_of(stars: Mapping[int, int]) -> Title:
    """Equals share it, and it takes at least one star."""
    most = max(stars.values(), default=0)
    leading = (player for player, count in stars.items() if count == most > 0)
    return Title(tuple(sorted(filter(is_discord_id, leading))), most)


def placed(counts: Mapping[int, int]) -> dict[int, int]:
    """Each player's place by that count. Equals share one, and whoever has been forgotten keeps theirs."""
    return {player: 1 + sum(other > own for other in counts.values()) for player, own in counts.items()}


async def of_evenings(database: Database, held: Sequence[Evening]) -> dict[Evening, Title]:
    stars = await leaders.of_evenings(database, [each.id for each in held])
    return {each: title_of(stars.get(each.id, {})) for each in held}


async def reigning(database: Database, channel: int, now: int) -> tuple[Player, ...]:
    """Those who won the channel's last title, until its next evening has begun."""
    held = await evenings.of_channel(database, channel, LOOKED_BACK)
    if not held or not is_over(held[0], now):
        return ()
    title = next((each for each in (await of_evenings(database, held)).values() if each.stars), Title())
    names = await names_of(database, held[0].guild_id, title.holders)
    return tuple(Player(id, names[id]) for id in title.holders if id in names)


async def of_seasons(database: Database, guild: int, seasons: Sequence[Season]) -> dict[Season, Title]:
    """Newest first, for each of these successive seasons but the last, which says when they stop."""
    stars = await leaders.of_seasons(database, guild, seasons)
    return {each: title_of(stars.get(each.number, {})) for each in reversed(seasons[:-1])}


async def most_evenings_won(
    database: Database, guild: int, now: int, most: int, league: int | None = None
) -> dict[int, int]:
    """An evening has no champion until it is over."""
    going_on = [each.id for each in await evenings.of_server(database, guild) if not is_over(each, now)]
    return await leaders.evenings_won(database, guild, going_on, most, league)
