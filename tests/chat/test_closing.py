"""Ending an evening or a season, and looking back on them."""

import asyncio
import csv
import json

import pytest

from tests.chat.club import HOUR
from tests.store.history import played


def podiums(room):
    return [message for message in room.messages if message.button("Notify me")]


def stars_in(message):
    rows = [line.split(" · ") for line in message.text.splitlines() if "★" in line and "🏆" not in line]
    return {row[-2]: int(row[-1].split()[1]) for row in rows}


async def test_an_evening_ends_once_with_its_podium(database, club, room, quick_match, ana, ben, cyd, dora):
    assert "no evening to end" in await club.refusal(ana.run("evening end"))
    await quick_match(ana, ben, cyd, computers=1)
    assert "Only someone who played" in await club.refusal(dora.run("evening end"))
    stars = stars_in(await dora.run("standings"))
    questions = [await member.run("evening end") for member in (ben, cyd)]

    await ben.press("Confirm", questions[0])
    [podium] = podiums(room)
    assert "Ana is the champion" in podium and "Ben closed the evening · 1 match played" in podium
    assert stars_in(podium) == stars and set(stars) == {"Ana", "Ben", "Cyd"}
    assert "Best hand · Ana" in podium and podium.files and not podium.pinged
    assert "closed already" in await club.refusal(cyd.press("Confirm", questions[1]))
    assert stars_in(await dora.run("standings")) == stars
    assert "Ana · ★ 2" in await dora.run("evening history")

    await room.start("aces", ben, dora)
    assert stars_in(await dora.run("standings")) == {}
    assert "still running" in await club.refusal(ben.run("evening end"))
    await club.member("Mona", manage_messages=True).confirm("table end")
    await quick_match(ben, dora)
    assert stars_in(await dora.run("standings")) == {"Ben": 1, "Dora": 0}


async def test_someone_who_joined_but_was_never_dealt_in_cannot_end_the_evening(
    club, room, ana, ben, dora, moderator
):
    await room.start("pokerdice", ana, ben)
    assert "round 2" in await dora.press("Join")
    await moderator.confirm("table end")

    assert "Only someone who played" in await club.refusal(dora.run("evening end"))
    assert (await ben.run("evening end")).offers("Confirm")


async def test_an_evening_lasts_for_as_long_as_a_match_of_it_is_open(club, room, quick_match, ana, ben):
    await quick_match(ana, ben)
    await room.start("aces", ana, ben, clock=0)
    await club.skip(7 * HOUR)

    assert "Tonight" in await ana.run("standings")
    assert "No evening is over" in await ana.run("evening history")
    assert "Nobody holds" in await ana.run("evening champions")


async def test_two_confirms_at_once_post_one_podium_and_equals_share(club, room, quick_match, ana, ben):
    await quick_match(ana, ben)
    stale = await ana.run("evening end")
    await quick_match(ben, ana)
    assert "Play has gone on" in await club.refusal(ana.press("Confirm", stale))

    asked = [(member, await member.run("evening end")) for member in (ana, ben)]
    await asyncio.gather(
        *(club.press_as_drawn(who.actor, each, each.button("Confirm")["custom_id"]) for who, each in asked)
    )
    await club.wait()
    [podium] = podiums(room)
    assert "Ana and Ben share the title" in podium


async def test_a_podium_needs_posting_but_not_a_picture(club, room, quick_match, ana, ben, moderator):
    await quick_match(ana, ben)
    await room.deny_bot("send_messages")
    assert "can't post the podium" in await club.refusal(moderator.run("evening end"))
    await room.deny_bot("attach_files")
    await moderator.confirm("evening end")
    [podium] = podiums(room)
    assert "Mona closed" in podium and not podium.files


async def test_titles_follow_the_gap_voids_and_erasure(database, club, quick_match, ana, ben, cyd, moderator):
    await quick_match(ana, ben, cyd)
    await quick_match(ben, cyd)
    assert "No evening is over" in await ana.run("evening history")
    assert "Nobody holds" in await ana.run("evening champions")
    await club.skip(6 * HOUR)
    assert "closed by itself" in await club.refusal(ana.run("evening end"))
    assert "Ana · ★ 2" in await ana.run("evening history")

    await moderator.confirm("table void", match=1)
    assert "1 · Ben · 1 evening" in await ana.run("evening champions")
    opened = await ana.choose("Evening 1", await ana.run("evening history"))
    assert stars_in(opened) == {"Ben": 1, "Cyd": 0} and "🏆 Ben" in opened
    assert opened.lines("Match ") == ["~~Match 1 · Poker Dice~~ · voided", "Match 2 · Poker Dice"]

    await ben.confirm("privacy forget")
    assert "vacant" in await ana.press("All evenings", opened)
    assert "Nobody holds" in await ana.run("evening champions")


async def test_a_season_closes_once_and_keeps_its_winner(
    database, club, room, quick_match, ana, ben, manager
):
    await quick_match(ana, ben)
    first, second = [
        await manager.run("settings season", name=name) for name in ("=*Spring*: @everyone", "B")
    ]
    assert "Manage Server" in await club.refusal(ana.press_id("d1:season:0:Mine", room.ending))
    await manager.press("Confirm", first)
    assert "closed already" in await club.refusal(manager.press("Confirm", second))
    [podium] = podiums(room)
    assert (
        "Ana is the champion" in podium
        and "=*Spring*: @everyone" in podium
        and not podium.pinged
        and podium.files
    )

    await quick_match(ben, ana)
    assert stars_in(await ana.run("standings", period="season")) == {"Ben": 1, "Ana": 0}
    await manager.confirm("settings season", name="Summer")
    assert "Ben is the champion" in podiums(room)[1] and "1 match played" in podiums(room)[1]
    spring, early = (await ana.run("evening champions")).lines("🏆")
    assert "Spring" in spring and "Ben" in spring and "Ana" in early
    rows = csv.DictReader((await manager.run("settings export")).file.decode("utf-8-sig").splitlines())
    assert [row["season"] for row in rows] == ["", "", *["'=*Spring*: @everyone"] * 2]


@pytest.mark.parametrize(("name", "why"), [("x" * 33, "at most 32"), ("\u200b", "can be seen")])
async def test_a_bad_name_for_a_season(club, manager, name, why):
    assert why in await club.refusal(manager.run("settings season", name=name))


async def test_closings_are_exported_and_erased(club, room, quick_match, ana, ben, moderator, manager):
    await quick_match(ana, ben)
    await moderator.confirm("evening end")
    [server] = json.loads((await moderator.run("privacy export")).file)["servers"]
    assert [each["channel"] for each in server["evenings_closed"]] == [f"<#{room.id}>"]
    await moderator.confirm("privacy forget")
    stored = await club.stored()
    assert stored["evenings"] and str(moderator.id) not in str(stored) and "Mona" not in str(stored)

    await manager.confirm("settings season", name="Spring")
    await manager.confirm("settings erase")
    assert not any((await club.stored()).values())


async def test_erasing_a_server_calls_off_the_podium_that_it_was_owed(env, club, room, manager):
    env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=2)
    await manager.confirm("settings season", name="Spring")
    assert (await club.stored())["owed"] and not podiums(room)

    await manager.confirm("settings erase")
    assert not any((await club.stored()).values())

    await manager.confirm("settings season", name="Summer")
    await club.wait(20)
    [podium] = podiums(room)
    assert "Summer" in podium


async def test_long_histories_are_paged(club, room, ana, ben, manager):
    here = {"guild": room.guild.id, "channel": room.id}
    for evening, matches in enumerate((11, *[1] * 8)):
        for match in range(matches):
            await played(
                club.database,
                {1: {"stars": 1}, 2: {"stars": 0}},
                at=(evening * 7 * HOUR + match * 2 + 1) * 1000,
                **here,
            )
    older = await ana.press("Next", await ana.run("evening history"))
    assert "page 2 of 2" in older and len(older.lines("Evening ")) == 1
    rest = await ana.press("Next", await ana.choose("Evening 1", older))
    assert rest.lines("Match ") == ["Match 11 · Aces"] and stars_in(rest) == {"Player 1": 11, "Player 2": 0}
    assert "page 2 of 2" in await ana.press("All evenings", rest)

    for season in range(7):
        await manager.confirm("settings season", name=f"Season {season}")
    champions = await ana.run("evening champions")
    assert len(champions.lines("No champion")) == 6 and "Player 1 · 9 evenings" in champions
    own_copy = await ben.press("Next", champions)
    assert own_copy.private and "The early days · 🏆 Player 1 · ★ 19" in own_copy


async def test_a_forgotten_leader_stays_first_everywhere_and_the_vacant_title_says_why(
    room, quick_match, ana, ben, cyd, dora
):
    await quick_match(ana, ben, cyd, dora)
    await ana.confirm("privacy forget")

    ending = await quick_match(ben, cyd)
    standings = await ben.run("standings")
    await ben.confirm("evening end")

    [podium] = podiums(room)
    assert "Former player leads the evening with ★ 3" in ending
    for page in (standings, podium):
        assert page.lines(" · ★")[:2] == ["1 · Former player · ★ 3 🥇", "2 · Ben · ★ 1 🥈"]
        assert "erased" in page
    assert "The title is vacant" in podium


async def test_a_podium_counts_its_own_evening_and_no_voided_match_or_computer(
    room, quick_match, ana, ben, moderator, manager
):
    await quick_match(ben, ana)
    await ana.confirm("evening end")
    await quick_match(ben, ana)
    await moderator.confirm("table void", match=2)
    await quick_match(ana, ben, computers=1)

    await ana.confirm("evening end")
    await manager.confirm("settings season", name="Spring")

    _, evening, season = podiums(room)
    assert stars_in(evening) == {"Ana": 1, "Ben": 0} and "1 match played" in evening
    assert stars_in(season) == {"Ana": 1, "Ben": 1} and "2 matches played" in season


async def test_a_crowded_podium_keeps_the_rest_a_press_away(club, room, quick_match, load_dice, ana):
    guests = [club.member(f"Guest {letter}") for letter in "ABCDEFGHI"]
    for _ in range(2):  # Luck takes ten dice.
        load_dice("66666" + "12345" * len(guests))
        await room.start("pokerdice", ana, *guests, rounds=1)
        await room.play_out()
    await ana.confirm("evening end")
    [podium] = podiums(room)
    assert "Best hand" in podium and "five sixes" not in podium and "Guest I" not in podium
    await quick_match(*guests[:2])

    awards, standings = [await guests[-1].press(label, podium) for label in ("Awards", "Standings")]

    assert awards.private and "10 of 10 dice showed a 6; 1.7 is average" in awards
    assert "Best hand · Ana\nFive sixes" in awards
    assert standings.private and len(standings.stars) == 10


async def test_a_crowded_seasons_podium_opens_that_seasons_standings(club, room, ana, ben, manager):
    here = {"guild": room.guild.id, "channel": room.id}
    await played(club.database, {player: {"stars": player} for player in range(1, 15)}, **here)
    await manager.confirm("settings season", name="Spring")
    await played(club.database, {1: {"stars": 99}, 2: {"stars": 0}}, at=int(club.now + 1) * 1000, **here)
    [podium] = podiums(room)

    first = await ben.press("Standings", podium)
    second = await ben.press("Next", first)

    assert "4 more played" in podium and first.private and "The early days" in second
    assert (len(first.stars), second.stars) == (12, {"Player 2": 2, "Player 1": 1})
    assert "no longer" in await club.refusal(ana.press_id("d1:page:0:closed::1:1", podium))
