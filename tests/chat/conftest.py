"""A club with one server, a channel and some members. Tests that use `database` run on each kind."""

import logging
import random
import shutil
from collections import deque
from contextlib import aclosing
from functools import cache
from types import SimpleNamespace

import pytest
import simcord

from bot.chat.client import DiceNight
from bot.chat.publishing.emoji import EMOJI
from bot.games.dice import sealed_face
from bot.settings import read_database_url
from bot.store.database import Database
from tests.chat.club import Club
from tests.thrift import sqlite_without_threads


@pytest.fixture
async def quick_database(migrated_file, tmp_path):
    file = shutil.copy(migrated_file, tmp_path)
    with sqlite_without_threads():
        async with aclosing(Database(read_database_url(f"sqlite:///{file}"))) as opened:
            yield opened


@pytest.fixture
def store(request):
    return request.getfixturevalue("database" if "database" in request.fixturenames else "quick_database")


@pytest.fixture
def env(store):
    """A Discord that has the dice emoji already, as it does after the bot's first start."""
    env = simcord.Env(DiceNight(store, shard_count=1), settle_timeout=60)
    for name in EMOJI:
        env.backend.create_application_emoji(name)
    return env


@pytest.fixture
async def club(env, store, monkeypatch, caplog):
    monkeypatch.setattr(
        "bot.tables.steps.seating.secrets", SimpleNamespace(token_bytes=random.Random(1).randbytes)
    )
    chance = random.Random(2)
    daily_secrets = SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())
    monkeypatch.setattr("bot.daily.dailies.secrets", daily_secrets)
    club = Club(env, store)
    await club.open()
    yield club
    await env.shutdown()
    env.raise_errors()
    # The bot answers and logs whatever goes wrong, so nothing else would fail the test.
    assert not [each.getMessage() for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


@pytest.fixture
def load_dice(monkeypatch):
    """`load_dice("61 333")` makes those the next faces. After them come the sealed ones, or `then`."""
    loaded, afterwards = deque(), deque()

    @cache  # A step that is worked out twice must draw the same dice.
    def face(secret, salt, number):
        return (loaded or afterwards).popleft() if loaded or afterwards else sealed_face(secret, salt, number)

    def load(faces, then=None):
        loaded.extend(map(int, faces.replace(" ", "")))
        afterwards.clear()
        afterwards.extend([then] * 1000 if then else [])  # Not for ever, or a tie would never be broken.

    monkeypatch.setattr("bot.games.dice.sealed_face", face)
    return load


@pytest.fixture
def endless_aces(room, load_dice):
    """Starts Aces with the host on turn. Until other dice are loaded, none ever moves."""

    async def start(host, *guests, computers=0, **options):
        load_dice("6" + "1" * (len(guests) + computers), then=3)
        await room.start("aces", host, *guests, computers=computers, **options)

    return start


@pytest.fixture
def quick_match(load_dice):
    """Plays one round of Poker Dice in the winner's channel, and gives the ending."""

    async def play(winner, *losers, computers=0, **options):
        load_dice("66666" + "12346" * len(losers))
        await winner.room.start("pokerdice", winner, *losers, computers=computers, rounds=1, **options)
        return await winner.room.play_out()

    return play


@pytest.fixture
def room(club):
    return club.room


@pytest.fixture
def ana(club):
    return club.member("Ana")


@pytest.fixture
def ben(club):
    return club.member("Ben")


@pytest.fixture
def cyd(club):
    return club.member("Cyd")


@pytest.fixture
def dora(club):
    return club.member("Dora")


@pytest.fixture
def moderator(club):
    return club.member("Mona", manage_messages=True)


@pytest.fixture
def manager(club):
    return club.member("Max", manage_guild=True)
