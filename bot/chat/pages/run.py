"""A run's private view. Every control redraws it in place, so a question or a hint stands in it too."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.chat.pages.board import as_moves
from bot.chat.transport import messages
from bot.games.page import HINT, Button, DiePictures, Look, Page, Row, lines
from bot.tables.model.run import AnyRun, Course
from bot.tables.steps.runs import UNDO
from bot.text import say, speaking, spoken

BACK = "back"


class Frame(NamedTuple):
    """What a race or a day puts round a run."""

    title: str
    standing: str  # Where its player stands.
    ids: str  # How its controls' ids begin.
    news: str = ""  # Of others.
    buttons: tuple[Button, ...] = ()  # For a finished run.


def look_of(pictures: DiePictures) -> Look:
    """A view names nobody, and has no reactions."""
    return Look(("",), ("",), pictures, reactions=False)


def aside_for(course: Course, run: AnyRun, action: str, look: Look) -> Page | None:
    """What a control shows that makes no move."""
    if action == HINT:
        return course.game.hint(run.state, look)
    name = course.game.opens(action)
    return course.game.view(run.state, 0, name, look) if name else None


def view(
    course: Course, run: AnyRun, frame: Frame, look: Look, aside: Page | None = None, note: str = ""
) -> messages.Message:
    with speaking(spoken().on_its_own()):
        page = (
            _finished(course, run, frame, look) if run.is_finished else _open(course, run, frame, look, aside)
        )
    page = replace(page, small_print=note)
    return messages.card(page, messages.GREEN if run.is_finished else messages.AMBER)


def _finished(course: Course, run: AnyRun, frame: Frame, look: Look) -> Page:
    """The result comes last, as whatever is posted next pushes the top off a phone's screen."""
    sheet = lines(f"-# {frame.title}", course.solo.keepsake(run.state, look))
    return Page((sheet, _last_turn(course, run, look), frame.standing), (frame.buttons,))


def _open(course: Course, run: AnyRun, frame: Frame, look: Look, aside: Page | None) -> Page:
    round = say("round {round} of {rounds}", round=run.state.round, rounds=course.rounds)
    heading = lines(f"**{frame.title} · {round}**", frame.standing, frame.news)
    turn = course.solo.turn(run.state, look)
    # A phone holds a message by its foot, so a row that comes and goes moves no other if it is the first.
    rows: tuple[Row, ...] = ((Button(say("Undo"), UNDO),) if run.undo else (), *turn.rows)
    if aside:
        rows = (*aside.rows, (Button(say("Back"), BACK),))
    blocks = (
        heading,
        _last_turn(course, run, look) if run.is_between_turns else "",
        lines(*turn.blocks),
        lines(*aside.blocks) if aside else "",
    )
    return Page(blocks, as_moves(rows, f"{frame.ids}:{run.step}"))


def _last_turn(course: Course, run: AnyRun, look: Look) -> str:
    return course.solo.last_turn(run.settled, look) if run.settled else ""
