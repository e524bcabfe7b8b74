"""A board or lobby that is buried, old or deleted comes back at the foot of the channel."""

from simcord.results import ResponseMessage

from tests.chat.club import MINUTE


def is_at_the_foot(room, message):
    return room.channel.last_message.id == message.id


async def delete(moderator, message):
    await moderator.actor.delete(ResponseMessage(moderator.club.env, message.stored))
    await moderator.club.wait()


async def test_a_board_under_six_messages_moves_silently_at_the_change_of_turn(room, endless_aces, ana, ben):
    await endless_aces(ana, ben)
    first = room.board
    await ben.chat(5)
    await ana.press("Roll")
    assert room.board.id == first.id

    await ana.chat()
    assert room.board.id == first.id
    await ben.press("Roll")

    [board] = room.boards
    assert is_at_the_foot(room, board) and board.flags.silent and room.on_turn == ana


async def test_a_board_never_moves_in_mid_turn_and_takes_its_reactions_along(room, ana, ben):
    await room.start("pokerdice", ana, ben)
    first = await ana.press("Roll")
    await ben.chat(8)

    await ana.press("A")
    await ana.press("Roll")
    assert room.board.id == first.id

    await ana.press("Stand")
    assert is_at_the_foot(room, room.board) and len(room.board.reactions) == 5
    await ben.press("Roll")
    await ben.react("🇨")
    assert room.board.held == "C"


async def test_a_board_moves_at_most_once_in_thirty_seconds(club, room, endless_aces, ana, ben):
    await endless_aces(ana, ben, clock=0)
    await ben.chat(6)
    await room.play_turn()
    moved = room.board

    await ben.chat(6)
    await room.play_turn()
    assert room.board.id == moved.id

    await club.wait(30)
    await room.play_turn()
    assert is_at_the_foot(room, room.board)


async def test_a_board_fifty_minutes_old_is_replaced(club, room, endless_aces, ana, ben):
    await endless_aces(ana, ben, clock=0)
    first = room.board
    await club.wait(49 * MINUTE)
    await room.play_turn()
    assert room.board.id == first.id

    await club.wait(MINUTE)
    await room.play_turn()

    assert [board.id > first.id for board in room.boards] == [True]


async def test_resume_brings_a_buried_board_down(room, endless_aces, ana, ben):
    await endless_aces(ana, ben)
    await ana.run("table pause")
    await ben.chat(6)

    await ben.press("Resume")

    assert is_at_the_foot(room, room.board) and len(room.boards) == 1


async def test_table_show_brings_the_board_down_as_it_is(room, ana, ben, cyd):
    await room.start("pokerdice", ana, ben)
    await ana.press("Roll")
    before = await ana.press("D")
    await ben.chat()

    await cyd.run("table show")

    [board] = room.boards
    assert is_at_the_foot(room, board) and (board.text, board.buttons) == (before.text, before.buttons)
    await ana.react("🇦")
    assert room.board.held == "AD"


async def test_a_deleted_board_comes_back(room, endless_aces, ana, ben, moderator):
    await endless_aces(ana, ben)
    before = room.board

    await delete(moderator, before)

    assert room.board.text == before.text
    await ana.press("Roll")
    assert room.on_turn == ben


async def test_a_purged_channel_gets_one_new_board_with_the_same_state(club, room, ana, ben):
    await room.start("pokerdice", ana, ben)
    await ana.press("Roll")
    before = await ana.press("A")
    await ben.chat(3)

    club.backend.bulk_delete_messages(room.id, [message.id for message in room.channel.history()])
    await club.wait(5)

    assert [message.text for message in room.messages] == [before.text]


async def test_a_buried_lobby_moves_with_its_seal_and_only_its_newest_copy_starts(club, room, ana, ben):
    await room.gather("aces", ana, ben)
    old = room.lobby

    await ben.chat(6)

    [new] = room.messages
    assert is_at_the_foot(room, new) and new.text == old.text
    assert "newest" in await club.refusal(ana.press("Start", old))
    await ana.press("Start")
    await ana.confirm("table end")
    assert (await ana.record())["salt"] == str(new.id)


async def test_a_deleted_lobby_comes_back_with_its_seats_and_seal(room, ana, ben, moderator):
    await room.gather("aces", ana, ben)
    before = room.lobby

    await delete(moderator, before)

    assert [message.text for message in room.messages] == [before.text]
    await ben.press("Start")
    assert room.board is not None


async def test_table_show_brings_a_lobby_down(room, ana):
    old = await ana.run("aces start")

    new = await ana.run("table show")

    assert room.messages == [new] and new.hashes == old.hashes and new.id != old.id
