"""The time in a Discord id."""

import secrets
from datetime import UTC, datetime

from discord.utils import DISCORD_EPOCH, time_snowflake


def made_at(id: int) -> int:
    """When Discord made the id, in epoch milliseconds."""
    return (id >> 22) + DISCORD_EPOCH


def last_id_at(time: int) -> int:
    return time_snowflake(datetime.fromtimestamp(time / 1000, UTC), high=True)


def new_id_at(time: int) -> int:
    """For something to which no interaction lends one."""
    return last_id_at(time) - secrets.randbits(22)
