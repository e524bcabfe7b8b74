"""Release 3's database and records open whole, and its matches, its race and its daily can be played on."""

import json
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.cli.verify import verify
from bot.daily import closing
from bot.daily.dailies import Dailies
from bot.history import champions, day_records, periods, record
from bot.nights import weekly
from bot.store.daily import days, sheets
from bot.store.organising import schedules, threads
from bot.store.results import leagues, matches, seasons, standings
from bot.tables.model.players import Player
from bot.tables.running.racer import Racer
from bot.tables.steps import racing, runs, seating
from tests.frozen.stored import by_the_clock, opened, pinned_in, shown

HERE = Path(__file__).parent
NOW = 1_767_380_551_645
GUILD, CHANNEL, ROLE = 1456074443980800042, 1456074443980800045, 1456074589900636160
ANA, BEN, CYD, DORA = range(1456074446497382400, 1456074446497382404)
SPLIT_ACES, SPLIT_LOBBY, NIGHT = 1456723726436245353, 1456723726436054370, 1456724225559249363
MIA, LIARS_DICE, POKER_DICE = 1456723915932958721, 1456723925999288321, 1456723936065617921
YACHT, RACE = 1456723946991779841, 1456724280040488960
YESTERDAY, TODAY = 1456074451530547201, 1456723781799116800


@pytest.fixture
async def service(database, tmp_path):
    async with opened(HERE / "release-3.sql", database, tmp_path, NOW) as service:
        yield service


def verified(file, folder):
    (folder / "record.json").write_bytes(file)
    verify(folder / "record.json")
    return json.loads(file)


async def match_record(service, id):
    return record.record_file(await matches.by_id(service.database, GUILD, id))


async def day_record(service, id):
    return day_records.record_file(
        await days.by_id(service.database, id), await sheets.in_order(service.database, id)
    )


async def play_out(holder):
    while not (run := holder.current()).is_finished:
        played = runs.play_turn(run, NOW, holder.course)
        await holder.commit(run, replace(played, version=run.version + 1, handled=(NOW,)))


def test_what_was_released_is_unchanged():
    pinned, found = pinned_in(HERE / "release-3.sha256")

    assert len(pinned) == 11 and found == pinned


async def test_the_lobbies_are_as_they_were_left(service):
    side, night = service.by_id[SPLIT_LOBBY].table, service.by_id[NIGHT]

    assert len(service.by_id) == 8 and (side.parent, len(side.seats)) == (CHANNEL, 4)
    assert side.channel in await threads.of_channel(service.database, CHANNEL)
    assert f"d1:join:{NIGHT}" in shown(night.table) and night.table.screen.call
    assert (await night.submit(partial(seating.join, player=Player(DORA, "Dora")))).host == DORA


async def test_every_game_plays_on_to_a_sound_record(service, tmp_path):
    assert service.by_id[YACHT].table.undo and service.by_id[POKER_DICE].table.state.held == (2,)
    for id in (SPLIT_ACES, MIA, LIARS_DICE, POKER_DICE, YACHT):
        while service.by_id[id].table.in_play:
            await service.by_id[id].submit(by_the_clock)

        assert verified(await match_record(service, id), tmp_path)["ended"] == "finished"


async def test_the_race_goes_on_with_the_same_dice_and_holds(service, tmp_path):
    runner = service.by_id[RACE]
    ana, ben = (Racer(runner, service.writer, each) for each in (ANA, BEN))
    assert ana.current().state.dice == (1, 5, 5, 1, 2)
    assert (ben.current().state.dice, ben.current().state.held) == ((1, 6, 2, 4, 2), (0,))

    await play_out(ana)
    await runner.submit(racing.finish)

    played = verified(await match_record(service, RACE), tmp_path)
    assert (played["winners"], played["scores"][1], played["runs"][2]["left"]) == ([0], 1, True)


async def test_the_daily_goes_on_with_the_same_dice_and_holds(service, tmp_path):
    await (dailies := Dailies(service)).load()
    await (sheet := dailies.sheet(GUILD, TODAY, BEN)).reload()
    assert (sheet.current().state.dice, sheet.current().state.held) == ((1, 2, 5, 6, 6), (1,))
    assert (sheet.day.streak, dailies.chosen_zone(GUILD)) == (2, "Europe/Berlin")

    await play_out(sheet)
    await closing.close(service.database, sheet.day, NOW)

    played = verified(await day_record(service, TODAY), tmp_path)
    assert (played["seats"], played["scores"][0], played["winners"]) == (["Ana", "Ben"], 59, [1])


@pytest.mark.parametrize("name", ["aces", "daily", "race", "stopped"])
async def test_the_records_verify_and_are_given_out_the_same(service, name):
    verify(file := HERE / f"release-3-{name}.json")
    saved = json.loads(file.read_bytes())
    if number := saved.get("match"):
        given = record.record_file(await matches.by_number(service.database, GUILD, number))
    else:
        given = await day_record(service, YESTERDAY)

    assert json.loads(given).items() >= saved.items()


async def test_the_league_the_season_and_the_schedule_stand(service):
    database = service.database
    both = await seasons.with_the_next(database, GUILD, 0)
    rows = await standings.standings(database, periods.closed_season(GUILD, *both), range(1, 9))
    schedule = await schedules.in_channel(database, CHANNEL)

    assert {row.name: row.stars for row in rows} == {"Cyd": 3, "Ben": 2, "Ana": 0}
    assert list((await champions.of_seasons(database, GUILD, both)).values()) == [((CYD,), 3)]
    assert await leagues.of_server(database, GUILD) == CHANNEL
    assert (schedule.role_id, weekly.next_night(schedule, NOW)) == (ROLE, 1_767_985_200_000)
