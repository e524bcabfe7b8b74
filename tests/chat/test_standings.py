"""`/standings` for the evening, the month and all time."""

from datetime import UTC, datetime

import pytest
from sqlalchemy import insert, select

from bot.store.results import tallies
from bot.store.schema import players, seats
from tests.chat.club import DAY, HOUR

pytestmark = pytest.mark.usefixtures("database")


async def wins(member, **options):
    return {name: row.wins for name, row in (await member.run("standings", **options)).standings.items()}


async def test_the_order_is_stars_then_wins_then_rounds_and_equals_share_a_place(
    club, room, quick_match, endless_aces, load_dice, ana, ben, cyd, dora
):
    assert "No match" in await ana.run("standings")
    await quick_match(dora, ana, ben, cyd, club.member("Eli"))
    await endless_aces(ana, ben, mode="loses", dice=1)
    load_dice("11")
    await room.play_out()
    load_dice("66666 12346")
    await room.start("pokerdice", cyd, ana)
    await room.play_to_round(2)
    await club.member("Mona", manage_messages=True).confirm("table end")

    answer = await ana.run("standings")

    assert not answer.private and not answer.buttons
    assert list(answer.standings.items()) == [
        ("Dora", (1, 1, 1, 1, 0)),
        ("Ana", (2, 2, 0, 0, 0)),
        ("Cyd", (3, 1, 0, 1, 0)),
        ("Eli", (3, 1, 0, 0, 0)),
        ("Ben", (3, 2, 0, 0, 1)),
    ]
    assert answer.stars == {"Dora": 4, "Ana": 1, "Cyd": 0, "Eli": 0, "Ben": 0}
    assert await wins(ana, game="aces") == await wins(ana, game="aces", period="all") == {"Ana": 0, "Ben": 0}


async def test_the_evening_shows_the_open_match(room, load_dice, ana, ben):
    load_dice("66666 22346")
    await room.start("pokerdice", ana, ben, mode="points")
    await room.play_to_round(2)

    answer = await ben.run("standings")

    assert "50 points" in answer.lines("Ana")[0] and "Matches that have ended" in answer
    assert "Ana" not in await ben.run("standings", game="aces")


async def test_play_across_midnight_and_a_clock_change_is_one_evening_that_shows_next_morning(
    club, quick_match, ana, ben
):
    ten_pm = datetime(2026, 3, 28, 22, tzinfo=UTC).timestamp()  # Europe's clocks go forward at 01:00.
    await club.skip(ten_pm - club.now - 6.1 * HOUR)
    await quick_match(ben, ana)
    for gap in (6.1 * HOUR, 3 * HOUR):
        await club.skip(gap)
        await quick_match(ana, ben)

    tonight = await ana.run("standings")
    await club.skip(9 * HOUR)
    morning = await ana.run("standings")

    assert tonight.standings == morning.standings == {"Ana": (1, 2, 2, 2, 0), "Ben": (2, 2, 0, 0, 0)}
    assert "<t:" not in tonight and f"<t:{int(ten_pm) // 100}" in morning

    await ana.room.start("aces", ana, ben)
    assert await wins(ana) == {}


async def test_the_evening_is_the_channels_and_month_and_all_are_the_servers(
    club, room, quick_match, ana, ben
):
    await quick_match(ana, ben)
    await club.skip(29.9 * DAY)
    await quick_match(ben.at(room.neighbour()), ana)
    elsewhere = await club.new_server()
    await quick_match(ana.at(elsewhere), computers=1)

    assert await wins(ana) == {"Ana": 1, "Ben": 0}
    assert await wins(ana, period="month") == {"Ana": 1, "Ben": 1}

    await club.skip(0.2 * DAY)
    assert await wins(ana, period="month") == {"Ana": 0, "Ben": 1}
    assert await wins(ana, period="all") == {"Ana": 1, "Ben": 1}


async def test_computers_cannot_be_farmed(room, quick_match, ana, ben):
    await quick_match(ana, computers=1)
    await room.start("pokerdice", ana, computers=1)
    await ben.press("Join")
    await ana.confirm("table end")
    assert (await wins(ana))["Ana"] == 1 and await wins(ana, period="all") == {}

    await quick_match(ana, ben, computers=1)

    assert await wins(ana, period="all") == await wins(ana, period="month") == {"Ana": 1, "Ben": 0}


async def test_a_leader_who_left_the_server_keeps_their_name_until_a_manager_erases_it(
    room, quick_match, ana, ben, manager
):
    await quick_match(ana, ben)
    room.guild.remove_member(ana.actor)
    assert await wins(ben, period="all") == {"Ana": 1, "Ben": 0}

    await manager.confirm("settings forget", member=ana.actor.user)

    assert await wins(ben, period="all") == {"Former player": 1, "Ben": 0}


async def add_crowd(club, round_wins):
    """Seat a copy of the one loser so far for each of these scores, under a name that is long to escape."""
    [loser] = await club.database.read(select(seats).where(seats.c.wins == 0))
    crowd = [{"player_id": 1000 + n, "name": f"{n:03}".ljust(32, "_")} for n in range(len(round_wins))]
    rows = [
        loser._asdict() | each | {"seat": each["player_id"], "stars": 1, "wins": 1, "round_wins": score}
        for each, score in zip(crowd, round_wins, strict=True)
    ]
    async with club.database.transaction() as connection:
        await connection.execute(insert(seats), rows)
        await tallies.add(connection, seats.c.seat >= 1000)
        await connection.execute(insert(players), [each | {"guild_id": loser.guild_id} for each in crowd])


async def test_five_hundred_players_fit_on_pages_that_each_show_the_askers_own_row(
    club, quick_match, ana, ben
):
    await quick_match(ana, ben)
    await add_crowd(club, [*range(2, 38), *[0] * 462])

    pages = [await ana.run("standings", period="all")]
    while pages[-1].offers("Next"):
        pages.append(await ana.press("Next", pages[-1]))

    assert all(page.id == pages[0].id and len(page.markdown) <= 4000 for page in pages)
    assert all(page.standings["Ana"].place == 1 and len(page.lines("Ana")) == 1 for page in pages)
    assert len({name for page in pages for name in page.standings}) == 500
    assert not pages[0].offers("Previous") and await ana.press("Previous", pages[-1]) == pages[-2]

    copy = await club.refusal(ben.press("Next", pages[0]))
    assert copy.standings["Ben"].place == 500
    assert (await ben.press("Previous", copy)).id == copy.id


async def test_a_closed_evening_is_not_called_tonight_and_a_voided_one_is_empty(
    quick_match, ana, ben, moderator
):
    earlier = await quick_match(ana, ben)
    await ana.confirm("evening end")
    for closed in (await ana.press("Standings", earlier), await ana.run("standings")):
        assert "The evening of" in closed and "Tonight" not in closed and "is over" in closed
    await quick_match(ben, ana)
    assert "The evening of" in await ana.press("Standings", earlier)
    assert "Tonight" in await ana.run("standings")

    await moderator.confirm("table void", match=2)
    assert "No result counts" in await ana.run("standings")


async def test_a_void_is_announced_even_if_its_question_has_gone(env, room, quick_match, ana, ben, moderator):
    await quick_match(ana, ben)
    question = await moderator.run("table void", match=1)
    env.inject_error("POST", "/interactions/*/callback", status=404, code=10008)

    await moderator.press("Confirm", question)

    assert "Mona voided match 1" in room.messages[-1]


async def test_figures_that_look_odd_give_their_reason(room, quick_match, ana, ben):
    await room.start("pokerdice", ana, ben)
    await room.play_to_round(2)
    await room.club.skip(13 * HOUR)
    answer = await ana.run("standings")
    assert "in 0 matches" in answer and "abandoned" in answer

    await quick_match(ana, computers=1)
    answer = await ana.run("standings")
    assert answer.stars["Ana"] == 0 and "Computers give none" in answer
