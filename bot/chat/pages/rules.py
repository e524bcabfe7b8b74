"""A game's rule sheet."""

from bot.chat.transport import messages
from bot.games.contract import AnyGame, Value
from bot.games.page import DiePictures, Look, Page


def rule_sheet(game: AnyGame, options: Value, pictures: DiePictures, whose: str) -> messages.Message:
    return messages.card(Page((game.rulebook(options, Look(pictures=pictures)),), small_print=whose))
