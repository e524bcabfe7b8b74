"""A Poker Dice turn: holding by button and by reaction, and Hint."""

import pytest


@pytest.fixture
async def thrown(room, load_dice, ana, ben):
    """Ana has thrown 6 6 2 3 2."""
    load_dice("66232")
    await room.start("pokerdice", ana, ben)
    return await ana.press("Roll")


async def test_held_dice_keep_their_places_and_carry_over(room, thrown, load_dice, ana):
    await ana.press("A")
    await ana.press("D")
    assert room.board.offers("Roll 3 dice") and "held: A D" in room.board
    load_dice("145")

    board = await ana.press("Roll")

    assert (board.faces, board.held) == ("61435", "AD") and "2 of 3" in board
    assert (await ana.press("D")).held == "A"


async def test_the_third_throw_ends_the_turn_and_the_next_starts_with_nothing_held(
    club, room, thrown, ana, ben
):
    await ana.press("A")
    await ana.press("Roll")
    await club.wait(1)
    await ana.press("Roll")

    assert room.on_turn == ben and not room.board.offers("Stand")
    assert (await ben.press("Roll 5 dice")).held == ""


async def test_rolling_with_all_five_held_is_standing(room, thrown, ana, ben):
    for letter in "ABCDE":
        await ana.press(letter, thrown)

    await ana.press("Roll")

    assert room.on_turn == ben and "Two pair" in room.board


async def test_holds_count_for_a_roll_pressed_before_the_board_caught_up(thrown, load_dice, ana):
    await ana.press("A", thrown)
    await ana.press("A", thrown)
    await ana.react("🇧")
    load_dice("111")

    assert (await ana.press("Roll", thrown)).faces == "66111"


async def test_reactions_and_buttons_set_the_same_holds(room, thrown, ana):
    assert room.board.reactions == list("🇦🇧🇨🇩🇪")

    await ana.react("🇦")
    await ana.press("C")
    assert room.board.held == "AC"

    await ana.react("🇦", add=False)
    assert room.board.held == "C"


async def test_the_reactions_are_added_once_a_board(club, room, thrown):
    await room.play_turn()
    await club.restart()

    assert sum("/reactions/" in request.path for request in club.env.http_requests) == 5


async def test_other_reactions_change_nothing(club, room, thrown, ana, ben):
    before = await club.stored()

    await ana.react("👍")
    await ana.react("🇫")
    await ben.react("🇦")
    await ana.react("🇦", room.messages[0])

    assert await club.stored() == before and room.board == thrown


async def test_a_reaction_made_too_early_holds_once_tapped_twice(room, ana, ben):
    await room.start("pokerdice", ana, ben)
    await ana.react("🇦")
    assert (await ana.press("Roll")).held == ""

    await ana.react("🇦", add=False)
    await ana.react("🇦")

    assert room.board.held == "A"


async def test_each_tap_on_a_letter_shows_something_when_lit_and_held_differ(room, thrown, ana):
    await ana.press("A")
    await ana.run("table show")

    await ana.react("🇦")
    assert room.board.held == "A" and "🇦 was held already" in room.board
    await ana.react("🇦", add=False)
    assert room.board.held == "" and "already" not in room.board

    await ana.run("table pause")
    await ana.react("🇧")
    assert "🇧 is lit, but no die can be held just now" in room.board
    await ana.press("Resume")
    await ana.react("🇧", add=False)
    assert "🇧 was not held" in room.board
    await ana.react("🇧")
    assert room.board.held == "B"


async def test_a_reaction_counts_before_the_bots_own_are_up_but_not_from_a_leaver(club, room, ana, ben, cyd):
    await room.deny_bot("add_reactions")
    await room.start("pokerdice", cyd, ana, ben)
    await cyd.run("table leave")
    await ana.press("Roll")

    await ana.react("🇪")
    await cyd.react("🇦")

    assert room.board.held == "E"


async def test_holds_survive_a_restart_with_a_full_clock(club, room, thrown, load_dice, ana):
    await ana.press("A")
    old = await ana.press("B")
    await club.wait(50)

    await club.restart()

    assert (room.board.faces, room.board.held) == ("66232", "AB")
    assert room.board.deadline - club.now > 58
    load_dice("666")
    assert (await ana.press("Roll", old)).faces == "66666"


@pytest.mark.parametrize(
    ("options", "dice", "advice"),
    [
        ({"mode": "points", "points": "1000 0 0 0 0 0 0 0"}, "66166", ["Hold A B D E", "305.56"]),
        ({"mode": "chicago"}, "22346", ["Stand", "one pair", "100"]),
        ({}, "66666", ["Stand", "win", "100"]),
    ],
)
async def test_hint_privately_gives_the_best_hold_for_the_mode(
    club, room, load_dice, ana, ben, options, dice, advice
):
    load_dice(dice)
    await room.start("pokerdice", ana, ben, **options)
    await ana.press("Roll")

    hint = await club.refusal(ana.press("Hint"))

    assert all(words in hint for words in advice)


async def test_hint_knows_the_hand_to_beat(room, load_dice, ana, ben):
    load_dice("55555 66661")
    await room.start("pokerdice", ana, ben)
    await room.play_turn()
    await ben.press("Roll")

    hint = await ben.press("Hint")

    assert "Hold A B C D" in hint and "30.56%" in hint


async def test_hint_is_for_the_player_on_turn(club, thrown, ben):
    assert "Ana's turn" in await club.refusal(ben.press("Hint"))


async def test_without_hints_there_is_no_hint_button(room, ana, ben):
    await room.start("pokerdice", ana, ben, hints=False)

    board = await ana.press("Roll")

    assert board.offers("Stand") and not board.button("Hint")
