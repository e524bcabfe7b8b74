"""Sparing discord.py the work of building objects that the bot never looks at."""

from collections.abc import Callable
from typing import Any

import discord

from bot.chat.messages import Json


def skip_unused_parsing(client: discord.Client) -> None:
    """Discord echoes each board back in its events, and parsing those is about a tenth of a press's cost."""
    parsers: dict[str, Callable[[Any], None]] = client._connection.parsers
    parse_interaction, parse_message = parsers["INTERACTION_CREATE"], parsers["MESSAGE_CREATE"]

    def interaction(data: Json) -> None:
        parse_interaction(data | {"message": _bare(data["message"])} if "message" in data else data)

    parsers["INTERACTION_CREATE"] = interaction
    parsers["MESSAGE_CREATE"] = lambda data: parse_message(_bare(data))
    parsers["MESSAGE_UPDATE"] = lambda data: None


def _bare(message: Json) -> Json:
    return message | {"components": []}
