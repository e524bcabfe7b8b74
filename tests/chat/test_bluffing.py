"""Mia and Liar's Dice as members meet them: who may peek, and what becomes of a private view."""

import pytest

from tests.chat.club import MINUTE


def views(club, room):
    stored = club.backend.messages[room.id].values()
    return [each.id for each in stored if each.is_ephemeral and "your dice" in str(each.components)]


@pytest.fixture
async def rolled(room, load_dice, ana, ben, cyd):
    """Ana's view, after she has opened a match of Mia with 53."""
    load_dice("611 35")
    await room.start("mia", ana, ben, cyd, lives=1, clock=0)
    return await ana.press("Roll")


async def test_only_the_thrower_sees_the_dice(club, room, rolled, load_dice, ana, ben, cyd, dora):
    assert (rolled.private, rolled.dice, rolled.round, room.board.dice) == (True, "53", 1, "")
    assert "no dice in round 1" in await dora.press("Peek")
    await dora.press("Join")
    assert "after they join" in await dora.press("Peek")

    await ana.press("Claim 53", rolled)
    await ben.press("Pass")
    assert "Nothing to see" in await ben.press("Peek") and (await ana.press("Peek")).dice == "53"

    load_dice("11")
    await cyd.press("Claim 11", await cyd.press("Roll"))
    assert "Nothing to see" in await ana.press("Peek")

    await ana.press("Doubt")
    assert "out of this match" in await ana.press("Peek")
    assert [each.dice for each in room.messages if each.dice] == ["11", "11"]


async def test_a_claim_takes_its_view_away_and_counts_once(club, room, rolled, ana, ben):
    await ana.press("Claim 54", rolled)

    assert "already been made" in await ana.press("Claim 53", rolled)
    assert room.on_turn == ben and "Ana claims 54" in room.board and not views(club, room)


async def test_a_thrower_can_claim_from_the_order_of_values(club, room, rolled, ana):
    order = await ana.press("Order")
    assert "lowest to highest" in order and views(club, room) == [order.id]

    await ana.press("Claim 53", order)

    assert "Ana claims 53" in room.board


async def test_a_view_outlives_a_pause_a_restart_and_its_token(club, room, rolled, ana, ben):
    await ben.run("table pause")
    assert "paused" in await ana.press("Claim 53", rolled)
    await club.restart()
    paused = await ana.press("Peek")
    assert paused.dice == "53" and not paused.buttons

    await club.skip(16 * MINUTE)
    await ben.press("Resume")
    await ana.choose("Mia", rolled)

    assert room.board.offers("Doubt", "Give up") and not room.board.button("Roll")


async def test_views_do_not_pile_up_and_a_dismissed_or_expired_one_is_no_loss(club, room, rolled, ana):
    second = await ana.press("Peek")
    assert views(club, room) == [second.id] and room.board

    del club.backend.messages[room.id][second.id]
    third = await ana.press("Peek")
    assert views(club, room) == [third.id]

    await club.skip(16 * MINUTE)
    fourth = await ana.press("Peek")
    await ana.press("Claim 53", fourth)
    assert "already been made" in await ana.press("Claim 54", third)
    assert "Ana claims 53" in room.board


async def test_a_view_left_open_cannot_undo_the_clock_or_outlast_the_match(club, room, load_dice, ana, ben):
    load_dice("61 66")
    await room.start("mia", ana, ben, hints=False)
    board = room.board
    view = await ana.press("Roll")
    await club.wait(46)

    assert "already been made" in await ana.press("Claim 66", view)
    assert "Ana claims 31" in room.board and not room.board.button("Hint")
    hint = room.board.button("Doubt")["custom_id"].replace("doubt", "hint")
    assert "without hints" in await ben.press_id(hint, room.board)

    await ana.confirm("table end")
    assert "has closed" in await ana.press("Claim 66", view)
    assert "has closed" in await ana.press("Peek", board) and not room.ending.dice


async def test_an_old_board_peeks_at_this_round_and_the_ending_counts_dice(club, room, load_dice, ana, ben):
    load_dice("61 33 44 5 66")
    await room.start("liarsdice", ana, ben, dice=2)
    old = room.board
    await ana.press("Raise")
    await ben.press("Doubt")

    view = await ben.press("Peek", old)
    assert (view.round, view.dice) == (2, "66")

    await ana.choose("3 twos")
    await ben.press("Doubt")
    await club.wait(3)

    assert "Ben · 2 dice" in room.ending and "♥" not in room.ending
    assert room.ending.alt_texts[0].startswith("Dice left after each round")


async def test_a_half_made_bid_is_private_and_goes_stale(club, room, load_dice, ana, ben):
    load_dice("61")
    await room.start("liarsdice", ana, ben)
    board = room.board
    assert "Ana's turn" in await ben.choose("Any other bid…")

    faces = await ana.choose("Any other bid…")
    counts = await ana.press("6", faces)
    assert counts.private and views(club, room)[1:] == [counts.id] and room.board == board

    await ana.press("Raise")
    assert "already been made" in await ana.choose("10 sixes", counts)
    await ben.choose("10 sixes", await ben.press("6", await ben.choose("Any other bid…")))
    assert "10 sixes" in room.board and not room.board.offers("Raise")
