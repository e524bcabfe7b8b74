"""Syncing commands with the loopback Discord."""

import discord
import pytest
from discord import app_commands
from discord.http import Route

from bot.chat.command_sync import sync_if_changed
from bot.demo.loopback.world import TOKEN


class Phrasebook(app_commands.Translator):
    def __init__(self, **words):
        self.words = words

    async def translate(self, string, locale, context):
        return self.words.get(locale.value)


@pytest.fixture
async def tree(server, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{server.port}/api/v10")
    async with discord.Client(intents=discord.Intents.none()) as client:
        tree = app_commands.CommandTree(client)

        @tree.command(description="Throw")
        async def roll(interaction: discord.Interaction, dice: int): ...

        await client.login(TOKEN)
        yield tree


async def syncs_in_two_starts(world, tree):
    world.calls.clear()
    for _ in range(2):
        await sync_if_changed(tree)
    return [call.route for call in world.calls].count("sync_commands")


async def test_an_entry_point_command_is_kept(world, tree):
    world.commands = [{"id": "7", "name": "launch", "description": "", "type": 4, "handler": 2}]

    assert await syncs_in_two_starts(world, tree) == 1
    assert {each["name"]: each.get("handler") for each in world.commands} == {"roll": None, "launch": 2}


async def test_a_translation_that_is_added_changed_or_dropped_is_synced_once(world, tree):
    for words in (
        {},
        {"de": "wurf"},
        {"de": "wurf", "fr": "jet"},
        {"de": "los", "fr": "jet"},
        {"fr": "jet"},
        {},
    ):
        await tree.set_translator(Phrasebook(**words) if words else None)

        assert await syncs_in_two_starts(world, tree) == 1
        assert world.commands[0]["options"][0].get("name_localizations", {}) == words
