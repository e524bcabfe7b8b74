"""Discord's ids, which hold the time at which they were made."""

from datetime import UTC, datetime

DISCORD_EPOCH_MS = 1_420_070_400_000
TIME_SHIFT = 22


def snowflake_at(seconds: float) -> int:
    return (int(seconds * 1000) - DISCORD_EPOCH_MS) << TIME_SHIFT


def time_of(snowflake: int) -> float:
    return ((snowflake >> TIME_SHIFT) + DISCORD_EPOCH_MS) / 1000


def shard_of(guild_id: int, shard_count: int) -> int:
    return (guild_id >> TIME_SHIFT) % shard_count


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()
