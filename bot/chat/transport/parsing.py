"""Sparing discord.py the work of building objects that the bot never looks at."""

from collections.abc import Callable
from typing import Any

import discord

from bot.chat.transport.messages import Json

_MESSAGE_ID = "message_id"


def skip_unused_parsing(client: discord.Client) -> None:
    """Discord echoes each board back in its events, and parsing those is about a tenth of a press's cost."""
    parsers: dict[str, Callable[[Any], None]] = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def with_message_id_only(event: Json) -> None:
        if "message" in event:
            event = event | {"data": event["data"] | {_MESSAGE_ID: int(event["message"]["id"])}}
            del event["message"]
        parse_interaction(event)

    parsers["INTERACTION_CREATE"] = with_message_id_only
    parsers["MESSAGE_UPDATE"] = lambda event: None


def pressed_message(interaction: discord.Interaction) -> int:
    data: Any = interaction.data
    return int(data[_MESSAGE_ID])
