"""Descriptions of commands and options in each language. Names stay, so a command can be pasted anywhere."""

import asyncio

import discord
from discord.app_commands import TranslationContextLocation, TranslationContextTypes, Translator, locale_str

from bot.text import ENGLISH, codes, language_for

_DESCRIPTIONS = (
    TranslationContextLocation.command_description,
    TranslationContextLocation.group_description,
    TranslationContextLocation.parameter_description,
)


class Descriptions(Translator):
    async def load(self) -> None:
        for code in codes():  # Reading a catalogue takes too long for the event loop.
            await asyncio.to_thread(language_for, code)

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: TranslationContextTypes
    ) -> str | None:
        language = language_for(locale.value) if context.location in _DESCRIPTIONS else None
        return language.catalogue.gettext(string.message) if language and language is not ENGLISH else None
