"""What holds of every registered game, whatever its players do."""

from collections import Counter
from contextlib import suppress
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.dice import sealed_face
from bot.games.options import options_of, read_options
from bot.tables.model.log import Thrown
from bot.tables.running import storage
from bot.tables.steps import manners, match, removing, seating, stopping, undoing
from tests.tables.limits import hostile_player, shown
from tests.tables.playing import NOW, lobby, start

MOST_TURNS = 10_000
FREE_TEXT = "1000 1000 999 0 1000 1000 1000 1000"


@pytest.fixture(params=list(GAMES))
def game(request):
    return GAMES[request.param]


class Witness:
    """Takes a table through its steps as the service does, checking each value on the way."""

    def __init__(self, table):
        self.table, self.now, self.drawn = table, NOW, Counter()
        self.take(lambda table, now: table)

    def take(self, step, /, **details):
        self.now += 1000
        with patch("bot.games.dice.sealed_face", self._face):
            self._faces_drawn = 0
            try:
                after = step(self.table, self.now, **details)
            except Refusal as refusal:
                assert str(refusal) and not self._faces_drawn
                return
        self._check_dice(after)
        save, after = storage.to_save(self.table, after, 2, self.now)
        assert save.snapshot is None or storage.read_snapshot(save.game, save.snapshot) == after
        assert not self.table.ending or after.ending == self.table.ending
        self.table, _ = shown(after)

    def _face(self, *die):
        self._faces_drawn += 1
        return sealed_face(*die)

    def _check_dice(self, after):
        """Each sealed die is drawn once, in order, and is logged and counted for the seat that threw it."""
        throws = [throw for entry in after.unsaved if isinstance(entry, Thrown) for throw in entry.throws]
        numbers = range(self.table.drawn, after.drawn)
        # A removal is tried out first, to see whether it would decide the match.
        assert len(numbers) == self._faces_drawn or after.ending
        assert [face for throw in throws for face in throw.dice] == [
            sealed_face(after.secret, after.salt, number) for number in numbers
        ]
        self.drawn.update((throw.seat, face) for throw in throws for face in throw.dice)
        shown = self.drawn - Counter((throw.seat, face) for throw in after.unrevealed for face in throw.dice)
        assert not after.unrevealed or after.in_play.hides_dice
        for number, seat in enumerate(after.seats):
            counted = tuple(map(sum, zip(seat.faces, seat.unshown, strict=True)))
            assert counted == tuple([shown[number, face] for face in range(1, 7)])
            assert after.in_play or not any(seat.unshown)
        if after.state and (check := DICE_ON_THE_TABLE.get(after.game_key)):
            check(self.table.state, after.state, throws)


def aces_dice_only_move(before, state, throws):
    total = sum(state.dice) + state.middle
    assert min(state.dice) >= 0 and sum(state.dice[seat] for seat in state.playing) == sum(state.dice)
    if before and before.round == state.round:
        assert total == sum(before.dice) + before.middle
        assert state.middle - before.middle == sum(throw.dice.count(1) for throw in throws)
    elif not state.last_turns:
        assert total == state.options.dice * len(state.playing)


def poker_dice_are_five(before, state, throws):
    assert all(len(throw.dice + throw.kept) == 5 for throw in throws)
    assert all(len(hand.dice) == 5 for hand in state.hands) and len(state.dice) == 5 * bool(state.throws)


DICE_ON_THE_TABLE = {"aces": aces_dice_only_move, "pokerdice": poker_dice_are_five}


def make_a_move(witness, who, pick):
    if (table := witness.table).on_turn:
        moves = (*table.game.moves(table.state), *decisions(table), "cheat", "cheat:1")
        witness.take(match.move, player=table.on_turn.player, move=moves[pick % len(moves)], step=table.step)


def decisions(table):
    return [move for move in table.game.moves(table.state) if move not in table.game.adjustments]


def move_out_of_turn(witness, who, pick):
    if (table := witness.table).on_turn:
        witness.take(match.move, player=who.id, move=decisions(table)[0], step=1 if pick % 2 else None)


def play_a_while(witness, who, pick):
    for _ in range(pick):
        if witness.table.on_turn:
            witness.take(play_on)


def play_on(table, now):
    if table.on_turn.automatic:
        return match.play_for_seat(table, now)
    moves = decisions(table)
    return match.move(table, now, table.on_turn.player, moves[table.step**2 // 3 % len(moves)], table.step)


def let_time_run_out(witness, who, pick):
    if witness.table.deadline or not pick:
        witness.now = max(witness.now, manners.next_tick(witness.table))
        witness.take(manners.tick)


def press(step, /, **details):
    return lambda witness, who, pick: witness.take(step, player=who.id, **details)


def join(witness, who, pick):
    witness.take(seating.join, player=hostile_player(pick))


def kick(witness, who, pick):
    witness.take(removing.kick, player=witness.table.host, moderator=False, target=who)


def undo(witness, who, pick):
    witness.take(undoing.take_back, player=who.id, step=witness.table.step)


ACTIONS = (
    *[make_a_move] * 6,
    *[play_a_while, let_time_run_out, join] * 3,
    kick,
    press(seating.leave),
    *[move_out_of_turn] * 2,
    press(manners.pause),
    *[press(manners.resume)] * 2,
    press(manners.wake),
    press(stopping.ask_to_finish),
    undo,
    press(manners.switch_auto),
)


def values_of(option):
    if option.choices:
        return st.sampled_from(option.choices)
    if option.limits:
        return st.integers(*option.limits)
    return st.booleans() if option.kind is bool else st.just(FREE_TEXT)


@st.composite
def lobbies(draw, game):
    members = [hostile_player(number) for number in range(draw(st.integers(1, game.max_seats)))]
    members[1:] = [replace(member, unasked=draw(st.integers(0, 5)) == 5) for member in members[1:]]
    given = {}
    for name, option in options_of(game.options_type).items():
        with suppress(Refusal):  # An option that conflicts with those before it is left out.
            more = given | draw(st.fixed_dictionaries({}, optional={name: values_of(option)}))
            read_options(game, more)
            given = more
    table = lobby(game.key, *members, manners={"clock": draw(st.sampled_from((30, 600, 0)))}, **given)
    for _ in range(draw(st.integers(len(members) < game.min_seats, min(3, game.max_seats - len(members))))):
        table = seating.add_computer(table, NOW, table.host)
    return replace(table, secret=draw(st.integers(0, 2**32)).to_bytes(32, "big"))


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(data=st.data())
def test_whatever_happens_at_a_table_its_promises_hold(game, data):
    witness = Witness(data.draw(lobbies(game)))
    witness.take(start)
    assert witness.table.state

    chance = data.draw(st.randoms(use_true_random=True))
    for _ in range(data.draw(st.sampled_from((10, 40, 100)))):
        who = hostile_player(chance.randrange(len(witness.table.seats) + 1))
        chance.choice(ACTIONS)(witness, who, chance.randrange(30))

    for seat in witness.table.seats:
        witness.take(manners.wake, player=seat.player)
        witness.take(manners.resume, player=seat.player)
    while witness.table.on_turn and witness.table.state.turns_played < MOST_TURNS:
        witness.take(play_on)

    table = witness.table
    assert table.ending and table.retired
    seated = [seat.player for seat in table.seats if not seat.dropped]
    assert len(seated) == len(set(seated))
    assert not any(table.seats[winner].left for winner in table.ending.winners)
