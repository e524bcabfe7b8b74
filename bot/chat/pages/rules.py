"""A game's rule sheet."""

from bot.chat.pages import chapters
from bot.chat.pages.buttons import button_id
from bot.chat.transport import messages
from bot.games.contract import AnyGame
from bot.games.options import packed
from bot.games.page import DiePictures, Look
from bot.games.state import Value


def rule_sheet(
    game: AnyGame,
    options: Value,
    pictures: DiePictures,
    whose: str = "",
    chapter: int = 0,
    is_race: bool = False,
) -> messages.Message:
    """Its buttons carry the options, as the table or the house rules may have changed by the next press."""
    look, details = Look(pictures=pictures), (game.key, *packed(game, options))
    if is_race and game.solo:
        action, book = "race-chapter", (*game.solo.rulebook(options, look), chapters.in_a_race())
    else:
        action, book = "chapter", (*game.rulebook(options, look), chapters.at_the_table())
    return chapters.open_at(
        chapter, game.name, book, lambda number: button_id(action, number, *details), whose
    )
