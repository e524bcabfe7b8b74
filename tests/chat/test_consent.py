"""Nobody is made to play."""

import pytest

from tests.chat.club import MINUTE


@pytest.fixture
async def rematch(room, quick_match, ana, ben, cyd):
    """Two rounds of Poker Dice, to which Ben has been carried over. His turn is the second."""
    await quick_match(ana, ben, cyd)
    await ana.press("Rematch")
    await ana.run("pokerdice start", rounds=2)
    await cyd.press("Start")
    await room.play_turn()


async def test_after_an_hour_only_the_presser_is_seated(club, quick_match, ana, ben):
    ending = await quick_match(ana, ben, computers=1)
    await club.skip(60 * MINUTE + 1)

    assert (await ben.press("Rematch", ending)).seated == ["Ben"]
    await ben.press("Leave")
    await ana.choose("Aces", ending)
    assert ana.room.lobby.seated == ["Ana"]


async def test_nobody_sits_out_another_members_practice(room, quick_match, ana, ben, cyd):
    ending = await quick_match(ana, ben, cyd)
    await room.start("yacht", ana)
    await ana.confirm("table end")

    assert (await ben.press("Rematch", ending)).seated == ["Ana", "Ben", "Cyd"]


async def test_an_earlier_ending_seats_a_removed_member_alone(room, quick_match, moderator, ana, ben):
    ending = await quick_match(ana, ben)
    await room.start("pokerdice", ana, ben)
    await moderator.run("table kick", member=ben)

    assert (await ben.press("Rematch", ending)).seated == ["Ben"]


async def test_the_dropped_peek_as_newcomers(club, room, quick_match, load_dice, ana, ben, cyd):
    await quick_match(ana, ben, cyd)
    await ana.choose("Mia")
    load_dice("161")
    await ana.press("Start")
    await club.wait(46)

    assert "after they join" in await ben.press("Peek")


async def test_a_sleeper_is_dropped_with_no_result_and_not_carried_again(
    database, club, room, rematch, ana, ben
):
    first_ending = next(message for message in room.messages if message.button("Rematch"))
    before = (await ana.run("stats", member=ben)).text

    await club.wait(61)
    assert "Dropped for pressing nothing: Ben" in room.board
    await room.play_out()

    assert (await ana.run("stats", member=ben)).text == before
    record = await ana.record()
    assert [change["seat"] for change in record["changes"]] == [1] and record["never_dealt_in"] == []
    for ending in (room.ending, first_ending):
        assert (await ana.press("Rematch", ending)).seated == ["Ana", "Cyd"]
        await ana.confirm("table end")


async def test_the_dropped_may_join_again_in_a_new_seat(database, club, room, rematch, ana, ben):
    await club.wait(61)
    assert "Press Join" in await club.refusal(ben.press("Roll"))

    assert "You're in" in await ben.press("Join")
    await room.play_out()

    assert (await ana.record())["seats"] == ["Ana", "Ben", "Cyd", "Ben"]
    assert "in 2 matches" in await ben.run("stats")
    assert (await ben.press("Rematch")).seated == ["Ana", "Ben", "Cyd"]
    await ben.confirm("privacy forget")
    assert str(ben.id) not in str(await club.stored())


async def test_whoever_leaves_the_lobby_is_not_carried_to_another(database, quick_match, ana, ben, cyd):
    ending = await quick_match(ana, ben, cyd)
    await ana.press("Rematch")
    await ben.press("Leave")
    await ana.confirm("table end")

    await ana.choose("Mia", ending)
    assert ana.room.lobby.seated == ["Ana", "Cyd"]


async def test_any_press_is_consent(club, room, rematch, ben):
    assert "You're in" in await ben.press("Join")

    await club.wait(61)

    assert "Time ran out" in room.board


async def test_a_second_press_of_rematch_is_consent(club, room, quick_match, ana, ben):
    await quick_match(ana, ben)
    await ana.press("Rematch")
    assert "You have a seat" in await ben.press("Rematch")
    await ana.press("Start")
    await room.play_turn()

    await club.wait(61)

    assert "in 2 matches" in await ben.run("stats")


@pytest.mark.parametrize(
    ("options", "dice", "outcome", "matches"),
    [
        ({}, "116 1 1 1", "abandoned", 1),
        ({}, "611 1 1 1", "Cyd wins", 2),
        ({"mode": "loses"}, "116 1 1 1", "abandoned", 1),
    ],
)
async def test_someone_who_pressed_nothing_has_no_result_and_decides_nothing(
    club, room, quick_match, load_dice, ana, ben, cyd, options, dice, outcome, matches
):
    await quick_match(ana, ben, cyd)
    await ana.press("Rematch")
    await ana.run("aces start", pace="auto", dice=1, **options)
    await cyd.press("Join")
    load_dice(dice)
    await ana.press("Start")
    assert room.board.lines("won't count") == ["Ben: press Join, or this match won't count for you."]

    await club.wait(10)

    assert outcome in room.ending and "Ben took no part" in room.ending and "· Ben" not in room.ending
    standings = (await ana.run("standings")).standings
    assert (standings["Ben"].matches, standings["Cyd"].matches) == (1, matches)
    assert (await ana.press("Rematch")).seated == ["Ana", "Cyd"]
