"""There is no way out of a loss: leaving, ending, kicking and forgetting, as members meet them."""

import pytest

from tests.chat.club import MINUTE


@pytest.fixture
async def losing(room, load_dice, ana, ben):
    """Ana hosts, and Ben has won round 1 of 3. It is his turn, with no clock."""
    load_dice("12346 66666")
    await room.start("pokerdice", ana, ben, clock=0)
    await room.play_to_round(2)


@pytest.fixture
async def final(room, load_dice, ana, ben, cyd, dora):
    """Liar's Dice with a die each. Ana, the host, is out, then Ben. Cyd and Dora play the final."""
    load_dice("6111", then=6)
    await room.start("liarsdice", ana, ben, cyd, dora, dice=1, clock=0)
    for bidder, doubter in ((ana, ben), (ben, cyd)):
        await bidder.press("Raise")
        await doubter.press("Doubt")
        await room.club.wait(2)


async def test_ending_concedes_and_says_so_first(club, room, losing, ana):
    question = await ana.run("table end")
    assert "Concede" in question and "/table finish" in question

    await ana.press("Confirm", question)

    assert "Ben wins" in room.ending and "Ana conceded" in room.ending
    assert room.ending.stars == {"Ben": 1, "Ana": 0}
    record = await ana.record()
    assert (record["ended"], record["stopped"]) == ("finished", {"after_throw": 2, "by": 0})
    assert (await ana.press("Rematch")).seated == ["Ana", "Ben"]


async def test_with_no_finished_round_the_others_share_the_win(room, ana, ben, cyd):
    await room.start("yacht", ana, ben, cyd)
    await ana.press("Roll")
    await ana.choose("Chance")
    await ben.press("Roll")
    await ben.choose("Chance")

    await ana.confirm("table end")

    assert "Ben and Cyd share the win" in room.ending and "Chance" not in room.ending
    assert (await ana.record())["scores"] == [0, 0, 0]


async def test_a_question_that_promised_no_loss_concedes_nothing(club, room, losing, ana, ben):
    await club.wait(5 * MINUTE)
    question = await ana.run("table end")
    assert "nobody wins" in question
    await ben.press("Roll")

    for id in (question.buttons[0]["custom_id"], question.buttons[0]["custom_id"].rpartition(":")[0]):
        assert "/table end` again" in await ana.press_id(id, question) and room.board


async def test_kicking_the_only_rival_asks_first_and_concedes(club, room, losing, ana, ben):
    question = await club.refusal(ana.run("table kick", member=ben))
    assert "concedes" in question

    assert "Ben keeps their place" in await ana.press("Confirm", question)
    assert "Ben wins" in room.ending and room.ending.stars == {"Ben": 1, "Ana": 0}


async def test_kicking_a_rival_costs_the_remover_their_seat(room, ana, ben, cyd):
    await room.start("pokerdice", ana, ben, cyd)
    question = await ana.run("table kick", member=ben)
    assert "your seat too" in question

    await ana.press("Confirm", question)

    assert room.ending.order_of(ana, cyd) == ["Cyd", "Ana"]
    assert room.ending.stars == {"Cyd": 1, "Ben": 1, "Ana": 0} and "gives no stars" in room.ending


async def test_a_rival_who_keeps_the_table_waiting_is_removed_for_nothing(club, room, losing, ana, ben):
    await club.wait(5 * MINUTE)
    await ana.run("table kick", member=ben)

    assert "abandoned" in room.ending and "Ben was removed" in room.ending
    assert "removed" in await club.refusal(ben.press("Rematch"))


async def test_nobody_is_made_absent_by_anothers_pause(club, losing, ana):
    await ana.run("table pause")
    await club.wait(10 * MINUTE)
    assert "Concede" in await ana.run("table end")

    await ana.press("Resume")
    assert "Concede" in await ana.run("table end")


async def test_the_five_minutes_run_on_through_ones_own_pauses(club, losing, ana, ben):
    for _ in range(3):
        assert "Concede" in await ana.run("table end")
        await ben.run("table pause")
        await club.wait(1.7 * MINUTE)
        await ben.press("Resume")

    assert "nobody wins" in await ana.run("table end")


async def test_pausing_gives_one_fresh_clock_for_a_decision(club, room, ana, ben):
    await room.start("pokerdice", ana, ben)
    left = []
    for _ in range(3):
        await club.wait(20)
        await ana.run("table pause")
        await club.wait(30)
        await ana.press("Resume")
        left.append(round(room.board.deadline - club.now, -1))

    assert left == [60, 40, 20]


async def test_switching_auto_on_and_off_wins_no_time(club, room, endless_aces, ana, ben):
    await endless_aces(ana, ben)
    await club.wait(20)
    await ana.press("Auto")

    assert room.on_turn == ben


async def test_a_member_on_auto_is_present_for_five_minutes_after_a_press(club, endless_aces, ana, ben):
    await endless_aces(ana, ben, pace="auto")
    await club.wait(4.5 * MINUTE)
    assert "Concede" in await ana.run("table end")
    await club.wait(MINUTE)
    assert "nobody wins" in await ana.run("table end")
    await ben.press("Rules")
    assert "Concede" in await ana.run("table end")


@pytest.mark.parametrize("command", ["end", "kick"])
async def test_a_host_who_is_out_cannot_wipe_out_the_result(room, final, ana, dora, command):
    await (ana.confirm("table end") if command == "end" else ana.run("table kick", member=dora))

    assert "Ana ended it early" in room.ending
    assert room.ending.stars == {"Cyd": 2, "Dora": 2, "Ben": 1, "Ana": 0}


async def test_whoever_leaves_a_final_stays_ahead_of_those_who_were_out(room, final, dora):
    await dora.run("table leave")

    assert room.ending.stars == {"Cyd": 3, "Dora": 2, "Ben": 1, "Ana": 0}


async def test_an_onlooking_moderator_abandons_the_match(room, final, moderator):
    await moderator.confirm("table end")

    assert "abandoned" in room.ending and "Mona ended it early" in room.ending


async def test_a_computer_that_is_left_alone_wins_a_match_of_two_members(room, ana, ben):
    await room.start("pokerdice", ana, ben, computers=1)
    await ana.run("table leave")
    await ben.run("table leave")

    assert "Pip wins" in room.ending and room.ending.stars == {"Ben": 1, "Ana": 0}


@pytest.mark.parametrize("whom", ["rival", "self"])
async def test_a_losing_manager_who_forgets_someone_concedes(room, manager, ben, whom):
    await room.start("pokerdice", manager, ben)
    question = await manager.run("settings forget", member=ben if whom == "rival" else manager)
    assert ("concedes" in question) == (whom == "rival")

    await manager.press("Confirm", question)

    record = await manager.record()
    assert (record["ended"], record["winners"]) == ("finished", [1])
    assert record["seats"] == (["Max", "Former player"] if whom == "rival" else ["Former player", "Ben"])


async def test_being_forgotten_gives_no_second_seat(club, room, ana, ben, cyd):
    await room.start("pokerdice", ana, ben, cyd)
    await cyd.confirm("privacy forget")
    await club.restart()

    assert "rejoin" in await cyd.press("Join")
    await room.play_out()
    assert "Cyd" in await cyd.run("aces start")


async def test_pausing_makes_nobody_on_auto_absent(club, endless_aces, ana, ben):
    await endless_aces(ana, ben, pace="auto")
    await ana.run("table pause")
    await club.wait(10 * MINUTE)
    assert "Concede" in await ana.run("table end")

    await ana.press("Resume")
    assert "Concede" in await ana.run("table end")


async def test_a_manager_who_was_carried_over_pays_for_forgetting_a_rival(
    room, quick_match, manager, ana, ben
):
    await quick_match(ana, ben, manager)
    await ana.press("Rematch")
    await ben.press("Join")
    await ana.press("Start")

    await manager.confirm("settings forget", member=ben)

    assert "left" in room.ending.place_of("Max")


async def test_a_computer_makes_no_third_party_to_a_duel(room, ana, ben):
    await room.start("pokerdice", ana, ben, computers=1)
    await ana.confirm("table kick", member=ben)

    assert "Ana conceded" in room.ending and room.ending.place_of("Ben").startswith("1")


async def test_whoever_is_kept_waiting_is_told_how_to_keep_the_result(club, losing, ana):
    await club.wait(5 * MINUTE)

    assert "/table finish" in await ana.run("table end")
