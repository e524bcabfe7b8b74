"""The time in a Discord id."""

from datetime import UTC, datetime

from discord.utils import snowflake_time, time_snowflake


def made_at(id: int) -> int:
    """When Discord made the id, in epoch milliseconds."""
    return round(snowflake_time(id).timestamp() * 1000)


def last_id_at(time: int) -> int:
    return time_snowflake(datetime.fromtimestamp(time / 1000, UTC), high=True)
