"""The Aces board and a round's result."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.aces.rules import ACE, GOES_LEFT, GOES_RIGHT, AcesState, Turn
from bot.games.dice import Faces
from bot.games.page import KEYCAPS, TURN_MARK, Button, Look, Page, dice_count, dotted, hearts, roll_label
from bot.text import later, say, say_count

PHONE_WIDTH, DIE_WIDTH = 35, 3.3  # In letters.
STAKES = {
    "wins": later("The last ace wins"),
    "loses": later("The last ace loses"),
    "evening": later("The last ace costs a life"),
}


def board(state: AcesState, look: Look) -> Page:
    middle = say("{count} in the middle", count=state.middle)
    heading = f"### {_title(state)}\n-# {say(STAKES[state.options.mode])} · {middle}"
    seats = "\n".join([_seat_line(state, seat, look) for seat in state.playing])
    starters = _starter_throws(state, look)
    turns = _turns(state.last_turns, look, look.room - len(heading) - len(seats) - len(starters))
    roll = Button(roll_label(state.dice[state.turn]), "roll", "main")
    return Page((heading, starters, *turns, seats), ((roll,),))


def result(state: AcesState, look: Look) -> Page:
    heading = f"-# {_title(state)}\n{_outcome(state, look)}"
    starters = _starter_throws(state, look)
    throws = "\n".join(_throw_lines(state.last_turns[-1], look, look.room - len(heading) - len(starters)))
    return Page((f"{heading}\n{throws}", starters))


def _outcome(state: AcesState, look: Look) -> str:
    seat = state.last_turns[-1].seat
    name, lives = look.bold([seat]), state.scores[seat].lives
    if state.options.mode == "wins":
        return say("{name} threw the last ace and wins", name=name)
    if state.options.mode == "loses":
        return say("{name} threw the last ace and loses", name=name)
    if lives:
        return say(
            "{name} threw the last ace and loses a life: {hearts} left", name=name, hearts=hearts(lives)
        )
    return say("{name} threw the last ace and is out", name=name)


def _title(state: AcesState) -> str:
    return say("Aces · round {round}", round=state.round) if state.options.mode == "evening" else say("Aces")


def _seat_line(state: AcesState, seat: int, look: Look) -> str:
    lives, dice = state.scores[seat].lives, state.dice[seat]
    name = f"{TURN_MARK} **{look.names[seat]}**" if seat == state.turn else look.names[seat]
    holding = dice_count(dice) if dice else say("no dice")
    return f"{name} {hearts(lives)}".rstrip() + f" · {holding}{look.notes[seat]}"


def _starter_throws(state: AcesState, look: Look) -> str:
    """In pictures until play begins, then in small print to leave the room to the turns."""
    if not state.starter_throws:
        return ""
    if not state.last_turns:
        shown = look.contest(title := say("Best throw starts"), state.starter_throws)
        if len(shown) < look.room * 2 // 3:
            return shown
        return replace(look, pictures=KEYCAPS).contest(title, state.starter_throws)
    passes = [
        ", ".join([f"{look.names[throw.seat]}\u00a0{'-'.join(map(str, throw.dice))}" for throw in throws])
        for throws in state.starter_throws
    ]
    return "-# " + say("Starter throws: {throws}", throws=" → ".join(passes))


def _turns(turns: Sequence[Turn], look: Look, room: int) -> list[str]:
    """A block for each turn. The latest has first call on the room, less what the other's totals need."""
    if not turns:
        return []
    *earlier, latest = turns
    totals = [f"{_thrower(turn, look)}\n{_totals(turn, turn.throws, look)}" for turn in earlier]
    room -= len(_thrower(latest, look))
    shown = "\n".join(_throw_lines(latest, look, room - sum(map(len, totals))))
    blocks = []
    for turn, shrunk in zip(earlier, totals, strict=True):
        whole = "\n".join([_thrower(turn, look), *[_throw_line(turn, faces, look) for faces in turn.throws]])
        blocks.append(whole if len(whole) + len(shown) <= room else shrunk)
    return [*blocks, f"{_thrower(latest, look)}\n{shown}"]


def _thrower(turn: Turn, look: Look) -> str:
    return say("**{name}** threw", name=look.names[turn.seat])


def _throw_lines(turn: Turn, look: Look, room: int) -> list[str]:
    """A line for each throw; when room runs out the earlier ones shrink to totals, never the last."""
    whole = lines = [_throw_line(turn, faces, look) for faces in turn.throws]
    for shrunk in range(1, len(whole)):
        if sum(map(len, lines)) + len(lines) <= room:
            break
        lines = [_totals(turn, turn.throws[:shrunk], look), *whole[shrunk:]]
    return lines


def _throw_line(turn: Turn, faces: Faces, look: Look) -> str:
    """The words go under the dice where a phone would otherwise break them in mid-phrase."""
    words = _journeys(turn, faces, look) or say_count("stays", "all stay", len(faces))
    beside = DIE_WIDTH * len(faces) + len(words) <= PHONE_WIDTH
    return look.dice(faces) + ("\u2002" if beside else "\n") + words


def _totals(turn: Turn, throws: Sequence[Faces], look: Look) -> str:
    faces = sum(throws, ())
    where = _journeys(turn, faces, look) or say_count("stays", "all stay", len(faces))
    return say_count("{count} throw: {where}", "{count} throws: {where}", len(throws), where=where)


def _journeys(turn: Turn, faces: Faces, look: Look) -> str:
    """Where the dice went, such as "1 out · 2 to Ben"."""
    aces, to_left, to_right = faces.count(ACE), faces.count(GOES_LEFT), faces.count(GOES_RIGHT)
    if turn.left == turn.right:
        to_left, to_right = to_left + to_right, 0
    return dotted(
        say("{count} out", count=aces) if aces else "",
        say("{count} to {name}", count=to_left, name=look.names[turn.left]) if to_left else "",
        say("{count} to {name}", count=to_right, name=look.names[turn.right]) if to_right else "",
    )
