"""The database's tables. Times are epoch milliseconds, and ids are Discord's."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

REVISIONS = tuple(f"{number:04}" for number in range(1, 14))
"""Every migration, oldest first. Knowing them here spares an up-to-date start from loading Alembic."""

SCORE_COLUMNS = ("lives", "points", "round_wins", "lives_lost", "best_hand", "full_sheet")
FACE_COLUMNS = ("ones", "twos", "threes", "fours", "fives", "sixes")
TOTAL_COLUMNS = ("stars", "matches", "wins", "round_wins", "lives_lost")

_HAS_FULL_SHEET, _IS_OPEN = text("full_sheet IS NOT NULL"), text("closed_at IS NULL")

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
    }
)


def is_ours(table_names: Collection[str]) -> bool:
    """Whether these are a Dice Night database's, of any revision. Other programs use Alembic too."""
    return {"tables", "matches", "seats"} <= set(table_names)


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _counters(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False, server_default="0") for name in names]


def _key(name: str, kind: Any = BigInteger) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _match_key() -> Column[int]:
    return Column("match_id", BigInteger, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True)


# A table, from its lobby until its ending has been shown. The snapshot is the truth.
tables = Table(
    "tables",
    metadata,
    _key("id"),
    *_required(BigInteger, "guild_id"),
    Column("open_channel_id", BigInteger, unique=True),  # Null once the channel is free again.
    *_required(Integer, "version"),
    *_required(Boolean, "set_aside"),
    *_required(Text, "game", "snapshot"),
)

# A run that is being played. Its owner is its race's table, or its day.
runs = Table(
    "runs",
    metadata,
    _key("owner_id"),
    _key("seat", Integer),
    *_required(Integer, "version"),
    *_required(Text, "snapshot"),
)

# An evening has the id of its first match. Menus and exports name it by its channel and its beginning.
evenings = Table(
    "evenings",
    metadata,
    _key("id"),
    *_required(BigInteger, "guild_id", "channel_id", "began_at"),
    Column("is_closed", Boolean, nullable=False, server_default=false()),  # By someone, and not by time.
    Column("closed_by", BigInteger),  # Null once they have been forgotten.
    UniqueConstraint("channel_id", "began_at"),
    Index("ix_evenings_guild", "guild_id", "began_at"),
)

# A match from its start. It has its table's id, and no secret until it is over.
matches = Table(
    "matches",
    metadata,
    _key("id"),
    *_required(BigInteger, "guild_id", "channel_id", "started_at"),
    Column("evening_id", BigInteger, ForeignKey("evenings.id")),  # Null for practice.
    *_required(Text, "game", "options", "manners", "salt"),
    Column("ended_at", BigInteger),
    Column("finished", Boolean),
    Column("number", Integer),
    Column("secret", Text),
    Column("voided", Boolean, nullable=False, server_default=false()),
    Index("ix_matches_number", "guild_id", "number", unique=True),
    Index("ix_matches_channel", "channel_id", "ended_at"),
    Index("ix_matches_ended", "guild_id", "ended_at", "id"),
    Index("ix_matches_evening", "evening_id", "ended_at"),
)

# A seat's score, kept up to date round by round. It repeats parts of its match so that
# a player's results come from one index, with no join.
seats = Table(
    "seats",
    metadata,
    _match_key(),
    _key("seat", Integer),
    *_required(BigInteger, "guild_id", "channel_id", "player_id"),
    *_required(Text, "game", "name"),
    *_required(Integer, "lives", "points", "round_wins", "lives_lost", *FACE_COLUMNS),
    Column("best_hand", Integer),
    Column("full_sheet", Integer),
    *_required(Integer, "matches", "wins"),  # 1 or 0, to be summed.
    *_required(Boolean, "ranked", "in_rematch"),  # Ranked: two or more members played.
    Column("ended_at", BigInteger),  # Null while open, and for no result: never dealt in, dropped, practice.
    *_counters("survived"),  # 1 for not losing a match that nobody could win.
    Column("removed", Boolean, nullable=False, server_default=false()),
    Column("dropped", Boolean, nullable=False, server_default=false()),  # Seated unasked: it is no result.
    # A bit for each seat that gave this one a star. SQLite's integers all have 64.
    Column("ahead_of", BigInteger().with_variant(Integer, "sqlite"), nullable=False, server_default="0"),
    *_counters("stars"),  # How many those are, or 0 while the match is voided.
    Column("voided", Boolean, nullable=False, server_default=false()),
    Index(
        "ix_seats_standings",
        *("guild_id", "player_id", "ended_at", "match_id", "seat", "voided", "ahead_of"),
        *("wins", "matches", "survived", "best_hand", "ranked", "stars"),
    ),
    Index(
        "ix_seats_sheets",
        *("guild_id", "player_id", "full_sheet"),
        sqlite_where=_HAS_FULL_SHEET,
        postgresql_where=_HAS_FULL_SHEET,
    ),
    sqlite_with_rowid=False,
)

# The all-time sums of each player's ranked seats that count, by game.
tallies = Table(
    "tallies",
    metadata,
    _key("guild_id"),
    _key("player_id"),
    _key("game", Text),
    *_counters("results", *TOTAL_COLUMNS),
    sqlite_with_rowid=False,
)

# What each write added to a match's log.
log = Table(
    "log",
    metadata,
    _match_key(),
    _key("version", Integer),
    *_required(Text, "entries"),
    sqlite_with_rowid=False,
)

# Those who were waiting for the rematch when a match ended.
queued = Table(
    "queued",
    metadata,
    _match_key(),
    _key("place", Integer),
    *_required(BigInteger, "player_id"),
    *_required(Text, "name"),
    Index("ix_queued_player", "player_id"),
)

# A day of the daily. `store/daily/days.py` explains its columns. Its end follows from its server's zone.
days = Table(
    "days",
    metadata,
    _key("id"),
    *_required(BigInteger, "guild_id"),
    *_required(Date, "date"),
    *_required(Text, "game", "options", "secret"),
    *_required(Integer, "streak"),
    Column("closed_at", BigInteger),
    *_required(Boolean, "is_abandoned"),
    Column("channel_id", BigInteger),
    Column("message_id", BigInteger),
    *_required(Integer, "copy"),
    *_required(BigInteger, "placed_at"),
    Column("litter", BigInteger),
    UniqueConstraint("guild_id", "date"),
    Index("ix_days_open", "guild_id", unique=True, sqlite_where=_IS_OPEN, postgresql_where=_IS_OPEN),
)

# One member's sheet on a day. Its result is filled in when it is finished, or else when the day closes.
sheets = Table(
    "sheets",
    metadata,
    Column("day_id", BigInteger, ForeignKey("days.id", ondelete="CASCADE"), primary_key=True),
    _key("seat", Integer),
    *_required(BigInteger, "guild_id", "player_id"),
    *_required(Text, "name"),
    Column("mark", Text),  # A salted hash of its member, while the day is open.
    *_counters("points"),
    *(
        Column(name, Boolean, nullable=False, server_default=false())
        for name in ("counts", "finished", "won")
    ),
    Column("given_away", Float),
    Column("log", Text),
    UniqueConstraint("day_id", "mark"),
    Index("ix_sheets_player", "guild_id", "player_id"),
)

zones = Table("zones", metadata, _key("guild_id"), *_required(Text, "name"))

# Everyone who has a row elsewhere in a server, under their latest name.
players = Table(
    "players",
    metadata,
    _key("guild_id"),
    _key("player_id"),
    *_required(Text, "name"),
    Column("pings", Text),  # Null for the default.
    Column("wants_calls", Boolean, nullable=False, server_default=false()),
    Column("called_at", BigInteger),
    Index("ix_players_player", "player_id"),
)

house_rules = Table(
    "house_rules", metadata, _key("guild_id"), _key("game", Text), *_required(Text, "options")
)

languages = Table("languages", metadata, _key("guild_id"), *_required(Text, "code"))

# The game and options of each channel's latest table, even of a lobby that never started.
setups = Table(
    "setups",
    metadata,
    _key("channel_id"),
    *_required(BigInteger, "guild_id", "table_id"),
    *_required(Text, "game", "options", "manners"),
    Column("called_at", BigInteger),  # The channel's latest call for players.
    Index("ix_setups_guild", "guild_id", "table_id"),
)

# Named seasons, numbered from 1.
seasons = Table(
    "seasons",
    metadata,
    _key("guild_id"),
    _key("number", Integer),
    *_required(Text, "name"),
    *_required(BigInteger, "began_at"),
    Column("league_before", BigInteger),  # The league with which the season before it closed.
)

# The one channel whose evenings count for a server's season, if it has chosen one.
leagues = Table("leagues", metadata, _key("guild_id"), *_required(BigInteger, "channel_id"))

# A channel's weekly night. `store/organising/schedules.py` explains its columns.
schedules = Table(
    "schedules",
    metadata,
    _key("channel_id"),
    *_required(BigInteger, "guild_id"),
    *_required(Integer, "weekday", "minute"),
    Column("role_id", BigInteger),
    *_required(Boolean, "may_split"),
    *_required(BigInteger, "due_after"),
    Column("last_night", BigInteger),
    *_required(Integer, "misses"),
)

# The threads that the bot has made for a channel's split tables.
threads = Table(
    "threads",
    metadata,
    _key("id"),
    *_required(BigInteger, "guild_id", "channel_id"),
    Index("ix_threads_channel", "channel_id"),
)

# Work that is yet to be done, such as a podium to post or an erasure to finish.
owed = Table(
    "owed",
    metadata,
    _key("id"),
    *_required(BigInteger, "guild_id", "channel_id", "subject"),
    *_required(Text, "kind"),
    Column("stand_in", BigInteger),
    Column("asked_by", BigInteger),
)

# Every erasure, so that a restore can repeat it. The mark is a salted hash of whom it erased.
erasures = Table("erasures", metadata, _key("id"), *_required(Text, "salt", "mark"))

# The highest match number that a server had given out before its database was restored.
spent_numbers = Table("spent_numbers", metadata, _key("guild_id"), *_required(Integer, "highest"))

# The last day's interactions that one of several processes has taken on.
served = Table("served", metadata, _key("id"))

# Servers that have removed the bot, and when.
departures = Table("departures", metadata, _key("guild_id"), *_required(BigInteger, "departed_at"))
