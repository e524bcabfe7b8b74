"""Calling players to a lobby."""

from tests.chat.club import MINUTE


async def sign_up(*members):
    for member in members:
        await member.run("pings", calls=True)


async def test_a_call_mentions_those_who_asked_and_are_not_seated(database, club, room, ana, ben, cyd, dora):
    await sign_up(ana, ben, cyd, dora, elsewhere := club.member("Eve", await club.new_server()))
    await dora.run("pings", calls=False)
    await cyd.run("pings", when="never")
    await room.gather("aces", ana, ben)

    call = await ben.press("Call")

    assert not call.private and list(call.pinged) == [cyd.id] and elsewhere.id not in call.pinged
    assert "Ben" in call and str(room.lobby.id) in call


async def test_a_channel_and_a_member_each_wait_30_minutes(club, room, ana, ben, cyd):
    await sign_up(cyd)
    await room.gather("aces", ana)
    await ana.press("Call")
    await sign_up(ben)
    assert "just had a call" in await club.refusal(ana.press("Call"))

    next_door = room.neighbour()
    await next_door.gather("aces", ana)
    assert list((await ana.at(next_door).press("Call")).pinged) == [ben.id]

    for _ in range(2):
        await club.skip(16 * MINUTE)
        await ana.press("Add computer")
    again = await ana.press("Call")
    assert set(again.pinged) == {ben.id, cyd.id} and room.pings == [again]


async def test_with_nobody_to_call_no_wait_begins(club, room, ana, ben):
    await room.gather("aces", ana)
    assert "/pings calls: True" in await club.refusal(ana.press("Call"))
    assert "Join" in await club.refusal(ben.press("Call"))

    await sign_up(ben)

    assert list((await ana.press("Call")).pinged) == [ben.id]


async def test_a_call_goes_when_its_lobby_starts_or_closes(club, room, ana, ben, cyd):
    await sign_up(cyd)
    await room.gather("aces", ana, ben)
    await ana.press("Call")
    await club.restart()
    await ana.press("Start")
    assert not room.pings

    await ana.confirm("table end")
    await club.skip(31 * MINUTE)
    await room.gather("aces", ana)
    await ana.press("Call")
    await ana.press("Leave")
    await club.wait()
    assert not room.pings and not (await club.stored())["tables"]


async def test_notify_me_signs_up_and_stop_signs_off(room, ana, ben, cyd):
    await sign_up(ben)
    await room.gather("aces", ana)
    await ana.press("Call")
    await cyd.run("pings", when="always")

    answer = await cyd.press("Notify me")
    assert answer.private and "I'll mention you" in await cyd.run("pings")
    assert b'"calls": true' in (await cyd.run("privacy export")).file

    await cyd.press("Stop", answer)
    choices = await cyd.run("pings")
    assert "won't mention you" in choices and "each of your turns" in choices
