"""Release 1's database and record open whole, and its matches can be played on."""

import json
from functools import partial
from pathlib import Path

import pytest

from bot.cli.verify import verify
from bot.games.catalog import GAMES
from bot.games.options import read_options
from bot.history import podiums, record
from bot.history.careers import career_of
from bot.store.live import snapshots
from bot.store.members import preferences
from bot.store.operating.migrate import MIGRATIONS
from bot.store.results import evenings, matches, standings
from bot.store.shards import Shards
from bot.tables.steps import manners, match, screen
from tests.frozen.stored import digest_of, opened, shown

DUMP, RECORD = (Path(__file__).with_name(name) for name in ("release-1.sql", "release-1-record.json"))
DIGESTS = {
    DUMP: "1fa6665c82b1e6d29d52437328bd5dfd2958edaca0453efb0cd247d4871981cc",
    RECORD: "8b40bdc4dfc9108132176feebf0b89210b90ba1cb794e454bbf4a015640673e0",
    RECORD.with_name("release-1-departures.json"): (
        "40d07566e21f1302329f636ba08c2900a8f660a6e7c0ebb032b4341cd4b24086"
    ),
    MIGRATIONS / "versions/0001_first_tables.py": (
        "044399f5ca23774da63826d30711de78519f213b786ef9908ff4e54e136e8b92"
    ),
}
NOW = 1_767_225_900_000
GUILD = 1456074443980800035
ANA, BEN, CYD, DORA = range(1456074446497382400, 1456074446497382404)
LOBBY, ACES, POKER_DICE = 1456074621819289601, 1456074629369036801, 1456074694800179201
PAUSED, NOT_YET_SHOWN = 1456074717449420801, 1456074732548915201


@pytest.fixture
async def service(database, tmp_path):
    async with opened(DUMP, database, tmp_path, NOW) as service:
        yield service


async def verified_record_after_playing_out(service, runner, folder):
    while state := runner.table.in_play:
        player = runner.table.seats[state.turn].player
        await runner.submit(partial(match.move, player=player, move="roll", step=runner.table.step))
    past = await matches.by_id(service.database, GUILD, runner.table.id)
    (folder / "record.json").write_bytes(record.record_file(past))
    verify(folder / "record.json")
    return json.loads((folder / "record.json").read_bytes())


@pytest.mark.parametrize("path", DIGESTS, ids=lambda path: path.name)
def test_what_was_released_is_unchanged(path):
    assert digest_of(path) == DIGESTS[path]


async def test_every_table_loads(service):
    assert set(service.by_id) == {LOBBY, ACES, POKER_DICE, PAUSED, NOT_YET_SHOWN}
    assert not await snapshots.set_aside_ids(service.database)


async def test_the_lobby_starts(service, tmp_path):
    runner = service.by_id[LOBBY]
    assert f"d1:start:{LOBBY}:0" in shown(runner.table)
    await runner.submit(partial(match.start, player=BEN, message=runner.table.screen.message, copy=0))

    played = await verified_record_after_playing_out(service, runner, tmp_path)
    assert played["seats"] == ["Ana", "Ben", "🤖 Pip"]
    assert (played["options"]["mode"], played["match"]) == ("loses", 5)


async def test_the_aces_evening_goes_on_with_its_latecomer(service, tmp_path):
    runner = service.by_id[ACES]
    assert runner.table.state.dice == (6, 0, 7)
    assert [score.lives for score in runner.table.state.scores] == [2, 1, 2]
    assert f"d1:play:{ACES}:43:roll" in shown(runner.table)

    played = await verified_record_after_playing_out(service, runner, tmp_path)
    assert played["rounds"][0]["losers"] == [1]
    assert min(throw["round"] for throw in played["throws"] if throw["seat"] == 3) == 3


async def test_poker_dice_goes_on_with_the_same_holds(service, tmp_path):
    runner = service.by_id[POKER_DICE]
    assert (runner.table.state.dice, runner.table.state.held) == ((2, 4, 2, 3, 6), (0, 3))

    played = await verified_record_after_playing_out(service, runner, tmp_path)
    bens_first_turn = [throw for throw in played["throws"] if (throw["round"], throw["seat"]) == (1, 1)]
    assert [throw.get("kept", []) for throw in bens_first_turn] == [[], [2, 3], [2, 3]]


async def test_the_paused_match_resumes_and_keeps_its_queue(service, tmp_path):
    runner = service.by_id[PAUSED]
    assert f"d1:resume:{PAUSED}" in shown(runner.table)
    await runner.submit(partial(manners.resume, player=DORA))
    assert runner.table.state.dice == (3, 4, 1, 4, 2)

    assert (await verified_record_after_playing_out(service, runner, tmp_path))["ended"] == "finished"
    assert record.took_part(await matches.by_id(service.database, GUILD, PAUSED), ANA)


async def test_a_result_and_ending_that_were_due_are_still_shown(service):
    runner = service.by_id[NOT_YET_SHOWN]
    assert "last ace" in shown(runner.table)
    await runner.submit(partial(screen.turn_page, page=1))
    assert f"d1:rematch:{NOT_YET_SHOWN}" in shown(runner.table)


async def test_the_record_verifies_and_is_given_out_the_same(service):
    verify(RECORD)
    given = json.loads(record.record_file(await matches.by_number(service.database, GUILD, 2)))
    assert given.items() >= json.loads(RECORD.read_bytes()).items()


async def test_standings_and_statistics_stand(service):
    rows = await standings.standings(service.database, standings.Scope(GUILD), range(1, 10), ANA)
    totals = {row.name: (row.matches, row.wins, row.round_wins, row.lives_lost) for row in rows}
    assert [totals[name] for name in ("Ana", "Ben", "Cyd")] == [(3, 1, 1, 0), (3, 1, 1, 1), (2, 0, 0, 1)]
    careers = [await career_of(service.database, GUILD, each) for each in (ANA, BEN, CYD)]
    assert [(each.ranked.matches, each.streaks, each.faces, each.best_hand) for each in careers] == [
        (3, (0, 1), (7, 6, 4, 6, 7, 5), 65),
        (3, (1, 1), (6, 7, 12, 5, 3, 6), 73),
        (2, (0, 0), (6, 3, 5, 8, 8, 1), 76),
    ]


async def test_the_evenings_have_the_podiums_that_release_2_gave_them(service):
    later, earlier = await evenings.of_server(service.database, GUILD)
    first, second = [await podiums.of_evening(service.database, each) for each in (earlier, later)]

    assert (earlier.began_at, later.began_at) == (1767225602400, 1767225670000)
    assert (first.matches, list(first.stars.items())) == (2, [(ANA, 3), (CYD, 3), (BEN, 0)])
    assert [each[:3] for each in first.awards] == [
        ("luckiest", (BEN,), (5, 26)),
        ("unluckiest", (CYD,), (4, 31)),
        ("hand", (CYD,), (76,)),
    ]
    assert (second.matches, list(second.stars.items()), second.awards) == (1, [(BEN, 1), (ANA, 0)], [])


async def test_house_rules_and_pings_stand(service):
    house = (await preferences.house_rules_of(service.database, GUILD))["pokerdice"]
    options = read_options(GAMES["pokerdice"], {}, house)
    assert (options.rounds, options.points, house["clock"]) == (4, (9, 8, 7, 6, 5, 4, 3, 2), 45)
    assert await preferences.ping_choices(service.database, Shards()) == {(GUILD, BEN): "never"}


async def test_stars_are_given_for_old_matches_and_for_one_that_release_1_began(service, tmp_path):
    rows = await standings.standings(service.database, standings.Scope(GUILD), range(1, 10), ANA)
    assert {row.name: row.stars for row in rows if row.name} == {"Ana": 3, "Cyd": 3, "Ben": 1}

    await verified_record_after_playing_out(service, service.by_id[ACES], tmp_path)
    past = await matches.by_id(service.database, GUILD, ACES)
    # The latecomer outlasted seats 0 and 1, but only the log says that seat 1 was out before they came.
    assert [seat.stars for seat in past.seats] == [1, 0, 3, 1]
