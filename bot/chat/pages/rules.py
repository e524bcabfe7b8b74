"""A game's rule sheet."""

from bot.chat.pages import chapters
from bot.chat.pages.buttons import button_id
from bot.chat.transport import messages
from bot.games.contract import AnyGame
from bot.games.options import packed
from bot.games.page import DiePictures, Look
from bot.games.state import Value


def rule_sheet(
    game: AnyGame, options: Value, pictures: DiePictures, whose: str = "", chapter: int = 0
) -> messages.Message:
    """Its buttons carry the options, as the table or the house rules may have changed by the next press."""
    look, details = Look(pictures=pictures), (game.key, *packed(game, options))
    return chapters.open_at(
        chapter,
        game.name,
        (*game.rulebook(options, look), chapters.at_the_table()),
        lambda number: button_id("chapter", number, *details),
        whose,
    )
