"""A season counts its own server's matches of two or more members that end in it."""

from bot.history import champions, periods
from bot.history.champions import Title
from bot.history.podiums import podium_for
from bot.store.owed import Debt
from bot.store.results import seasons
from bot.store.results.standings import standings
from tests.store.history import ANA, BEN, CHANNEL, CY, DEE, GUILD, HOUR, played

COMPUTER, CLOSED_AT = -1, 5 * HOUR
AHEAD = {"points": 1}


async def test_a_closed_season_has_what_had_ended_by_then_and_the_next_has_the_rest(database):
    await played(database, {DEE: AHEAD, ANA: {}, BEN: {}}, guild=GUILD + 1, channel=7)
    await played(database, {DEE: {}, COMPUTER: {}}, ranked=False)
    await played(database, {ANA: AHEAD, BEN: {}}, at=CLOSED_AT, lasting=0)
    await played(database, {CY: AHEAD, BEN: {}}, at=CLOSED_AT, lasting=1, channel=8)
    first = await seasons.running(database, GUILD)
    spring = periods.season_after(first, "Spring", CLOSED_AT)
    debt = Debt(1, GUILD, CHANNEL, first.number, "season")
    assert await seasons.begin_next(database, spring, debt)

    podium = await podium_for(database, debt)
    since = await standings(database, periods.running_season(GUILD, spring, None), range(1, 9))

    assert (podium.matches, podium.stars) == (1, {ANA: 1, BEN: 0})
    assert await champions.of_seasons(database, GUILD, [first, spring]) == {first: Title((ANA,), 1)}
    assert {row.player_id: row.stars for row in since} == {CY: 1, BEN: 0}
