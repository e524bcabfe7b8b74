"""What the table's own parts of a page tell, and that private answers do not pile up."""

from tests.chat.club import HOUR


def private_messages(club, room):
    return [each for each in club.backend.messages[room.id].values() if each.is_ephemeral]


async def test_roll_says_whose_it_is_and_early_taps_leave_one_refusal(club, room, ana, ben):
    await room.start("pokerdice", ana, ben)
    assert room.board.button("Roll")["label"] == "Roll 5 dice · Ana"

    for _ in range(3):
        await ben.press("Roll")

    assert len(private_messages(club, room)) == 1


async def test_a_hint_says_what_to_release_and_is_followed_with_one_press(club, room, load_dice, ana, ben):
    load_dice("66123 345")
    await room.start("pokerdice", ana, ben)
    await ana.press("Roll")
    await ana.press("D")
    await ana.press("Hint")
    hint = await ana.press("Hint")
    assert "Release D. Hold A B" in hint and len(private_messages(club, room)) == 1

    await ana.press("Keep", hint)

    assert (room.board.faces, room.board.held) == ("66345", "AB") and not private_messages(club, room)


async def test_the_board_says_who_paused_who_waits_on_auto_and_who_is_queued(
    room, endless_aces, ana, ben, cyd
):
    await endless_aces(ana, ben, lives=2)
    await cyd.press("Join")
    await cyd.press("Auto")
    await ben.run("table pause")
    assert "Paused by Ben" in room.board and "next round: Cyd · auto" in room.board

    await ana.confirm("table end")
    await endless_aces(ana, ben)
    await cyd.press("Join")
    assert "Queued for the rematch: Cyd" in room.board


async def test_a_rematch_keeps_the_circle_and_says_who_was_left_out(room, ana, ben, cyd, dora):
    await room.start("pokerdice", ana, ben, cyd, dora, rounds=1)
    await ben.run("table leave")
    await room.play_out()

    lobby = await cyd.press("Rematch")

    assert lobby.order_of(ana, cyd, dora) == ["Ana", "Cyd", "Dora"] and "Cyd · host" in lobby
    assert "last match: Ben" in lobby and "last match" not in await ben.press("Join")


async def test_an_endings_standings_are_of_its_own_evening(club, room, quick_match, ana, ben, cyd):
    first = await quick_match(ana, ben)
    await club.skip(7 * HOUR)
    await quick_match(cyd, ben)

    assert list((await ben.press("Standings", first)).standings) == ["Ana", "Ben"]


async def test_empty_standings_give_the_true_reason(quick_match, ana):
    assert "No match has ended" in await ana.run("standings", period="all")
    await quick_match(ana, computers=1)

    assert "two or more members count" in await ana.run("standings", period="all")
    assert "No match of Aces" in await ana.run("standings", game="aces")


async def test_an_empty_period_does_not_deny_earlier_matches(club, quick_match, ana, ben):
    await quick_match(ana, ben)
    await club.skip(31 * 24 * HOUR)

    assert "No match has ended in this period" in await ana.run("standings", period="month")


async def test_namesakes_are_told_apart_head_to_head(club, ana):
    assert (await ana.run("stats", member=club.member("Ana"))).text.count("Ana #") == 2


async def test_a_match_in_which_nobody_scored_has_no_chart(room, load_dice, ana, ben):
    load_dice("12346" * 4)
    await room.start("pokerdice", ana, ben, mode="chicago", rounds=2)

    assert not (await room.play_out()).files
