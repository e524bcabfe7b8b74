"""The sheets of one day, from their taking to the day's close."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.daily.days import Day
from bot.store.database import Database
from bot.store.live.runs import RunSave, write_runs
from bot.store.schema import days, players, runs, sheets


class Result(NamedTuple):
    """What a run has come to."""

    points: int
    counts: bool  # Whether its player threw at all.
    finished: bool
    log: str


_ONE = (sheets.c.day_id == bindparam("day")) & (sheets.c.seat == bindparam("number"))


async def marked(database: Database, day_id: int, mark: str) -> Row[Any] | None:
    """A member's sheet, with its run's snapshot."""
    its_run = (runs.c.owner_id == sheets.c.day_id) & (runs.c.seat == sheets.c.seat)
    query = select(*sheets.c["seat", "player_id", "given_away"], runs.c.snapshot).join_from(
        sheets, runs, its_run
    )
    return next(
        iter(await database.read(query.where(sheets.c.day_id == day_id, sheets.c.mark == mark))), None
    )


async def next_seat(connection: AsyncConnection, day_id: int, mark: str) -> int | None:
    """None if the member has a sheet already."""
    if await connection.scalar(select(1).where(sheets.c.day_id == day_id, sheets.c.mark == mark)):
        return None
    last = await connection.scalar(select(func.max(sheets.c.seat)).where(sheets.c.day_id == day_id))
    return 0 if last is None else last + 1


async def add(
    database: Database,
    connection: AsyncConnection,
    day: Day,
    player: tuple[int, str],
    mark: str,
    run: RunSave,
) -> None:
    who = {"guild_id": day.guild_id, "player_id": player[0], "name": player[1]}
    await connection.execute(insert(sheets), {"day_id": day.id, "seat": run.seat, "mark": mark, **who})
    await connection.execute(database.upsert(players, "name"), who)
    await write_runs(connection, [run])


async def finish(connection: AsyncConnection, run: RunSave, result: Result, given_away: float) -> None:
    await write_runs(connection, [run])
    values = {"day": run.owner_id, "number": run.seat, "given_away": given_away, **result._asdict()}
    await connection.execute(update(sheets).where(_ONE), values)


async def close(
    connection: AsyncConnection, day: Day, now: int, is_abandoned: bool, result_of: Callable[[str], Result]
) -> None:
    """`result_of` reads an unfinished run's snapshot. The marks go, as the secret will be published."""
    its_sheets = sheets.c.day_id == day.id
    unfinished = select(sheets.c.seat).where(its_sheets, ~sheets.c.finished)
    playing = select(runs).where(runs.c.owner_id == day.id, runs.c.seat.in_(unfinished)).with_for_update()
    results = [
        {"day": day.id, "number": row.seat, **result_of(row.snapshot)._asdict()}
        for row in await connection.execute(playing)
    ]
    if results:
        await connection.execute(update(sheets).where(_ONE), results)
    most = await connection.scalar(select(func.max(sheets.c.points)).where(its_sheets, sheets.c.counts))
    won = False if is_abandoned or most is None else sheets.c.counts & (sheets.c.points == most)
    await connection.execute(update(sheets).where(its_sheets).values(won=won, mark=None))
    await connection.execute(delete(runs).where(runs.c.owner_id == day.id))
    await connection.execute(
        update(days).filter_by(id=day.id).values(closed_at=now, is_abandoned=is_abandoned)
    )


async def was_played(database: Database, day_id: int) -> bool:
    return bool(await database.read(select(1).where(sheets.c.day_id == day_id, sheets.c.counts).limit(1)))


async def in_order(database: Database, day_id: int) -> Sequence[Row[Any]]:
    return await database.read(select(sheets).filter_by(day_id=day_id).order_by(sheets.c.seat))
