"""Who may do what at a table. Each check returns what it found, or refuses with the reason."""

from bot.durations import MINUTE
from bot.errors import Refusal
from bot.games.state import State
from bot.tables.model.table import AnyTable
from bot.text import later, say

SEATED_TAKE_OVER_AFTER = 5 * MINUTE
ANYONE_MAY_END_AFTER = 15 * MINUTE
OUT_OF_THE_MATCH = later("It's {name}'s turn, and you're out of this match. Stay for the rematch!")
NO_STOPPING_A_RACE = later(
    "Only a moderator who isn't racing can end a race or remove a racer. "
    "It ends by itself when time is up, and `/table leave` takes you out of it, in last place."
)


def require_open(table: AnyTable) -> None:
    if table.ending:
        raise Refusal(say("That table has closed. Open a new one with `/{game} start`.", game=table.game_key))


def require_lobby(table: AnyTable) -> None:
    require_open(table)
    if table.state:
        raise Refusal(say("The match has already started. Its board has the buttons now."))


def require_match(table: AnyTable) -> State:
    require_open(table)
    if table.state is None:
        raise Refusal(say("The match hasn't started yet. Press {Start} in the lobby."))
    return table.state


def is_queued(table: AnyTable, player: int) -> bool:
    return any(other.id == player for other in table.queued)


def require_seat(table: AnyTable, player: int) -> int:
    require_open(table)
    number = table.seat_of(player)
    if number is not None and table.seats[number].dropped and player not in table.barred:
        number = None
    if number is None and is_queued(table, player):
        raise Refusal(say("You aren't seated here. You're queued for the rematch."))
    if number is None and table.is_racing:
        raise Refusal(say("You aren't in this race."))
    if number is None:
        raise Refusal(say("You aren't seated here. Press {Join} to play."))
    if table.seats[number].left:
        raise Refusal(say("You're no longer in this match. You can join the next one."))
    return number


def require_unpaused(table: AnyTable) -> None:
    if table.paused:
        raise Refusal(say("The table is paused. Press {Resume} to go on."))


def require_turn(table: AnyTable, player: int, step: int | None) -> State:
    """Check that the open decision is this player's, and is the one that they were shown."""
    state, number = require_match(table), require_seat(table, player)
    require_unpaused(table)
    if table.is_racing:
        raise Refusal(say("In a race you have dice of your own. Press {Play}."))
    stale = step is not None and step != table.step
    if stale or number != state.turn:
        raise Refusal(say(_why_not(table, state, number, stale), name=table.names[state.turn]))
    return state


def _why_not(table: AnyTable, state: State, number: int, stale: bool) -> str:
    if stale and number == state.turn:
        return later("That move has already been made, so nothing changed. It's your turn now.")
    if stale:
        return later("That move has already been made, so nothing changed. It's {name}'s turn now.")
    if number in table.entering:
        return later("It's {name}'s turn; you're in from the next round.")
    if number not in state.playing:
        return OUT_OF_THE_MATCH
    if table.game.up_next(state) == number:
        return later("It's {name}'s turn; you're next.")
    return later("It's {name}'s turn; the board will show yours.")


def require_host_powers(table: AnyTable, now: int, player: int, moderator: bool) -> None:
    require_open(table)
    if moderator:
        return
    if (host := table.seat_of(table.host)) is None:
        raise Refusal(say("This lobby has no host yet. The first to press {Join} becomes it."))
    # Their own refused presses do not count, or trying Roll at a stuck table would lock them out of it.
    unattended = table.seats[host].away or now - table.last_seen(besides=player) >= SEATED_TAKE_OVER_AFTER
    if not (player == table.host or (unattended and table.is_seated(player))):
        raise Refusal(
            say(
                "Only the host, {name}, or a moderator can do that. "
                "Anyone seated can while the host is away, or after five minutes without a press.",
                name=table.names[host],
            )
        )


def anyone_may_end(table: AnyTable, now: int) -> bool:
    if table.is_racing:  # Unless it is paused, it ends by itself.
        return table.paused is not None and now - table.paused_at >= ANYONE_MAY_END_AFTER
    return now - table.last_seen() >= ANYONE_MAY_END_AFTER


def require_right_to_end(table: AnyTable, now: int, player: int, moderator: bool) -> None:
    require_right_to_remove(table, now, player, moderator or anyone_may_end(table, now))


def require_right_to_remove(table: AnyTable, now: int, player: int, moderator: bool) -> None:
    """In a race that takes an onlooker. Leaving makes nobody one, or a loser could then pick the winner."""
    if table.is_racing and (table.was_dealt_in(player) or not moderator):
        raise Refusal(say(NO_STOPPING_A_RACE))
    require_host_powers(table, now, player, moderator)
