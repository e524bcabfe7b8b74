"""Where the bot changes or bypasses discord.py's insides, to save CPU on every press or to fill a gap.

Other files only call its request layer, `discord.http`. That is not public either, so its version is pinned.
"""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any

import aiohttp
import discord
from discord.http import Route, json_or_text
from discord.webhook.async_ import AsyncWebhookAdapter, async_context
from msgspec import json
from yarl import URL

from bot.chat.transport.hidden_channels import tolerate_hidden_channels
from bot.chat.transport.messages import PRIVATE, Json

_MESSAGE_ID, _MESSAGE_FLAGS = "message_id", "message_flags"


def use_fast_json() -> None:
    """discord.py would otherwise use the standard library, which is several times slower."""
    discord.utils._from_json = json.decode
    discord.utils._to_json = lambda obj: json.encode(obj).decode()


def skip_unused_parsing(client: discord.Client, on_edit: Callable[[Json], None]) -> None:
    """Discord echoes each board back in its events, and the bot never looks at the objects made of them.

    So `interaction.message` is always None, and the next two functions say what was pressed.
    """
    parsers: dict[str, Callable[[Any], None]] = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def with_message_id_only(event: Json) -> None:
        if "message" in event:
            kept = {
                _MESSAGE_ID: int(event["message"]["id"]),
                _MESSAGE_FLAGS: event["message"].get("flags", 0),
            }
            event = event | {"data": event["data"] | kept}
            del event["message"]
        parse_interaction(event)

    parsers["INTERACTION_CREATE"] = with_message_id_only
    parsers["MESSAGE_UPDATE"] = on_edit
    tolerate_hidden_channels(parsers)


def pressed_message(interaction: discord.Interaction) -> int:
    data: Any = interaction.data
    return int(data[_MESSAGE_ID])


def pressed_in_private(interaction: discord.Interaction) -> bool:
    data: Any = interaction.data
    return bool(data[_MESSAGE_FLAGS] & PRIVATE)


def may_answer_directly() -> bool:
    """An adapter that has been swapped in, as by a simulator, is not bypassed."""
    return isinstance(async_context.get(), AsyncWebhookAdapter)


class NamedSession:
    """An interaction's session, with the User-Agent that discord.py gives only to its bot-token calls."""

    __slots__ = ("_agent", "_session")

    def __init__(self, interaction: discord.Interaction) -> None:
        self._session, self._agent = interaction._session, interaction.client.http.user_agent

    def request(
        self, method: str, url: str | URL, *, headers: dict[str, str] | None = None, **options: Any
    ) -> AbstractAsyncContextManager[aiohttp.ClientResponse]:
        named = {"User-Agent": self._agent, **(headers or {})}
        return self._session.request(method, url, headers=named, **options)


async def answer_directly(
    session: NamedSession, interaction: int, token: str, answer: Json, timeout: aiohttp.ClientTimeout
) -> None:
    """One attempt, straight through aiohttp: nearly every press ends here, so each layer counts."""
    url = URL(f"{Route.BASE}/interactions/{interaction}/{token}/callback", encoded=True)
    body = aiohttp.BytesPayload(json.encode(answer), content_type="application/json")
    async with session.request("POST", url, data=body, timeout=timeout) as response:
        if response.status >= 300:
            raise discord.HTTPException(response, await json_or_text(response))
