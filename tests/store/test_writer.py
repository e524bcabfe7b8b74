"""Saves: batched, guarded by version, and all or nothing."""

import asyncio
from contextlib import aclosing, asynccontextmanager

import pytest
from msgspec.structs import replace
from sqlalchemy import text

from bot.history.evenings import GAP
from bot.store.database import Database, Rejected, StoreError
from bot.store.live.writer import Save
from bot.store.schema import evenings, log, matches, seats, tables, tallies
from tests.store.history import ANA, HOUR, column, match_saves, played, save, writer_for


@pytest.fixture
def writer(database):
    return writer_for(database)


async def together(writer, saves):
    """What became of each save: None, or the kind of its error."""
    outcomes = await asyncio.gather(*map(writer.save, saves), return_exceptions=True)
    return [outcome and type(outcome) for outcome in outcomes]


async def test_waiting_saves_share_a_transaction_up_to_the_batch_size(database, writer, monkeypatch):
    transactions, begin = [], database.transaction

    @asynccontextmanager
    async def counted():
        async with begin() as connection:
            transactions.append(connection)
            yield connection

    monkeypatch.setattr(database, "transaction", counted)
    monkeypatch.setattr("bot.store.live.writer.MAX_BATCH", 20)
    assert await together(writer, [save(table) for table in range(1, 51)]) == [None] * 50
    assert (len(transactions), await column(database, tables.c.id)) == (3, list(range(1, 51)))


async def test_a_version_conflict_fails_alone(database, writer):
    await together(writer, [save(table) for table in (1, 2, 3, 4, 5)])
    await together(writer_for(database), [save(table, 2, snapshot="theirs") for table in (2, 4)])

    ours = [save(1, 2), save(2, 2), save(3, 2), save(4, 2, snapshot=None), save(5, 2, snapshot=None)]
    assert await together(writer, ours) == [None, Rejected, None, Rejected, None]
    assert await column(database, tables.c.snapshot) == ["v2", "theirs", "v2", "theirs"]


async def test_a_bad_save_fails_alone_and_leaves_none_of_its_rows(database, writer):
    good, bad = match_saves({ANA: {}})[0], match_saves({ANA: {"lives": None}})[0]
    assert await together(writer, [save(1), bad, good]) == [None, Rejected, None]
    assert await column(database, tables.c.id) == [1, good.table_id]
    for rows in (matches.c.id, seats.c.match_id, log.c.match_id):
        assert await column(database, rows) == [good.table_id]
    assert not database.write_failed_at


async def test_a_save_that_the_driver_cannot_send_fails_alone(database, writer):
    saves = [save(1), save(2, snapshot="\ud800"), save(3), replace(save(4), guild_id=2**63)]
    assert list(map(bool, await together(writer, saves))) == [False, True, False, True]
    assert await column(database, tables.c.id) == [1, 3]


async def test_a_channel_has_one_open_table_at_a_time(database, writer):
    assert await together(writer, [save(1, channel=7), save(2, channel=7)]) == [None, Rejected]
    closing = replace(save(1, 2), open_channel_id=None)
    assert await together(writer, [closing, save(2, channel=7)]) == [None, None]
    assert await column(database, tables.c.open_channel_id) == [None, 7]


async def test_matches_are_numbered_within_their_server_as_they_end(database, writer):
    starts, ends = zip(
        *(
            match_saves({ANA: {}}, guild=guild, channel=channel)
            for channel, guild in enumerate((1, 1, 1, 2, 1))
        ),
        strict=True,
    )
    await together(writer, starts)
    await together(writer, [ends[2], ends[0], ends[3], ends[1]])
    assert await column(database, matches.c.number) == [2, 3, 1, 1, None]
    assert await column(database, matches.c.secret) == ["00"] * 4 + [None]


async def test_an_evening_runs_in_one_channel_until_six_hours_pass_between_two_matches(database):
    second = 2 * HOUR + GAP - 1
    third = second + HOUR + GAP
    for at in (HOUR, second, third):
        await played(database, {ANA: {}}, at=at, lasting=HOUR)
    await played(database, {ANA: {}}, at=third + 2 * HOUR, channel=7)
    first, _, *later = await column(database, matches.c.id)
    assert await column(database, matches.c.evening_id) == [first, first, *later]
    assert await column(database, evenings.c.began_at) == [HOUR, third, third + 2 * HOUR]


async def test_an_ending_saved_twice_counts_once(database, writer):
    start, end = match_saves({ANA: {"wins": 1}})
    await writer.save(start)
    assert await together(writer, [end, end]) == [None, Rejected]
    assert await column(database, tallies.c.wins) == [1]


async def test_a_save_is_written_even_if_its_waiter_gives_up(database, writer):
    writer.save(save(1)).cancel()
    await writer.save(save(2))
    assert await column(database, tables.c.id) == [1, 2]


async def test_a_broken_database_fails_the_whole_batch_without_quoting_it_and_then_recovers(database, writer):
    await database.write(text("ALTER TABLE tables RENAME TO mislaid"))
    saving = [writer.save(save(table, snapshot="the secret")) for table in (1, 2)]
    errors = await asyncio.gather(*saving, return_exceptions=True)
    assert [type(error) for error in errors] == [StoreError, StoreError]
    assert database.write_failed_at and "secret" not in str(errors)

    await database.write(text("ALTER TABLE mislaid RENAME TO tables"))
    assert await together(writer, [save(1)]) == [None]
    assert not database.write_failed_at


async def test_a_long_read_neither_holds_up_a_save_nor_sees_it(database, writer):
    async with database.snapshot() as reading:
        assert not (await reading.execute(tables.select())).all()
        await writer.save(save(1))
        assert not (await reading.execute(tables.select())).all()
    assert await column(database, tables.c.id) == [1]


async def test_two_writers_with_the_same_tables_in_opposite_orders_store_each_once(database):
    async with aclosing(Database(database.url)) as second:
        writers, ids = (writer_for(database), writer_for(second)), range(1, 11)
        await asyncio.gather(*(writers[0].save(Save(id, 1, id, "aces", 1, "{}")) for id in ids))
        saves = [
            writer.save(Save(id, 1, id, "aces", 2, "{}"))
            for writer, order in zip(writers, (ids, reversed(ids)), strict=True)
            for id in order
        ]
        outcomes = await asyncio.gather(*saves, return_exceptions=True)
    assert sorted(type(outcome).__name__ for outcome in outcomes) == ["NoneType"] * 10 + ["Rejected"] * 10


async def test_of_two_saves_of_one_version_in_a_batch_only_the_first_counts(database, writer):
    others = (2, 3, 4)
    await together(writer, [save(table) for table in (1, *others)])
    saves = [save(1, 2, snapshot="first"), save(1, 2), *(save(table, 2) for table in others)]
    assert await together(writer, saves) == [None, Rejected, *[None] * len(others)]
    assert (await column(database, tables.c.snapshot))[0] == "first"
