"""Giving a lobby another game, with the same people."""

from msgspec.structs import replace

from bot.errors import Refusal
from bot.tables.model.table import AnyTable
from bot.tables.steps import rights, seating
from bot.tables.steps.setups import Setup
from bot.text import say


def setup_of(table: AnyTable) -> Setup:
    return Setup(table.game, table.options, table.manners)


def change_game(table: AnyTable, now: int, player: int, setup: Setup) -> AnyTable:
    rights.require_lobby(table)
    rights.require_host_powers(table, now, player, moderator=False)
    if setup == setup_of(table):
        return table
    table = replace(
        table,
        game_key=setup.game.key,
        options=setup.options,
        manners=setup.manners,
        changes=table.changes + 1,
    )
    return seating.reseated(table)


def require_unchanged(table: AnyTable, changes: int) -> None:
    """Nobody starts a game that their lobby did not show."""
    if table.is_lobby and changes != table.changes:
        raise Refusal(
            say("The game had just been changed, so that press did nothing. Look at the lobby again.")
        )
