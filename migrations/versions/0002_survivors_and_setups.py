"""Mark survivors and removed seats, mend the streaks that surviving broke, and keep each channel's setup."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _shut_out_release_1()
    for table in ("seats", "players"):
        op.add_column(table, sa.Column("survived", sa.Integer(), server_default="0", nullable=False))
    op.add_column("seats", sa.Column("removed", sa.Boolean(), server_default=sa.false(), nullable=False))
    _mark_survivors()
    _recount_survivors()
    _create_setups()


def _shut_out_release_1() -> None:
    """A match that it ended from here on would get no stars.

    With a higher version and a field that it does not know, its next save fails, and it stops.
    """
    if op.get_bind().dialect.name == "postgresql":
        # Its saves begin with this table, so taking that first cannot deadlock with one.
        op.execute("LOCK TABLE tables IN EXCLUSIVE MODE")
    op.execute(
        r"""
        UPDATE tables SET version = version + 1, snapshot = '{"rounds_called_off"\:0,' || substr(snapshot, 2)
        WHERE NOT set_aside AND substr(snapshot, 1, 2) = '{"'
    """
    )


def _mark_survivors() -> None:
    """A finished match without a winner was Aces played to lose. Whoever left it did not survive it."""
    op.execute(
        """
        UPDATE seats SET survived = 1
        WHERE game = 'aces' AND matches = 1 AND lives_lost = 0
          AND NOT EXISTS (SELECT 1 FROM seats other WHERE other.match_id = seats.match_id AND other.wins = 1)
          AND NOT EXISTS (
            SELECT 1 FROM log
            WHERE log.match_id = seats.match_id
              AND log.entries LIKE '%"seat":' || seats.seat || ',"what":"left"%'
          )
    """.replace(":", r"\:")
    )


def _recount_survivors() -> None:
    connection = op.get_bind()
    survivors = connection.execute(
        sa.text("SELECT DISTINCT guild_id, player_id FROM seats WHERE survived = 1 AND player_id > 0")
    )
    theirs = "guild_id = :guild AND player_id = :player"
    results = sa.text(f"SELECT wins, survived FROM seats WHERE {theirs} AND matches = 1 ORDER BY ended_at")
    totals = sa.text(f"UPDATE players SET streak = :now, best_streak = :best, survived = :all WHERE {theirs}")
    for guild, player in survivors.all():
        member, streak, best, survivals = {"guild": guild, "player": player}, 0, 0, 0
        for won, survived in connection.execute(results, member):
            streak = streak + won if won or survived else 0
            best, survivals = max(best, streak), survivals + survived
        connection.execute(totals, member | {"now": streak, "best": best, "all": survivals})


def _create_setups() -> None:
    op.create_table(
        "setups",
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("table_id", sa.BigInteger(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("options", sa.Text(), nullable=False),
        sa.Column("manners", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("channel_id", name=op.f("pk_setups")),
    )
    op.create_index("ix_setups_guild", "setups", ["guild_id", "table_id"])
    op.execute("""
        INSERT INTO setups (channel_id, guild_id, table_id, game, options, manners)
        SELECT channel_id, guild_id, id, game, options, manners FROM matches
        WHERE id IN (SELECT max(id) FROM matches GROUP BY channel_id)
    """)
