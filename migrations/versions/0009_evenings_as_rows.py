"""Give each evening a row, keep only all-time tallies, and store podiums as work that is owed."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

TOTALS = ("stars", "matches", "wins", "round_wins", "lives_lost")
FACES = ("ones", "twos", "threes", "fours", "fives", "sixes")


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        # A running bot's saves begin with this table, so taking that first cannot deadlock with one.
        op.execute("LOCK TABLE tables IN EXCLUSIVE MODE")
        op.alter_column("seats", "ahead_of", type_=sa.BigInteger(), server_default="0")
    _make_evenings()
    _owe_podiums()
    _point_matches_to_evenings()
    _keep_all_time_tallies()
    with op.batch_alter_table("players") as players:  # These are now read from the seats.
        for name in (*TOTALS, *FACES, "streak", "best_streak", "survived", "best_hand"):
            players.drop_column(name)


def _ids(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.BigInteger(), autoincrement=False, nullable=False) for name in names]


def _make_evenings() -> None:
    op.create_table(
        "evenings",
        *_ids("id", "guild_id", "channel_id", "began_at"),
        sa.Column("is_closed", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("closed_by", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_evenings")),
        sa.UniqueConstraint("channel_id", "began_at", name=op.f("uq_evenings_channel_id")),
    )
    op.create_index("ix_evenings_guild", "evenings", ["guild_id", "began_at"])
    # Practice had 0 as its evening's beginning.
    op.execute("""
        INSERT INTO evenings (id, guild_id, channel_id, began_at, is_closed, closed_by)
        SELECT id, guild_id, channel_id, evening_began_at, closings.channel_id IS NOT NULL, closed_by
        FROM (SELECT min(id) AS id, guild_id, channel_id, evening_began_at FROM matches
              WHERE evening_began_at != 0 GROUP BY guild_id, evening_began_at, channel_id) AS held
        LEFT JOIN closings USING (guild_id, channel_id, evening_began_at)
    """)
    op.drop_table("closings")


def _owe_podiums() -> None:
    op.create_table(
        "owed",
        *_ids("id", "guild_id", "channel_id", "subject"),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_owed")),
    )
    op.execute("""
        INSERT INTO owed (id, guild_id, channel_id, subject, kind)
        SELECT podium.id, podium.guild_id, podium.channel_id, coalesce(evenings.id, subject), kind
        FROM announcements AS podium LEFT JOIN evenings
            ON kind = 'evening' AND evenings.channel_id = podium.channel_id AND began_at = subject
    """)
    op.drop_table("announcements")


def _point_matches_to_evenings() -> None:
    op.drop_index("ix_matches_evening", "matches")
    op.add_column("matches", sa.Column("evening_id", sa.BigInteger()))
    op.execute("""
        UPDATE matches SET evening_id =
            (SELECT id FROM evenings WHERE channel_id = matches.channel_id AND began_at = evening_began_at)
    """)
    with op.batch_alter_table("matches") as matches:
        matches.drop_column("evening_began_at")
        matches.create_foreign_key(op.f("fk_matches_evening_id"), "evenings", ["evening_id"], ["id"])
    op.create_index("ix_matches_evening", "matches", ["evening_id", "ended_at"])


def _keep_all_time_tallies() -> None:
    op.drop_table("checkpoints")
    op.drop_table("tallies")
    op.create_table(
        "tallies",
        *_ids("guild_id", "player_id"),
        sa.Column("game", sa.Text(), nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False, server_default="0") for name in ("results", *TOTALS)),
        sa.PrimaryKeyConstraint("guild_id", "player_id", "game", name=op.f("pk_tallies")),
        sqlite_with_rowid=False,
    )
    op.execute(f"""
        INSERT INTO tallies (guild_id, player_id, game, results, {", ".join(TOTALS)})
        SELECT guild_id, player_id, game, count(*), {", ".join(f"sum({name})" for name in TOTALS)}
        FROM seats WHERE ranked AND NOT voided AND ended_at IS NOT NULL GROUP BY guild_id, player_id, game
    """)
