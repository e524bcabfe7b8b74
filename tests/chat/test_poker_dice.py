"""Whole matches of Poker Dice in each mode."""

import pytest


async def test_most_round_wins_takes_the_match_and_the_start_moves_left(room, load_dice, ana, ben):
    load_dice("33322 22266  66442 66441  23456 12345")
    await room.start("pokerdice", ana, ben)
    await room.play_turn()
    assert room.on_turn == ben and "to beat" in room.board

    await room.play_to_round(2)
    assert room.on_turn == ben
    ending = await room.play_out()

    _, *results, _ = room.messages
    assert [result.order_of(ana, ben)[0] for result in results] == ["Ana", "Ben", "Ana"]
    assert all(
        result.text.count("<:p") == 10 + 2 and "too, but" in result and not result.buttons
        for result in results
    )
    assert "Ana wins" in ending and "2 round wins" in ending.place_of("Ana")
    assert ending.file.startswith(b"\x89PNG")


async def test_most_points_takes_the_match_whoever_won_more_rounds(room, load_dice, ana, ben):
    load_dice("66123 55123  66666 12346  66123 55123")
    await room.start("pokerdice", ana, ben, mode="points")

    ending = await room.play_out()

    assert "Ben wins" in ending
    assert "60 points" in ending.place_of("Ben") and "10 points" in ending.place_of("Ana")


async def test_custom_points_follow_the_place_when_the_straight_is_high(room, load_dice, ana, ben):
    load_dice("66655 12345")
    points = "80 70 60 50 40 30 20 10"
    await room.start("pokerdice", ana, ben, rounds=1, ranking="straight-high", points=points)

    ending = await room.play_out()

    assert "60 points" in ending.place_of("Ben") and "50 points" in ending.place_of("Ana")


async def test_chicago_scores_only_each_rounds_target(room, load_dice, ana, ben):
    load_dice("66666 22346  12346 12346", then=4)
    await room.start("pokerdice", ana, ben, mode="chicago")
    assert "one pair" in room.board and "of 7" in room.board

    ending = await room.play_out()

    assert "Nobody" in room.messages[2] and "two pair" in room.messages[2]
    assert "Ben wins" in ending and "55 points" in ending.place_of("Ben")
    assert [each["winners"] for each in (await ana.record())["rounds"]] == [[1], *[[]] * 5, [0, 1]]


async def test_a_tie_is_shared(room, load_dice, ana, ben):
    load_dice("66543 34566")
    await room.start("pokerdice", ana, ben, rounds=1)

    assert "Ana and Ben share" in await room.play_out()
    assert (await ana.record())["winners"] == [0, 1]


async def test_roll_offs_settle_a_round_and_a_match_in_plain_sight(room, load_dice, ana, ben):
    load_dice("66543 34566 11111 22222  12346 66666  55555 44444")
    await room.start("pokerdice", ana, ben, rounds=2, ties="rolloff")

    ending = await room.play_out()

    assert "Roll-off" in room.messages[1] and room.messages[1].text.count("<:p") == 20 + 2
    assert "Ana wins" in ending and "Roll-off" in ending and ending.text.count("<:p") == 10 + 2
    roll_offs = [throw for throw in (await ana.record())["throws"] if throw["why"] == "rolloff"]
    assert [(throw["round"], throw["seat"]) for throw in roll_offs] == [(1, 0), (1, 1), (2, 0), (2, 1)]


async def test_card_faces_show_and_name_cards_but_the_record_keeps_numbers(room, quick_match, ana, ben):
    await quick_match(ana, ben, faces="cards")

    result = room.messages[1]
    assert "five aces" in result and result.text.count("<:ace:") == 6
    assert (await ana.record())["throws"][0]["dice"] == [6] * 5


async def test_six_players_and_ten_rounds_leave_a_heading_ten_results_and_an_ending(club, room):
    members = [club.member(f"Guest {letter}") for letter in "PQRSTU"]
    await room.start("pokerdice", *members, rounds=10)

    for number in range(2, 11):
        await members[0].chat(7)
        await club.wait(16)
        await room.play_to_round(number)
    await room.play_out()

    _, *results, ending = room.messages
    assert [result.round for result in results] == list(range(1, 11))
    assert not any(result.buttons for result in results) and ending == room.ending
    assert len(room.channel.history()) == 12 + 9 * 7


@pytest.mark.parametrize("letters", ["*_", "🎲🎲"])
async def test_twelve_long_names_fit_on_every_page(club, room, letters):
    members = [club.member(f"{number:02}{letters * 15}") for number in range(12)]
    await room.start("pokerdice", *members, rounds=1, mode="points")

    await room.play_out()

    for page in room.messages:
        assert len(page.markdown.encode("utf-16-le")) // 2 <= 4000
        assert all(member.name[:13] in page.text for member in members)
