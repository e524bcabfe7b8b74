"""What everyone sees is in the server's language, and a private answer in its reader's."""

import random
import re

import discord
import pytest
from simcord.interactions import command_leaves

from bot.text import codes, language_for, say, speaking
from tests.chat.test_made_up_language import LAST, try_every_command
from tests.text import made_up


def in_language(code, message):
    with speaking(language_for(code)):
        return say(message)


@pytest.fixture
def speak(monkeypatch):
    """Gives every later interaction these locales."""

    def set_locales(member, server="en-US"):
        original = getattr(discord.Interaction._from_data, "original", discord.Interaction._from_data)

        def from_data(self, data):
            original(self, data | {"locale": member, "guild_locale": server})

        from_data.original = original
        monkeypatch.setattr(discord.Interaction, "_from_data", from_data)

    return set_locales


async def test_a_server_reads_its_own_locale_until_it_chooses(database, club, room, speak, manager, ana):
    speak("de", server="es-419")
    await ana.run("aces start")
    assert room.messages[-1].button(in_language("es", "Join"))

    await manager.run("settings language", language="fr")
    assert room.messages[-1].button(in_language("fr", "Join"))

    await club.restart()
    assert room.messages[-1].button(in_language("fr", "Join"))
    assert in_language("fr", "Tonight") in await ana.run("standings")
    await manager.press(in_language("de", "Confirm"), await manager.run("settings erase"))
    assert in_language("es", "Tonight") in await ana.run("standings")


@pytest.mark.parametrize(
    ("locale", "code"), [("de", "de"), ("en-GB", "en"), ("pt-BR", "pt-BR"), ("ja", "fr")]
)
async def test_a_private_answer_follows_the_member_and_then_the_server(speak, manager, ana, locale, code):
    await manager.run("settings language", language="fr")
    speak(locale)

    assert in_language(code, "Try `5`, `2d6`, `d20` or `3d8+2`.") in await ana.run("roll", dice="x")


async def test_no_members_language_reaches_the_channel(club, room, speak, quick_match, monkeypatch, ben):
    made_up.speak_it(monkeypatch, language_for("de"))
    members = [club.member("Ana", manage_guild=True, manage_messages=True), ben]
    await club.member("Zed").run("pings", calls=True)
    speak("de")
    await quick_match(*members)
    await try_every_command(club, members, random.Random(1), skipping=(*LAST, "language", "start", "play"))
    await members[0].run("mia rules", public=True)
    await members[0].press_id((asked := await members[0].run("evening end")).buttons[0]["custom_id"], asked)
    await members[0].press("Rematch")
    await members[0].press("Call")
    assert room.pings
    await members[0].press("Start")
    await club.wait(20)

    assert len(room.messages) > 12 and room.pings and re.search("[ａ-ｚ]", asked.text)
    assert [each for each in room.messages if re.search("[ａ-ｚ]", f"{each!r}{each.alt_texts}")] == []


async def test_descriptions_are_translated_within_the_limit_and_names_are_not(club):
    commands = list(club.backend.commands[None].values())
    leaves = [leaf for command in commands for _, leaf in command_leaves(command)]

    for each in (*commands, *leaves, *(option for leaf in leaves for option in leaf.get("options", ()))):
        translations = each["description_localizations"]
        assert translations.keys() == {"de", "es-ES", "es-419", "fr", "pt-BR"} and not each.get(
            "name_localizations"
        )
        assert translations["de"] == in_language("de", each["description"])
        assert [words for words in translations.values() if len(words) > 100] == []
    assert len(codes()) == 5


async def test_a_private_answer_names_controls_and_games_as_the_boards_do(room, speak, manager, ana, ben):
    await room.start("yacht", ana)
    await manager.run("settings language", language="pt-BR")
    speak("de")

    refusal, rules = await ben.run("table pause"), await ben.run("yacht rules")

    assert "Drück" in refusal and "Entrar" in refusal and "Mitspielen" not in refusal
    assert all(words in rules for words in ("General", "Rolar", "Desfazer", "Würfel"))
    assert "Quadra" in await ana.press("Cartela")
    assert "Rolar" not in await ben.at(room.neighbour()).run("yacht rules")
