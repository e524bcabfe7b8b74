"""Who a table's host is, and the notices that tell of its comings and goings."""

from msgspec.structs import replace

from bot.tables.model.table import AnyTable, Notice


def hosted_by(table: AnyTable, number: int) -> AnyTable:
    return noting(replace(table, host=table.seats[number].player), Notice(number, "host"))


def handed_on(table: AnyTable, gone: int) -> AnyTable:
    """If the seat that has gone was the host's, the next member has the role."""
    members = [number for number, seat in enumerate(table.seats) if seat.is_member]
    if not members or table.seats[gone].player != table.host:
        return table
    return hosted_by(table, next((number for number in members if number > gone), members[0]))


def noting(table: AnyTable, notice: Notice) -> AnyTable:
    """A lobby has no notices, as its seats are renumbered when someone leaves."""
    return replace(table, notices=(*table.notices[-2:], notice)) if table.state else table
