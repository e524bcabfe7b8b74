"""Whatever picks a move for a seat is given that seat's hidden dice, and nobody else's."""

import pytest

from bot.games import moves
from bot.games.catalog import GAMES
from bot.tables.steps.match import cup_for
from tests.tables.playing import ANA, BEN, CY, lobby, start


@pytest.mark.parametrize("turn", [moves.computer_turn, moves.time_out])
def test_a_strategy_that_looks_under_every_cup_finds_only_its_own_dice(turn):
    game, found = GAMES["liarsdice"], []

    class Nosy(type(game)):
        def computers_move(self, state, chance):
            return self.move_on_the_clock(state)

        def move_on_the_clock(self, state):
            found.extend(state.hidden)
            return game.move_on_the_clock(state)

    table = start(lobby(game.key, ANA, BEN, CY))
    turn(Nosy(), table.state, cup_for(table))

    assert len(table.state.hidden) == 3
    assert found == [each for each in table.state.hidden if each.seat == table.state.turn]
