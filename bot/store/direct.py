"""The few statements that every move makes, handed straight to aiosqlite.

Through SQLAlchemy, each makes three trips to the connection's thread, and those cost more than the work.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Delete, Insert, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

Statement = Insert | Update | Delete


async def begin_immediately(connection: AsyncConnection) -> None:
    """SQLite's plain BEGIN fails at once, instead of waiting, when it must upgrade its lock."""
    try:
        await (await _driver(connection)).execute("BEGIN IMMEDIATE")
    except ValueError:  # The connection is closed. SQLAlchemy has to meet that itself, to replace it.
        await connection.exec_driver_sql("BEGIN IMMEDIATE")


async def execute(
    connection: AsyncConnection, statement: Statement, rows: Sequence[Mapping[str, int | str | None]]
) -> int:
    """Gives the number of rows changed. The statement must be a constant, with no values of its own."""
    if connection.dialect.name != "sqlite":
        return (await connection.execute(statement, rows)).rowcount
    cursor = await (await _driver(connection)).executemany(_sql(statement, *rows[0]), rows)
    return int(cursor.rowcount)


async def _driver(connection: AsyncConnection) -> Any:
    return (await connection.get_raw_connection()).driver_connection


@cache
def _sql(statement: Statement, *names: str) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=names))
