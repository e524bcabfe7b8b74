"""The host's powers, who else has them, and tables that close by themselves."""

import pytest

from tests.chat.club import DAY, HOUR, MINUTE


async def test_the_host_kicks_the_silent_player_on_turn_and_then_leaves(club, room, ana, ben, cyd, dora):
    await room.start("pokerdice", ana, ben, cyd, dora, clock=0)
    await room.play_turn()
    await club.wait(5 * MINUTE)

    await ana.run("table kick", member=ben)
    assert room.on_turn == cyd and "Ben was removed" in room.board

    await ana.run("table leave")
    assert room.on_turn == cyd and "Cyd" in room.board.lines("host")[0]
    assert "Cyd" in await club.refusal(dora.run("table end"))


async def test_a_moderator_ends_a_match_that_an_ordinary_member_may_not(club, room, ana, ben, cyd, moderator):
    await room.start("pokerdice", ana, ben)
    await room.play_to_round(2)
    for member in (ben, cyd):
        assert "moderator" in await club.refusal(member.run("table end"))

    question = await club.refusal(moderator.run("table end"))
    await moderator.press("Confirm", question)

    assert "abandoned" in room.ending and "1 round win" in room.ending
    assert len((await cyd.press("Record")).hashes) == 2
    assert not room.boards
    assert (await cyd.run("aces start")).offers("Start")


async def test_only_the_host_or_a_moderator_kicks_or_names_a_host(club, room, ana, ben, cyd, moderator):
    await room.gather("aces", ana, ben, cyd)
    for command in ("kick", "host"):
        assert "Ana" in await club.refusal(ben.run(f"table {command}", member=cyd))

    await ana.run("table host", member=ben)
    assert "Ben" in await club.refusal(ana.run("table kick", member=cyd))

    await moderator.run("table host", member=cyd)
    await moderator.run("table kick", member=ana)
    assert "host" in room.lobby.lines("Cyd")[0] and "Ana" not in room.lobby


async def test_confirm_checks_the_right_again_and_never_ends_a_later_table(club, room, ana, ben):
    await room.gather("aces", ana, ben)
    question = await ana.run("table end")
    await ana.run("table host", member=ben)
    assert "Ben" in await club.refusal(ana.press("Confirm", question))

    await ben.confirm("table end")
    await ana.run("aces start")

    assert "closed" in await club.refusal(ana.press("Confirm", question))


async def test_agreeing_to_close_a_lobby_does_not_end_the_match_that_it_has_become(club, room, ana, ben):
    await room.gather("pokerdice", ana, ben)
    question = await ana.run("table end")
    await ben.press("Start")

    assert "have changed" in await club.refusal(ana.press("Confirm", question))


async def test_anyone_seated_has_the_powers_of_a_host_who_is_away(club, room, endless_aces, ana, ben, cyd):
    await endless_aces(ana, ben, cyd)
    await club.wait(30)
    await ben.press("Roll")
    await cyd.press("Roll")
    await club.wait(30)

    await cyd.run("table kick", member=ana)

    assert "Ana was removed" in room.board


async def test_the_seated_take_over_after_five_idle_minutes_and_anyone_may_end_after_fifteen(
    club, room, endless_aces, ana, ben, cyd, dora
):
    await endless_aces(ana, ben, cyd, clock=0)
    await club.wait(4.9 * MINUTE)
    assert "five minutes" in await club.refusal(ben.run("table kick", member=cyd))

    await club.wait(0.1 * MINUTE)
    await ben.run("table kick", member=ana)
    assert "Ana was removed" in room.board

    await club.wait(14.8 * MINUTE)
    assert "host" in await club.refusal(dora.run("table end"))

    await club.wait(0.2 * MINUTE)
    assert "/table end" in await club.refusal(dora.run("pokerdice start"))
    assert "host" in await club.refusal(dora.run("table kick", member=ben))
    await dora.confirm("table end")
    assert "abandoned" in room.ending


async def test_a_lobby_closes_thirty_minutes_after_its_last_press(club, room, ana, ben):
    await ana.run("aces start")
    await club.wait(20 * MINUTE)
    await ben.press("Join")

    await club.wait(29 * MINUTE)
    assert room.lobby is not None

    await club.wait(MINUTE)
    [closed] = room.messages
    assert "closed" in closed and not closed.buttons
    assert "No match" in await ana.run("table record")


async def test_a_match_is_abandoned_after_twelve_idle_hours_with_its_rounds_kept(club, room, ana, ben):
    await room.start("pokerdice", ana, ben, clock=0)
    await room.play_to_round(2)
    await club.wait(11.9 * HOUR)
    assert room.ending is None

    await club.wait(0.1 * HOUR)

    assert "abandoned" in room.ending and room.ending.offers("Record") and not room.pings
    record = await ana.record()
    assert (record["ended"], len(record["rounds"]), record["winners"]) == ("abandoned", 1, [])
    assert "0 matches" in await ana.run("stats")


@pytest.mark.parametrize("in_thread", [False, True])
async def test_a_deleted_channel_closes_its_table_and_keeps_the_finished_rounds(
    club, room, ana, ben, in_thread
):
    doomed = room.thread(ana) if in_thread else room.neighbour()
    await doomed.start("pokerdice", ana, ben)
    await doomed.play_to_round(2)

    club.backend.delete_channel(doomed.id)
    await club.wait()
    calls = len(club.env.http_requests)
    await club.wait(DAY)

    assert len(club.env.http_requests) == calls and not (await club.stored())["tables"]
    record = await ana.record(match=1)
    assert (record["ended"], len(record["rounds"])) == ("abandoned", 1)
