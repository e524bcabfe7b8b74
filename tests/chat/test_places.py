"""Threads, forum posts and voice chats, and the bot's permissions in them."""

from urllib.parse import parse_qs, urlparse

import discord
import pytest
from simcord.enums import ChannelType

from tests.chat.club import MINUTE

DOCUMENTED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    add_reactions=True,
    read_message_history=True,
    attach_files=True,
    connect=True,
)


async def test_tables_in_a_channel_its_thread_a_forum_post_and_a_voice_chat_are_independent(room, ana, ben):
    places = [room, room.thread(ana), room.neighbour("forum").thread(ana), room.neighbour("voice")]
    for place in places:
        await place.start("pokerdice", ana, ben, rounds=1)

    for finished, place in enumerate(places, 1):
        others = [other.board for other in places[finished:]]
        assert f"match {finished}" in await place.play_out()
        assert [other.board for other in places[finished:]] == others
        assert ("2 matches" if place is places[1] else "1 match ") in await ana.at(place).run("standings")


@pytest.mark.parametrize(
    ("place", "permission", "name"),
    [
        ("text", "view_channel", "View Channel"),
        ("text", "send_messages", "Send Messages"),
        ("thread", "send_messages_in_threads", "Send Messages in Threads"),
        ("voice", "connect", "Connect"),
    ],
)
async def test_a_missing_permission_is_named_and_no_table_opens(club, room, ana, place, permission, name):
    channel = room.neighbour("voice") if place == "voice" else room
    here = channel.thread(ana) if place == "thread" else channel
    await channel.deny_bot(permission)

    assert name in await club.refusal(ana.at(here).run("aces start"))

    await channel.deny_bot()
    assert (await ana.at(here).run("aces start")).offers("Start")


async def test_a_thread_needs_no_right_to_send_in_its_channel(room, quick_match, ana, ben):
    await room.deny_bot("send_messages")

    assert "Ana wins" in await quick_match(ana.at(room.thread(ana)), ben)


@pytest.mark.parametrize("permission", ["add_reactions", "read_message_history", "attach_files"])
async def test_play_goes_on_without_an_optional_permission(club, room, ana, ben, permission):
    await room.deny_bot(permission)
    await room.start("pokerdice", ana, ben, rounds=2)
    await ana.press("Roll")
    await club.restart()

    assert (await ana.press("A")).held == "A"
    assert bool(room.board.reactions) == (permission == "attach_files")
    ending = await room.play_out()
    assert bool(ending.files) == (permission != "attach_files") and len(room.messages) == 4


async def test_a_rematch_names_a_permission_that_has_gone(club, room, quick_match, ana, ben):
    await quick_match(ana, ben)
    await room.deny_bot("send_messages")

    assert "Send Messages" in await club.refusal(ana.press("Rematch"))


async def test_a_table_that_cannot_post_says_why_and_goes_on_once_it_can(club, room, ana, ben):
    await room.start("pokerdice", ana, ben)
    await room.deny_bot("send_messages")
    await room.play_turn()
    await room.play_turn()
    await club.wait(5 * MINUTE)
    assert "Send Messages" in await ana.run("table show")

    await room.deny_bot()
    await club.wait(31)

    assert room.board.round == 2 and room.on_turn == ben and room.board.offers("Roll")


async def test_in_a_private_thread_the_bot_asks_to_be_added(club, room, quick_match, ana, ben):
    await room.deny_bot("manage_threads")
    thread = room.thread(ana, ChannelType.PRIVATE_THREAD)
    club.backend.add_thread_member(thread.id, ben.id)
    assert "Add me" in await club.refusal(ana.at(thread).run("aces start"))

    club.backend.add_thread_member(thread.id, club.backend.bot_user.id)

    assert "Ana wins" in await quick_match(ana.at(thread), ben)


async def test_a_locked_thread_is_named_as_the_cause(club, room, ana):
    await room.deny_bot("manage_threads")
    thread = room.thread(ana)
    club.backend.edit_channel(thread.id, {}, thread_metadata={"locked": True})

    assert "locked" in await club.refusal(ana.at(thread).run("aces start"))


async def test_the_bot_asks_for_the_documented_permissions_and_no_privileged_intent(club, caplog):
    with caplog.at_level("INFO", "bot"):
        await club.restart()

    [link] = [message.split()[-1] for message in caplog.messages if "oauth2" in message]
    assert parse_qs(urlparse(link).query)["permissions"] == [str(DOCUMENTED.value)]
    intents = club.env.bot.intents
    assert not (intents.members or intents.presences or intents.message_content)


async def test_every_feature_works_with_exactly_the_documented_permissions(club, room, ana, ben, caplog):
    await room.deny_bot(
        *(name for name, granted in DOCUMENTED if not granted and name != "use_application_commands")
    )
    await room.start("pokerdice", ana, ben, rounds=2)
    first = room.board
    await club.wait(16)
    assert room.pings and len(first.reactions) == 5

    await ana.press("Roll")
    await ana.react("🇦")
    assert room.board.held == "A"

    await ben.chat(6)
    await ana.press("Stand")
    assert [board.id > first.id for board in room.boards] == [True] and not room.pings

    assert (await room.play_out()).files
    assert (await ana.run("stats")).files and (await ana.run("table record")).files
    assert not caplog.records
