"""The clock, being away, and pausing."""

import pytest

from tests.chat.club import HOUR, MINUTE


@pytest.mark.parametrize(
    ("game", "options", "seconds"), [("aces", {}, 30), ("pokerdice", {}, 60), ("aces", {"clock": 600}, 600)]
)
async def test_the_clock_plays_the_turn_and_the_board_says_so(
    club, room, load_dice, ana, ben, game, options, seconds
):
    load_dice("61", then=3)
    await room.start(game, ana, ben, **options)
    assert room.board.deadline - club.now == pytest.approx(seconds, abs=1)

    await club.wait(seconds - 2)
    assert room.on_turn == ana

    await club.wait(3)
    assert room.on_turn == ben and "Ana" in room.board.lines("ran out")[0]


async def test_each_decision_has_its_own_clock_and_a_timeout_stands_on_the_dice_shown(
    club, room, load_dice, ana, ben
):
    load_dice("44455")
    await room.start("pokerdice", ana, ben)
    await club.wait(50)
    await ana.press("Roll")

    await club.wait(50)
    await ana.press("A")
    assert room.on_turn == ana

    await club.wait(10)
    assert room.on_turn == ben and "Full house" in room.board


async def test_without_a_clock_the_table_waits(club, room, endless_aces, ana, ben):
    await endless_aces(ana, ben, clock=0)

    await club.wait(2 * HOUR)

    assert room.on_turn == ana and room.board.deadline is None


async def test_a_player_who_chats_but_never_presses_is_pinged_played_for_and_then_away(
    club, room, endless_aces, ana, ben
):
    await endless_aces(ana, ben)

    for away in (False, True):
        await club.wait(20)
        await ana.chat()
        assert [ping.pinged for ping in room.pings] == [[ana.id]]
        await club.wait(10)
        assert room.on_turn == ben and not room.pings
        assert ("away" in room.board) == away
        await ben.press("Roll")

    await club.wait(2)
    assert room.on_turn == ben


async def test_a_turn_played_between_two_timeouts_keeps_a_player_present(club, room, endless_aces, ana, ben):
    await endless_aces(ana, ben)
    await club.wait(30)
    for _ in range(3):
        await room.play_turn()

    await club.wait(30)

    assert room.on_turn == ben and "away" not in room.board


@pytest.fixture
async def ana_away(club, room, endless_aces, ana, ben):
    """Ana is away and Ben on turn. Gives the match's first board."""
    await endless_aces(ana, ben)
    first = room.board
    await club.wait(30)
    await ben.press("Roll")
    await club.wait(30)
    assert "away" in room.board
    return first


@pytest.mark.parametrize("press", ["stale Roll", "Roll", "Join"])
async def test_any_press_brings_a_player_back(club, room, ana_away, ana, ben, press):
    answer = await ana.press(press.split()[-1], ana_away if "stale" in press else room.board)

    assert answer.private and "back" in answer and "away" not in room.board
    await ben.press("Roll")
    await club.wait(20)
    assert room.on_turn == ana


async def test_an_away_player_who_rolls_on_their_turn_is_back(room, ana_away, ana, ben):
    await ben.press("Roll")

    await ana.press("Roll")

    assert room.on_turn == ben and "away" not in room.board


@pytest.fixture
async def all_away(club, room, endless_aces, ana, ben):
    await endless_aces(ana, ben, computers=1)
    await club.wait(3 * MINUTE)
    assert "Paused" in room.board and "everyone is away" in room.board


async def test_the_table_pauses_when_every_member_is_away_and_resume_brings_its_presser_back(
    club, room, all_away, ana
):
    paused = await club.stored()
    await club.wait(HOUR)
    assert await club.stored() == paused and not room.pings

    await ana.press("Resume")
    await club.wait(3)

    assert room.on_turn == ana and room.board.deadline - club.now > 25
    assert "away" not in room.board.turn_line and "away" in room.board.lines("Ben ")[-1]


async def test_the_board_stops_saying_that_everyone_is_away_once_someone_is_back(room, all_away, ana):
    await ana.press("Join")

    assert "everyone is away" not in room.board and room.board.offers("Resume")


async def test_pause_and_resume_keep_the_dice_and_throws_and_give_a_full_clock(club, room, ana, ben):
    await room.start("pokerdice", ana, ben)
    await ana.press("Roll")
    before = await ana.press("B")
    await club.wait(50)

    await ben.run("table pause")
    await club.wait(10 * MINUTE)
    assert room.board.offers("Resume", "Join") and not room.board.button("Roll")
    await ben.run("table resume")

    after = room.board
    assert (after.faces, after.held, after.turn_line) == (before.faces, "B", before.turn_line)
    assert after.deadline - club.now > 58


async def test_a_paused_table_takes_no_move_and_stays_paused_through_a_restart(club, room, ana, ben):
    await room.start("pokerdice", ana, ben)
    board = await ana.press("Roll")
    await ana.run("table pause")
    await ana.react("🇦")
    await club.restart()

    assert "Resume" in await club.refusal(ana.press("Roll", board))
    assert "already paused" in await club.refusal(ben.run("table pause"))
    assert (await ben.press("Resume")).held == ""
    assert "isn't paused" in await club.refusal(ben.run("table resume"))


async def test_resume_from_an_earlier_pause_still_works(room, endless_aces, ana, ben):
    await endless_aces(ana, ben)
    await ana.run("table pause")
    earlier = room.board
    await ana.press("Resume")
    await ana.press("Roll")
    await ana.run("table pause")

    assert (await ben.press("Resume", earlier)).offers("Roll")


async def test_after_a_restart_the_clock_runs_again_unasked(club, room, endless_aces, ana, ben):
    await endless_aces(ana, ben)
    await club.wait(25)

    await club.restart()
    await club.wait(25)
    assert room.on_turn == ana

    await club.wait(6)
    assert room.on_turn == ben


async def test_changes_to_other_channels_do_not_restart_the_clock(club, room, ana, ben, endless_aces):
    await endless_aces(ana, ben, clock=30)
    for _ in range(3):
        passing = room.neighbour("voice")
        await club.wait(11)
        club.backend.delete_channel(passing.id)
    assert room.on_turn == ben


async def test_the_board_gives_the_length_of_a_move_as_a_phones_countdown_stands_still(room, ana, ben):
    await room.start("pokerdice", ana, ben, clock=25)

    assert "25 s a move" in room.board and room.board.deadline
