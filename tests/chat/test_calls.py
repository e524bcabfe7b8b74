"""Calling players to a lobby."""

import pytest
from simcord.enums import ChannelType

from tests.chat.club import MINUTE
from tests.chat.hiding import hidden_beside, role_of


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
    assert "Ben" in call and "https:" not in call and call.offers("Join", "Notify me")


async def test_join_on_a_call_takes_a_seat_although_the_lobby_has_moved(room, ana, ben):
    await sign_up(ben)
    await room.gather("aces", ana)
    call = await ana.press("Call")
    await ana.run("table show")

    answer = await ben.press("Join", call)

    assert answer.private and str(room.lobby.id) in answer
    assert room.lobby.id > call.id and room.lobby.seated == ["Ana", "Ben"]


async def test_a_private_thread_has_no_calls(club, room, ana, ben):
    await sign_up(ben)
    thread = room.thread(ana, ChannelType.PRIVATE_THREAD)
    club.backend.add_thread_member(thread.id, club.backend.bot_user.id)
    await thread.gather("aces", ana)
    old_button = thread.lobby.button("Join")["custom_id"].replace("join", "call")

    assert "private thread" in await club.refusal(ana.at(thread).press_id(old_button, thread.lobby))
    assert not thread.pings and not thread.lobby.button("Call")


@pytest.mark.parametrize("in_a_thread", [False, True])
async def test_only_those_who_could_see_a_call_wait(club, room, ana, ben, in_a_thread):
    insider = club.member("Ina", manage_nicknames=True)
    await sign_up(ben, insider)
    hidden = await hidden_beside(room, ana, role_of(insider))
    hidden = hidden.thread(ana) if in_a_thread else hidden
    await hidden.gather("aces", ana)
    assert insider.id in (await ana.at(hidden).press("Call")).pinged
    assert "just had a call" in await ana.at(hidden).press("Call")

    await room.gather("aces", ana)

    assert list((await ana.press("Call")).pinged) == [ben.id]


async def test_those_who_cannot_see_a_channel_do_not_fill_its_every_call(
    club, room, ana, ben, cyd, monkeypatch
):
    monkeypatch.setattr("bot.store.members.calls.MOST_CALLED", 1)
    await sign_up(ben, cyd)
    hidden = await hidden_beside(room, ana, cyd)
    await hidden.gather("aces", ana)
    assert list((await ana.at(hidden).press("Call")).pinged) == [ben.id]

    for _ in range(2):
        await club.skip(16 * MINUTE)
        await ana.at(hidden).press("Add computer")

    assert list((await ana.at(hidden).press("Call")).pinged) == [cyd.id]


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
