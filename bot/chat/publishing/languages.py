"""Which language each server reads: the one that it has chosen, or else its own in Discord."""

from collections.abc import Callable

from bot.store.database import Database
from bot.store.members import preferences
from bot.store.shards import Shards
from bot.text import ENGLISH, Language, language_for


class Languages:
    def __init__(self, locale_of: Callable[[int], str | None]) -> None:
        self._locale_of = locale_of
        self._chosen: dict[int, str] = {}
        self._heard: dict[int, str] = {}  # Each server's locale, as its latest interaction gave it.

    async def load(self, database: Database, shards: Shards) -> None:
        self._chosen = await preferences.chosen_languages(database, shards)

    async def choose(self, database: Database, guild: int, code: str) -> None:
        await preferences.choose_language(database, guild, code)
        self._chosen[guild] = code

    def of_server(self, guild: int, locale: str | None = None) -> Language:
        """An interaction brings the server's `locale`, even before the gateway has described the server."""
        if locale:
            self._heard[guild] = locale
        return (
            language_for(self._chosen.get(guild) or self._heard.get(guild) or self._locale_of(guild))
            or ENGLISH
        )
