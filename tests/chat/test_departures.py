"""A server that removes the bot is erased in time; one that is merely out of reach is not."""

import pytest
from simcord.backend.serializers import guild_create_payload

from tests.chat.club import DAY, MINUTE


@pytest.fixture
async def history(room, quick_match, ana, ben):
    """A finished match and an open one."""
    await quick_match(ana, ben)
    await room.start("pokerdice", ana, ben)


async def lose_server(club, **details):
    club.backend.emit("GUILD_DELETE", {"id": str(club.room.guild.id), **details})
    await club.wait()


async def regain_server(club, **details):
    payload = dict(guild_create_payload(club.backend, club.backend.get_guild(club.room.guild.id)))
    payload.pop("unavailable", None)
    club.backend.emit("GUILD_CREATE", payload | details)
    await club.wait(5)


@pytest.mark.usefixtures("database")
async def test_a_server_that_removed_the_bot_is_erased_after_thirty_days(club, room, history):
    staying = await club.new_server()
    await club.member("Zebedee", staying).run("pings", when="never")
    club.backend.remove_guild(room.guild.id)
    await club.wait()

    await club.skip(29 * DAY)
    await club.restart()
    stored = await club.stored()
    assert len(stored["matches"]) == 2 and not stored["tables"]

    await club.skip(DAY)
    [remaining] = [row for rows in (await club.stored()).values() for row in rows]
    assert "Zebedee" in remaining


async def test_a_server_that_takes_the_bot_back_keeps_its_history(club, history, ana):
    await lose_server(club)
    await club.skip(20 * DAY)

    await regain_server(club)
    await club.skip(20 * DAY)

    assert "1 win" in await ana.run("stats") and not (await club.stored())["departures"]


async def test_an_outage_is_not_a_removal(club, history, ana):
    await lose_server(club, unavailable=True)

    for _ in range(2):
        await club.skip(31 * DAY)
    await regain_server(club, unavailable=False)

    assert "1 win" in await ana.run("stats")


async def test_nobody_is_timed_out_during_an_outage(club, room, history, ana):
    await lose_server(club, unavailable=True)

    await club.wait(10 * MINUTE)
    await regain_server(club, unavailable=False)

    assert room.on_turn == ana and room.board.deadline - club.now > 50
