"""Arriving at a table and leaving it, in the lobby and in mid-match."""

import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.contract import AnyGame
from bot.games.state import CALLED_OFF, Value, without
from bot.tables.model import race
from bot.tables.model.log import SeatChanged
from bot.tables.model.names import shown_apart
from bot.tables.model.players import Player, all_but, by_right_to_a_seat, computer, is_computer
from bot.tables.model.table import NOBODY, AnyTable, Ending, Manners, Notice, Seat, Table
from bot.tables.steps import hosting, match, offers, racers, racing, rights
from bot.text import say

SECRET_BYTES = 32
MOST_QUEUED = 50


def new_lobby(
    id: int,
    guild: int,
    channel: int,
    game: AnyGame,
    options: Value,
    manners: Manners,
    players: Sequence[Player],
    now: int,
    host: int | None = None,
    left_out: Sequence[Player] = (),
) -> AnyTable:
    """A lobby with a fresh secret, hosted by the first of the players unless `host` names another."""
    lobby: AnyTable = Table(
        id=id,
        guild=guild,
        channel=channel,
        game_key=game.key,
        options=options,
        manners=manners,
        secret=secrets.token_bytes(SECRET_BYTES),
        host=players[0].id if host is None else host,
        left_out=tuple(left_out),
        seats=tuple(_seat(player, manners) for player in players),
        last_press=now,
    )
    return reseated(lobby)


def _seat(player: Player, manners: Manners) -> Seat:
    on_auto = manners.pace == "auto" and not is_computer(player.id)
    return Seat(player.id, player.name, unasked=player.unasked, auto=on_auto, in_a_row=player.in_a_row)


def circle_of(lobby: AnyTable) -> list[Player]:
    """Those who are seated, and then those who are queued."""
    return [
        *(Player(each.player, each.name, each.unasked, each.in_a_row) for each in lobby.seats),
        *lobby.queued,
    ]


def all_seated(lobby: AnyTable, players: Sequence[Player]) -> AnyTable:
    return replace(lobby, seats=tuple(_seat(player, lobby.manners) for player in players), queued=())


def reseated(lobby: AnyTable) -> AnyTable:
    """Fill the game's seats from the circle and then the queue. Members who do not fit are queued."""
    circle = circle_of(lobby)
    by_right = by_right_to_a_seat(circle, lobby.host)
    seated, waiting = by_right[: lobby.max_seats], by_right[lobby.max_seats :]
    return replace(
        all_seated(lobby, [player for player in circle if player in seated]),
        queued=tuple(player for player in waiting if not is_computer(player.id)),
    )


def _filled(lobby: AnyTable) -> AnyTable:
    """A lobby's free seat goes to the first in its queue."""
    return _seated(replace(lobby, queued=lobby.queued[1:]), lobby.queued[0]) if lobby.queued else lobby


def _seated(table: AnyTable, player: Player) -> AnyTable:
    return replace(
        table, seats=(*table.seats, _seat(player, table.manners)), left_out=all_but(table.left_out, player.id)
    )


def join(table: AnyTable, now: int, player: Player) -> AnyTable:
    rights.require_open(table)
    _require_newcomer(table, player.id)
    if table.state is None:
        table = replace(table, host=player.id) if table.host == NOBODY else table
        return offers.refitted(_queued(table, player) if table.is_full else _seated(table, player))
    if table.is_racing:
        if race.takes_latecomers(table, now) and not table.is_full:
            return _entered(table, now, player)
    elif table.game.latecomer_terms(table.state) and not table.is_full:
        number = len(table.seats)
        return _seated(table, player).with_seat(number, seen_at=now).logging(SeatChanged(number, "joined"))
    return _queued(table, player)


def _queued(table: AnyTable, player: Player) -> AnyTable:
    if len(table.queued) >= MOST_QUEUED:
        raise Refusal(say("The queue for the rematch is full. Open a table in a thread or another channel."))
    return replace(table, queued=(*table.queued, player), left_out=all_but(table.left_out, player.id))


def _entered(table: AnyTable, now: int, player: Player) -> AnyTable:
    """Whoever was dropped from a race never saw their dice, so they get the same seat again."""
    if (number := table.seat_of(player.id)) is None:
        table, number = _seated(table, player), len(table.seats)
    return racers.entered(table, now, number)


def _require_newcomer(table: AnyTable, player: int) -> None:
    number = table.seat_of(player)
    if number is not None and table.seats[number].dropped:
        number = None
    has_gone = table.mark_of(player) in table.forgotten or (number is not None and table.seats[number].left)
    if has_gone or player in table.barred:
        raise Refusal(
            say("Nobody who left or was removed can rejoin the same match. You can join the next one.")
        )
    if rights.is_queued(table, player):
        raise Refusal(say("You're already queued for the rematch."))
    if number is None:
        return
    if table.state and table.seats[number].dealt_in and number not in table.state.playing:
        raise Refusal(
            say("You're out of this match and can't rejoin it, but you have a seat in the rematch.")
        )
    raise Refusal(say("You already have a seat here."))


def computers(table: AnyTable) -> list[Seat]:
    return [seat for seat in table.seats if is_computer(seat.player)]


def add_computer(table: AnyTable, now: int, player: int) -> AnyTable:
    rights.require_lobby(table)
    rights.require_seat(table, player)
    if table.is_full:
        raise Refusal(
            say("The table is full: {game} seats {count}.", game=table.title, count=table.max_seats)
        )
    number = max((-seat.player for seat in computers(table)), default=0) + 1
    return offers.refitted(_seated(table, computer(number)))


def remove_computer(table: AnyTable, now: int, player: int) -> AnyTable:
    rights.require_lobby(table)
    rights.require_seat(table, player)
    if not computers(table):
        raise Refusal(say("No computer is seated."))
    return offers.refitted(_filled(replace(table, seats=without(table.seats, computers(table)[-1]))))


def leave(table: AnyTable, now: int, player: int) -> AnyTable:
    rights.require_open(table)
    if rights.is_queued(table, player):
        return unqueued(table, player)
    return _vacate(table, now, Notice(rights.require_seat(table, player), "left"))


def drop(table: AnyTable, now: int) -> AnyTable:
    """Go on without the player on turn, who was carried over and has pressed nothing."""
    return _vacate(table, now, Notice(rights.require_match(table).turn, "dropped"))


def unqueued(table: AnyTable, player: int) -> AnyTable:
    return offers.refitted(replace(table, queued=all_but(table.queued, player)))


def pass_host(table: AnyTable, now: int, player: int, moderator: bool, target: Player) -> AnyTable:
    rights.require_host_powers(table, now, player, moderator)
    return hosting.hosted_by(table, require_seat_of(table, target))


def require_seat_of(table: AnyTable, target: Player) -> int:
    number = table.seat_of(target.id)
    if number is None or table.seats[number].left:
        raise Refusal(
            say("{name} isn't seated at this table. Pick someone who is.", name=name_at(table, target))
        )
    return number


def name_at(table: AnyTable, player: Player) -> str:
    """What to call someone, seated or not, beside this table's players."""
    others = ((seat.player, seat.name) for seat in table.seats if seat.player != player.id)
    return shown_apart((*others, (player.id, player.name)))[-1]


def rename(table: AnyTable, now: int, player: Player) -> AnyTable:
    for number, seat in enumerate(table.seats):
        if seat.player == player.id and seat.name != player.name:
            table = table.with_seat(number, name=player.name)
    queued = tuple(replace(each, name=player.name) if each.id == player.id else each for each in table.queued)
    return table if queued == table.queued else replace(table, queued=queued)


def _vacate(table: AnyTable, now: int, departure: Notice) -> AnyTable:
    return go_on_without(unseated(table, departure), now, departure.seat)


def unseated(table: AnyTable, departure: Notice) -> AnyTable:
    """The seat is given up, and the host's role handed on. The game has yet to hear of it."""
    number, removed = departure.seat, departure.what == "removed"
    table = hosting.noting(table.vacating(number).with_seat(number, removed=removed), departure)
    table = _filled(table) if table.is_lobby else table
    table = hosting.handed_on(table, number)
    if table.state is None:
        return offers.refitted(replace(table, seats=without(table.seats, table.seats[number])))
    return table.logging(SeatChanged(number, "left", removed))


def go_on_without(table: AnyTable, now: int, number: int) -> AnyTable:
    """Leaving concedes: the last seat in play wins, even a computer's, unless no member had a rival."""
    if table.is_racing:
        return racing.go_on_without(table, now, number)
    if not table.is_contested and not any(seat.is_member for seat in table.seats):
        if table.night and table.is_lobby:  # It waits for the others who were called.
            return offers.refitted(replace(table, seats=(), host=NOBODY, barred=()))
        return match.close(table, Ending(now, "deserted"))
    if (before := table.state) is None:
        return table
    cup = match.cup_for(table)
    state = table.game.remove_seat(before, number, cup) if number in before.playing else before
    if len(state.playing) == 1 and table.entering:
        state = replace(state, verdict=CALLED_OFF, scores=before.scores)
    if len(state.playing) > 1 or table.entering:
        return match.pause_if_all_away(match.advance(table, now, state, cup))
    return match.finish(match.record_step(table, state, cup), Ending(now, "finished", state.playing))
