"""One channel decides the season."""

import csv

import discord
import pytest


@pytest.fixture
async def side(room, quick_match, ana, ben, cyd, dora):
    """Ana wins in the main channel, and Ben in its thread. Cyd and Dora farm the one that this gives."""
    await quick_match(ana, ben)
    await quick_match(ben.at(room.thread(ben)), ana)
    await quick_match(ana, ben)
    await ana.confirm("evening end")
    side = room.neighbour()
    for _ in range(3):
        await quick_match(cyd.at(side), dora)
    await cyd.at(side).confirm("evening end")
    return side


async def test_only_the_league_and_its_threads_count_until_it_is_cleared(
    database, room, side, manager, ana, cyd
):
    everyone = (await ana.run("standings", period="all")).stars
    assert everyone == {"Cyd": 3, "Ana": 2, "Ben": 1, "Dora": 0}

    await manager.run("settings league", channel=room.channel)

    pages = [await ana.run("standings", period=period) for period in ("season", "all")]
    assert [page.stars for page in pages] == [{"Ana": 2, "Ben": 1}] * 2
    pages += [champions := await ana.run("evening champions"), await manager.run("settings show")]
    assert "Ana" in champions and "Cyd" not in champions
    assert all(f"<#{room.id}>" in page for page in pages)
    assert (await cyd.at(side).run("standings")).stars == {"Cyd": 3, "Dora": 0}
    assert (await ana.run("standings", period="month")).stars == everyone

    await manager.run("settings league")

    assert (await ana.run("standings", period="all")).stars == everyone


async def test_closed_seasons_stay_as_they_closed(
    database, room, side, manager, quick_match, ana, ben, cyd, dora
):
    await manager.run("settings league", channel=room.channel)
    await manager.confirm("settings season", name="Spring")
    assert "Ana is the champion" in room.messages[-1] and f"<#{room.id}>" in room.messages[-1]
    await manager.run("settings league")
    await quick_match(dora.at(side), cyd)
    await manager.confirm("settings season", name="Summer")
    await manager.run("settings league", channel=room.neighbour().channel)

    champions = await ana.run("evening champions")
    assert "Ana" in champions.lines("The early days")[0] and "Dora" in champions.lines("Spring")[0]
    assert (await ana.choose("The early days", champions)).stars == {"Ana": 2, "Ben": 1}
    assert "No match counts for the league" in await ana.run("standings", period="all")
    rows = list(csv.DictReader((await manager.run("settings export")).file.decode("utf-8-sig").splitlines()))
    assert {(row["season"], row["league"]) for row in rows} == {("", f"<#{room.id}>"), ("Spring", "")}
    assert {row["evening_channel"] for row in rows} == {f"<#{room.id}>", f"<#{side.id}>"}


async def test_only_channels_that_hold_evenings_are_offered(club):
    [settings] = (each for each in club.backend.commands[None].values() if each["name"] == "settings")
    [league] = (each for each in settings["options"] if each["name"] == "league")

    kinds = [discord.ChannelType(each).name for each in league["options"][0]["channel_types"]]
    assert kinds == ["text", "news", "voice", "stage_voice"]
