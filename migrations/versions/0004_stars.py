"""Give seats their stars, and let matches be voided."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("seats", sa.Column("stars", sa.Integer(), server_default="0", nullable=False))
    op.add_column("matches", sa.Column("voided", sa.Boolean(), server_default=sa.false(), nullable=False))
