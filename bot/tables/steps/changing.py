"""Giving a lobby another game, with the same people."""

from msgspec.structs import replace

from bot.errors import Refusal
from bot.tables.model.table import AnyTable, HouseRules
from bot.tables.steps import offers, rights, seating
from bot.tables.steps.lengths import Group
from bot.tables.steps.setups import Setup
from bot.text import say


def setup_of(table: AnyTable) -> Setup:
    return Setup(table.game, table.options, table.manners)


def is_set_up_as(table: AnyTable, setup: Setup, offer: str | None) -> bool:
    return offer == table.offer and (offer is not None or setup == setup_of(table))


def change_game(table: AnyTable, now: int, player: int, setup: Setup, offer: str | None = None) -> AnyTable:
    """`offer` names the choice from a menu, if it was one."""
    rights.require_lobby(table)
    rights.require_host_powers(table, now, player, moderator=False)
    if is_set_up_as(table, setup, offer):
        return table
    game, options, manners = setup
    table = replace(
        table, game_key=game.key, options=options, manners=manners, offer=offer, changes=table.changes + 1
    )
    return offers.refitted(seating.reseated(table))


def pick_game(table: AnyTable, now: int, player: int, offer: str) -> AnyTable:
    setup = offers.offered_as(offer, table.house_rules, Group.at(table)).setup
    return change_game(table, now, player, setup, offer)


def with_house_rules(table: AnyTable, now: int, house: HouseRules) -> AnyTable:
    """Its menus go by these, and so does a game that was picked from one. Any other keeps its options."""
    return table if table.house_rules == house else offers.refitted(replace(table, house_rules=house))


def require_unchanged(table: AnyTable, shown: int) -> None:
    if table.is_lobby and shown != table.setups_shown:
        raise Refusal(
            say("The game had just been changed, so that press did nothing. Look at the lobby again.")
        )
