"""Yacht as members play it."""

import subprocess
import sys

from bot.games.yacht.rules import ROUNDS
from tests.chat.club import DAY


async def take_the_best_box(room):
    member = room.on_turn
    if not room.board.offers("A"):
        await member.press("Roll")
    [menu] = (each for each in room.board.buttons if "options" in each)
    labels = [option["label"] for option in menu["options"]]
    answer = await member.choose(max(labels, key=lambda label: "highest" in label))
    if answer is not None and answer.private:
        await member.press("Put", answer)


async def play_out(room):
    while room.ending is None:
        await (take_the_best_box(room) if room.board and room.on_turn else room.club.wait(2))
    return room.ending


async def test_a_match_keeps_one_board_and_ends_with_every_sheet(club, room, ana, ben):
    await room.start("yacht", ana, computers=1)
    assert "queued" in await ben.press("Join") and "no sheet" in await ben.press("Sheet")

    ending = await play_out(room)

    record = await ana.record()
    assert len(room.messages) == 2 and len(ending.lines("Chance")) == 2
    assert len(record["moves"]) == 2 * ROUNDS and f"{record['scores'][0]} points" in ending.place_of("Ana")
    assert "Pip" not in ending.lines("against perfect play: Ana")[0]


async def test_practice_is_no_match_but_its_sheet_is_kept(database, room, quick_match, moderator, ana, ben):
    await quick_match(ana, ben)
    await ana.confirm("evening end")
    before = [(await ana.run(command)).text for command in ("standings", "evening history")]
    await room.start("yacht", ana)

    assert "Practice" in await play_out(room)

    record = await ana.record()
    assert (record["winners"], record["never_dealt_in"]) == ([], [])
    assert [(await ana.run(command)).text for command in ("standings", "evening history")] == before
    stats = await ana.run("stats")
    assert f"Best score sheet: {record['scores'][0]} points" in stats and "1 win in 1 match" in stats
    await moderator.confirm("table void", match=record["match"])
    assert "sheet" not in await ana.run("stats")


async def test_practice_neither_holds_an_evening_open_nor_revives_it(club, room, quick_match, ana, ben):
    await quick_match(ana, ben)
    await room.start("yacht", ana)
    assert "The evening is closed" in await ben.confirm("evening end")
    await ana.confirm("table end")
    assert "Practice is over" in room.ending and "still count" not in room.ending
    assert "match" not in room.ending

    await club.skip(DAY)
    await room.start("yacht", ana)

    assert "The evening of" in await ben.run("standings")


async def test_the_menu_is_never_disabled_and_a_pick_before_a_throw_is_told_why(club, room, ana):
    await room.start("yacht", ana)

    assert not [each for each in room.board.buttons if each.get("disabled")]
    assert "no dice yet. Press Roll" in await club.refusal(ana.choose("Chance"))


async def test_a_zero_is_asked_about_first(club, room, load_dice, ana, ben):
    load_dice("12346")
    await room.start("yacht", ana, ben)
    await ana.press("Roll")
    assert "Ana's turn" in await club.refusal(ben.choose("Yacht"))

    question = await club.refusal(ana.choose("Yacht"))
    await ana.press("Put 0", question)

    assert "Ana filled Yacht: 0 points" in room.board
    assert (await ana.press("Sheet")).lines("Yacht") == ["Yacht 0"]


async def test_a_question_about_a_zero_lapses_with_its_dice(club, room, load_dice, ana):
    load_dice("12346")
    await room.start("yacht", ana)
    await ana.press("Roll")
    question = await ana.choose("Yacht")
    await ana.press("Roll")

    assert "nothing changed" in await club.refusal(ana.press("Put 0", question))


async def test_a_hint_is_followed_with_one_press(room, load_dice, ana):
    load_dice("23455 6")
    await room.start("yacht", ana)
    await ana.press("Roll")

    await ana.press("Keep", await ana.press("Hint"))
    await ana.press("Put 40 in Large straight", await ana.press("Hint"))

    assert "Ana filled Large straight: 40 points" in room.board


async def test_a_board_with_lit_reactions_is_replaced_for_the_next_round(club, room, ana, ben):
    await room.start("yacht", ana, ben)
    first = room.board
    for _ in range(2):
        await take_the_best_box(room)
    await ana.press("Roll")
    await ana.react("🇦")
    assert (room.board.id, room.board.held) == (first.id, "A")
    for _ in range(2):
        await take_the_best_box(room)
    await club.wait(3)

    assert [board.id > first.id for board in room.boards] == [True] and len(room.board.reactions) == 5


def test_the_solvers_table_is_not_loaded_with_the_bot():
    check = "import bot.chat.client, bot.games.yacht.solver as s; print(s.table.cache_info().currsize)"

    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "0"
