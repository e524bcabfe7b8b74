"""The weekly night."""

import re

import pytest

from tests.chat.club import DAY, HOUR, MINUTE

FRIDAY = {"day": "Friday", "time": "8pm"}


def night_on(page):
    return int(re.search(r"<t:(\d+):F>", page.text)[1])


@pytest.fixture
def come(club, ana):
    """Skips to so many seconds after the next night."""

    async def skip(late=1):
        await club.skip(night_on(await ana.run("evening schedule")) + late - club.now)
        await club.wait(2)

    return skip


async def test_the_night_opens_calls_and_is_hosted_by_the_first_to_join(
    database, club, room, come, manager, ana, ben
):
    role = room.guild.create_role("Dice", mentionable=True)
    await ben.run("pings", calls=True)
    await manager.run("settings timezone", zone="Asia/Tokyo")
    shown = await manager.run("evening schedule", **FRIDAY, role=role)
    assert shown.private and night_on(shown) % DAY == 11 * HOUR and not room.messages

    await come()

    lobby, call = room.messages
    assert lobby.button("Start") and lobby.seated == []
    assert call.pinged == [ben.id] and f"<@&{role.id}>" in call and call.stored.mention_role_ids == [role.id]
    assert "no host yet" in await club.refusal(ana.choose("Mia"))
    await ana.press("Join", call)
    await ana.press("Add computer")
    await ben.press("Join", room.lobby)
    await ana.run("table kick", member=ben)
    await ana.press("Leave")
    assert room.lobby.seated == []
    await ben.press("Join", room.lobby)
    await ana.press("Join", room.lobby)
    assert "Ben · host" in room.lobby
    await club.restart()
    await ben.press("Start")
    assert room.board and not any("dice night" in each for each in room.messages)
    assert night_on(await ana.run("evening schedule")) == night_on(shown) + 7 * DAY


async def test_a_night_is_not_opened_again_by_a_restart_or_another_zone(club, room, come, manager, moderator):
    await manager.run("evening schedule", **FRIDAY)
    await come()
    await moderator.confirm("table end")
    await club.restart()
    await manager.run("evening schedule", **FRIDAY)
    assert "Friday · 20:00" in await manager.run("settings timezone", zone="Atlantic/Azores")
    await club.skip(HOUR)

    assert len(room.messages) == 1


async def test_a_night_is_skipped_if_a_table_is_open_or_the_bot_is_late(club, room, come, manager, ana):
    await manager.run("evening schedule", **FRIDAY)
    await come(late=31 * MINUTE)
    assert not room.messages

    await come(late=-MINUTE)
    await ana.run("mia start")
    await club.wait(2 * MINUTE)
    await ana.press("Leave")
    await club.wait(MINUTE)
    assert ["Mia" in each for each in room.messages] == [True]

    await come(late=-MINUTE)
    await ana.at(room.thread(ana)).run("mia start")
    await club.wait(2 * MINUTE)
    assert not room.lobby

    await come(late=29 * MINUTE)
    assert room.lobby


async def test_it_stops_after_three_nights_in_a_row_with_no_match(
    database, club, room, come, quick_match, manager, ana, ben
):
    await manager.run("evening schedule", **FRIDAY)
    for is_played in (False, False, True, False, False, False):
        await come()
        assert room.lobby
        if is_played:
            await quick_match(ana.at(room.thread(ana)), ben)
        await club.skip(7 * HOUR)
    await club.restart()
    await club.skip(7 * DAY - 7 * HOUR)

    assert ["stopped" in each for each in room.messages] == [False] * 6 + [True]
    assert "no weekly night" in await ana.run("evening schedule")


async def test_anyone_sees_the_night_and_a_manager_stops_it(club, room, manager, ana):
    assert "day: Friday" in await club.refusal(ana.run("evening schedule"))
    assert "Manage Server" in await club.refusal(ana.run("evening schedule", **FRIDAY))
    old = await manager.run("evening schedule", day="mon", time="19.30")
    shown = await manager.run("evening schedule", **FRIDAY)
    assert "UTC" in shown and not (await ana.run("evening schedule")).button("Stop")
    assert "Friday · 20:00" in await manager.run("settings show")

    assert "changed" in await manager.press("Stop", old)
    assert "stopped" in await manager.press("Stop", shown)
    await club.skip(night_on(shown) + 1 - club.now)
    assert not room.messages


async def test_what_cannot_be_read_or_done_is_named(club, room, manager):
    await manager.run("evening schedule", **FRIDAY)
    for options, words in (
        ({"day": "Friday"}, "time: 20:00"),
        (FRIDAY | {"day": "@everyone"}, "`Friday`"),
        (FRIDAY | {"time": "8"}, "`8pm`"),
    ):
        assert words in await club.refusal(manager.run("evening schedule", **options))
    assert "in a channel" in await manager.at(room.thread(manager)).run("evening schedule", **FRIDAY)
    await room.deny_bot("send_messages")
    assert "Send Messages" in await club.refusal(manager.run("evening schedule", **FRIDAY))


async def test_erasing_the_server_ends_its_night_and_its_league(database, club, room, manager):
    shown = await manager.run("evening schedule", **FRIDAY)
    await manager.run("settings league", channel=room.channel)

    await manager.confirm("settings erase")
    await club.skip(night_on(shown) + 1 - club.now)

    assert not room.messages and not any((await club.stored()).values())
