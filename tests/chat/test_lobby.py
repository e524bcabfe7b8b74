"""Opening a table, taking seats and starting."""

import re

import pytest

from tests.chat.club import MINUTE
from tests.chat.seen import COMPUTER


async def test_a_lobby_shows_its_game_options_seats_length_and_seal(room, ana, ben, cyd):
    await room.gather("aces", ben, cyd, ana, lives=2, dice=3, starter="poker", clock=45)

    [lobby] = room.messages
    assert all(words in lobby for words in ("Aces", "2 lives", "3 dice", "poker", "45 seconds", "minute"))
    assert lobby.order_of(ana, ben, cyd) == ["Ben", "Cyd", "Ana"]
    assert "host" in lobby.lines("Ben")[0]
    assert len(lobby.hashes) == 1
    assert lobby.offers("Join", "Leave", "Add computer", "Start") and not lobby.button("Remove computer")


async def test_any_seated_member_starts_and_the_lobby_stays_as_the_heading(room, ana, ben):
    await room.gather("pokerdice", ana, ben)
    lobby = room.lobby

    await ben.press("Start")

    heading, board = room.messages
    assert (heading.id, heading.hashes, heading.buttons) == (lobby.id, lobby.hashes, [])
    assert board == room.board and board.flags.components_v2


async def test_starting_alone_suggests_a_computer(club, ana):
    await ana.run("aces start")

    assert "Add computer" in await club.refusal(ana.press("Start"))


async def test_computers_are_added_and_removed_one_at_a_time(room, ana):
    await room.gather("aces", ana, computers=2)
    assert len(room.lobby.lines(COMPUTER)) == 2

    await ana.press("Remove computer")
    assert len(room.lobby.lines(COMPUTER)) == 1

    await ana.press("Remove computer")
    assert not room.lobby.lines(COMPUTER) and not room.lobby.button("Remove computer")


async def test_only_the_seated_run_the_lobby(club, room, ana, ben):
    await room.gather("aces", ana, computers=1)

    for label in ("Start", "Leave", "Add computer", "Remove computer"):
        assert "Join" in await club.refusal(ben.press(label))
    assert "already" in await club.refusal(ana.press("Join"))


@pytest.mark.parametrize(("game", "seats"), [("aces", 8), ("pokerdice", 12)])
async def test_a_full_lobby_seats_nobody_more(club, room, ana, ben, game, seats):
    await room.gather(game, ana, computers=seats - 1)

    answer = await club.refusal(ana.press("Add computer"))
    assert "full" in answer and str(seats) in answer
    assert "queued" in await ben.press("Join") and len(room.lobby.seated) == seats


async def test_a_member_who_leaves_the_lobby_may_come_back_to_the_last_seat(room, ana, ben, cyd):
    await room.gather("aces", ana, ben, cyd)

    await ana.press("Leave")
    assert "Ana" not in room.lobby and "host" in room.lobby.lines("Ben")[0]

    await ana.press("Join")
    assert room.lobby.order_of(ana, ben, cyd) == ["Ben", "Cyd", "Ana"]


async def test_a_member_kicked_from_the_lobby_stays_out(club, room, ana, ben):
    await room.gather("aces", ana, ben)

    await ana.run("table kick", member=ben)

    assert "Ben" not in room.lobby
    assert "removed" in await club.refusal(ben.press("Join"))


async def test_a_lobby_that_everyone_leaves_closes_without_a_record(club, room, ana):
    await room.gather("aces", ana, computers=1)

    await ana.press("Leave")

    [closed] = room.messages
    assert "closed" in closed and not closed.buttons
    assert [name for name, rows in (await club.stored()).items() if rows] == ["setups"]


async def test_a_second_start_links_to_the_open_table(club, room, ana, ben):
    lobby = await ana.run("aces start")

    assert f"/{room.id}/{lobby.id}" in await club.refusal(ben.run("pokerdice start"))


async def test_a_press_on_the_lobby_after_start_costs_nobody_their_seat(club, room, ana, ben):
    await room.gather("pokerdice", ana, ben)
    lobby = room.lobby
    await ana.press("Start")

    for label in ("Start", "Leave", "Add computer"):
        assert "already started" in await club.refusal(ben.press(label, lobby))


async def test_a_long_lobby_suggests_fewer_lives_and_auto(room, ana):
    guests = [room.club.member(f"Guest {letter}") for letter in "PQRST"]

    await room.gather("aces", ana, *guests, mode="evening")

    assert "lives`" in room.lobby and "pace: auto" in room.lobby


async def test_auto_pace_shortens_the_rough_length(room, ana):
    by_hand = await ana.run("aces start", lives=5)
    on_auto = await ana.at(room.neighbour()).run("aces start", lives=5, pace="auto")

    minutes = [int(re.search(r"(\d+) minute", lobby.text)[1]) for lobby in (on_auto, by_hand)]
    assert minutes[0] < minutes[1]


async def test_a_lobby_past_its_interaction_token_still_starts_and_shows_a_timeout(club, room, ana, ben):
    await room.gather("pokerdice", ana, ben)
    await club.wait(20 * MINUTE)

    await ana.press("Start")
    await club.wait(61)

    assert not room.messages[0].buttons
    assert room.on_turn == ben and "Ana" in room.board.lines("ran out")[0]
