"""Two tables see the same moves and different hidden dice. Nobody but their owners can tell them apart."""

from contextlib import suppress
from functools import partial
from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bot.chat.pages import private
from bot.chat.pages.table import draw, look_of
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.dice import sealed_face
from bot.games.page import Menu
from bot.games.state import seen_by
from bot.tables.running import storage
from bot.tables.steps import manners, match, screen, seating
from tests.replay.matches import member, random_options
from tests.tables.limits import PICTURES
from tests.tables.playing import ANA, BEN, NOW, lobby, move, start

STEPS = 60


def hides_dice(key):
    table = start(lobby(key, ANA, BEN))
    return table.state.hides_dice or move(table, name=table.game.moves(table.state)[0]).state.hides_dice


HIDING = list(filter(hides_dice, GAMES))


def answer(ask, *details):
    try:
        return ask(*details)
    except Refusal as refusal:
        return str(refusal)


def pages_due(table):
    bodies = [draw(table, PICTURES).body]
    while not screen.is_live(table):
        table = screen.turn_page(table, NOW, table.screen.page)
        bodies.append(draw(table, PICTURES).body)
    return table, bodies


def actions_on(page):
    for row in page.rows:
        if isinstance(row, Menu):
            yield from (f"{row.action}:{choice.value}" for choice in row.choices)
        else:
            yield from (button.action for button in row)


def private_pages(table, seat):
    """Every view that a seat, or an onlooker, can reach, and its hint."""
    game, state, look = table.game, seen_by(table.state, seat), look_of(table, PICTURES)
    names, pages = [*game.views], []
    if seat == state.turn:
        names += filter(None, map(game.opens, actions_on(game.board(state, look))))
        pages.append(answer(private.hint, table, PICTURES))
    for name in names:
        with suppress(Refusal):
            opened = map(game.opens, actions_on(game.view(state, seat, name, look)))
            names += [each for each in opened if each and each not in names]
        pages.append(answer(private.view, table, seat, name, PICTURES))
    return pages


def refusals(table):
    """For anyone's stale move, and for a move that the rules do not allow."""
    tried = [(table.game.moves(table.state)[0], table.step - 1), ("cheat", table.step)]
    players = [*(seat.player for seat in table.seats), member(99).id]
    return [answer(match.move, table, NOW, player, *each) for player in players for each in tried]


def first_moves(table):
    """A step's moves, without those of the rounds that computers then play out."""
    return [getattr(entry, "moves", ()) for entry in table.unsaved[:1]]


def known_to_others(before, after, owners):
    """The table as it is once shown, and all that can be got from it without being one of the owners."""
    save, table = storage.to_save(before, after, 2, NOW)
    table, bodies = pages_due(table)
    readers = [at for at, seat in enumerate(table.seats) if seat.dealt_in and at not in owners]
    return table, {
        "pages": bodies,
        "views and hints": [private_pages(table, seat) for seat in (None, *readers)],
        "refusals": refusals(table),
        "moves allowed": table.game.moves(table.state),
        "rows for standings and exports": replace(save, snapshot=None, log=None),
        "statistics and luck": (table.seats, table.state.scores),
        "deadline": table.deadline,
        "in a log line": repr(table),
    }


class Twins:
    """In the second table the owners' hidden dice fall otherwise. A settled round brings the two together."""

    def __init__(self, table, owners, chance):
        self.table = self.twin = table
        self._owners, self._chance = owners, chance
        self.compared = 0

    def take(self, step):
        try:
            after = step(self.table, NOW)
        except Refusal as refusal:
            assert answer(step, self.twin, NOW) == str(refusal)
            return
        assert first_moves(after) == first_moves(step(self.twin, NOW))  # Also those that settle the round.
        if after.ending:
            self.table = after
            return
        if not self.table.state or after.state.round != self.table.state.round:
            self.twin = self.table
        with patch("bot.games.dice.sealed_face", partial(self._face, self._hidden_from_others(after))):
            twin_after = step(self.twin, NOW)
        self.table, known = known_to_others(self.table, after, self._owners)
        self.twin, known_of_twin = known_to_others(self.twin, twin_after, self._owners)
        assert known == known_of_twin
        self.compared += self.table.state.hidden != self.twin.state.hidden

    def _hidden_from_others(self, table):
        """The numbers of those dice, each with how far it is turned."""
        throws = [throw for throw in table.unrevealed for _ in throw.dice]
        return {
            number: self._chance.randrange(6)
            for number, throw in enumerate(throws, table.drawn - len(throws))
            if throw.seat in self._owners and throw.why == "turn"
        }

    @staticmethod
    def _face(turned, secret, salt, number):
        return (sealed_face(secret, salt, number) + turned.get(number, 0) - 1) % 6 + 1


def some_step(table, chance):
    anyone = chance.choice([seat.player for seat in table.seats if seat.is_member])
    if table.paused:
        return partial(manners.as_press, player=anyone, intent=partial(manners.resume, player=anyone))
    if chance.random() < 0.1:
        joining = partial(seating.join, player=member(len(table.seats)))
        return chance.choice(
            (joining, partial(seating.leave, player=anyone), partial(manners.pause, player=anyone))
        )
    if table.on_turn.automatic or chance.random() < 0.15:
        return match.play_for_seat
    picked = chance.choice(table.game.moves(table.state)[:6])
    return partial(match.move, player=table.on_turn.player, move=picked, step=table.step)


def test_the_games_that_hide_dice_are_found():
    assert {"mia", "liarsdice"} <= set(HIDING)


@pytest.mark.parametrize("key", HIDING)
def test_nothing_that_others_can_get_depends_on_a_hidden_die(key):
    compared = 0
    for chance in map(Random, range(8)):
        members = [member(number) for number in range(chance.choice((2, 3, 4, 9)))]
        table = lobby(key, *members, **random_options(GAMES[key], chance))
        for _ in range(chance.randint(1, 3)):
            table = seating.add_computer(table, NOW, table.host)
        owners = range(chance.randrange(len(members)), len(members))  # A computer plays after the last.
        twins = Twins(replace(table, secret=chance.randbytes(32)), owners, chance)
        twins.take(start)
        for _ in range(STEPS):
            if not twins.table.ending:
                twins.take(some_step(twins.table, chance))
        compared += twins.compared
    assert compared > 50
