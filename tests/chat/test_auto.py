"""Turns that nobody presses for: Auto and computers."""

import pytest

from tests.chat.club import MINUTE
from tests.chat.seen import COMPUTER


async def test_auto_plays_the_pressers_own_turns_until_pressed_again(club, room, endless_aces, ana, ben):
    await endless_aces(ana, ben)

    await ana.press("Auto")
    assert room.on_turn == ana and "auto" in room.board.turn_line
    await club.wait(10)
    assert room.on_turn == ben

    await ana.press("Auto")
    await ben.press("Roll")
    await club.wait(10)
    assert room.on_turn == ana


async def test_auto_and_join_never_go_stale(room, endless_aces, ana, ben, cyd):
    await endless_aces(ana, ben, lives=3)
    first = room.board
    await room.play_turn()

    await ana.press("Auto", first)
    await cyd.press("Join", first)

    assert "auto" in room.board.lines("Ana")[-1] and "Cyd" in room.board


async def test_automatic_turns_come_two_seconds_apart(club, room, endless_aces, ana, ben):
    await endless_aces(ana, ben, pace="auto")

    turns = []
    for _ in range(6):
        turns.append(room.on_turn)
        await club.wait(2)

    assert turns == [ana, ben] * 3


async def test_auto_pace_plays_a_whole_match_and_shows_every_round(club, room, ana, ben):
    await room.start("aces", ana, ben, pace="auto", lives=2, dice=1)

    await club.wait(10 * MINUTE)

    assert room.ending is not None
    assert len(room.messages) == 1 + len((await ana.record())["rounds"]) + 1


@pytest.mark.parametrize(("game", "options"), [("aces", {"dice": 2}), ("pokerdice", {"mode": "points"})])
async def test_one_member_plays_a_whole_match_against_computers(room, ana, game, options):
    await room.start(game, ana, computers=2, **options)

    ending = await room.play_out()

    record = await ana.record()
    assert record["ended"] == "finished" and record["seats"][record["winners"][0]] in ending
    assert {throw["seat"] for throw in record["throws"] if throw["why"] == "turn"} == {0, 1, 2}


async def test_a_computer_holds_as_the_hint_would(room, load_dice, ana):
    load_dice("55555 66166 2 6")
    await room.start("pokerdice", ana, computers=1, rounds=1)

    assert COMPUTER in (await room.play_out()).lines("wins")[0]
    assert [throw.get("kept") for throw in (await ana.record())["throws"][2:]] == [[6] * 4] * 2


async def test_when_only_computers_are_left_only_the_ending_is_posted(room, endless_aces, load_dice, ana):
    await endless_aces(ana, computers=3, lives=1, dice=1)
    load_dice("3 1 1 1  1")
    await room.play_until(lambda: room.on_turn == ana and "3 in the middle" in room.board)
    load_dice("")

    await ana.press("Roll")

    _, result, ending = room.messages
    assert "Ana" in result.lines("is out")[0] and COMPUTER in ending.lines("wins")[0]
    assert len((await ana.record())["rounds"]) == 3


async def test_auto_tells_whoever_is_out_that_they_are(club, room, load_dice, ana, ben, cyd):
    load_dice("611 1 1 1")
    await room.start("aces", ana, ben, cyd, lives=1, dice=1)
    await room.play_to_round(2)

    assert "you're out" in await club.refusal(cyd.press("Auto"))
