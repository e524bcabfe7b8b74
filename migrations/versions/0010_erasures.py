"""Keep what it takes to finish an erasure, to repeat it after a restore, and to serve a command once."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("owed", sa.Column("stand_in", sa.BigInteger()))
    op.add_column("owed", sa.Column("asked_by", sa.BigInteger()))
    _create("erasures", "id", salt=sa.Text, mark=sa.Text)
    _create("spent_numbers", "guild_id", highest=sa.Integer)
    _create("served", "id")


def _create(table: str, key: str, **columns: type[sa.Text | sa.Integer]) -> None:
    op.create_table(
        table,
        sa.Column(key, sa.BigInteger(), autoincrement=False, nullable=False),
        *(sa.Column(name, kind, nullable=False) for name, kind in columns.items()),
        sa.PrimaryKeyConstraint(key, name=op.f(f"pk_{table}")),
    )
