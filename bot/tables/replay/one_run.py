"""Taking one run through the ordinary steps. Nobody else moves in it, so there is no order to search for."""

from collections.abc import Iterator
from contextlib import suppress

from bot.errors import Refusal
from bot.games.dice import Throw
from bot.games.moves import verb_of
from bot.tables.model.run import AnyRun, Course
from bot.tables.replay import comparing
from bot.tables.replay.claims import Fault
from bot.tables.replay.opening import NOW
from bot.tables.replay.run_claims import RecordedRun
from bot.tables.steps import runs


def replayed(course: Course, seat: int, said: RecordedRun, points: int, is_computer: bool) -> AnyRun:
    """The run that has these entries and these points, or a Fault."""
    run = runs.begin(course, seat)
    while len(run.throws) < len(said.throws) or len(run.moves) < len(said.moves):
        run = _next_move(course, run, said) if _is_move_next(run, said) else _next_throw(course, run, said)
    # Standing leaves no entry, so only `finished` and the points tell whether the last hand was stood on.
    ways = [way for way in (run, _stood(course, run)) if way and way.is_finished == said.finished]
    if not ways:
        raise Fault(
            "`finished` is false, but every round was played."
            if run.is_finished
            else f"`finished` is true, but the throws and moves stop in round {run.state.round} "
            f"of {course.rounds}."
        )
    if is_computer and not (ways := [way for way in ways if not _is_in_mid_turn(way)]):
        raise Fault(f"round {run.state.round} is left open, but a computer plays whole turns.")
    for way in ways:
        if way.points == points:
            return way
    due = " or ".join(map(str, sorted({way.points for way in ways})))
    raise Fault(f"`scores` gives {points} points, but the rules give {due}.")


def _is_move_next(run: AnyRun, said: RecordedRun) -> bool:
    if len(run.moves) == len(said.moves):
        return False
    return len(run.throws) == len(said.throws) or said.moves[len(run.moves)].after_throw <= len(run.throws)


def _next_move(course: Course, run: AnyRun, said: RecordedRun) -> AnyRun:
    move = said.moves[len(run.moves)]
    name = comparing.name_move(len(run.moves), move)
    if run.is_finished:
        raise Fault(f"{name} comes after the end of the run.")
    if move.seat != run.seat:
        raise Fault(f"{name} should be by seat {run.seat}.")
    if move.after_throw != len(run.throws):
        raise Fault(
            f"{name} is dated after throw {move.after_throw}, "
            f"but the play has reached throw {len(run.throws)}."
        )
    if verb_of(move.move) in course.game.recorded:
        with suppress(Refusal):
            return _moved(course, run, move.move)
    raise Fault(f"{name} is not a move that the rules allow there.")


def _next_throw(course: Course, run: AnyRun, said: RecordedRun) -> AnyRun:
    index = len(run.throws)
    coming = [each.as_throw() for each in said.throws[index : index + 2]]
    name = comparing.name_throw(index, said.throws[index])
    if coming[0].round > run.state.round:
        run = _stood(course, run) or run
    if run.is_finished:
        raise Fault(f"{name} comes after the end of the run.")
    after = _thrown(course, run, coming)
    if after and after.throws[index] == coming[0]:
        return after
    if coming[0].round > run.state.round and _is_in_mid_turn(run):
        raise Fault(f"{name} comes before round {run.state.round} was over: a move is missing or misdated.")
    if after is None:
        raise Fault(f"{name} is not a throw that the rules allow there.")
    drawn = sum(len(each.dice) for each in run.throws)
    raise Fault(comparing.differences(name, said.throws[index], after.throws[index], drawn)[0])


def _thrown(course: Course, run: AnyRun, coming: list[Throw]) -> AnyRun | None:
    """The run after one more throw, with the holds that those coming call for, if the rules allow one."""
    try:
        for adjustment in course.game.adjustments_before(run.state, coming):
            run = _moved(course, run, adjustment)
    except Refusal:
        return None
    return next((way for way in _after_unrecorded_moves(course, run) if way.throws != run.throws), None)


def _stood(course: Course, run: AnyRun) -> AnyRun | None:
    """The run once its open turn is ended by a move that leaves no entry, if the game has one."""
    ways = _after_unrecorded_moves(course, run) if _is_in_mid_turn(run) else ()
    return next((way for way in ways if way.throws == run.throws and way.totals != run.totals), None)


def _is_in_mid_turn(run: AnyRun) -> bool:
    return bool(run.throws) and run.throws[-1].round > len(run.totals)


def _after_unrecorded_moves(course: Course, run: AnyRun) -> Iterator[AnyRun]:
    game = course.game
    for move in game.moves(run.state):
        if move not in game.adjustments and verb_of(move) not in game.recorded:
            yield _moved(course, run, move)


def _moved(course: Course, run: AnyRun, move: str) -> AnyRun:
    return runs.move(run, NOW, course, move, run.step)
