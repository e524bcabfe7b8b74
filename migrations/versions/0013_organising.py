"""For whoever organises: a server's league, a channel's weekly night, and the threads of split tables."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("seasons", sa.Column("league_before", sa.BigInteger()))
    op.create_table(
        "leagues",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_leagues")),
    )
    op.create_table(
        "schedules",
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("weekday", "minute")),
        sa.Column("role_id", sa.BigInteger()),
        sa.Column("may_split", sa.Boolean(), nullable=False),
        sa.Column("due_after", sa.BigInteger(), nullable=False),
        sa.Column("last_night", sa.BigInteger()),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("channel_id", name=op.f("pk_schedules")),
    )
    op.create_table(
        "threads",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        *(sa.Column(name, sa.BigInteger(), nullable=False) for name in ("guild_id", "channel_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_threads")),
    )
    op.create_index("ix_threads_channel", "threads", ["channel_id"])
