"""Dealing a crowded lobby into even tables. One step closes it and opens them all, so nobody sits twice."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from bot.errors import Refusal
from bot.tables.model.players import is_computer
from bot.tables.model.table import AnyTable, Ending, SideTable
from bot.tables.steps import match, offers, rights, seating
from bot.tables.steps.changing import setup_of
from bot.tables.steps.lengths import Group
from bot.text import say

CROWD, MOST_AT_A_TABLE = 8, 6


def tables_for(lobby: AnyTable) -> int:
    """How many it would make, or 0 if there is no need, or no member to host each."""
    group = Group.at(lobby)
    count = ceil(sum(group) / min(MOST_AT_A_TABLE, lobby.max_seats))
    return count if 1 < count <= group.members else 0


def is_offered(lobby: AnyTable) -> bool:
    return lobby.may_split and sum(Group.at(lobby)) >= CROWD and tables_for(lobby) > 0


def is_under_way(table: AnyTable) -> bool:
    return table.split == "asked" and table.is_lobby


def ask(table: AnyTable, now: int, player: int) -> AnyTable:
    rights.require_lobby(table)
    rights.require_host_powers(table, now, player, moderator=False)
    if is_under_way(table):
        return table
    if not is_offered(table):
        raise Refusal(say("It takes {count} players to split, with a member for each table.", count=CROWD))
    return replace(table, split="asked")


def refused(table: AnyTable, now: int) -> AnyTable:
    return replace(table, split="refused") if is_under_way(table) else table


def deal(table: AnyTable, now: int, places: Sequence[tuple[int, int]]) -> AnyTable:
    """Each of the `places` is a new table's id and a free thread. People may have come and gone meanwhile."""
    if not is_under_way(table) or (count := tables_for(table)) > len(places):
        return table
    if not count:
        return replace(table, split=None)
    # The secret shuffles them. Sleepers and computers come last, so that they are spread evenly.
    shuffled = sorted(
        seating.circle_of(table),
        key=lambda each: (is_computer(each.id), each.unasked, table.mark_of(each.id)),
    )
    side_tables = tuple(
        SideTable(id, thread, tuple(range(first, len(shuffled), count)))
        for first, (id, thread) in enumerate(places[:count])
    )
    return replace(seating.all_seated(table, shuffled), side_tables=side_tables).ended(Ending(now, "split"))


def lobbies_from(crowd: AnyTable, now: int) -> list[AnyTable]:
    """Those of a lobby that has just been dealt."""
    circle, lobbies = seating.circle_of(crowd), []
    for side in crowd.side_tables:
        players = [circle[seat] for seat in side.seats]
        lobby = replace(
            seating.new_lobby(side.id, crowd.guild, side.thread, *setup_of(crowd), players, now),
            language=crowd.language,
            offer=crowd.offer,
            parent=crowd.channel,
            house_rules=crowd.house_rules,
            barred=crowd.barred,
        )
        lobbies.append(offers.refitted(lobby))
    return lobbies


def is_left_behind(table: AnyTable, crowd: AnyTable) -> bool:
    """Whether it is a lobby from an earlier split, and all who waited there have come to this one."""
    waiting = {each.id for each in seating.circle_of(table) if not (each.unasked or is_computer(each.id))}
    return table.is_lobby and waiting <= {each.id for each in seating.circle_of(crowd)}


def make_way(table: AnyTable, now: int, crowd: AnyTable) -> AnyTable:
    return match.close(table, Ending(now, "ended")) if is_left_behind(table, crowd) else table
