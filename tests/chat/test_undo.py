"""Undo in Yacht."""

import json

import pytest

from bot.cli.verify import verify
from bot.games.yacht.rules import ROUNDS


async def fill(member, box):
    await member.press("Roll")
    await member.choose(box)


@pytest.mark.parametrize("ends_the_round", [False, True])
async def test_a_box_is_taken_back_with_its_dice_and_holds_and_leaves_no_trace(
    club, room, load_dice, tmp_path, ana, ben, ends_the_round
):
    load_dice("55523 55523 55523")
    await room.start("yacht", ana, ben)
    who, other = (ben, ana) if ends_the_round else (ana, ben)
    if ends_the_round:
        await fill(ana, "Fives")
    await who.press("Roll")
    before = await who.press("A")
    await who.choose("Chance")
    await club.restart()
    assert f"Only {who.name}" in await club.refusal(other.press("Undo"))

    board = await who.press("Undo")

    assert (room.on_turn, board.round, board.faces, board.held) == (who, 1, before.faces, "A")
    assert not board.button("Undo")
    await who.choose("Twos")
    await other.run("table leave")
    record = await ana.record()
    assert [each["move"] for each in record["moves"]] == ["score:fives"] * ends_the_round + ["score:twos"]
    assert len(record["rounds"]) == 1
    (file := tmp_path / "record.json").write_text(json.dumps(record))
    verify(file)


async def test_the_next_throw_makes_it_final(club, room, ana, ben):
    await room.start("yacht", ana, ben)
    await fill(ana, "Chance")
    offering = room.board
    await ben.press("Roll")

    assert not room.board.button("Undo")
    assert "too late" in await club.refusal(ana.press("Undo", offering))


async def test_a_computer_waits_four_seconds(club, room, ana):
    await room.start("yacht", ana, computers=1)
    await fill(ana, "Chance")
    await club.wait(3)
    assert room.board.offers("Undo")

    await club.wait(1)
    assert room.on_turn == ana and not room.board.button("Undo")


async def test_undoing_gives_one_fresh_clock_and_no_more(club, room, ana, ben):
    await room.start("yacht", ana, ben)
    await ana.press("Roll")
    left = []
    for _ in range(3):
        await club.wait(20)
        await ana.choose("Chance")
        await ana.press("Undo")
        left.append(round(room.board.deadline - club.now, -1))

    assert left == [60, 40, 20]


async def test_the_box_that_ends_the_match_is_final(club, room, ana):
    await room.start("yacht", ana, clock=10)
    for _ in range(ROUNDS - 1):
        await ana.press("Roll")
        await club.wait(10)
        assert not room.board.button("Undo"), "the clock's box is final too"
    board = await ana.press("Roll")
    [menu] = [each for each in board.buttons if "options" in each]
    table, step = menu["custom_id"].split(":")[2:4]
    await ana.press_id(f"d1:play:{table}:{step}:score:{menu['options'][0]['value'].split(':')[0]}", board)

    assert "closed" in await ana.press_id(f"d1:undo:{table}:{int(step) + 1}", room.ending)


async def test_the_next_players_time_does_not_make_whoever_undoes_absent(club, room, ana, ben):
    await room.start("yacht", ben, ana, clock=0)
    await fill(ben, "Chance")
    await fill(ana, "Chance")
    await club.wait(6 * 60)
    await ana.press("Undo")

    assert "Concede" in await ben.run("table end")
