"""The first start after a restore. It is done before anything is shown, and may be repeated if cut short."""

import logging
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock
from msgspec.structs import replace

from bot.daily import closing
from bot.history import erasure
from bot.history.books import keep_books
from bot.store import owed
from bot.store.daily import days
from bot.store.database import Database
from bot.store.files import preparing_lock
from bot.store.members import privacy
from bot.store.members.erasures import Remembered, mark_of
from bot.store.operating import aftermath
from bot.store.organising import schedules
from bot.store.owed import ERASURES, Debt
from bot.store.shards import Shards
from bot.tables.model.table import AnyTable, Ending
from bot.tables.running.service import TableService
from bot.tables.steps import match, screen
from bot.timing import Clock

log = logging.getLogger(__name__)


async def finish_restore(database: Database, file: Path, clock: Clock) -> None:
    if not aftermath.note_beside(file).exists():
        return
    with FileLock(preparing_lock(file)):
        if (noted := aftermath.noted(file)) is None:
            return
        if aftermath.has_lapsed(noted, file):
            log.warning(
                "An older release has played since the last restore, so its matches go on. "
                "Erasures since that backup which are not repeated, and must be by hand: %d",
                len(await aftermath.unknown_to(database, noted)),
            )
            await aftermath.carry_over(database, noted, [])
            aftermath.note_beside(file).unlink()
            return
        service = TableService(
            database, Shards(), clock, lambda runner: None, lambda guild: False, keep_books
        )
        try:
            await _repair(service, noted, file)
        finally:
            await service.stop(grace_seconds=0)


async def _repair(service: TableService, noted: aftermath.Aftermath, file: Path) -> None:
    database = service.database
    await service.sync()
    missed = await _debts_for(service, await aftermath.unknown_to(database, noted))
    await aftermath.carry_over(database, noted, missed)
    was_open = list(service.by_channel.values())
    for runner in was_open:
        await runner.submit(_closed_by_restore)
    for guild in await days.open_dates(database, service.shards):
        if day := await days.latest(database, guild):
            await closing.close(database, day, service.clock(), is_abandoned=True)
    await schedules.skip_until(database, service.clock())  # Tonight's may have been called since the backup.
    aftermath.note_beside(file).unlink()  # Erasing changes the size by which the note knows its file.
    log.info("After the restore: %d tables closed, and %d erasures to repeat", len(was_open), len(missed))
    for debt in await owed.debts(database, service.shards):
        if debt.kind in ERASURES:
            await erasure.erase(service, debt)


def _closed_by_restore(table: AnyTable, now: int) -> AnyTable:
    """Its next dice have been seen, and its secret may have been published."""
    if table.is_lobby and table.screen.message:
        table = screen.move_down(table, now, table.screen.message)
    # It is dated by its last press, or it would join tonight's evening to that one.
    return replace(match.close(table, Ending(table.last_seen(), "restored")), waiting_since=now)


async def _debts_for(service: TableService, missed: list[Remembered]) -> list[Debt]:
    """An erasure's mark is tried against every server and member that the restored database holds."""
    seated = {(each.table.guild, id) for each in service.by_id.values() for id, _ in each.table.everyone}
    members = seated | await privacy.everyone(service.database)
    servers = await privacy.known_servers(service.database, service.shards)

    def possible() -> Iterator[Debt]:
        yield from (erasure.of_server(0, guild) for guild in servers)
        for guild, member in members:
            for everywhere in (True, False):
                yield erasure.of_member(0, guild, member, everywhere=everywhere)

    ids = {(each.salt, each.mark): each.id for each in missed}  # Of two that are alike, the later.
    salts = {each.salt for each in missed}
    found = {
        id: debt for salt in salts for debt in possible() if (id := ids.get((salt, mark_of(debt, salt))))
    }
    return [found[id]._replace(id=id) for id in sorted(found)]
