"""Turn pings, the only messages that notify anyone."""

import pytest

from tests.chat.club import MINUTE


@pytest.mark.parametrize(("clock", "due"), [(60, 15), (0, 15), (10, 5)])
async def test_a_late_player_gets_one_ping_that_goes_with_their_turn(
    club, room, endless_aces, ana, ben, clock, due
):
    await endless_aces(ana, ben, clock=clock)
    await club.wait(due - 1)
    assert not room.pings

    await club.wait(1)
    [ping] = room.pings
    assert ping.pinged == [ana.id] and f"/{room.id}/{room.board.id}" in ping
    assert not ping.flags.components_v2 and not ping.flags.silent

    await ana.press("Roll")
    assert not room.pings


async def test_a_ping_is_not_repeated_even_by_a_restart(club, room, endless_aces, ana, ben):
    await endless_aces(ana, ben, clock=0)
    await club.wait(16)
    [ping] = room.pings

    await club.restart()
    await club.wait(5 * MINUTE)
    assert room.pings == [ping]

    await ana.press("Roll")
    assert not room.pings


async def test_a_player_who_has_begun_their_turn_is_not_pinged(club, room, ana, ben):
    await room.start("pokerdice", ana, ben)
    await ana.press("Roll")

    await club.wait(40)

    assert not room.pings


async def test_pings_always_come_as_the_turn_starts_until_set_back(room, endless_aces, ana, ben):
    assert (await ben.run("pings", when="always")).private
    await endless_aces(ana, ben)

    await ana.press("Roll")
    assert [ping.pinged for ping in room.pings] == [[ben.id]]

    await ben.run("pings", when="late")
    await ben.press("Roll")
    await ana.press("Roll")
    assert not room.pings


async def test_pings_never_outlasts_a_restart_and_the_player_is_still_named(
    club, room, endless_aces, ana, ben
):
    await ana.run("pings", when="never")
    await club.restart()
    await endless_aces(ana, ben)

    await club.wait(25)

    assert room.on_turn == ana and not room.pings


async def test_players_on_auto_get_no_ping(club, room, endless_aces, ana, ben):
    await ana.run("pings", when="always")
    await endless_aces(ana, ben, pace="auto")

    await club.wait(20)

    assert not any("<@" in str(request.json) for request in club.env.http_requests)


async def test_a_ping_goes_when_the_table_is_paused_or_ended(club, room, endless_aces, ana, ben):
    await endless_aces(ana, ben)
    await club.wait(16)
    await ben.run("table pause")
    assert not room.pings

    await ben.run("table resume")
    await club.wait(16)
    assert room.pings

    await ana.confirm("table end")
    assert not room.pings
