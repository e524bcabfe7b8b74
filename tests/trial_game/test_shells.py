"""Moves with arguments, menus, private views, hidden dice, one board and a game for one, through the bot."""

import pytest

from bot.games.catalog import GAMES
from tests.chat.conftest import *  # noqa: F403
from tests.tables.test_any_game import test_whatever_happens_at_a_table_its_promises_hold  # noqa: F401
from tests.trial_game.shells import Shells


@pytest.fixture(autouse=True)
def game(monkeypatch):
    monkeypatch.setitem(GAMES, Shells.key, Shells())
    return GAMES[Shells.key]


@pytest.fixture
async def dealt(room, load_dice, ana, ben):
    load_dice("25 11")
    await room.start("shells", ana, ben)


async def test_a_hidden_die_is_shown_to_its_owner_alone_and_counted_once_settled(
    club, room, dealt, manager, ana, ben, cyd
):
    assert (room.board.dice, (await cyd.press("Peek")).dice) == ("", "")
    assert ((await ana.press("Peek")).dice, (await ben.press("Peek")).dice) == ("2", "5")
    assert "no dice thrown" in await ana.run("stats")
    assert b",0,0,0,0,0,0," in (await manager.run("settings export")).file.splitlines()[1]

    await ana.choose("7")
    await ben.choose("8")

    assert (await ana.run("stats")).thrown == [0, 1, 0, 0, 0, 0]


async def test_a_view_is_there_in_a_pause_and_replaces_the_last(club, room, dealt, ana):
    first = await ana.press("Peek")
    await ana.run("table pause")

    second = await ana.press("Peek")

    assert second.private and second.dice == "2" and not second.buttons
    assert first.id not in club.backend.messages[room.id]


async def test_a_move_made_in_private_reaches_the_board(club, room, dealt, ana, ben):
    view = await ana.press("Peek")

    await ana.choose("7", view)

    assert room.on_turn == ben and view.id not in club.backend.messages[room.id]


async def test_every_move_is_in_the_record_and_the_match_keeps_one_board(club, room, dealt, ana, ben):
    assert "Ana's turn" in await club.refusal(ben.choose("3"))
    await ana.choose("7")
    await club.wait(31)
    await ana.choose("2")
    await ben.choose("3")
    await club.wait(3)

    assert len(room.messages) == 2 and "Ana wins" in room.ending
    record = await ana.record()
    assert record["scores"] == [2, 0]
    assert [tuple(move.values()) for move in record["moves"]] == [
        (2, 0, "guess:7:pips"),
        (2, 1, "guess:1:pips"),
        (4, 0, "guess:2:pips"),
        (4, 1, "guess:3:pips"),
    ]


async def test_a_game_for_one_is_practice(club, room, ana):
    await room.start("shells", ana)
    await ana.choose("1")
    await ana.choose("1")

    assert (await ana.record())["winners"] == []
    assert "0 wins in 0 matches" in await ana.run("stats")
