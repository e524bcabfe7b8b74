"""Latecomers and leavers in mid-match."""

import re

import pytest

from tests.chat.club import HOUR


async def test_someone_arriving_in_round_three_is_told_when_and_with_what_they_start(
    club, room, endless_aces, load_dice, ana, ben, cyd
):
    await endless_aces(ana, ben, dice=1, lives=4)
    load_dice("11 11")
    await room.play_to_round(3)

    welcome = await cyd.press("Join", room.board)
    assert welcome.private and "round 4" in welcome and "lives" in welcome
    assert "next round" in await club.refusal(cyd.press("Roll"))

    load_dice("11")
    await room.play_to_round(4)
    assert room.board.lines("Cyd")[0].count("♥") == 2 and "1 die" in room.board.lines("Cyd")[0]


async def test_a_poker_latecomer_takes_the_last_seat_with_nothing(room, ana, ben, cyd):
    await room.start("pokerdice", ana, ben, mode="points", rounds=2)
    await ana.press("Roll")

    assert "round 2" in await cyd.press("Join")
    await room.play_to_round(2)
    assert room.board.lines("Points")[0].endswith("Cyd 0")

    await room.play_out()
    record = await ana.record()
    assert record["changes"] == [{"after_throw": 1, "seat": 2, "what": "joined"}]
    assert [throw["seat"] for throw in record["throws"] if throw["round"] == 2] == [1, 2, 0]


@pytest.mark.parametrize(
    ("game", "options", "why"),
    [
        ("aces", {}, "no more players"),
        ("pokerdice", {"rounds": 1}, "no more players"),
        ("aces", {"lives": 1}, "full"),
    ],
)
async def test_where_no_seat_follows_a_latecomer_is_queued_for_the_rematch(
    club, room, ana, ben, game, options, why
):
    await room.start(game, ana, computers=7, **options)
    await ana.run("table pause")

    answer = await ben.press("Join")
    assert answer.private and why in answer and "rematch" in answer
    assert "already queued" in await club.refusal(ben.press("Join"))

    await ana.confirm("table end")
    assert "Ben" in await ana.press("Rematch")


async def test_a_queued_member_can_leave_the_queue(room, endless_aces, ana, ben, cyd):
    await endless_aces(ana, ben)
    await cyd.press("Join")

    await cyd.run("table leave")

    await ana.confirm("table end")
    assert "Cyd" not in await ana.press("Rematch")


async def test_the_host_can_kick_a_member_out_of_the_queue(club, room, endless_aces, ana, ben, cyd):
    await endless_aces(ana, ben)
    await cyd.press("Join")

    await ana.run("table kick", member=cyd)

    assert "removed" in await club.refusal(cyd.press("Join"))
    await ana.confirm("table end")
    assert "Cyd" not in await ana.press("Rematch")


async def test_a_leaver_on_their_last_life_gets_no_fresh_lives(club, endless_aces, ana, ben, cyd):
    await endless_aces(ana, ben, cyd, lives=1)
    await cyd.run("table leave")

    assert "rejoin" in await club.refusal(cyd.press("Join"))
    assert "no longer" in await club.refusal(cyd.press("Roll"))


async def test_a_leaver_after_a_poor_throw_gets_no_fresh_throw(club, room, ana, ben, cyd):
    await room.start("pokerdice", ana, ben, cyd)
    await ana.press("Roll")
    await ana.run("table leave")

    assert "rejoin" in await club.refusal(ana.press("Join"))


async def test_a_player_who_is_out_cannot_rejoin(club, room, endless_aces, load_dice, ana, ben, cyd):
    await endless_aces(ana, ben, cyd, lives=1, dice=1)
    load_dice("111")
    await room.play_to_round(2)

    for label in ("Join", "Roll"):
        assert "out of this match" in await club.refusal(cyd.press(label))


async def test_when_a_player_leaves_after_their_second_throw_the_next_is_prompted_once(
    club, room, ana, ben, cyd
):
    await room.start("pokerdice", ana, ben, cyd)
    await ana.press("Roll")
    await ana.press("Roll")

    await ana.run("table leave")
    await club.wait(40)

    assert room.on_turn == ben and room.board.offers("Roll 5 dice") and len(room.boards) == 1
    assert [ping.pinged for ping in room.pings] == [[ben.id]]


async def test_a_leavers_aces_dice_go_left_and_every_die_is_accounted_for(
    room, endless_aces, load_dice, ana, ben, cyd
):
    await endless_aces(ana, ben, cyd)
    load_dice("12333 333")
    await ana.press("Roll")

    await ben.run("table leave")

    assert room.on_turn == cyd and room.board.offers("Roll 11 dice")
    assert sum(map(int, re.findall(r"· (\d+) (?:dice|in the middle)", room.board.text))) == 15


async def test_a_leavers_hand_is_withdrawn_and_the_round_settles_when_nobody_is_left_to_throw(
    room, load_dice, ana, ben, cyd, dora
):
    load_dice("66666 22346 12346")
    await room.start("pokerdice", ana, ben, cyd, dora)
    for _ in range(3):
        await room.play_turn()

    await ana.run("table leave")
    await dora.run("table leave")

    assert "Ben takes" in room.messages[1] and room.board.round == 2


async def test_with_no_clock_the_round_after_a_departure_completes(room, ana, ben, cyd):
    await room.start("pokerdice", ana, ben, cyd, clock=0)
    await room.play_to_round(2)

    await ben.run("table leave")
    await room.play_to_round(3)

    assert room.messages[2].round == 2 and room.messages[2].text.count("<:p") == 10


async def test_a_leaver_keeps_their_rounds_but_cannot_win(room, load_dice, ana, ben, cyd):
    load_dice("66666 12346 12346")
    await room.start("pokerdice", ana, ben, cyd, mode="points", rounds=2)
    await room.play_to_round(2)
    load_dice("22346 12346")

    await ana.run("table leave")

    assert "Ben wins" in await room.play_out()
    record = await ana.record()
    assert [each["winners"] for each in record["rounds"]] == [[0], [1]]
    assert record["changes"] == [{"after_throw": 3, "seat": 0, "what": "left"}]


@pytest.mark.parametrize("round", [1, 2])
async def test_the_last_member_in_play_wins_from_the_first_deal_on(room, ana, ben, round):
    await room.start("pokerdice", ana, ben)
    await room.play_to_round(round)

    await ana.run("table leave")

    record = await ben.record()
    assert (record["ended"], record["winners"]) == ("finished", [1])
    assert record["secret"] in await ben.press("Record") and not room.boards


async def test_a_table_of_computers_closes_with_its_last_member_and_posts_nothing_more(club, room, ana):
    await room.start("pokerdice", ana, computers=2)
    await room.play_to_round(2)
    posted = [message.id for message in room.messages]

    await ana.run("table leave")
    await club.wait(HOUR)

    assert [message.id for message in room.messages] == posted
    assert "abandoned" in room.ending and (await ana.record())["winners"] == []


async def test_a_player_is_seated_anew_after_a_kick_a_crash_and_an_ending(club, room, quick_match, ana, ben):
    await room.start("aces", ana, ben)
    await ana.confirm("table kick", member=ben)

    await room.gather("aces", ana, ben)
    assert "Ben" in room.lobby
    await club.restart()
    await ana.confirm("table end")

    assert "Ben" in await quick_match(ana, ben)
    await room.gather("aces", ana, ben)
    assert "Ben" in room.lobby
