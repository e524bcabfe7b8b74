"""Keeping up with members' names. Discord announces no change, so each sighting is the news."""

from contextlib import suppress
from functools import partial

from bot.store.database import StoreError
from bot.store.members import preferences
from bot.tables.model.players import Player
from bot.tables.model.table import AnyTable
from bot.tables.running.service import TableService
from bot.tables.steps import seating


def is_outdated(table: AnyTable, player: Player) -> bool:
    return seating.rename(table, 0, player) is not table


async def note_name(service: TableService, guild: int, player: Player) -> None:
    with suppress(StoreError):  # The next sighting tries again.
        await preferences.rename(service.database, guild, player.id, player.name)
        for runner in service.in_server(guild):
            if is_outdated(runner.table, player):
                await runner.submit(partial(seating.rename, player=player))
