import json

import pytest

from bot.cli.verify import verify
from bot.errors import SetupError
from bot.games.catalog import GAMES
from tests.replay.guess import Guess
from tests.third_game.race import Race


@pytest.fixture(autouse=True)
def more_games(monkeypatch):
    for game in (Race(), Guess()):
        monkeypatch.setitem(GAMES, game.key, game)


@pytest.fixture
def fault_in(tmp_path):
    """What `dicenight verify` finds wrong with a record, or nothing if it is sound."""

    def fault_in(record):
        (path := tmp_path / "record.json").write_text(json.dumps(record))
        try:
            verify(path)
        except SetupError as fault:
            return str(fault).removeprefix(f"{path}: ")
        return ""

    return fault_in
