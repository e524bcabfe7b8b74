"""Pages of standings, and a player's statistics."""

import random
import re

from bot.chat.pages import standings as pages
from bot.history.careers import career_of
from bot.store.members import privacy
from bot.store.results import careers, evenings, standings
from bot.store.results.careers import Results
from bot.store.results.standings import Scope
from tests.store.history import ANA, BEN, CHANNEL, CY, DEE, GUILD, HOUR, match_saves, played, writer_for

NOTHING = Results(), Results(), (0,) * 6, None
WON = {"wins": 1}
COMPUTER = -1


async def listed(database, scope, *columns, positions=range(1, 100), asker=0):
    rows = await standings.standings(database, scope, positions, asker)
    return [(row.player_id, *(getattr(row, name) for name in columns)) for row in rows]


async def test_the_order_is_wins_then_round_wins_then_fewest_lives_lost(database):
    results = {
        1: {"round_wins": 1, "lives_lost": 2},
        2: {"round_wins": 1, "lives_lost": 1},
        3: {"round_wins": 9, "lives_lost": 9},
        4: {"round_wins": 1, "lives_lost": 1},
        5: {"wins": 1, "lives_lost": 9},
    }
    await played(database, results)
    assert await listed(database, Scope(GUILD), "place") == [(5, 1), (3, 1), (2, 1), (4, 1), (1, 1)]


async def test_equal_stars_share_a_place_and_its_medal(database):
    await played(database, {ANA: {"points": 2}, BEN: {"points": 2, "wins": 1}, CY: {"points": 1}, DEE: {}})
    rows = await standings.standings(database, Scope(GUILD), range(1, 9), 0)
    assert [(row.player_id, row.place) for row in rows] == [(BEN, 1), (ANA, 1), (CY, 3), (DEE, 4)]
    assert re.findall("[🥇🥈🥉]", str(pages.standings("", "", rows, None, 0, ()))) == ["🥇", "🥇", "🥉"]


async def test_pages_cover_everyone_once_and_each_adds_the_askers_own_row(database):
    chance = random.Random(1)
    stars = {player: chance.randrange(4) for player in range(1, 24)}
    await played(database, {player: {"points": won} for player, won in stars.items()})
    rows = [
        (player, 1 + sum(other > won for other in stars.values()), 23, f"Player {player}")
        for player, won in sorted(stars.items(), key=lambda each: -each[1])
    ]
    own = rows[12]

    async def page(first):
        positions = range(first, first + 10)
        return await listed(
            database, Scope(GUILD), "place", "players", "name", positions=positions, asker=own[0]
        )

    assert [await page(first) for first in (1, 11, 21)] == [[*rows[:10], own], rows[10:20], [own, *rows[20:]]]
    assert await page(31) == [own]


async def test_each_scope_adds_up_only_its_own_matches(database):
    # Each match gives a different power of two, so a sum says which were counted.
    await played(database, {ANA: {"round_wins": 1}}, at=HOUR)
    await played(database, {ANA: {"round_wins": 2}}, at=9 * HOUR, game="pokerdice")
    await played(database, {ANA: {"round_wins": 4}}, at=9 * HOUR, channel=7)
    await played(database, {ANA: {"round_wins": 8}}, at=9 * HOUR, ranked=False)
    await played(database, {ANA: {"round_wins": 16}}, at=9 * HOUR, guild=11, channel=8)
    await writer_for(database).save(match_saves({ANA: {"round_wins": 32}}, at=10 * HOUR)[0])

    tonight = (await evenings.latest(database, CHANNEL)).id
    expected = {
        Scope(GUILD): 1 + 2 + 4,
        Scope(GUILD, since=2 * HOUR): 2 + 4,
        Scope(GUILD, game="aces"): 1 + 4,
        Scope(GUILD, evening_id=tonight): 2 + 8,
        Scope(GUILD, evening_id=tonight, game="aces"): 8,
    }
    for scope, total in expected.items():
        assert await listed(database, scope, "round_wins") == [(ANA, total)], scope
    assert await listed(database, Scope(12)) == []
    assert [each.round_wins for each in (await careers.totals(database, GUILD, ANA))[:2]] == [1 + 2 + 4, 8]


async def test_players_left_out_take_no_place(database):
    await played(database, {COMPUTER: WON, ANA: {}})
    scope = Scope(GUILD, leaving_out=range(-99, 0))
    assert await listed(database, scope, "place", "players") == [(ANA, 1, 1)]
    assert await listed(database, Scope(GUILD), "name") == [(COMPUTER, None), (ANA, "Player 1")]


async def test_an_evening_is_found_by_its_channel_and_by_a_match_that_has_joined_it(database):
    assert await evenings.latest(database, CHANNEL) is None
    for at in (HOUR, 20 * HOUR, 23 * HOUR):
        await played(database, {ANA: {}}, at=at, lasting=HOUR)
    last_night = await evenings.latest(database, CHANNEL)
    assert (last_night.began_at, last_night.ended_at, last_night.is_playing) == (20 * HOUR, 24 * HOUR, False)

    start, _ = match_saves({ANA: {}}, at=30 * HOUR - 1)
    await writer_for(database).save(start)
    assert await evenings.of_match(database, GUILD, start.table_id) == last_night._replace(is_playing=True)
    assert await evenings.of_match(database, 7, start.table_id) is None


async def test_stats_add_up_a_players_matches_and_keep_their_best_hand(database):
    await played(
        database, {ANA: {"wins": 1, "round_wins": 2, "ones": 3, "best_hand": 7}, BEN: {"best_hand": 0}}
    )
    await played(database, {ANA: {"lives_lost": 3, "ones": 1, "sixes": 5}, CY: {}, DEE: {"ended_at": None}})
    await played(database, {ANA: {"round_wins": 1, "best_hand": 6}})

    ana, ben, cy, dee = [await careers.totals(database, GUILD, each) for each in (ANA, BEN, CY, DEE)]
    assert ana == (Results(0, 3, 1, 3, 3), Results(), (4, 0, 0, 0, 0, 5), 7)
    assert (ben.ranked, ben.best_hand, cy.ranked, cy.best_hand) == (
        Results(matches=1),
        0,
        Results(matches=1),
        None,
    )
    assert dee == NOTHING == await careers.totals(database, 11, ANA)


async def test_a_loss_ends_a_streak_and_neither_an_abandoned_match_nor_a_survived_one_does(database):
    lost, abandoned, survived, streaks = {}, {"matches": 0}, {"survived": 1}, []
    for result in (WON, WON, abandoned, survived, WON, lost, WON):
        await played(database, {ANA: result})
        streaks.append((await career_of(database, GUILD, ANA)).streaks)
    assert streaks == [(1, 1), (2, 2), (2, 2), (2, 2), (3, 3), (0, 3), (1, 3)]


async def test_forgetting_takes_a_players_totals_and_leaves_the_others_standing(database):
    await played(database, {ANA: WON, BEN: {"round_wins": 1}})
    await privacy.forget(database, GUILD, ANA, -500, "Former player")
    assert await careers.totals(database, GUILD, ANA) == NOTHING
    assert await listed(database, Scope(GUILD), "place", "name") == [(-500, 1, None), (BEN, 1, "Player 2")]

    await privacy.erase_server(database, GUILD, before=2**62)
    assert await careers.totals(database, GUILD, BEN) == NOTHING
    assert await listed(database, Scope(GUILD)) == []
