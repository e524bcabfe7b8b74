"""Sparing discord.py the work of building objects that the bot never looks at."""

from collections.abc import Callable
from typing import Any

import discord

from bot.chat.messages import Json


def skip_unused_parsing(client: discord.Client) -> None:
    """Discord echoes each board back in its events, and parsing those is about a tenth of a press's cost."""
    parsers: dict[str, Callable[[Any], None]] = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def without_components(data: Json) -> None:
        if "message" in data:
            data = data | {"message": data["message"] | {"components": []}}
        parse_interaction(data)

    parsers["INTERACTION_CREATE"] = without_components
    parsers["MESSAGE_UPDATE"] = lambda data: None
