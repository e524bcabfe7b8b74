"""Any display name stays plain text."""

import re

import pytest

HOSTILE = [
    "`tick` ```x",
    "**star** ||bar||",
    "__under__ ~~x~~ \\",
    "@everyone @here",
    "<@1456074443980800001> <#1>",
    "[a](https://b.c) <t:1:R>",
    "# big :smile: -# x",
    "> 1. quoted",
    "שלום עולם",
]
LIVE_MARKUP = re.compile(
    r"@everyone|@here|(?<!\\)(<[@#]|<t:1:|\|\||__|~~|```|\]\(|:smile:)|https://b|^> ", re.M
)


async def test_hostile_names_stay_whole_and_inert_on_every_page(club, room):
    members = [club.member(name) for name in HOSTILE]
    await room.gather("pokerdice", *members, rounds=1)
    pages = [room.lobby]
    await members[0].press("Start")
    pages.append(room.board)
    await room.play_out()
    pages += [*room.messages, await members[0].run("standings")]

    for page in pages:
        assert all(page.lines(name) for name in HOSTILE)
        assert not LIVE_MARKUP.search(page.markdown)
        assert not page.pinged and not page.stored.mention_everyone
    assert (await members[0].record())["seats"] == HOSTILE


async def test_hostile_names_are_inert_in_answers_too(club, room, manager, ben):
    host = club.member("@everyone ||x||")
    await room.start("pokerdice", host, ben)

    answers = [
        await ben.press("Roll"),
        await ben.run("table end"),
        await ben.run("stats", member=host),
        await manager.run("settings forget", member=host),
        await host.run("table host", member=host),
        await host.run("table kick", member=host),
    ]

    assert all(host.name in answer and not LIVE_MARKUP.search(answer.markdown) for answer in answers)


async def test_a_name_cannot_pass_for_the_turn_mark(club, room, ana):
    await room.start("pokerdice", ana, club.member("▶ Zed"))

    assert "Ana" in room.board.turn_line and "Zed" in room.board


@pytest.mark.parametrize(
    ("given", "stored"), [("\u202eZed\u2066", "Zed"), ("two\nlines\0", "two lines"), ("\u200f", "Player")]
)
async def test_controls_are_dropped_from_a_name(club, quick_match, ana, given, stored):
    await quick_match(ana, club.member(given))

    assert (await ana.record())["seats"] == ["Ana", stored]


async def test_a_renamed_player_keeps_their_name_for_the_match_and_one_row_after(
    club, room, quick_match, ana, ben
):
    await room.start("pokerdice", ana, ben, rounds=1)
    club.backend.edit_member(room.guild.id, ana.id, {"nick": "Anastasia"})
    assert "Anastasia" not in await room.play_out()

    await ana.press("Rematch")
    await ana.press("Start")
    await room.play_out()

    standings = await ben.run("standings")
    assert len(standings.lines("Ana")) == 1 and "Anastasia" in standings
