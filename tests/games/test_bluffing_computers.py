"""The computers are worth playing. The benchmark has every threshold, over more matches."""

import pytest

from tests.games.bluffing_duels import ALWAYS, NEVER, computers_share

HARDEST = {"mia": 63, "liarsdice": 0.2}


@pytest.mark.parametrize(("game", "matches"), [("mia", 300), ("liarsdice", 60)])
def test_they_beat_players_of_one_habit(game, matches):
    assert computers_share(game, ALWAYS[game], matches) >= 0.6
    assert computers_share(game, NEVER[game], matches) >= 0.6
    assert computers_share(game, HARDEST[game], matches) >= 0.5


def test_they_hold_their_own_with_a_last_die():
    assert computers_share("liarsdice", 0.2, 300, dice=1) >= 0.5
