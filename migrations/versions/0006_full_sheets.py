"""Keep the points of each score sheet that was filled."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("seats", sa.Column("full_sheet", sa.Integer()))
    filled = sa.text("full_sheet IS NOT NULL")
    columns = ["guild_id", "player_id", "full_sheet"]
    op.create_index("ix_seats_sheets", "seats", columns, sqlite_where=filled, postgresql_where=filled)
