"""Records of matches in which anything may happen, made as the bot makes them but with no database."""

import json
from contextlib import suppress
from random import Random
from types import SimpleNamespace

from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.options import options_of, read_options
from bot.history import record
from bot.store.results.matches import PastMatch
from bot.tables.model.players import Player, former_player
from bot.tables.running import storage
from bot.tables.steps import manners, match, removing, seating, stopping, undoing
from tests.tables.playing import NOW, lobby, start


def member(number):
    return Player(9000 + number, f"Member {number}")


class Scribe:
    """Takes a table through its steps, and keeps the rows that the store would."""

    def __init__(self, table):
        self.table, self.log, self.match, self.seats = table, [], {"number": 1, "voided": False}, []
        self.take(start)

    def take(self, step, /, **details):
        with suppress(Refusal):
            save, self.table = storage.to_save(self.table, step(self.table, NOW, **details), 2, NOW)
            self.log += [save.log] if save.log else []
            self.match |= (save.started or {}) | (save.ended or {})
            self.seats = save.seats or self.seats
        return self

    def move(self, *moves):
        for move in moves:
            self.take(match.move, player=self.table.on_turn.player, move=move, step=None)
        return self

    @property
    def past(self):
        seats = [SimpleNamespace(**row) for row in self.seats]
        return PastMatch(SimpleNamespace(**self.match), seats, [], self.log)

    def record(self):
        return json.loads(record.record_file(self.past))


def random_options(game, chance):
    given = {}
    for name, option in options_of(game.options_type).items():
        low, high = option.limits or (0, 0)
        values = option.choices or (range(low, min(high, low + 3) + 1) if option.limits else ())
        if values and chance.random() < 0.7:
            with suppress(Refusal):
                more = given | {name: chance.choice(values)}
                read_options(game, more)
                given = more
    return given


def play(scribe, chance):
    table = scribe.table
    if table.on_turn is None:
        for seat in table.seats:
            scribe.take(manners.wake, player=seat.player).take(manners.resume, player=seat.player)
    elif table.undo and chance.random() < 0.2:
        scribe.take(undoing.take_back, player=table.seats[table.undo.state.turn].player, step=table.step)
    elif table.on_turn.unasked and not table.on_turn.auto:
        scribe.take(seating.drop)
    elif table.on_turn.automatic or chance.random() < 0.05:
        scribe.take(match.play_for_seat)
    else:
        moves = table.game.moves(table.state)
        scribe.move(chance.choice(moves[:1] if chance.random() < 0.2 else moves))


def disturb(scribe, chance):
    table = scribe.table
    who = chance.choice([Player(seat.player, seat.name) for seat in table.seats if seat.is_member])
    step, details = chance.choice(
        [
            *[(seating.join, {"player": member(len(table.seats) + 20)})] * 5,
            *[(seating.leave, {"player": who.id})] * 4,
            *[(removing.kick, {"player": table.host, "moderator": True, "target": who})] * 2,
            (removing.forget, {"player": who.id, "stand_in": former_player()}),
            (removing.kick, {"player": 1, "moderator": True, "target": who}),
            (stopping.end, {"player": chance.choice((1, who.id)), "moderator": True}),
            *[(stopping.ask_to_finish, {"player": who.id})] * 3,
        ]
    )
    scribe.take(step, **details)


def random_record(key, seed, unrest=None):
    return random_match(key, seed, unrest).record()


def random_match(key, seed, unrest=None):
    """`unrest` is the chance, at each step, that someone comes, goes or ends the match."""
    game, chance = GAMES[key], Random(seed)
    members, computers = chance.randint(1, 3), chance.choice((0, 0, 1, 2))
    table = lobby(key, *map(member, range(members)), **random_options(game, chance))
    for _ in range(max(computers, getattr(game, "min_seats", 2) - members)):
        with suppress(Refusal):
            table = seating.add_computer(table, NOW, table.host)
    scribe = Scribe(replace(table, secret=chance.randbytes(32)))
    unrest = chance.choice((0, 0.03, 0.1, 0.3)) if unrest is None else unrest
    if unrest and members > 1 and chance.random() < 0.3:
        scribe.table = scribe.table.with_seat(1, unasked=True, auto=game.offers_auto)
    while scribe.table.in_play:
        (disturb if chance.random() < unrest else play)(scribe, chance)
    return scribe
