"""Nobody can rig a result, and each result counts for what it was."""

import csv
import io

import pytest

from tests.chat.club import MINUTE


def rows_of(export):
    return list(csv.DictReader(io.StringIO(export.file.decode("utf-8-sig"))))


@pytest.fixture
async def losing(room, load_dice, ana, ben):
    """Ana hosts, and Ben has won round 1 of 3."""
    load_dice("12346 66666")
    await room.start("pokerdice", ana, ben)
    await room.play_to_round(2)


async def test_a_host_who_kicks_themselves_has_left(room, losing, ana):
    assert "You've left" in await ana.run("table kick", member=ana)

    assert "Ben wins" in room.ending and room.ending.stars == {"Ben": 1, "Ana": 0}


async def test_an_onlooker_who_forgets_the_leader_makes_no_winner(room, losing, manager, ben):
    await manager.confirm("settings forget", member=ben)

    assert "abandoned" in room.ending


async def test_a_kick_that_would_settle_the_last_round_makes_no_winner(
    room, load_dice, moderator, ana, ben, cyd
):
    load_dice("55555 12346 66666")
    await room.start("pokerdice", ana, ben, cyd, rounds=1)
    await room.play_turn()
    await room.play_turn()
    await cyd.press("Roll")

    await moderator.run("table kick", member=cyd)

    assert "abandoned" in room.ending and (await ana.record())["rounds"] == []


async def test_kicking_the_only_rival_leaves_an_unranked_match_against_a_computer(room, moderator, ana, ben):
    await room.start("pokerdice", ana, ben, computers=1, rounds=1)
    await moderator.run("table kick", member=ben)
    await room.play_out()

    assert not (await ana.run("standings", period="all")).standings


async def test_surviving_a_match_that_nobody_can_win_keeps_streak_and_win_rate(
    room, quick_match, load_dice, ana, ben
):
    await quick_match(ana, ben)
    load_dice("61 1 1")
    await room.start("aces", ana, ben, mode="loses", dice=1)
    ending = await room.play_out()

    assert "Ben loses" in ending and "Ana · survived" in ending and "round win" not in ending
    stats = await ana.run("stats")
    assert "1 win in 1 match (100%)" in stats and "Survived 1 match" in stats and "1 now" in stats
    assert "0 wins in 2 matches" in await ben.run("stats")


async def test_the_csv_has_no_row_for_a_latecomer_who_never_played(room, manager, ana, ben, cyd):
    await room.start("pokerdice", ana, ben, rounds=2)
    await cyd.press("Join")
    await cyd.run("table leave")
    await room.play_out()
    for member in (ana, ben):
        await member.confirm("privacy forget")

    rows = rows_of(await manager.run("settings export"))

    assert [(row["name"], row["matches"], row["ranked"]) for row in rows] == [("Former player", "1", "1")] * 2
    assert rows[0]["player"] != rows[1]["player"]


@pytest.mark.parametrize(("game", "options"), [("pokerdice", {}), ("aces", {"lives": 2, "dice": 1})])
async def test_a_round_left_to_one_player_is_called_off_for_the_latecomer(
    club, room, ana, ben, cyd, game, options
):
    await room.start(game, ana, ben, **options)
    assert "from round 2" in await cyd.press("Join")

    await ben.run("table leave")
    await club.wait(3)

    assert "called off" in room.messages[-2] and room.board.round == 2 and "Cyd" in room.board
    await cyd.run("table finish")
    await ana.press("Agree")
    assert "abandoned" in room.ending, "a round that was called off is no finished round"
    assert (await ana.record())["rounds"][0] == {"winners": [], "losers": [], "called_off": True}


async def test_a_table_that_plays_on_auto_is_not_idle(club, endless_aces, ana, ben, dora):
    await endless_aces(ana, ben, pace="auto", dice=1)
    await club.wait(16 * MINUTE)

    assert "/table end" not in await dora.run("aces start")
    for member in (dora, ben):
        assert "Only the host" in await member.run("table end")


@pytest.mark.parametrize("sign", ["hint", "reaction", "refused press", "command"])
async def test_whatever_the_host_does_shows_that_they_are_there(club, room, ana, ben, sign):
    await room.start("pokerdice", ana, ben, clock=0)
    await ana.press("Roll")
    await club.wait(4 * MINUTE)
    await {
        "hint": lambda: ana.press("Hint"),
        "reaction": lambda: ana.react("🇦"),
        "refused press": lambda: ana.press("Join"),
        "command": lambda: ana.run("table show"),
    }[sign]()
    await club.wait(4 * MINUTE)
    assert "Only the host" in await ben.run("table end")

    await club.wait(2 * MINUTE)
    await ben.press("Roll")
    assert (await ben.run("table end")).offers("Confirm"), (
        "Ben's own refused press does not count against him"
    )
