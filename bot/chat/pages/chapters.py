"""Help and rules as chapters. Discord opens a long message at its foot, so each must fit a phone's screen."""

from collections.abc import Callable, Sequence

from bot.chat.transport import messages
from bot.games.page import Button, Chapter, Page, dotted
from bot.text import later, say

_AT_THE_TABLE = later(
    "- Out of time? I end your turn. After two in a row, I play for you until you press a button.\n"
    "- Late? Press **{Join}**. If this match can't take you, you're queued for the next.\n"
    "- `/table leave` concedes the match, and you can't rejoin it.\n"
    "- Anyone still playing can ask to stop with `/table finish`. "
    "If over half agree, the match ends, and its finished rounds decide who wins."
)
_IN_A_RACE = later(
    "- Everyone plays at once, with dice of their own. **{Play}** brings up yours, at any time.\n"
    "- It ends when all have finished, or time is up. An unfinished game keeps its points.\n"
    "- Most points wins, and equals share.\n"
    "- Late? Press **{Play}** before half the time has gone.\n"
    "- Throw within two minutes, or the race goes on without you.\n"
    "- `/table leave` puts you last."
)


def in_a_race() -> Chapter:
    return Chapter(say("The race"), say(_IN_A_RACE))


def at_the_table() -> Chapter:
    """What holds in every game."""
    return Chapter(say("At the table"), say(_AT_THE_TABLE))


def open_at(
    number: int, title: str, chapters: Sequence[Chapter], id_of: Callable[[int], str], small_print: str = ""
) -> messages.Message:
    """One chapter, with a button for each other. The basics are 0, and stand in for one that is gone."""
    number = number if number < len(chapters) else 0
    heading = dotted(title, chapters[number].title if number else "")
    others = tuple(Button(each.title, id_of(at)) for at, each in enumerate(chapters) if at != number)
    return messages.card(Page((f"### {heading}\n{chapters[number].text}",), (others,), small_print))
