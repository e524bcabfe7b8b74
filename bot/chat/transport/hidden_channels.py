"""A channel that the bot cannot view arrives with its fields nulled or left out.

discord.py cannot read all such channels, and one that it cannot read would cost it the whole server.
"""

from collections.abc import Callable
from typing import Any

from bot.chat.transport.messages import Json

_EXPECTED = {"name": "", "position": 0, "bitrate": 0, "user_limit": 0}


def tolerate_hidden_channels(parsers: dict[str, Callable[[Any], None]]) -> None:
    def mend_first(name: str, mend: Callable[[Json], Json]) -> None:
        parse = parsers[name]
        parsers[name] = lambda event: parse(mend(event))

    mend_first("GUILD_CREATE", _readable_server)
    mend_first("CHANNEL_CREATE", _readable)
    mend_first("CHANNEL_UPDATE", _readable)


def _readable(channel: Json) -> Json:
    return _EXPECTED | {key: value for key, value in channel.items() if value is not None}


def _readable_server(server: Json) -> Json:
    return server | {"channels": [_readable(channel) for channel in server.get("channels", ())]}
