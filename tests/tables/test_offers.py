"""What the menu offers suits its group when it is played. The `pace` benchmark tries every size."""

import pytest

from bot.tables.steps.lengths import Group, fits
from bot.tables.steps.offers import offered_as, offers
from tests.benchmark.pace import by_turns, error_of_estimate


@pytest.mark.parametrize(
    ("key", "seats"), [("aces:knockout", 8), ("mia", 12), ("liarsdice", 6), ("pokerdice", 5)]
)
def test_a_fitted_game_keeps_to_the_limits_and_to_its_estimate(key, seats):
    offer = offered_as(key, {}, Group(seats))

    played = by_turns(offer.setup, seats, matches=30)

    assert offer.setup != offer.usual and offer.setup.manners == offer.usual.manners
    assert played.fits and error_of_estimate(offer.setup, seats, played) < 0.25


def test_each_game_has_a_choice_that_fits_at_every_size():
    for group in map(Group, range(1, 51)):
        offered = [each.setup for each in offers({}, group)]
        assert {each.game for each in offered if fits(each, group)} == {each.game for each in offered}
