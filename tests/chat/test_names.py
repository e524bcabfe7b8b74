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
    for member in members:
        assert member.name[:12] in room.board.turn_line and not LIVE_MARKUP.search(room.board.markdown)
        assert not room.board.pinged and not room.board.stored.mention_everyone
        await member.press("Roll")
        await member.press("Stand")
    pages += [*room.messages, await members[0].run("standings")]

    for page in pages:
        assert all(
            page.lines(name[:12] if page.button("Rematch") or page.button("Start") else name)
            for name in HOSTILE
        )
        assert not LIVE_MARKUP.search(page.markdown)
        assert not page.pinged and not page.stored.mention_everyone
    assert (await members[0].record())["seats"] == HOSTILE


async def test_hostile_names_are_inert_in_answers_too(club, room, manager, moderator, ben):
    host = club.member("@everyone ||x||")
    await room.start("pokerdice", host, ben)

    answers = [
        await ben.press("Roll"),
        await ben.run("table end"),
        await ben.run("stats", member=host),
        await manager.run("settings forget", member=host),
        await host.run("table host", member=host),
        await moderator.run("table kick", member=host),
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


async def test_a_renamed_player_has_their_new_name_from_their_next_press(club, room, ana, ben):
    await room.start("pokerdice", ana, ben, rounds=1)
    club.backend.edit_member(room.guild.id, ana.id, {"nick": "Anastasia"})
    assert "Anastasia" in await room.play_out()

    standings = await ben.run("standings")
    assert len(standings.lines("Ana")) == 1 and "Anastasia" in standings


async def test_a_name_seen_in_any_command_is_not_undone_by_a_match_that_ends_later(club, room, ana, ben, cyd):
    await room.start("pokerdice", ana, ben, rounds=1)
    await room.play_turn()
    club.backend.edit_member(room.guild.id, ana.id, {"nick": "Anastasia"})
    await ana.at(room.neighbour()).run("help")
    await room.play_out()

    assert "Anastasia" in await cyd.run("standings", period="all")


async def test_namesakes_are_told_apart_alike_wherever_both_appear(club, room):
    first, second = club.member("Robin"), club.member("robin\u200b")
    tags = [f"#{member.id % 100:02}" for member in (first, second)]
    await room.gather("pokerdice", first, second, rounds=1)
    assert all(tag in room.lobby for tag in tags)
    await first.press("Start")

    assert f"Robin {tags[0]}'s turn" in await second.press("Roll")
    for member in (first, second):
        await member.press("Roll")
        await member.press("Stand")
    await club.wait(3)
    for page in (room.ending, await first.run("standings")):
        assert all(tag in page for tag in tags)
    assert len(set((await first.record())["seats"])) == 2


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800\u2800", "\u200b\u2060", "\u115f\u1160", "\ufe0f", "\uffa0 \u0301"]
)
async def test_a_name_that_draws_nothing_gets_a_stand_in(club, room, ben, name):
    await room.start("pokerdice", club.member(name), ben)

    assert room.board.turn_line.startswith("▶ Player")


async def test_chat_at_the_table_shows_a_new_name(club, room, ana, ben):
    await room.gather("aces", ana, ben)
    club.backend.guilds[room.guild.id].members[ben.id].nick = "Benedict"

    await ben.chat()

    assert room.lobby.seated == ["Ana", "Benedict"]
