"""Every legal bid can be made, however many dice there are."""

import pytest

from bot.chat.pages.table import look_of
from bot.games.page import MOST_CHOICES, Menu
from bot.games.state import seen_by
from tests.replay.matches import member
from tests.tables.playing import lobby, move, start
from tests.tables.test_hidden_dice import actions_on


@pytest.mark.parametrize("ones", ["wild", "plain"])
@pytest.mark.parametrize(
    ("seats", "standing"),
    [(2, None), (2, "bid:5:6"), (12, None), (12, "bid:9:3"), (12, "bid:56:2"), (12, "bid:60:5")],
)
def test_the_controls_lead_to_every_legal_bid_and_to_no_other(seats, standing, ones):
    table = start(lobby("liarsdice", *map(member, range(seats)), ones=ones))
    table = move(table, name=standing) if standing else table
    game, state, look = table.game, seen_by(table.state, table.state.turn), look_of(table)

    pages, opened, bids = [game.board(state, look)], set(), set()
    for page in pages:
        assert all(len(row.choices) <= MOST_CHOICES for row in page.rows if isinstance(row, Menu))
        for action in set(actions_on(page)) - opened:
            if name := game.opens(action):
                opened.add(action)
                pages.append(game.view(state, state.turn, name, look))
            elif action.startswith("bid:"):
                bids.add(action)

    assert bids == set(game.moves(state)) - {"doubt"}
