"""Arriving at a table and leaving it, in the lobby and in mid-match."""

import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.contract import AnyGame, Value, without
from bot.tables import match, rights
from bot.tables.log import SeatChanged
from bot.tables.names import escape
from bot.tables.players import Player, computer, is_computer
from bot.tables.table import AnyTable, Ending, Manners, Notice, Seat, Table

SECRET_BYTES = 32
MAX_BARRED = 50


def new_lobby(
    id: int,
    guild: int,
    channel: int,
    game: AnyGame,
    options: Value,
    manners: Manners,
    players: Sequence[Player],
    now: int,
) -> AnyTable:
    """A lobby with a fresh secret, hosted by the first of the players."""
    return Table(
        id=id,
        guild=guild,
        channel=channel,
        game_key=game.key,
        options=options,
        manners=manners,
        secret=secrets.token_bytes(SECRET_BYTES),
        host=players[0].id,
        seats=tuple(_seat(player, manners) for player in players[: game.max_seats]),
        last_press=now,
    )


def _seat(player: Player, manners: Manners) -> Seat:
    return Seat(player.id, player.name, auto=manners.pace == "auto" and not is_computer(player.id))


def _seated(table: AnyTable, player: Player) -> AnyTable:
    return replace(table, seats=(*table.seats, _seat(player, table.manners)))


def is_full(table: AnyTable) -> bool:
    """A leaver's place can be taken, up to twice the game's seats in one match."""
    limit = table.game.max_seats
    return sum(not seat.left for seat in table.seats) >= limit or len(table.seats) >= 2 * limit


def join(table: AnyTable, now: int, player: Player) -> AnyTable:
    rights.require_open(table)
    _require_newcomer(table, player.id)
    if table.state is None:
        _require_room(table)
        return _seated(table, player)
    if table.game.latecomer_terms(table.state) and not is_full(table):
        return _seated(table, player).logging(SeatChanged(len(table.seats), "joined"))
    if len(table.queued) >= table.game.max_seats:
        raise Refusal("The queue for the rematch is full. Open a table in a thread or another channel.")
    return replace(table, queued=(*table.queued, player))


def _require_newcomer(table: AnyTable, player: int) -> None:
    number = table.seat_of(player)
    if player in table.barred or (number is not None and table.seats[number].left):
        raise Refusal("Nobody who left or was removed can rejoin the same match. You can join the next one.")
    if rights.is_queued(table, player):
        raise Refusal("You're already queued for the rematch.")
    if number is None:
        return
    if table.state and table.seats[number].dealt_in and number not in table.state.playing:
        raise Refusal("You're out of this match and can't rejoin it, but you have a seat in the rematch.")
    raise Refusal("You already have a seat here.")


def _require_room(table: AnyTable) -> None:
    if is_full(table):
        advice = "Remove a computer first." if computers(table) else "Open another in a thread."
        raise Refusal(f"The table is full: {table.game.title} seats {table.game.max_seats}. {advice}")


def computers(table: AnyTable) -> list[Seat]:
    return [seat for seat in table.seats if is_computer(seat.player)]


def add_computer(table: AnyTable, now: int, player: int, shown: int) -> AnyTable:
    _require_computers_as_shown(table, player, shown)
    _require_room(table)
    number = max((-seat.player for seat in computers(table)), default=0) + 1
    return _seated(table, computer(number))


def remove_computer(table: AnyTable, now: int, player: int, shown: int) -> AnyTable:
    _require_computers_as_shown(table, player, shown)
    if not shown:
        raise Refusal("No computer is seated.")
    return replace(table, seats=without(table.seats, computers(table)[-1]))


def _require_computers_as_shown(table: AnyTable, player: int, shown: int) -> None:
    """The button says how many computers its lobby had, so that a double press counts once."""
    rights.require_lobby(table)
    rights.require_seat(table, player)
    if shown != len(computers(table)):
        raise Refusal("The computers had just changed, so that press did nothing. Look at the lobby again.")


def leave(table: AnyTable, now: int, player: int) -> AnyTable:
    rights.require_open(table)
    if rights.is_queued(table, player):
        return _unqueued(table, player)
    return _vacate(table, now, Notice(rights.require_seat(table, player), "left"))


def kick(table: AnyTable, now: int, player: int, moderator: bool, target: Player) -> AnyTable:
    rights.require_host_powers(table, now, player, moderator)
    table = replace(table, barred=(*table.barred, target.id)[-MAX_BARRED:])
    if rights.is_queued(table, target.id):
        return _unqueued(table, target.id)
    return _vacate(table, now, Notice(_seat_of_other(table, target), "removed"))


def _unqueued(table: AnyTable, player: int) -> AnyTable:
    return replace(table, queued=tuple(other for other in table.queued if other.id != player))


def pass_host(table: AnyTable, now: int, player: int, moderator: bool, target: Player) -> AnyTable:
    rights.require_host_powers(table, now, player, moderator)
    return _hosted_by(table, _seat_of_other(table, target))


def _seat_of_other(table: AnyTable, target: Player) -> int:
    number = table.seat_of(target.id)
    if number is None or table.seats[number].left:
        raise Refusal(f"{escape(target.name)} isn't seated at this table. Pick someone who is.")
    return number


def _hosted_by(table: AnyTable, number: int) -> AnyTable:
    table = replace(table, host=table.seats[number].player)
    return _noting(table, Notice(number, "host"))


def _noting(table: AnyTable, notice: Notice) -> AnyTable:
    """A lobby has no notices, as its seats are renumbered when someone leaves."""
    return replace(table, notices=(*table.notices[-2:], notice)) if table.state else table


def _vacate(table: AnyTable, now: int, departure: Notice) -> AnyTable:
    number = departure.seat
    table = _noting(table.with_seat(number, left=True), departure)
    members = [other for other, seat in enumerate(table.seats) if seat.is_member]
    if members and table.seats[number].player == table.host:
        table = _hosted_by(table, next((other for other in members if other > number), members[0]))
    if table.state is None:
        table = replace(table, seats=without(table.seats, table.seats[number]))
    else:
        table = table.logging(SeatChanged(number, "left"))
    if not members:
        return match.close(table, Ending(now, "deserted"))
    return _play_on_without(table, now, number) if table.state else table


def _play_on_without(table: AnyTable, now: int, number: int) -> AnyTable:
    state, cup = rights.require_match(table), match.cup_for(table)
    if number in state.playing:
        state = table.game.remove_seat(state, number, cup)
    if len(state.playing) > 1:
        return match.pause_if_all_away(match.advance(table, now, state, cup))
    table = match.record_step(table, state, cup)
    if table.seats[state.playing[0]].is_member and (state.round > 1 or state.verdict):
        return match.finish(table, now, state.playing)
    return match.close(table, Ending(now, "too few"))


def forget(table: AnyTable, now: int, player: int, stand_in: Player, removed: bool = False) -> AnyTable:
    """The member leaves, and the stand-in takes the place of their id and name."""
    if not table.ending and table.is_seated(player):
        table = leave(table, now, player)
    if (number := table.seat_of(player)) is not None:
        table = table.with_seat(number, player=stand_in.id, name=stand_in.name)
    return replace(
        _unqueued(table, player),
        host=stand_in.id if table.host == player else table.host,
        barred=without(table.barred, player),
    )
