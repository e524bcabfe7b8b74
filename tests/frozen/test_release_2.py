"""Release 2's database and records open whole, and its matches can be played on."""

import json
from pathlib import Path

import pytest

from bot.cli.verify import verify
from bot.games.state import seen_by
from bot.history import podiums, record
from bot.history.careers import career_of
from bot.store.members import calls, preferences
from bot.store.owed import Debt
from bot.store.results import counting, evenings, matches, seasons, standings
from bot.store.shards import Shards
from tests.frozen.stored import by_the_clock, opened, pinned_in, shown

HERE = Path(__file__).parent
NOW = 1_767_225_900_000
GUILD, CHANNEL = 1456074443980800041, 1456074443980800044
ANA, BEN, CYD, DORA = range(1456074446497382400, 1456074446497382404)
LOBBY, ACES, POKER_DICE = 1456075141912985600, 1456075154495897605, 1456075164562227200
MIA, LIARS_DICE, YACHT = 1456075174628556800, 1456075184694886400, 1456075194761216000
VOIDED = 6


@pytest.fixture
async def service(database, tmp_path):
    async with opened(HERE / "release-2.sql", database, tmp_path, NOW) as service:
        yield service


async def stars(database, since=0):
    rows = await standings.standings(
        database, standings.Scope(GUILD, since, leaving_out=range(-99, 0)), range(1, 9), 0
    )
    return {row.name: row.stars for row in rows}


def test_what_was_released_is_unchanged():
    pinned, found = pinned_in(HERE / "release-2.sha256")

    assert len(pinned) == 12 and found == pinned


async def test_every_table_is_as_it_was_left(service):
    tables = {id: runner.table for id, runner in service.by_id.items()}
    aces, poker_dice, mia, liars_dice, yacht = (
        tables[id].state for id in (ACES, POKER_DICE, MIA, LIARS_DICE, YACHT)
    )

    assert len(tables) == 6 and {table.language for table in tables.values()} == {"de"}
    assert f"d1:start:{LOBBY}:0:1" in shown(tables[LOBBY]) and tables[LOBBY].screen.call
    assert aces.dice == (3, 1, 2) and (poker_dice.dice, poker_dice.held) == ((1, 6, 2, 1, 3), (1,))
    assert (mia.claimed, mia.must_claim, seen_by(mia, 2).hidden[0].dice) == (65, True, (4, 3))
    assert (liars_dice.standing, seen_by(liars_dice, 1).hidden[0].dice) == ((1, 4), (4, 5, 3, 3, 3))
    assert (yacht.dice, yacht.held, len(yacht.sheets[0].open_boxes)) == ((4, 2, 2, 4, 4), (2,), 11)


async def test_every_game_plays_on_to_a_sound_record(service, tmp_path):
    for runner in [service.by_id[id] for id in (ACES, POKER_DICE, MIA, LIARS_DICE, YACHT)]:
        while runner.table.in_play:
            await runner.submit(by_the_clock)
        past = await matches.by_id(service.database, GUILD, runner.table.id)
        (tmp_path / "record.json").write_bytes(record.record_file(past))

        verify(tmp_path / "record.json")
        assert past.match.finished


async def test_the_records_verify_and_are_given_out_the_same(service):
    files = sorted(HERE.glob("release-2-*.json"))
    for file in files:
        verify(file)
        saved = json.loads(file.read_bytes())
        given = json.loads(
            record.record_file(await matches.by_number(service.database, GUILD, saved["match"]))
        )
        assert given.items() >= saved.items()
    assert len(files) == 5


async def test_the_season_and_the_void_stand(service):
    database = service.database
    season = await seasons.running(database, GUILD)

    assert await stars(database) == {"Ana": 2, "Ben": 3, "Cyd": 3}
    assert (season.name, await stars(database, season.began_at)) == ("Winter", {"Ana": 2, "Ben": 3, "Cyd": 1})
    voided = await matches.by_number(database, GUILD, VOIDED)
    assert await counting.set_voided(database, GUILD, voided.match.id, False)
    assert sum((await stars(database)).values()) == 9


async def test_choices_stand(service):
    database = service.database

    assert await preferences.chosen_languages(database, Shards()) == {GUILD: "de"}
    assert (await preferences.house_rules_of(database, GUILD))["aces"]["dice"] == 3
    assert await calls.wants_calls(database, GUILD, DORA)


async def test_statistics_are_as_release_2_gave_them(service):
    careers = [await career_of(service.database, GUILD, each) for each in (ANA, BEN, CYD)]

    assert [(each.ranked, *each[2:7]) for each in careers] == [
        ((2, 5, 0, 0, 4, 0), (0, 0), (20, 17, 14, 14, 20, 21), 176, 88, False),
        ((3, 4, 2, 0, 2, 0), (1, 1), (15, 19, 9, 22, 18, 12), 164, 153, False),
        ((3, 3, 2, 1, 1, 0), (1, 1), (5, 4, 5, 4, 5, 7), 238, 127, True),
    ]


async def test_podiums_are_as_release_2_gave_them(service):
    evening = await evenings.that_began(service.database, GUILD, CHANNEL, 1767225603000)
    podium = await podiums.of_evening(service.database, evening)
    season = await podiums.podium_for(service.database, Debt(1, GUILD, CHANNEL, 0, "season"))

    assert await evenings.of_server(service.database, GUILD) == [evening] and evening.is_closed
    assert (podium.matches, list(podium.stars.items())) == (5, [(CYD, 3), (BEN, 3), (ANA, 2)])
    assert (podium.title.holders, podium.closed_by) == ((BEN, CYD), ANA)
    assert [each[:3] for each in podium.awards] == [
        ("luckiest", (ANA,), (22, 106)),
        ("unluckiest", (BEN,), (12, 95)),
        ("hand", (CYD,), (238,)),
        ("comeback", (BEN,), (1,)),
    ]
    assert (season.matches, list(season.stars.items())) == (1, [(CYD, 2), (ANA, 0), (BEN, 0)])
