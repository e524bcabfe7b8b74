"""Having discord.py read and write JSON with msgspec, which is several times faster than its default."""

import discord
from msgspec import json


def use_fast_json() -> None:
    discord.utils._from_json = json.decode
    discord.utils._to_json = lambda obj: json.encode(obj).decode()
