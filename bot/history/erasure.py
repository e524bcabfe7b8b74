"""Forgetting a member or a server, in open tables and in stored history alike."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.durations import DAY
from bot.store.members import privacy
from bot.tables.model.players import former_player, is_discord_id
from bot.tables.model.table import AnyTable, Ending
from bot.tables.running.service import TableService
from bot.tables.steps import match, removing, screen

KEEP_DEPARTED_FOR = 30 * DAY


async def forget_member(service: TableService, player: int, guild: int | None, by: int | None = None) -> None:
    """Forget a member in one server or, with no `guild`, in all. It may be `by` another's will."""
    stand_in, database = former_player(), service.database
    # Tables come first, or their next save would write the name back.
    await service.forget(player, guild, stand_in, by)
    for profile in await privacy.profiles(database, player):
        if guild in (None, profile.guild_id):
            await privacy.forget(database, profile.guild_id, player, stand_in.id, stand_in.name)
    await database.shed_deleted_data()


async def erase_server(service: TableService, guild: int) -> None:
    for runner in service.in_server(guild):
        await runner.submit(_close_nameless)
    await privacy.erase_server(service.database, guild)
    await service.database.shed_deleted_data()


def _close_nameless(table: AnyTable, now: int) -> AnyTable:
    table = match.close(table, Ending(now, "gone"))
    for member in [seat.player for seat in table.seats if is_discord_id(seat.player)]:
        table = removing.forget(table, now, member, former_player())
    return replace(
        table, queued=(), left_out=(), barred=(), ending=table.ending and replace(table.ending, by=None)
    )


async def note_departure(service: TableService, guild: int) -> None:
    """The server has removed the bot: its tables close, and its history waits in case it comes back."""
    for runner in service.in_server(guild):
        await runner.submit(screen.give_up)
    await privacy.note_departures(service.database, [guild], service.clock())


async def sweep_servers(service: TableService, has_bot: Callable[[int], bool | None]) -> None:
    """Catch up with removals and returns, and erase servers long gone. `has_bot` is None if unknown."""
    database = service.database
    departed = await privacy.departed_servers(database, service.shards)
    await privacy.note_returns(database, [guild for guild in departed if has_bot(guild)])
    for guild in await privacy.known_servers(database, service.shards):
        if has_bot(guild) is not False:
            continue
        if guild not in departed:
            await note_departure(service, guild)
        elif service.clock() - departed[guild] >= KEEP_DEPARTED_FOR:
            await erase_server(service, guild)
