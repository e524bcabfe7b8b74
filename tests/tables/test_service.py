"""Running tables: a step counts only once it is stored, whoever else uses the database."""

import asyncio
from functools import partial

import pytest
from msgspec.structs import replace
from sqlalchemy import func, select, update

from bot.errors import Refusal
from bot.history.evenings import closable
from bot.store.database import StoreError
from bot.store.live import snapshots
from bot.store.results import evenings
from bot.store.schema import log, tables
from bot.store.shards import Shards
from bot.tables.running.service import Occupied
from bot.tables.steps import match, screen, seating, stopping
from tests.tables.playing import ANA, BEN, CHANNEL, CY, DEE, ID, NOW, lobby, move, start


@pytest.fixture
async def runner(service):
    """Poker Dice, with Ana about to throw."""
    runner = await service.open(lobby("pokerdice", ANA, BEN))
    await runner.submit(start)
    return runner


def anas_roll(runner):
    return partial(match.move, player=ANA.id, move="roll", step=runner.table.step)


def join(player):
    return partial(seating.join, player=player)


async def logged(database):
    return len(await database.read(select(log)))


async def test_a_step_is_seen_only_after_its_commit_and_survives_a_restart(service, runner, start_service):
    before = runner.table
    async with service.database.transaction():  # The writer waits for this.
        moving = asyncio.create_task(runner.submit(move))
        await asyncio.sleep(0.02)
        assert runner.table is before and not moving.done()
    await moving
    await runner.submit(partial(move, name="holdB"))

    restarted = (await start_service()).by_channel[CHANNEL].table
    assert restarted == runner.table and (restarted.drawn, restarted.state.held) == (5, (1,))


async def test_a_failed_commit_changes_nothing_and_the_next_try_throws_the_same_dice(service, runner):
    before, writer = runner.table, service.writer

    class Unplugged:
        async def save(self, save):
            raise StoreError("the disk is full")

    service.writer = Unplugged()
    with pytest.raises(StoreError):
        await runner.submit(move)
    assert runner.table is before

    service.writer = writer
    assert (await runner.submit(move)).state == move(before).state


async def test_a_commit_whose_answer_was_lost_counts_once(service, runner, database):
    save = service.writer.save

    async def save_and_hang_up(saved):
        await save(saved)
        raise StoreError("the connection was closed")

    service.writer.save = save_and_hang_up
    assert (await runner.submit(move)).drawn == 5
    assert await logged(database) == 1


async def test_a_step_cancelled_during_its_commit_is_not_played_again(service, runner, database):
    roll = anas_roll(runner)
    async with service.database.transaction():
        moving = asyncio.create_task(runner.submit(roll))
        await asyncio.sleep(0.02)
        moving.cancel()
    await service.writer.finish()
    with pytest.raises(Refusal, match="already been made"):
        await runner.submit(roll)
    assert (runner.table.drawn, await logged(database)) == (5, 1)


async def test_of_twenty_presses_of_one_button_one_counts_and_a_redelivery_does_nothing(runner, database):
    roll = anas_roll(runner)
    presses = [runner.press(interaction, ANA.id, roll) for interaction in range(1, 21)]
    first, *others = await asyncio.gather(*presses, return_exceptions=True)
    assert [type(other) for other in others] == [Refusal] * 19
    assert await runner.press(1, ANA.id, roll) is first
    assert (first.drawn, await logged(database)) == (5, 1)


async def test_two_services_on_one_table_converge_and_throw_each_die_once(runner, start_service, database):
    other = await start_service()
    twin = other.by_id[ID]
    await asyncio.gather(runner.submit(join(CY)), twin.submit(join(DEE)))
    roll = anas_roll(runner)
    outcomes = await asyncio.gather(runner.submit(roll), twin.submit(roll), return_exceptions=True)
    await runner.refresh()
    await other.sync()

    assert sum(isinstance(outcome, Refusal) for outcome in outcomes) == 1
    assert runner.table == twin.table and (len(twin.table.seats), twin.table.drawn) == (4, 5)
    assert await logged(database) == 3


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
async def test_on_a_shared_database_a_service_catches_up_before_it_refuses(service, start_service):
    other = await start_service()
    runner = await service.open(lobby("pokerdice", ANA, BEN))
    twin = await other.find(ID)
    await runner.submit(start)
    assert (await twin.submit(anas_roll(runner))).drawn == 5


async def test_a_race_for_a_channel_has_one_winner_and_an_ended_table_frees_it(service, start_service):
    other = await start_service()
    racing = (service.open(lobby("aces", ANA, id=1)), other.open(lobby("aces", ANA, id=2)))
    outcomes = await asyncio.gather(*racing, return_exceptions=True)
    winner, refused = sorted(outcomes, key=lambda outcome: isinstance(outcome, Occupied))
    assert refused.table == winner.table

    await winner.submit(partial(seating.leave, player=ANA.id))
    await service.sync()
    assert (await service.open(lobby("aces", BEN, id=3))).table.host == BEN.id


async def test_a_table_with_nothing_left_to_show_is_dropped_everywhere(
    service, runner, start_service, database
):
    other = await start_service()
    await runner.submit(screen.give_up)
    await other.sync()
    assert not (service.by_id or service.by_channel or other.by_id or other.by_channel)
    assert not await database.read(select(tables))


async def test_a_service_loads_only_the_servers_of_its_shards(service, start_service):
    # Low bits all set: any rounding in the database's division would tip these into the next shard.
    for number in range(1, 7):
        await service.open(
            lobby("aces", ANA, id=number, channel=number, guild=((3 << 38) + number + 1 << 22) - 1)
        )
    other = await start_service(Shards(3, (0, 2)))
    assert (
        sorted(other.by_id) == sorted(await snapshots.versions(other.database, other.shards)) == [2, 3, 5, 6]
    )
    assert await other.find(1) is None


async def test_tables_that_will_not_load_are_set_aside_and_the_rest_go_on(service, start_service, caplog):
    damage = {
        1: {"snapshot": "{ cut short"},
        2: {"snapshot": func.replace(tables.c.snapshot, '"turn_begun"', '"renamed"')},
        3: {"snapshot": func.replace(tables.c.snapshot, '"drawn":0', '"drawn":5')},
        4: {"game": "retired"},
        5: {"game": "aces"},
    }
    for number, change in damage.items():
        opened = await service.open(lobby("aces", ANA, id=number, channel=number))
        await service.database.write(update(tables).where(tables.c.id == number).values(change))

    restarted = await start_service()
    assert list(restarted.by_id) == [5]
    assert sorted(await snapshots.set_aside_ids(service.database)) == [1, 2, 3, 4]
    assert caplog.text.count("set aside") == 4 and opened.table.secret.hex() not in caplog.text
    assert (await restarted.open(lobby("aces", BEN, channel=1))).table.id == ID


async def test_a_match_that_was_set_aside_does_not_hold_its_evening_open(
    service, runner, start_service, database
):
    await runner.submit(partial(stopping.end, player=1, moderator=True))
    await (await service.open(lobby("aces", ANA, BEN, id=1))).submit(start)
    with pytest.raises(Refusal, match="still running"):
        await closable(database, await evenings.latest(database, CHANNEL), NOW, ANA.id, moderator=False)

    await database.write(update(tables).where(tables.c.id == 1).values(snapshot="{ cut short"))
    await start_service()

    assert (
        await closable(database, await evenings.latest(database, CHANNEL), NOW, ANA.id, moderator=False)
    ).id == ID


async def test_a_step_that_contradicts_itself_is_never_stored(runner, database):
    before = runner.table
    with pytest.raises(ValueError, match="contradicts"):
        await runner.submit(lambda table, now: replace(move(table), drawn=0))
    assert runner.table is before and not await logged(database)
