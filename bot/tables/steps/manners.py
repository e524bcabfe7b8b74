"""Keeping a table moving: the clock, Auto, away, pausing and closing when idle."""

from msgspec.structs import replace

from bot.durations import HOUR, MINUTE, SECOND
from bot.errors import Refusal
from bot.tables.model import presence, race
from bot.tables.model.table import AnyTable, Ending, Intent
from bot.tables.steps import match, racing, rights, screen, seating, stopping
from bot.text import say

LOBBY_IDLE = 30 * MINUTE
MATCH_IDLE = 12 * HOUR
ENDING_PATIENCE = 12 * HOUR  # For a channel that refuses the ending.
SEEN_TO_WITHIN = 30 * SECOND  # So that a flurry of refused presses is not a flurry of writes.


def closes_at(table: AnyTable) -> int:
    if table.ending:
        return max(table.ending.at, table.waiting_since) + ENDING_PATIENCE
    return table.last_seen() + (MATCH_IDLE if table.state else LOBBY_IDLE)


def next_tick(table: AnyTable) -> int:
    """When the table next acts by itself."""
    closing = closes_at(table)
    if _has_a_beat(table):
        return min(closing, racing.next_tick(table))
    return min(closing, table.deadline or closing, table.motion.lapses_at if table.motion else closing)


def _has_a_beat(table: AnyTable) -> bool:
    """A race that all have finished is over, even in a pause."""
    return table.is_racing and not (table.paused and race.unfinished(table))


def tick(table: AnyTable, now: int, turn_was_shown: bool = True) -> AnyTable:
    """Do whatever has come due. Nobody is timed out of a turn that they could not see."""
    return stopping.settle_motion(_by_the_clock(table, now, turn_was_shown), now)


def _by_the_clock(table: AnyTable, now: int, turn_was_shown: bool) -> AnyTable:
    if now >= closes_at(table):
        if table.ending:
            return screen.give_up(table, now)
        # The match is dated by its last press, or it would join tonight's evening to last night's.
        at = table.last_seen()
        closed = racing.finish(table, at) if table.is_racing else match.close(table, Ending(at, "idle"))
        return replace(closed, waiting_since=now)
    if _has_a_beat(table):
        return racing.tick(table if turn_was_shown else restart_clock(table, now), now)
    if table.on_turn is None or table.deadline is None or now < table.deadline:
        return table
    if table.on_turn.automatic:
        return match.play_for_seat(table, now)
    if not turn_was_shown:
        return restart_clock(table, now)
    return seating.drop(table, now) if table.on_turn.unasked else match.play_for_seat(table, now)


def is_timed(table: AnyTable) -> bool:
    return table.on_turn is not None or race.is_running(table)


def restart_clock(table: AnyTable, now: int) -> AnyTable:
    """Give the player on turn a full clock, a race its lost time, or a lapsed ending another chance."""
    lapsed = table.ending and now >= closes_at(table)
    return replace(table, waiting_since=now) if is_timed(table) or lapsed else table


def wake(table: AnyTable, now: int, player: int) -> AnyTable:
    """Bring a player back from being away."""
    number = table.seat_of(player)
    if number is None or not table.seats[number].away or table.seats[number].left or table.ending:
        return table
    notices = tuple(notice for notice in table.notices if (notice.seat, notice.what) != (number, "away"))
    table = replace(table.with_seat(number, timeouts=0), notices=notices)
    if table.paused == "away" and not match.all_away(table):
        table = replace(table, paused="asked")  # It still waits for Resume, but the reason has gone.
    return table


def note_presence(table: AnyTable, now: int, player: int) -> AnyTable:
    """Whatever a player does at the table shows that they are there, even if it changes nothing."""
    if table.ending:
        return table
    if table.queued and table.is_unasked(player):
        queued = (replace(each, unasked=False) if each.id == player else each for each in table.queued)
        table = replace(table, queued=tuple(queued))
    number = table.seat_of(player)
    if number is None or (seat := table.seats[number]).left:
        return table
    seen_at = seat.seen_at if seat.auto else max(seat.seen_at, table.last_press)
    if seat.timeouts or seat.unasked or now - seen_at >= SEEN_TO_WITHIN:
        return wake(table, now, player).with_seat(number, timeouts=0, unasked=False, seen_at=now)
    return table


def as_press(table: AnyTable, now: int, player: int, intent: Intent) -> AnyTable:
    """Take a step that a member asked for."""
    after = intent(present := note_presence(table, now, player), now)
    if after is not present and after.is_seated(player):
        after = replace(after, last_press=now)
    return stopping.settle_motion(after, now)


def as_command(table: AnyTable, now: int, player: int, intent: Intent) -> AnyTable:
    """Unlike a press, this leaves the table as idle as it was, so whoever took it over can go on."""
    after = intent(taking_part(table, now, player), now)
    return stopping.settle_motion(note_presence(after, now, player), now)


def taking_part(table: AnyTable, now: int, player: int) -> AnyTable:
    """Whoever was carried over is in once they act, or they could do so as an onlooker and then play on."""
    return note_presence(table, now, player) if table.is_unasked(player) else table


def switch_auto(table: AnyTable, now: int, player: int) -> AnyTable:
    state = rights.require_match(table)
    number = rights.require_seat(table, player)
    seat = table.seats[number]
    if not table.game.offers_auto:
        raise Refusal(say("{game} has no Auto.", game=table.game.name))
    if seat.dealt_in and number not in state.playing:
        raise Refusal(say(rights.OUT_OF_THE_MATCH, name=table.names[state.turn]))
    return table.with_seat(number, auto=not seat.auto, timeouts=0, seen_at=now)


def pause(table: AnyTable, now: int, player: int) -> AnyTable:
    rights.require_match(table)
    number = rights.require_seat(table, player)
    if table.paused in ("asked", "away"):
        raise Refusal(say("The table is already paused. Press {Resume} to go on."))
    if table.is_racing:
        table = racing.note_pause(table, number)
    return replace(_clock_stopped(table, now), paused="asked", paused_by=number, paused_at=now)


def _clock_stopped(table: AnyTable, now: int) -> AnyTable:
    return racing.clock_stored(table, now) if table.is_racing else table


def resume(table: AnyTable, now: int, player: int) -> AnyTable:
    state = rights.require_match(table)
    rights.require_seat(table, player)
    if not table.paused:
        raise Refusal(say("The table isn't paused: play is going on."))
    if match.all_away(table):
        raise Refusal(say("Everyone still in play is away. One of them can resume, or you can `/table end`."))
    if table.paused_by == state.turn and not table.is_racing:
        return _resumed(after_own_break(table, now, max(table.paused_at, table.waiting_since)), now)
    return _resumed(replace(table, waiting_since=now), now)


def after_own_break(table: AnyTable, now: int, stopped_at: int) -> AnyTable:
    """A player who stops their own clock gets one fresh clock for the decision, and then what was left."""
    since = table.waiting_since + now - stopped_at if table.delayed else now
    return replace(table, waiting_since=since, delayed=table.delayed + since - table.waiting_since)


def block(table: AnyTable, now: int) -> AnyTable:
    """Pause while the bot cannot show the board."""
    return replace(_clock_stopped(table, now), paused="blocked", paused_at=now) if is_timed(table) else table


def unblock(table: AnyTable, now: int) -> AnyTable:
    if table.paused != "blocked":
        return table
    return match.pause_if_all_away(_resumed(replace(table, waiting_since=now), now))


def _resumed(table: AnyTable, now: int) -> AnyTable:
    table = presence.after_pause(table, now)
    return replace(table, paused=None, paused_by=None, idle_tap=None, turn_number=table.turn_number + 1)
