"""Release 2's voids and unposted podiums, once evenings are rows."""

import sqlite3
from contextlib import aclosing, closing

from bot.history.podiums import podium_for
from bot.settings import read_database_url
from bot.store import owed
from bot.store.database import Database
from bot.store.operating.migrate import migrate
from bot.store.results.standings import Scope, standings
from bot.store.shards import Shards
from tests.frozen.test_release_2 import ANA, GUILD, HERE


async def test_podiums_that_were_owed_still_are_and_a_voided_match_enters_no_tally(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        old.executescript((HERE / "release-2.sql").read_text(encoding="utf-8"))
        announce = "INSERT INTO announcements SELECT {}, guild_id, channel_id, {} FROM closings"
        old.execute(announce.format(1, "evening_began_at, 'evening'"))
        old.execute(announce.format(2, "0, 'season'"))

    await migrate(url := read_database_url(f"sqlite:///{tmp_path}/old.db"))

    async with aclosing(Database(url)) as database:
        evening, season = [await podium_for(database, debt) for debt in await owed.debts(database, Shards())]
        tallied, from_the_seats = [
            await standings(database, scope, range(1, 9)) for scope in (Scope(GUILD), Scope(GUILD, since=1))
        ]
    assert (evening.matches, evening.closed_by) == (5, ANA)
    assert (season.matches, season.seasons[1].name) == (1, "Winter")
    assert tallied and tallied == from_the_seats
