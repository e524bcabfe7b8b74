"""Dealing a crowd into tables in threads."""

import re

import pytest
from simcord.builders import ChannelHandle

from bot.demo.club import MEMBERS
from tests.chat.club import Room
from tests.text import made_up


@pytest.fixture(autouse=True)
def unpaced(monkeypatch):
    """SimCord cannot come to rest while a call waits its turn on a clock that stands still."""
    monkeypatch.setattr("bot.chat.transport.pacer.BURST", 100)


@pytest.fixture
def crowd(club):
    return [club.member(name) for name in (*MEMBERS, "Mo", "Ned")]


def threads_of(room):
    """Those to which the channel's last message links."""
    club, ids = room.club, re.findall(r"<#(\d+)>", room.messages[-1].markdown)
    return [Room(club, ChannelHandle(club.env, room.guild, club.backend.channels[int(id)])) for id in ids]


async def split(room, *members, game="aces", **options):
    await room.gather(game, *members, **options)
    await members[0].press("Split")
    await room.club.wait(3)
    return threads_of(room)


@pytest.mark.parametrize(("count", "sizes"), [(8, [4, 4]), (12, [6, 6]), (14, [5, 5, 4])])
async def test_everyone_gets_one_seat_at_even_tables_of_the_same_game(room, crowd, count, sizes):
    threads = await split(room, *crowd[:count], dice=2)

    seated = [thread.lobby.seated for thread in threads]
    assert list(map(len, seated)) == sizes
    assert sorted(name for each in seated for name in each) == sorted(each.name for each in crowd[:count])
    assert seated[0] != [each.name for each in crowd[:count]][:: len(sizes)]
    assert all("Aces" in thread.lobby and "2 dice" in thread.lobby for thread in threads)
    assert all(
        re.search(f"{thread.id}>\n{names[0]}", room.messages[-1].text)
        for thread, names in zip(threads, seated, strict=True)
    )
    assert not room.lobby and not room.pings


async def test_the_tables_share_a_podium_and_the_next_split_uses_their_threads(database, club, room, crowd):
    crowd = crowd[:8]
    threads = await split(room, *crowd, game="pokerdice", rounds=1, ties="rolloff")
    for thread in threads:
        host = next(each for each in crowd if each.name == thread.lobby.seated[0]).at(thread)
        await host.press("Start")
        await thread.play_out()
    assert len((await crowd[0].run("standings")).stars) == 8
    await host.press("Rematch")  # A lobby that is left behind makes way.
    await club.restart()

    again = await split(room, *crowd, game="mia")

    assert [each.id for each in again] == [each.id for each in threads]
    assert all("Mia" in each.lobby for each in again)
    await crowd[0].confirm("evening end")
    assert "2 matches played" in room.messages[-1]


async def test_a_thread_in_which_others_play_or_wait_is_left_to_them(room, crowd):
    first, second = await split(room, *crowd[:8])
    staying = next(each for each in crowd if each.name == first.lobby.seated[0])
    before = first.lobby

    again = await split(room, *(each for each in crowd[:9] if each != staying))

    assert again[0].id == second.id and again[1].id not in (first.id, second.id) and first.lobby == before


async def test_a_game_from_the_menu_is_fitted_to_each_table(room, crowd):
    await room.gather("aces", *crowd[:12])
    await crowd[0].choose("Liar's Dice")
    await crowd[0].press("Split")
    await room.club.wait(3)

    assert ["Fitted to 6 players" in each.lobby for each in threads_of(room)] == [True, True]


async def test_it_takes_eight_the_host_and_the_permission(club, room, crowd):
    await room.gather("aces", *crowd[:7])
    assert not room.lobby.button("Split")
    await crowd[7].press("Join")
    offered = room.lobby

    assert "Only the host" in await club.refusal(crowd[1].press("Split"))
    await room.deny_bot("create_public_threads")
    assert "Create Public Threads" in await club.refusal(crowd[0].press("Split"))
    await room.deny_bot()
    await crowd[7].press("Leave")
    assert "8 players" in await club.refusal(crowd[0].press("Split", offered))


async def test_a_thread_and_a_lone_member_are_offered_none(room, crowd):
    await room.gather("aces", crowd[0], computers=7)
    await (thread := room.thread(crowd[0])).gather("aces", *crowd[:8])

    assert not room.lobby.button("Split") and not thread.lobby.button("Split")


async def test_a_split_leaves_nothing_behind_an_erasure(database, club, room, crowd, manager):
    await split(room, *crowd[:9])

    await crowd[8].confirm("privacy forget")
    assert str(crowd[8].id) not in str(await club.stored())
    await manager.confirm("settings erase")
    await club.wait(10)
    assert not any((await club.stored()).values())


async def test_no_english_from_the_schedule_to_the_split(club, room, monkeypatch):
    members = [club.member(letter * 3, manage_guild=True) for letter in "БГДЖЗЛПФЦ"]
    shown = await members[0].run("evening schedule", day="Friday", time="20:00")
    await members[1].run("pings", calls=True)
    made_up.speak_it(monkeypatch)
    await club.skip(int(re.search(r"<t:(\d+):F>", shown.text)[1]) + 1 - club.now)
    await club.wait(2)
    seen = [*room.messages, await members[0].run("evening schedule")]
    for member, action in (*((each, "join") for each in members), (members[0], "split")):
        seen.append(lobby := next(each for each in room.messages if ":start:" in str(each.buttons)))
        await member.press_id(
            next(each["custom_id"] for each in lobby.buttons if f":{action}:" in each["custom_id"]), lobby
        )
    await club.wait(3)

    assert len(threads_of(room)) == 2
    assert not made_up.english_in(" ".join(each.markdown for each in (*seen, *room.messages)))
