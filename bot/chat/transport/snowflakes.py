"""The time in a Discord id."""

from discord.utils import snowflake_time


def made_at(id: int) -> int:
    """When Discord made the id, in epoch milliseconds."""
    return round(snowflake_time(id).timestamp() * 1000)
