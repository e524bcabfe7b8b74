"""Turning a failure to reach the database or Discord into advice for the operator."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from sqlalchemy import URL

from bot.errors import SetupError
from bot.store.database import StoreError, shown, sqlite_file

REJECTED_TOKEN = (
    "Discord rejected DISCORD_TOKEN. Get a new one in the developer portal (your application, Bot, "
    "Reset Token); it is not the client secret or the public key."
)


@contextmanager
def database_trouble(url: URL, setting: str = "DATABASE_URL") -> Iterator[None]:
    try:
        yield
    except (StoreError, OSError) as error:
        check = "its folder can be written and has room" if sqlite_file(url) else "the server is up"
        raise SetupError(
            f"Cannot use the database at {shown(url)}: {error}. Check {setting}, and that {check}."
        ) from None


@contextmanager
def discord_trouble() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(REJECTED_TOKEN) from None
    except discord.ConnectionClosed as error:
        advice = {
            4004: REJECTED_TOKEN,
            4010: "Discord rejected the shards. Check SHARD_COUNT and SHARD_IDS.",
            4011: "The bot is in too many servers for this SHARD_COUNT. Raise it, or leave it unset.",
        }
        raise SetupError(
            advice.get(error.code, f"Discord closed the connection with code {error.code}.")
        ) from None
    except discord.HTTPException as error:
        raise SetupError(f"Discord answered with HTTP {error.status}. Try again in a minute.") from None
    except (discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        raise SetupError(
            f"Cannot reach Discord ({type(error).__name__}). Check the network and try again."
        ) from None
