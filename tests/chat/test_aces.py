"""Whole matches of Aces, and its board."""

import hashlib

import pytest


async def test_one_press_plays_a_whole_turn_and_the_board_says_where_the_dice_went(
    room, endless_aces, load_dice, ana, ben, cyd
):
    await endless_aces(ana, ben, cyd)
    first_roll = room.board.button("Roll")
    load_dice("51453 26 4")

    board = await ana.press("Roll")

    assert all(words in board for words in ("1 out", "2 to Cyd", "1 to Ben", "1 in the middle"))
    assert room.on_turn == ben and "6 dice" in board.turn_line and "7 dice" in board.lines("Cyd")[-1]
    assert board.offers("Roll 6 dice", "Auto", "Join")
    assert board.button("Roll")["custom_id"] != first_roll["custom_id"]
    assert room.boards == [board]


async def test_the_board_keeps_the_last_two_turns(room, endless_aces, ana, ben, cyd, dora):
    await endless_aces(ana, ben, cyd, dora)

    for _ in range(3):
        await room.play_turn()

    throwers = " ".join(room.board.lines("threw"))
    assert "Ben" in throwers and "Cyd" in throwers and "Ana" not in throwers


async def test_the_last_ace_wins(room, endless_aces, load_dice, ana, ben):
    await endless_aces(ana, ben, dice=2)
    load_dice("11 13 1")

    ending = await room.play_out()

    heading, result, _ = room.messages
    assert "Ben" in result.lines("last ace")[0] and len(result.lines("1 out")) == 2
    assert "Starter" in result and not result.buttons
    assert "Ben wins" in ending and "match 1" in ending and not ending.files
    assert ending.offers("Standings", "Rematch")
    seal, secret = (await ana.press("Record")).hashes
    assert seal == hashlib.sha256(bytes.fromhex(secret)).hexdigest()
    assert heading.hashes == [seal[:32]] and not ending.hashes


async def test_the_last_ace_loses_and_nobody_wins(room, endless_aces, load_dice, ana, ben):
    await endless_aces(ana, ben, dice=1, mode="loses")
    load_dice("1 1")

    assert "Ben loses" in await room.play_out()

    record = await ana.record()
    assert (record["rounds"], record["winners"]) == ([{"winners": [], "losers": [1]}], [])
    assert "1 life lost" in await ben.run("stats")


async def test_an_evening_goes_to_the_last_seat_with_a_life(room, endless_aces, load_dice, ana, ben, cyd):
    await endless_aces(ana, ben, cyd, dice=1, lives=1)
    load_dice("1 1 1  1 1")

    await room.play_to_round(2)
    assert "Cyd" in room.messages[1].lines("is out")[0]
    assert room.on_turn == ana and not room.board.lines("Cyd ♥")

    ending = await room.play_out()
    assert "Ana wins" in ending and ending.order_of(ana, ben, cyd) == ["Ana", "Ben", "Cyd"]
    assert ending.file.startswith(b"\x89PNG")
    assert all(ending.alt_texts) and "Ana" not in ending.alt_texts[0]


async def test_the_loser_of_a_life_starts_the_next_round(room, endless_aces, load_dice, ana, ben):
    await endless_aces(ana, ben, dice=1, lives=2)
    load_dice("1 1")

    await room.play_to_round(2)

    assert room.on_turn == ben and room.board.turn_line.count("♥") == 1


async def test_a_poker_starter_throws_five_dice_and_ties_throw_again(room, load_dice, ana, ben, cyd):
    load_dice("12346 55552 25555  11234 66123")

    await room.start("aces", ana, ben, cyd, starter="poker")

    assert room.on_turn == cyd
    assert "after a tie" in room.board and room.board.dice == "66321" + "11432" + "61"


async def test_forty_dice_thrown_again_and_again_fit_with_the_last_throw_whole(
    club, room, endless_aces, load_dice
):
    members = [club.member(f"{letter}*_" * 10 + "~~") for letter in "KLMNPQRS"]
    await endless_aces(*members)
    load_dice("".join("2" * 5 * turn for turn in range(1, 8)))
    for _ in range(7):
        await room.play_turn()
    assert room.board.offers("Roll 40 dice")
    load_dice("".join("5".ljust(dice, "3") for dice in range(40, 10, -1)) + "4" * 10)

    board = await members[-1].press("Roll")

    assert len(board.markdown) <= 4000 and board.text.count("<:p4:") == 10
    assert room.on_turn == members[-2] and board.offers("Roll 30 dice")


@pytest.mark.usefixtures("database")
async def test_a_match_goes_on_through_restarts_in_the_lobby_and_in_play(club, room, ana, ben):
    await room.gather("aces", ana, ben, lives=2, dice=2)
    await club.restart()
    await ana.press("Start")
    await room.play_to_round(2)
    before = room.board

    await club.restart()
    assert (room.board.id, room.board.turn_line) == (before.id, before.turn_line)

    ending = await room.play_out()
    record = await ana.record()
    assert len(room.messages) == 1 + len(record["rounds"]) + 1
    assert f"{record['seats'][record['winners'][0]]} wins" in ending
