"""Stopping a match early, by one member's will or by agreement.

Nobody gains by ending a match, and nobody loses by it a place that they had earned. This goes by seats and
not by permissions, because among friends everyone is a moderator.
"""

from typing import Literal

from msgspec.structs import replace

from bot.errors import Refusal
from bot.tables.model import places
from bot.tables.model.log import Stopped
from bot.tables.model.players import Player
from bot.tables.model.presence import is_present
from bot.tables.model.table import AnyTable, Ending, Motion
from bot.tables.steps import match, racing, rights
from bot.text import say

Effect = Literal["abandons", "concedes", "finishes"]


def effect_of_ending(table: AnyTable, now: int, player: int) -> Effect:
    """For a member in play, ending is conceding, unless it is the way out of waiting for the absent."""
    if table.is_racing:  # Only an onlooker may end one. A pause must wipe out no loss.
        return "finishes" if rights.anyone_may_end(table, now) else "abandons"
    own, playing = table.seat_of(player), table.state.playing if table.state else ()
    if _has_a_stake(table, player) and own in playing:
        others = [other for other in table.contenders if other != own]
        if any(is_present(table, now, other) for other in others) or set(others).isdisjoint(playing):
            return "concedes"
    return "finishes" if must_keep_places(table, player) else "abandons"


def must_keep_places(table: AnyTable, player: int) -> bool:
    """Whether abandoning the match would wipe out this player's loss, or cost another their place."""
    if table.state is None or not _has_a_stake(table, player):
        return False
    is_anyone_out = not set(table.contenders) <= set(table.state.playing)
    return table.seat_of(player) not in table.state.playing or (is_anyone_out and table.finished_rounds > 0)


def _has_a_stake(table: AnyTable, player: int) -> bool:
    return table.was_dealt_in(player) and table.is_contested


def end(table: AnyTable, now: int, player: int, moderator: bool, name: str | None = None) -> AnyTable:
    rights.require_right_to_end(table, now, player, moderator)
    by = Player(player, name) if name else None
    match effect_of_ending(table, now, player):
        case "concedes":
            return concede(table, now, rights.require_seat(table, player))
        case "finishes" if table.is_racing:
            return racing.finish(table, now, Ending(now, "finished", by=by, stopped="ended"))
        case "finishes":
            return finish_for(table, now, player)
    return match.close(table, Ending(now, "ended", by=by))


def concede(table: AnyTable, now: int, number: int) -> AnyTable:
    """The seat is placed as a leaver, and the others as they stand."""
    table = _without_open_round(table).vacating(number)
    ending = Ending(now, "finished", by=table.seats[number].as_player, stopped="conceded")
    return _finish(table.logging(Stopped(number)), ending)


def finish_for(table: AnyTable, now: int, player: int) -> AnyTable:
    by = next((seat.as_player for seat in table.seats if seat.player == player), None)
    return finish_as_they_stand(table, Ending(now, "finished", by=by, stopped="ended"))


def finish_as_they_stand(table: AnyTable, ending: Ending) -> AnyTable:
    return _finish(_without_open_round(table).logging(Stopped()), ending)


def _without_open_round(table: AnyTable) -> AnyTable:
    return replace(table, state=table.game.without_open_round(rights.require_match(table), table.previous))


def _finish(table: AnyTable, ending: Ending) -> AnyTable:
    leaders = places.best_of(table, rights.require_match(table).playing)
    return match.finish(table, replace(ending, winners=leaders))


def ask_to_finish(table: AnyTable, now: int, player: int) -> AnyTable:
    """Asking what has been asked already is agreeing."""
    number = _require_in_play(table, player)
    if _open_motion(table, now):
        return agree(table, now, player)
    return settle_motion(replace(table, motion=Motion(now, (number,))), now)


def agree(table: AnyTable, now: int, player: int) -> AnyTable:
    number, motion = _require_in_play(table, player), _open_motion(table, now)
    if motion is None:
        raise Refusal(say("Nobody is asking to finish any more. `/table finish` asks again."))
    if number in motion.agreed:
        raise Refusal(say("You've agreed already. It takes over half of the players who are here."))
    return settle_motion(replace(table, motion=replace(motion, agreed=(*motion.agreed, number))), now)


def settle_motion(table: AnyTable, now: int) -> AnyTable:
    """Finish if enough agree, which they may also come to do as others go. Drop a motion that has lapsed."""
    if table.motion is None or (state := table.in_play) is None:
        return table
    if (motion := _open_motion(table, now)) is None:
        return replace(table, motion=None)
    votes = [
        number in motion.agreed
        for number in state.playing
        if number in motion.agreed or is_present(table, now, number)
    ]
    if 2 * sum(votes) <= len(votes):
        return table
    if table.is_practice or not table.finished_rounds:
        return match.close(table, Ending(now, "ended", stopped="agreed"))
    return finish_as_they_stand(table, Ending(now, "finished", stopped="agreed"))


def _open_motion(table: AnyTable, now: int) -> Motion | None:
    motion, playing = table.motion, rights.require_match(table).playing
    return motion if motion and now < motion.lapses_at and motion.agreed[0] in playing else None


def _require_in_play(table: AnyTable, player: int) -> int:
    state, number = rights.require_match(table), rights.require_seat(table, player)
    if table.is_racing:
        raise Refusal(say(rights.NO_STOPPING_A_RACE))
    if number not in state.playing:
        raise Refusal(say("Only those who are in play have a say in finishing the match."))
    return number
