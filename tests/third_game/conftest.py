import pytest

from bot.games.catalog import GAMES
from tests.third_game.race import Race


@pytest.fixture(autouse=True)
def game(monkeypatch):
    """The one line that adding a game takes."""
    monkeypatch.setitem(GAMES, Race.key, Race())
    return GAMES[Race.key]
