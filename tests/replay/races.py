"""Records of races and dailies, played through the pure steps."""

import json
from random import Random

from msgspec import to_builtins
from msgspec.structs import replace

from bot.games.catalog import GAMES
from bot.games.dice import seal_of
from bot.games.options import read_options
from bot.games.state import put
from bot.history import record, run_records
from bot.tables.model import race
from bot.tables.model.log import Ran
from bot.tables.model.players import former_player
from bot.tables.model.run import Course
from bot.tables.steps import manners, racing, removing, runs, seating, setups, stopping
from tests.replay.matches import Scribe, member
from tests.tables.playing import CHANNEL, GUILD, ID, NOW

MODERATOR = 1
RACES = {
    "yacht": ("yacht", {}),
    "pokerdice": ("pokerdice", {"rounds": 3, "ranking": "straight-high", "points": "8 7 6 5 4 3 2 1"}),
    "chicago": ("pokerdice", {"mode": "chicago", "hints": True}),
}


def any_move(run, course, chance):
    if run.undo and chance.random() < 0.2:
        return runs.UNDO
    moves = course.game.moves(run.state)
    ending_the_turn = [move for move in moves if move.startswith(("stand", "score"))]
    return chance.choice(ending_the_turn if ending_the_turn and chance.random() < 0.3 else moves)


class Marshal(Scribe):
    """A scribe with a clock, which only `wait` moves."""

    def __init__(self, name, members, computers=0, minutes=15, seed=0):
        self.now, self.chance, (key, given) = NOW, Random(seed), RACES[name]
        setup = setups.by_house_rules(GAMES[key], given | {"minutes": minutes}, {})
        table = seating.new_lobby(ID, GUILD, CHANNEL, *setup, [*map(member, range(members))], NOW)
        for _ in range(computers):
            table = seating.add_computer(table, NOW, table.host)
        super().__init__(replace(table, secret=self.chance.randbytes(32)))

    def take(self, step, /, **details):
        return super().take(lambda table, _: step(table, self.now, **details))

    def press(self, seat, *moves):
        for move in moves:
            run = self.table.runs[seat]
            run = runs.move(run, self.now, self.table.course, move, run.step)
            self.table = replace(self.table, runs=put(self.table.runs, seat, run))
        return self

    def leave(self, seat):
        return self.take(seating.leave, player=self.table.seats[seat].player)

    def wait(self, beats=1):
        for _ in range(beats):
            if self.table.in_play:
                self.now += race.BEAT
                self.take(manners.tick)
        return self

    def call_time(self):
        return self.take(racing.finish)


def disturb(marshal):
    table, chance = marshal.table, marshal.chance
    who = chance.choice([seat.as_player for seat in table.seats if seat.player > 0] or [member(0)])
    step, details = chance.choice(
        [
            *[(seating.join, {"player": member(len(table.seats) + 20)})] * 3,
            *[(seating.join, {"player": who})] * 2,
            *[(seating.leave, {"player": who.id})] * 3,
            (removing.kick, {"player": MODERATOR, "moderator": True, "target": who}),
            (removing.forget, {"player": who.id, "stand_in": former_player()}),
            (stopping.end, {"player": chance.choice((MODERATOR, who.id)), "moderator": True}),
        ]
    )
    marshal.take(step, **details)


def random_race(name, seed, unrest=None):
    """`unrest` is the chance, at each beat, that someone comes, goes or ends it. With none, all finish."""
    chance = Random(seed)
    unrest = chance.choice((0.03, 0.1, 0.4)) if unrest is None else unrest
    members, minutes = (chance.randint(1, 3), chance.choice((1, 1, 3))) if unrest else (2, 15)
    marshal = Marshal(name, members, max(chance.choice((0, 0, 1)), 2 - members), minutes, seed)
    asleep = chance.randrange(6) if unrest else None
    while marshal.table.in_play:
        for seat in race.unfinished(marshal.table):
            for _ in range(0 if seat == asleep else chance.randrange(4 if unrest else 20)):
                if not (run := marshal.table.runs[seat]).is_finished:
                    marshal.press(seat, any_move(run, marshal.table.course, chance))
        if chance.random() < unrest:
            disturb(marshal)
        marshal.wait()
    return marshal.record()


def daily_record(turns):
    """Each seat fills so many boxes."""
    game, chance = GAMES["yacht"], Random(0)
    course = Course(game, read_options(game.solo, {}), chance.randbytes(32), "1234567890123456789")
    played = []
    for seat, boxes in enumerate(turns):
        run = runs.begin(course, seat)
        while len(run.totals) < boxes:
            run = runs.move(run, NOW, course, any_move(run, course, chance), run.step)
        played.append(run)
    best = max(run.points for run in played)
    daily = {
        "format": 2,
        "kind": "daily",
        "date": "2026-12-31",
        "game": game.key,
        "options": to_builtins(course.options),
        "seal": seal_of(course.secret),
        "secret": course.secret.hex(),
        "salt": course.salt,
        "seats": [member(run.seat).name for run in played],
        "computers": [],
        "runs": [run_records.run_entry(Ran(run.throws, run.moves, run.is_finished)) for run in played],
        "ended": "finished",
        "winners": [run.seat for run in played if run.throws and run.points == best],
        "scores": [run.points for run in played],
    }
    return json.loads(record.as_file(daily))
