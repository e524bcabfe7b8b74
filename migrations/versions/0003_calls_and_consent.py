"""Keep who wants calls and when they had one, and mark seats that were dropped."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column(
        "players", sa.Column("wants_calls", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column("players", sa.Column("called_at", sa.BigInteger()))
    op.add_column("setups", sa.Column("called_at", sa.BigInteger()))
    op.add_column("seats", sa.Column("dropped", sa.Boolean(), server_default=sa.false(), nullable=False))
