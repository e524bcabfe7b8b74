"""If a change is meant, `python -m tests.games.playthrough` stores the new text."""

import pytest

from bot.games.catalog import GAMES
from tests.games.playthrough import FOLDER, playthrough


@pytest.mark.parametrize("key", GAMES)
def test_a_seeded_match_reads_as_stored(key):
    assert playthrough(key) == (FOLDER / f"{key}.txt").read_text("utf-8")
