"""Tables played through their pure steps, with no database and no Discord."""

from contextlib import contextmanager
from functools import cache
from itertools import chain, repeat
from unittest.mock import patch

from msgspec.structs import replace

from bot.games.catalog import GAMES
from bot.games.options import read_options
from bot.tables.model.players import Player
from bot.tables.steps import match, seating
from bot.tables.steps.setups import read_manners
from tests.games.scripted import faces

NOW = 1_800_000_000_000
ID = 2**63 - 1000  # The longest that Discord could give.
GUILD, CHANNEL, LOBBY_MESSAGE = 10, 100, 555
ANA, BEN, CY, DEE = (Player(9001 + at, name) for at, name in enumerate(("Ana", "Ben", "Cy", "Dee")))


@contextmanager
def loaded(digits, then=None):
    """The next dice are these. A step that is worked out twice draws the same ones."""
    script = chain(faces(digits), repeat(then) if then else ())
    with patch("bot.games.dice.sealed_face", cache(lambda *die: next(script))):
        yield


def lobby(key, *players, id=ID, guild=GUILD, channel=CHANNEL, manners=None, **given):
    game = GAMES[key]
    options, manners = read_options(game, given), read_manners(game, manners or {})
    table = seating.new_lobby(id, guild, channel, game, options, manners, players, NOW)
    return replace(table, secret=bytes(range(32)))


def start(table, now=NOW):
    return match.start(table, now, table.host, LOBBY_MESSAGE, table.screen.copy)


def move(table, now=NOW, name="roll"):
    """A move by whoever is on turn."""
    return match.move(table, now, table.on_turn.player, name, table.step)


def stand_on(table, hands, roll_off=""):
    """Each seat in turn throws one of these Poker Dice hands and stands."""
    with loaded(hands + roll_off):
        for _ in hands.split():
            table = move(move(table), name="stand")
    return table
