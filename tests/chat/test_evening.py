"""Six friends play an evening of Aces, and nobody minds the bot."""

import random

from tests.chat.club import HOUR


async def test_an_evening_runs_itself_past_a_latecomer_a_wanderer_a_sleepy_host_and_chat(
    club, room, ana, ben, cyd, dora
):
    """Ana hosts and goes to bed, Ben wanders off, Cyd comes late, Dora presses and two are on Auto."""
    eli, flo = club.member("Eli"), club.member("Flo")
    await room.start("aces", ana, ben, dora, eli, flo, mode="evening")
    heading, chance, began = room.messages[0], random.Random(1), club.now
    pressing, pinged, boards, chat = [ana, ben, dora], {}, set(), 0
    for member in (eli, flo):
        await member.press("Auto")

    async def play_until(done):
        nonlocal chat
        while not done():
            assert club.now - began < 2 * HOUR
            if chance.random() < 0.2:
                await chance.choice([dora, eli, flo]).chat(2)
                chat += 2
            if (board := room.board) is not None:
                boards.add(board.id)
            if board is not None and (member := room.on_turn) in pressing:
                await member.press("Roll", board)
            else:
                await club.wait(4)
                pinged.update({ping.id: ping.pinged for ping in room.pings})

    def in_round(number):
        return lambda: room.board is not None and room.board.round >= number

    await play_until(in_round(2))
    pressing.remove(ben)
    await play_until(in_round(3))
    assert "round 4" in await cyd.press("Join")
    pressing.append(cyd)
    await play_until(in_round(4))
    assert "Cyd" in room.board and "away" in room.board.lines("Ben")[-1]
    await ana.run("table leave")
    assert "Ben" in room.board.lines("host")[0]
    await play_until(lambda: room.ending is not None)

    record = await dora.record()
    assert record["ended"] == "finished" and record["seats"][record["winners"][0]] != "Ana"
    assert list(pinged.values()) == [[ben.id]] * 2
    first, *results, ending = room.messages
    assert first == heading and ending.files and not room.boards
    assert [result.round for result in results] == list(range(1, len(record["rounds"]) + 1))
    assert len(boards) > len(results) and len(room.channel.history()) == len(room.messages) + chat
    lives_lost = sum(row.lives_lost for row in (await dora.run("standings")).standings.values())
    assert lives_lost == len(results)
    lobby = await dora.press("Rematch")
    assert lobby.seated == ["Dora", "Eli", "Flo", "Cyd"]
