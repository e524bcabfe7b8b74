"""Give seats their stars, keep the tallies that standings start from, and let matches be voided."""

import json
import logging
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

log = logging.getLogger("bot.store.migrate")

MATCHES_A_PART = 1000
MATCHES_BETWEEN_CHECKPOINTS = 1000
ALL_TIME = 2**62
SECONDS_BETWEEN_REPORTS = 2
TOTALS = ("stars", "matches", "wins", "round_wins", "lives_lost")
SUMS = ", ".join(f"sum({name}) AS {name}" for name in TOTALS)
COLUMNS = ", ".join(("guild_id", "channel_id", "until", "game", "player_id", "results", *TOTALS))
COMPUTERS = range(-99, 0)  # A forgotten member's id is negative too, but below these.


def upgrade() -> None:
    for table, name in (("seats", "stars"), ("seats", "ahead_of"), ("players", "stars")):
        op.add_column(table, _counter(name))
    for table in ("matches", "seats"):
        op.add_column(table, sa.Column("voided", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.drop_index("ix_seats_standings", "seats")
    _award_stars()
    log.info("Adding up the standings")
    op.create_index(
        "ix_seats_standings",
        "seats",
        [
            *("guild_id", "player_id", "ended_at", "match_id", "seat", "voided", "ahead_of"),
            *("wins", "matches", "survived", "best_hand", "ranked", "stars"),
        ],
    )
    op.create_index("ix_matches_ended", "matches", ["guild_id", "ended_at", "id"])
    _create_tallies()
    _create_checkpoints()
    take_checkpoints(op.get_bind())
    op.execute("""
        UPDATE players SET stars = (
            SELECT coalesce(sum(stars), 0) FROM seats
            WHERE seats.guild_id = players.guild_id AND seats.player_id = players.player_id
        )
    """)


def _counter(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer(), server_default="0", nullable=False)


def _award_stars() -> None:
    connection = op.get_bind()
    award = sa.text(
        "UPDATE seats SET stars = :stars, ahead_of = :ahead_of WHERE match_id = :id AND seat = :seat"
    )
    results = sa.text("""
        SELECT match_id, seat, player_id, lives, points, round_wins, lives_lost, wins, removed FROM seats
        WHERE match_id BETWEEN :first AND :last AND ended_at IS NOT NULL ORDER BY match_id
    """)
    # Most of a log is throws, which say nothing of the order.
    events = sa.text("""
        SELECT match_id, entries FROM log
        WHERE match_id BETWEEN :first AND :last AND (entries LIKE '%"verdict"%' OR entries LIKE '%"what"%')
        ORDER BY match_id, version
    """)
    for part in _finished_matches(connection):
        span = {"first": min(part), "last": max(part)}
        logs = defaultdict(list)
        for id, entries in connection.execute(events, span).all():
            logs[id].append(entries)
        awards = [
            {"id": id, "seat": seat, "stars": ahead_of.bit_count(), "ahead_of": ahead_of}
            for id, seats in groupby(connection.execute(results, span).all(), key=lambda row: row[0])
            if id in part
            for seat, ahead_of in _ahead_of(_measure(part[id]), list(seats), logs[id])
            if ahead_of
        ]
        if awards:
            connection.execute(award, awards)


def _finished_matches(connection: sa.Connection) -> Iterator[dict[int, Any]]:
    """A part at a time, so that memory does not grow with the history."""
    total = connection.scalar(sa.text("SELECT count(*) FROM matches"))
    query = sa.text(
        "SELECT id, game, options, finished FROM matches WHERE id > :after ORDER BY id LIMIT :most"
    )
    after, done, reported_at = -1, 0, None
    while rows := connection.execute(query, {"after": after, "most": MATCHES_A_PART}).all():
        if part := {row.id: row for row in rows if row.finished}:
            yield part
        after, done, now = rows[-1].id, done + len(rows), time.monotonic()
        if reported_at is None or done == total or now - reported_at >= SECONDS_BETWEEN_REPORTS:
            log.info("Counting stars: %d of %d matches", done, total)
            reported_at = now


def _measure(match: Any) -> str:
    mode = json.loads(match.options).get("mode")
    if match.game == "aces":
        return "lives" if mode == "evening" else "round_wins"
    return "round_wins" if mode == "wins" else "points"


def _ahead_of(measure: str, seats: Sequence[Any], log_rows: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Each member's seat, with a bit for each member's seat that it met in a round and finished ahead of."""
    this_round, left = 0, set()
    first: dict[int, int] = {}
    last: dict[int, int] = {}
    out_after: dict[int, int] = {}
    for entry in (entry for row in log_rows for entry in json.loads(row)):
        if entry["type"] == "round":
            for seat, score in enumerate(entry["scores"]):
                if score.get("out_after"):
                    out_after[seat] = score["out_after"]
                    last.setdefault(seat, this_round)
            this_round += 1
        elif entry.get("what") == "joined":
            first[entry["seat"]] = this_round + 1
        elif entry.get("what") == "left":
            left.add(entry["seat"])
            last.setdefault(entry["seat"], this_round)
    members = []
    for row in seats:
        seat = row.seat
        out = out_after.get(seat, 0)
        if row.player_id not in COMPUTERS and (out or not row.removed):
            merit = (
                () if seat in left and not out else (row.wins, getattr(row, measure), out, -row.lives_lost)
            )
            members.append((seat, merit, first.get(seat, 0), last.get(seat, this_round)))
    for seat, merit, came, went in members:
        met = (each for each in members if each[2] <= went and came <= each[3])
        yield seat, sum(1 << other for other, theirs, _, _ in met if merit > theirs)


def _create_tallies() -> None:
    op.create_table(
        "tallies",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("until", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), autoincrement=False, nullable=False),
        *map(_counter, ("results", *TOTALS)),
        sa.PrimaryKeyConstraint(
            "guild_id", "channel_id", "until", "game", "player_id", name=op.f("pk_tallies")
        ),
        sqlite_with_rowid=False,
    )
    # The seats are read once, for each channel's games. The other tallies are sums of those.
    op.execute(f"""
        INSERT INTO tallies ({COLUMNS})
        WITH parts AS (
            SELECT guild_id, channel_id, game, player_id, ranked, count(*) AS results, {SUMS} FROM seats
            WHERE ended_at IS NOT NULL GROUP BY guild_id, player_id, channel_id, game, ranked
        )
        {" UNION ALL ".join(_tallies_of_parts())}
    """)


def _tallies_of_parts() -> Iterator[str]:
    for channel, game, which, apart in (
        ("channel_id", "game", "TRUE", ", channel_id, game"),
        ("channel_id", "''", "TRUE", ", channel_id"),
        ("0", "game", "ranked", ", game"),
        ("0", "''", "ranked", ""),
    ):
        yield f"""
            SELECT guild_id, {channel}, {ALL_TIME}, {game}, player_id, sum(results), {SUMS} FROM parts
            WHERE {which} GROUP BY guild_id, player_id{apart}
        """


def _create_checkpoints() -> None:
    key = ("guild_id", "channel_id", "until")
    op.create_table(
        "checkpoints",
        *(sa.Column(name, sa.BigInteger(), autoincrement=False, nullable=False) for name in key),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint(*key, name=op.f("pk_checkpoints")),
        sqlite_with_rowid=False,
    )


def take_checkpoints(connection: sa.Connection) -> None:
    """Each is the one before it, and the seats between the two."""
    for place in ("0", "channel_id"):
        connection.execute(
            sa.text(f"""
                INSERT INTO checkpoints (guild_id, channel_id, until, number)
                SELECT guild_id, {place}, ended_at, max(number) FROM matches
                WHERE number % {MATCHES_BETWEEN_CHECKPOINTS} = 0 GROUP BY 1, 2, 3
            """)
        )
    every = sa.text("""
        SELECT guild_id, channel_id, until,
               lag(until, 1, CAST(-1 AS BIGINT)) OVER (PARTITION BY guild_id, channel_id ORDER BY until)
        FROM checkpoints ORDER BY guild_id, channel_id, until
    """)
    totals = ", ".join(TOTALS)
    for guild, channel, until, previous in connection.execute(every).all():
        here = f"matches.channel_id = {channel}" if channel else f"matches.guild_id = {guild} AND ranked"
        connection.execute(
            sa.text(f"""
                INSERT INTO tallies ({COLUMNS})
                WITH since AS (
                    SELECT seats.game, player_id, {totals} FROM matches JOIN seats ON match_id = id
                    WHERE {here} AND seats.ended_at IS NOT NULL
                    AND matches.ended_at > {previous} AND matches.ended_at <= {until}
                )
                SELECT {guild}, {channel}, {until}, game, player_id, sum(results), {SUMS} FROM (
                    SELECT game, player_id, results, {totals} FROM tallies
                    WHERE guild_id = {guild} AND channel_id = {channel} AND until = {previous}
                    UNION ALL SELECT game, player_id, 1, {totals} FROM since
                    UNION ALL SELECT '', player_id, 1, {totals} FROM since
                ) AS parts GROUP BY game, player_id
            """)
        )
