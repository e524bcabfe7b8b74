"""Release 1's matches get the stars that today's rules give, however the migration is interrupted."""

from collections import Counter
from contextlib import aclosing
from functools import partial
from itertools import count, islice

from sqlalchemy import MetaData, insert, select, text, true

from bot.history.stars import beaten
from bot.settings import read_database_url
from bot.store import schema
from bot.store.database import Database
from bot.store.operating.migrate import migrate, revision_of
from bot.store.results import tallies
from bot.tables.model import places
from tests.replay.matches import random_match
from tests.store import release_1
from tests.store.history import everything


def leavers_are_last(table):
    place = places.places_of(table)
    leavers = [seat for seat in place if places.left_in_play(table, seat)]
    is_as_then = not (table.ending.stopped or places.sleepers(table)) and len(leavers) < 2
    return is_as_then and all(place[seat] == len(place) for seat in leavers)


def old_matches(how_many):
    """Those whose order is the same by the rules of that time, when every leaver came last."""
    scribes = (random_match(key, seed) for seed in count() for key in ("aces", "pokerdice"))
    pasts = list(islice((each.past for each in scribes if leavers_are_last(each.table)), how_many))
    for id, past in enumerate(pasts):
        vars(past.match).update(id=id, channel_id=id % 3 + 1, started_at=0, evening_began_at=0)
        vars(past.match).update(number=id + 1, ended_at=id // 3 + 1)
        for seat in past.seats:  # Release 1 did not note who was removed.
            vars(seat).update(match_id=id, channel_id=past.match.channel_id, removed=False)
            seat.ended_at = None if seat.ended_at is None else past.match.ended_at
    return pasts


def fill(pasts, connection):
    (old := MetaData()).reflect(connection)
    seats = [vars(seat) for past in pasts for seat in past.seats]
    log = [
        {"match_id": past.match.id, "version": version, "entries": entries}
        for past in pasts
        for version, entries in enumerate(past.log)
    ]
    members = list({seat["player_id"]: seat for seat in seats if seat["player_id"] > 0}.values())
    matches = [vars(past.match) for past in pasts]
    for name, rows in {"matches": matches, "seats": seats, "log": log, "players": members}.items():
        table = old.tables[name]
        given = [key for key in table.c.keys() if key in rows[0]]  # noqa: SIM118
        connection.execute(insert(table), [{key: row[key] for key in given} for row in rows])


async def test_a_killed_migration_loses_nothing_and_the_next_gives_every_star(empty_url):
    pasts = old_matches(80)
    await release_1.create(empty_url, partial(fill, pasts))

    killed = await release_1.migrating(empty_url, "Adding up")
    assert b"Counting stars: 80 of 80 matches" in (await killed.communicate())[0]
    assert (killed.returncode, await revision_of(empty_url)) == (9, "0001")
    await migrate(empty_url)

    due = {
        (past.match.id, seat.seat): beaten(past).get(seat.seat, ()) for past in pasts for seat in past.seats
    }
    async with aclosing(Database(empty_url)) as database:
        stored = await everything(database)
        assert {(row.match_id, row.seat): (row.stars, row.ahead_of) for row in stored["seats"]} == {
            key: (len(others), sum(1 << other for other in others)) for key, others in due.items()
        }
        assert sum(map(len, due.values())) > 50
        async with database.transaction() as connection:
            await tallies.take_back(connection, true())
            await tallies.add(connection, true())
        assert (
            await database.read(select(schema.tallies).order_by(*schema.tallies.primary_key))
            == stored["tallies"]
        )


async def test_a_channels_first_tallies_hold_every_result_and_the_servers_only_the_ranked(tmp_path):
    """Later revisions count afresh, so this stops at 0004."""
    url, pasts, tallied = read_database_url(f"sqlite:///{tmp_path}/old.db"), old_matches(12), {}
    query = text("SELECT channel_id, game, player_id, results FROM tallies")

    def read(connection):
        tallied.update({row[:3]: row.results for row in connection.execute(query)})

    await release_1.create(url, partial(fill, pasts))
    await release_1.create(url, read, "0004")

    results = [seat for past in pasts for seat in past.seats if seat.ended_at is not None]
    whole_server, every_game = 0, ""
    assert {seat.ranked for seat in results} == {True, False}
    assert tallied == Counter(
        (channel, game, seat.player_id)
        for seat in results
        for channel in ((seat.channel_id, whole_server) if seat.ranked else (seat.channel_id,))
        for game in (seat.game, every_game)
    )


async def test_a_slow_migration_says_that_it_is_still_going(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("bot.store.operating.migrate.SECONDS_BETWEEN_REPORTS", 0.001)
    with caplog.at_level("INFO", "bot"):
        await migrate(read_database_url(f"sqlite:///{tmp_path}/new.db"))
    assert "Still preparing the database" in caplog.text


async def test_a_copy_that_was_cut_short_is_made_again(tmp_path):
    url = read_database_url(f"sqlite:///{tmp_path}/old.db")
    await release_1.create(url, lambda connection: None)
    (tmp_path / "old.db.copying").write_bytes(b"half a copy")

    await migrate(url)

    [copy] = tmp_path.glob("*.before-*")
    assert await revision_of(read_database_url(f"sqlite:///{copy}")) == "0001"
    assert not (tmp_path / "old.db.copying").exists()
