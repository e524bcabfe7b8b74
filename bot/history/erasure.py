"""Forgetting a member or a server, in open tables and in stored history alike. Each is a debt."""

from msgspec.structs import replace

from bot.store import owed
from bot.store.members import erasures, privacy
from bot.store.owed import Debt
from bot.tables.model.players import FORMER_PLAYER, Player, former_player, is_discord_id
from bot.tables.model.table import AnyTable, Ending
from bot.tables.running.service import TableService
from bot.tables.steps import match, removing


def of_member(id: int, guild: int, member: int, *, everywhere: bool, by: int | None = None) -> Debt:
    return Debt(id, guild, 0, member, "member everywhere" if everywhere else "member", former_player().id, by)


def of_server(id: int, guild: int) -> Debt:
    """It spares the tables that are opened after `id`."""
    return Debt(id, guild, 0, 0, "server")


async def erase(service: TableService, asked: Debt) -> None:
    """It may be cut short and repeated at any point. What it leaves are the traces in SQLite's log."""
    debt = await owed.as_stored(service.database, asked)
    if debt is None or debt.kind == "traces":
        return
    await (_erase_server if debt.kind == "server" else _forget_member)(service, debt)
    await erasures.owe_only_traces(service.database, debt)


async def _forget_member(service: TableService, debt: Debt) -> None:
    assert debt.stand_in
    member, stand_in = debt.subject, Player(debt.stand_in, FORMER_PLAYER)
    guild = debt.guild_id if debt.kind == "member" else None
    for _ in range(2):  # During the first pass, a rematch may carry them over from a match not yet reached.
        # Tables come first, or their next save would write the name back.
        await service.forget(member, guild, stand_in, debt.asked_by)
        for each in await privacy.servers_holding(service.database, member):
            if guild in (None, each):
                await privacy.forget(service.database, each, member, stand_in.id, stand_in.name)


async def _erase_server(service: TableService, debt: Debt) -> None:
    for _ in range(2):  # During the first pass, a split may open more.
        await service.sync()
        for runner in service.in_server(debt.guild_id):
            if runner.table.id < debt.id:
                await runner.submit(_close_nameless)
    await privacy.erase_server(service.database, debt.guild_id, before=debt.id)


def _close_nameless(table: AnyTable, now: int) -> AnyTable:
    table = match.close(table, Ending(now, "gone"))
    for member in [seat.player for seat in table.seats if is_discord_id(seat.player)]:
        table = removing.forget(table, now, member, former_player())
    return replace(
        table,
        queued=(),
        left_out=(),
        champions=(),
        barred=(),
        ending=table.ending and replace(table.ending, by=None),
    )
