"""Playing a run. It knows nothing of other seats, nor of the race or the day that it belongs to."""

from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.dice import Cup, Move
from bot.games.moves import computer_turn, make_move, verb_of
from bot.games.state import State
from bot.tables.model.run import AnyRun, Course, Feat, Run
from bot.text import say

UNDO = "undo"


class Outdated(Refusal):
    """The control was drawn for an earlier decision."""


def begin(course: Course, seat: int, joined_after: int = 0) -> AnyRun:
    return Run(
        seat=seat, state=course.game.start(course.options, 1, Cup(iter(()))), joined_after=joined_after
    )


def require_current(run: AnyRun, step: int) -> None:
    if step != run.step or run.is_finished:
        raise Outdated(say("That view was out of date, so nothing changed. This is your game as it stands."))


def move(run: AnyRun, now: int, course: Course, move: str, step: int) -> AnyRun:
    """Make the player's move, or take their last back. Their control was drawn for `step`."""
    require_current(run, step)
    if move == UNDO:
        return _taken_back(run)
    cup = _cup_for(run, course)
    moved = make_move(course.game, run.state, move, cup)
    if move in course.game.adjustments:
        return run if moved == run.state else replace(run, state=moved)
    after = _advanced(run, now, course, moved, cup)
    if verb_of(move) in course.game.revocable and not (cup.throws or after.is_finished):
        return replace(after, undo=replace(run, throws=(), undo=None, handled=()))
    return after


def play_turn(run: AnyRun, now: int, course: Course) -> AnyRun:
    """For a computer."""
    cup = _cup_for(run, course)
    return _advanced(run, now, course, computer_turn(course.game, run.state, cup), cup)


def _taken_back(run: AnyRun) -> AnyRun:
    if run.undo is None:
        raise Refusal(say("Play has gone on, so it's too late to take that back."))
    return replace(run.undo, throws=run.throws, version=run.version, step=run.step + 1, handled=run.handled)


def _cup_for(run: AnyRun, course: Course) -> Cup:
    drawn = sum([len(throw.dice) for throw in run.throws])
    return Cup.sealed(course.secret, f"{course.salt}:{run.seat}", drawn, run.state.turns_played)


def _advanced(run: AnyRun, now: int, course: Course, state: State, cup: Cup) -> AnyRun:
    if state.verdict:
        run = replace(
            run,
            settled=state,
            totals=(*run.totals, state.scores[0].points),
            feat=Feat(state, now) if course.solo.is_feat(state) else run.feat,
        )
        state = course.game.after_round(state, (), cup)
    return replace(
        run,
        state=state,
        step=run.step + 1,
        throws=(*run.throws, *[replace(throw, seat=run.seat) for throw in cup.throws]),
        moves=(
            *run.moves,
            *[Move(len(run.throws) + each.after_throw, run.seat, each.move) for each in cup.moves],
        ),
        undo=None,
    )
