"""Holding what the rules give against what the record says."""

from collections.abc import Sequence

from bot.games.dice import Throw
from bot.games.state import Verdict
from bot.tables.model.table import AnyTable
from bot.tables.replay.claims import Claims, Fault, Likeness, RecordedMove, RecordedRound, RecordedThrow


def name_throw(index: int, throw: RecordedThrow) -> str:
    return f"throw {index + 1} (round {throw.round}, seat {throw.seat})"


def name_move(index: int, move: RecordedMove) -> str:
    return f'move {index + 1} ("{move.move}" by seat {move.seat})'


def wrong_die(number: int, where: str, recorded: int, sealed: int) -> str:
    return f"die {number}, in {where}, is recorded as {recorded} but the secret gives {sealed}."


def check_throw(claims: Claims, index: int, true: Throw, first_die: int) -> None:
    if index == len(claims.throws):
        raise Fault(
            f"throws are missing: the record has {index}, "
            f"but seat {true.seat} throws next, in round {true.round}.",
            Likeness.FAINT,
        )
    said = claims.throws[index]
    if said.as_throw() == true:
        return
    found = differences(name_throw(index, said), said, true, first_die)
    if len(found) > 1:
        raise Fault(found[0], Likeness.FAINT)
    raise Fault(found[0], Likeness.ALL_BUT_A_DETAIL if said.round == true.round else Likeness.SOME)


def differences(where: str, said: RecordedThrow, true: Throw, first_die: int) -> list[str]:
    found = []
    if said.round != true.round:
        found.append(f"{where} should be in round {true.round}.")
    if said.seat != true.seat:
        found.append(f"{where} should be by seat {true.seat}.")
    if said.why != true.why:
        found.append(f'{where} is recorded as "{said.why}", but the rules give "{true.why}".')
    if said.kept and said.kept != true.kept:
        found.append(f"{where} keeps dice that the seat did not have, in that order: {list(said.kept)}.")
    elif len(said.dice) != len(true.dice):
        found.append(f"{where} has {len(said.dice)} dice, but the seat had {len(true.dice)} to throw.")
    elif said.kept != true.kept:
        found.append(f"{where} should keep {list(true.kept)}.")
    for number, (face, sealed) in enumerate(zip(said.dice, true.dice, strict=False), start=first_die):
        if face != sealed:
            return [*found, wrong_die(number, where, face, sealed)]
    return found


def check_round(claims: Claims, index: int, true: Verdict, next_throw: int) -> None:
    said = claims.rounds[index] if index < len(claims.rounds) else None
    if said and Verdict(said.winners, said.losers, said.called_off) == true:
        return
    goes_on = any(
        throw.round <= index + 1 and throw.why == "turn"
        for throw in claims.throws[next_throw : next_throw + 1]
    )
    recorded = f"is recorded as {_verdict(said)}" if said else "is missing from `rounds`"
    raise Fault(
        f"round {index + 1} {recorded}, but by the rules it was {_verdict(true)}.",
        Likeness.NONE if goes_on else Likeness.CLOSE,
    )


def _verdict(verdict: Verdict | RecordedRound) -> str:
    parts = ["called off"] if verdict.called_off else []
    if verdict.winners:
        parts.append(f"won by {name_seats(verdict.winners)}")
    if verdict.losers:
        parts.append(f"lost by {name_seats(verdict.losers)}")
    return " and ".join(parts) or "neither won nor lost"


def name_seats(seats: Sequence[int]) -> str:
    if not seats:
        return "nobody"
    return f"seat {seats[0]}" if len(seats) == 1 else f"seats {', '.join(map(str, seats))}"


def check_seat(claims: Claims, table: AnyTable, number: int, likeness: Likeness) -> None:
    """What the record says of a seat that will play no more."""
    assert table.state
    dealt_in = table.seats[number].dealt_in
    if claims.never_dealt_in is not None and dealt_in == (number in claims.never_dealt_in):
        wrong = "lists seat {}, which was dealt in" if dealt_in else "leaves out seat {}, which never was"
        raise Fault(f"`never_dealt_in` {wrong.format(number)}.", likeness)
    points = table.state.scores[number].points if dealt_in else 0
    if claims.scores and claims.scores[number] != points:
        raise Fault(
            f"`scores` gives seat {number} {claims.scores[number]} points, but the rules give {points}.",
            likeness,
        )


def check_lists(claims: Claims, table: AnyTable) -> None:
    """What can be told of the lists by seat before any play."""
    seats, has_points = len(claims.seats), table.game.measure(table.options) == "points"
    if any(seat >= seats for seat in claims.never_dealt_in or ()):
        raise Fault("`never_dealt_in` has a seat that the record does not list.")
    if claims.scores is None:
        if has_points and claims.computers is not None:
            raise Fault("`scores` is missing, but these `options` play for points.")
    elif not has_points:
        raise Fault("the record has `scores`, but its game and `options` give no points.")
    elif len(claims.scores) != seats:
        raise Fault(f"`scores` has {len(claims.scores)} entries for {seats} seats.")


def check_ending(claims: Claims, table: AnyTable, rounds: int, could_stop: bool) -> None:
    """The outcome, once every throw, move and change has been replayed."""
    assert table.state
    likeness = Likeness.ALL_BUT_THE_OUTCOME
    if not table.ending and (claims.ended == "finished" or not could_stop):
        raise Fault(
            f'the match is recorded as "{claims.ended}", but the record stops in round {table.state.round} '
            f"with seat {table.state.turn} still to play: throws or moves are missing, or it has the wrong "
            "`ended` or `options`.",
            Likeness.SOME,
        )
    if rounds < len(claims.rounds):
        raise Fault(
            f"round {rounds + 1} is in `rounds`, but the match ended without it.",
            Likeness.FAIR if table.ending else Likeness.SOME,
        )
    ended = "finished" if table.ending and table.ending.why == "finished" else "abandoned"
    if claims.ended != ended:
        raise Fault(
            f'the match is recorded as "{claims.ended}", but by the rules it was {ended}.',
            Likeness.ALL_BUT_A_DETAIL,
        )
    winners = table.ending.winners if table.ending else ()
    if claims.winners != winners:
        raise Fault(
            f"the match is recorded as won by {name_seats(claims.winners)}, "
            f"but by the rules it was won by {name_seats(winners)}.",
            likeness,
        )
    for number in range(len(table.seats)):
        check_seat(claims, table, number, likeness)
