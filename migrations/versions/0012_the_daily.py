"""The daily: each server's days, their sheets, and its time zone."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "zones",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_zones")),
    )
    op.create_table(
        "days",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("date", sa.Date(), nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("game", "options", "secret")),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.Column("closed_at", sa.BigInteger()),
        sa.Column("is_abandoned", sa.Boolean(), nullable=False),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("message_id", sa.BigInteger()),
        sa.Column("copy", sa.Integer(), nullable=False),
        sa.Column("placed_at", sa.BigInteger(), nullable=False),
        sa.Column("litter", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_days")),
        sa.UniqueConstraint("guild_id", "date", name=op.f("uq_days_guild_id")),
    )
    is_open = sa.text("closed_at IS NULL")
    op.create_index(
        "ix_days_open", "days", ["guild_id"], unique=True, sqlite_where=is_open, postgresql_where=is_open
    )
    op.create_table(
        "sheets",
        sa.Column("day_id", sa.BigInteger(), nullable=False),
        sa.Column("seat", sa.Integer(), autoincrement=False, nullable=False),
        *(sa.Column(name, sa.BigInteger(), nullable=False) for name in ("guild_id", "player_id")),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("mark", sa.Text()),
        sa.Column("points", sa.Integer(), server_default="0", nullable=False),
        *(
            sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False)
            for name in ("counts", "finished", "won")
        ),
        sa.Column("given_away", sa.Float()),
        sa.Column("log", sa.Text()),
        sa.ForeignKeyConstraint(["day_id"], ["days.id"], name=op.f("fk_sheets_day_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("day_id", "seat", name=op.f("pk_sheets")),
        sa.UniqueConstraint("day_id", "mark", name=op.f("uq_sheets_day_id")),
    )
    op.create_index("ix_sheets_player", "sheets", ["guild_id", "player_id"])
