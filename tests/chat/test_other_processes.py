"""Another process on the same database: a newer release, a successor, or another shard."""

import pytest
from sqlalchemy import select, text, update

from bot.chat.client import DiceNight
from bot.history import erasure
from bot.history.books import keep_books
from bot.store.members import erasures
from bot.store.schema import tables
from bot.store.shards import Shards, shard_of
from bot.tables.running.service import TableService

on_postgres = pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)


@on_postgres
async def test_an_older_release_stops_and_leaves_a_newer_ones_table_alone(
    database, club, ana, ben, endless_aces
):
    await endless_aces(ana, ben, clock=0)
    [row] = await database.read(select(tables))
    await database.write(
        text("UPDATE alembic_version SET version_num = 'next'"),
        update(tables).values(version=row.version + 1, snapshot='{"new_field":1,' + row.snapshot[1:]),
    )
    stored = await club.stored()
    await ana.press("Roll")
    assert await club.stored() == stored
    assert club.env.bot.is_closed()


@on_postgres
async def test_a_successor_does_not_draw_the_table_as_it_was_at_its_start(
    database, club, room, ana, ben, endless_aces, load_dice
):
    await endless_aces(ana, ben, lives=3, dice=1, pace="auto")
    successor = DiceNight(database, shard_count=1)
    await successor.service.sync()

    async def logged_in_earlier():
        pass

    successor.setup_hook = logged_in_earlier
    load_dice("11", then=3)
    await club.wait(5)
    await club.env.restart_bot(successor)
    await club.wait(12)
    assert len(room.boards) == 1
    assert "threw the last ace" in room.messages[1]


async def test_a_member_forgotten_from_another_shard_leaves_this_ones_table(
    club, room, ana, ben, cyd, endless_aces, store
):
    mine = shard_of(room.guild.id, 2)
    await endless_aces(ana, ben, cyd, clock=0)
    await club.env.restart_bot(DiceNight(store, shard_count=2, shard_ids=(mine,)))
    other = TableService(
        store, Shards(2, (1 - mine,)), lambda: int(club.now * 1000), None, lambda _: False, keep_books
    )
    debt = erasure.of_member(1, 2, ana.id, everywhere=True)
    await erasures.owe(store, debt)
    await erasure.erase(other, debt)
    await club.wait(11)
    assert room.on_turn == ben
