"""Options as the buttons of a rule sheet carry them."""

import pytest

from bot.chat.pages.buttons import button_id
from bot.games.catalog import GAMES
from bot.games.options import packed, unpacked
from tests.games.every_option import every_option

LONGEST_ID = 100


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_options_fit_a_button_and_come_back_the_same(game):
    for options in every_option(game):
        words = packed(game, options)

        assert unpacked(game, words) == options
        assert len(button_id("chapter", 1, game.key, *words)) <= LONGEST_ID
