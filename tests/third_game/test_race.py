"""A game that the bot has never heard of is played like its own, with no other change."""

import pytest
import simcord

from bot.chat.client import DiceNight
from bot.chat.publishing.emoji import EMOJI
from tests.chat.club import Club
from tests.tables.playing import loaded
from tests.tables.test_any_game import test_whatever_happens_at_a_table_its_promises_hold  # noqa: F401


@pytest.fixture
async def club(database):
    env = simcord.Env(DiceNight(database, shard_count=1), settle_timeout=60)
    for name in EMOJI:
        env.backend.create_application_emoji(name)
    club = Club(env, database)
    await club.open()
    yield club
    await env.shutdown()
    env.raise_errors()


async def test_it_is_played_from_its_command_through_a_restart_to_the_standings(club):
    room, ana, ben = club.room, club.member("Ana"), club.member("Ben")
    assert "/race start" in await ana.run("help")
    assert "add up to 20" in await ana.run("race rules")

    with loaded("2 6 3 4"):
        await room.start("race", ana, ben, goal=10)
        await ana.press("Roll")
        await club.restart()
        assert room.on_turn == ben
        ending = await room.play_out()

    assert "Ben wins" in ending and "10 points" in ending and "5 points" in ending
    record = await ana.record()
    assert (record["game"], record["options"], record["winners"]) == ("race", {"goal": 10}, [1])
    for period in ("evening", "all"):
        standings = (await ana.run("standings", period=period, game="race")).text
        assert standings.index("Ben") < standings.index("1 win") < standings.index("Ana")
    assert "Ben" not in await ana.run("standings", game="aces")

    await ana.press("Rematch")
    assert "First to 10" in room.lobby
