"""`/table finish`: a table that agrees to stop."""

import pytest

from tests.chat.club import MINUTE


@pytest.fixture
async def second_round(room, load_dice, ana, ben, cyd, dora):
    """For points: Cyd leads, then Ana."""
    load_dice("22234 12346 66666 12346")
    await room.start("pokerdice", ana, ben, cyd, dora, mode="points", clock=0)
    await room.play_to_round(2)


async def test_over_half_finish_the_match_as_they_stand(club, room, second_round, ana, ben, cyd):
    assert (await ben.run("table finish")).private and "Ben asks to finish" in room.board
    assert "agreed already" in await club.refusal(ben.press("Agree"))
    assert "aren't seated" in await club.refusal(club.member("Zed").press("Agree"))
    await club.restart()
    await ana.press("Agree")
    assert "Agreed: Ben and Ana" in room.board

    await cyd.run("table finish")

    assert "Cyd wins" in room.ending and "agreed to finish" in room.ending
    assert room.ending.stars == {"Cyd": 3, "Ana": 2, "Ben": 0, "Dora": 0}
    assert (await ana.record())["stopped"] == {"after_throw": 4, "by": None}


async def test_the_question_goes_after_two_minutes_and_spoils_no_press(club, room, second_round, ana, ben):
    before = room.board
    await ana.run("table finish")
    asking = room.board
    assert "throw 1" in await ben.press("Roll", before)

    await club.wait(2 * MINUTE)

    assert not room.board.button("Agree") and "asks" not in room.board
    assert "asks again" in await ben.press("Agree", asking)


async def test_only_those_who_are_present_and_in_play_are_counted(club, room, second_round, ana, cyd, dora):
    await ana.run("table finish")
    await cyd.press("Agree")
    await dora.run("table leave")

    assert "Cyd wins" in room.ending


async def test_one_member_can_finish_a_duel_that_the_other_stalls(club, room, load_dice, ana, ben):
    load_dice("66666 12346")
    await room.start("pokerdice", ana, ben, clock=0)
    await room.play_to_round(2)
    await ana.run("table finish")
    assert room.board

    await club.wait(5 * MINUTE)
    await ana.run("table finish")

    assert "Ana wins" in room.ending


async def test_the_question_goes_with_its_asker(room, second_round, ana, ben):
    await ana.run("table finish")
    await ana.run("table leave")

    assert not room.board.button("Agree")
    assert "no longer in this match" in await ana.run("table finish")


async def test_with_no_finished_round_it_is_abandoned_even_while_paused(room, ana, ben):
    await room.start("mia", ana, ben)
    await ana.run("table pause")
    await ana.run("table finish")
    assert "no result" in room.board

    await ben.press("Agree")

    assert "abandoned" in room.ending and "stopped" not in await ana.record()


async def test_yacht_goes_by_its_finished_rounds(room, load_dice, ana, ben):
    load_dice("11223 11224 66665")
    await room.start("yacht", ana, ben)
    for member, box in ((ana, "Chance"), (ben, "Chance"), (ana, "Sixes")):
        await member.press("Roll")
        await member.choose(box)

    await ana.run("table finish")
    await ben.press("Agree")

    assert "Ben wins" in room.ending and (await ana.record())["scores"] == [9, 10]
