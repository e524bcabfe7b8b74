"""Presses and commands that come from the wrong person or at the wrong time."""

from tests.chat.club import DAY

TABLE_COMMANDS = ("show", "leave", "pause", "resume", "end")


async def test_a_press_out_of_turn_says_whose_turn_it_is_and_who_is_next(club, endless_aces, ana, ben, cyd):
    await endless_aces(ana, ben, cyd)

    to_ben, to_cyd = await club.refusal(ben.press("Roll")), await club.refusal(cyd.press("Roll"))

    assert "Ana's turn" in to_ben and "next" in to_ben
    assert "Ana's turn" in to_cyd and "next" not in to_cyd


async def test_two_roll_presses_from_the_same_board_throw_once(club, room, ana, ben):
    await room.start("pokerdice", ana, ben)
    board = room.board
    await ana.press("Roll", board)

    assert "nothing changed" in await club.refusal(ana.press("Roll", board))
    assert "1 of 3" in room.board.turn_line


async def test_a_hold_meant_for_the_previous_throw_holds_nothing(club, room, ana, ben):
    await room.start("pokerdice", ana, ben)
    first = await ana.press("Roll")
    await club.wait(1)
    await ana.press("Roll")

    assert "nothing changed" in await club.refusal(ana.press("A", first))


async def test_a_press_just_after_the_round_ended_leaves_the_next_untouched(club, room, ana, ben):
    await room.start("pokerdice", ana, ben)
    await room.play_turn()
    last = await ben.press("Roll")
    await ben.press("Stand")

    assert room.on_turn == ben
    assert "nothing changed" in await club.refusal(ben.press("Roll", last))


async def test_a_final_press_just_after_the_timeout_gives_one_result(club, room, ana, ben):
    await room.start("pokerdice", ana, ben, rounds=1)
    await room.play_turn()
    last = await ben.press("Roll")
    await club.wait(61)

    assert "closed" in await club.refusal(ben.press("Stand", last))
    assert len(room.messages) == 3 and room.ending is not None


async def test_a_spectator_who_presses_and_reacts_to_everything_changes_nothing(club, room, ana, ben, cyd):
    await room.start("pokerdice", ana, ben)
    board = await ana.press("Roll")

    for label in (*"ABCDE", "Roll", "Stand", "Hint"):
        assert "Join" in await club.refusal(cyd.press(label))
    for emoji in board.reactions:
        await cyd.react(emoji)
    for command in ("leave", "pause", "resume"):
        assert "Join" in await club.refusal(cyd.run(f"table {command}"))

    assert room.messages[1:] == [board]


async def test_a_spectator_cannot_switch_on_auto(club, endless_aces, ana, ben, cyd):
    await endless_aces(ana, ben)

    assert "Join" in await club.refusal(cyd.press("Auto"))


async def test_a_board_of_a_match_long_gone_answers_every_press(club, room, endless_aces, ana, ben):
    await endless_aces(ana, ben)
    board = room.board
    await club.skip(DAY)
    await club.restart()
    await ana.run("pokerdice start")

    for label in ("Roll", "Auto", "Join"):
        assert "closed" in await club.refusal(ben.press(label, board))


async def test_table_commands_say_when_there_is_no_table(club, ana, ben):
    for command in TABLE_COMMANDS:
        assert "no table" in await club.refusal(ana.run(f"table {command}"))
    for command in ("kick", "host"):
        assert "no table" in await club.refusal(ana.run(f"table {command}", member=ben))


async def test_a_lobby_cannot_be_paused(club, ana):
    await ana.run("aces start")

    for command in ("pause", "resume"):
        assert "Start" in await club.refusal(ana.run(f"table {command}"))


async def test_kick_and_host_name_a_member_who_is_not_seated(club, ana, ben):
    await ana.run("aces start")

    for command in ("kick", "host"):
        assert "Ben isn't seated" in await club.refusal(ana.run(f"table {command}", member=ben))
