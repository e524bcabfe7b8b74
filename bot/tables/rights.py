"""Who may do what at a table. Each check returns what it found, or refuses with the reason."""

from typing import Any

from bot.errors import Refusal
from bot.tables.names import escape
from bot.tables.table import MINUTE, AnyTable

SEATED_TAKE_OVER_AFTER = 5 * MINUTE
ANYONE_MAY_END_AFTER = 15 * MINUTE


def require_open(table: AnyTable) -> None:
    if table.ending:
        raise Refusal(f"That table has closed. Open a new one with `/{table.game_key} start`.")


def require_lobby(table: AnyTable) -> None:
    require_open(table)
    if table.state:
        raise Refusal("The match has already started. Its board has the buttons now.")


def require_match(table: AnyTable) -> Any:
    require_open(table)
    if table.state is None:
        raise Refusal("The match hasn't started yet. Press Start in the lobby.")
    return table.state


def is_queued(table: AnyTable, player: int) -> bool:
    return any(other.id == player for other in table.queued)


def require_seat(table: AnyTable, player: int) -> int:
    require_open(table)
    number = table.seat_of(player)
    if number is None:
        advice = "You're queued for the rematch." if is_queued(table, player) else "Press Join to play."
        raise Refusal(f"You aren't seated here. {advice}")
    if table.seats[number].left:
        raise Refusal("You're no longer in this match. You can join the next one.")
    return number


def require_turn(table: AnyTable, player: int, step: int | None) -> Any:
    """Check that the open decision is this player's, and is the one that they were shown."""
    state, number = require_match(table), require_seat(table, player)
    if table.paused:
        raise Refusal("The table is paused. Press Resume to go on.")
    stale = step is not None and step != table.step
    if number == state.turn and not stale:
        return state
    whose = "your" if number == state.turn else f"{escape(table.seats[state.turn].name)}'s"
    if stale:
        raise Refusal(f"That move has already been made, so nothing changed. It's {whose} turn now.")
    if number in table.entering:
        raise Refusal(f"It's {whose} turn; you're in from the next round.")
    if number not in state.playing:
        raise Refusal(f"It's {whose} turn, and you're out of this match. Stay for the rematch!")
    is_next = table.game.up_next(state) == number
    raise Refusal(f"It's {whose} turn; " + ("you're next." if is_next else "the board will show yours."))


def require_host_powers(table: AnyTable, now: int, player: int, moderator: bool) -> None:
    require_open(table)
    host = next(seat for seat in table.seats if seat.player == table.host)
    unattended = host.away or now - table.last_press >= SEATED_TAKE_OVER_AFTER
    if not (moderator or player == table.host or (unattended and table.is_seated(player))):
        raise Refusal(
            f"Only the host, {escape(host.name)}, or a moderator can do that. "
            "Anyone seated can while the host is away, or after five minutes without a press."
        )


def anyone_may_end(table: AnyTable, now: int) -> bool:
    return now - table.last_press >= ANYONE_MAY_END_AFTER


def require_right_to_end(table: AnyTable, now: int, player: int, moderator: bool) -> None:
    require_host_powers(table, now, player, moderator or anyone_may_end(table, now))
