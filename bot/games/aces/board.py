"""The Aces board and a round's result."""

from collections.abc import Sequence

from bot.games.aces.rules import ACE, GOES_LEFT, GOES_RIGHT, AcesState, Turn
from bot.games.dice import Faces
from bot.games.page import TURN_MARK, Button, Look, Page, dice_count, dotted, hearts, lines, roll_label
from bot.games.showdown import Showdown
from bot.text import later, say, say_count

PHONE_WIDTH, DIE_WIDTH = 35, 3.3  # In letters.
LINES = 13  # For seats and throws together, so that the board fits a phone.
STAKES = {
    "wins": later("The last ace wins"),
    "loses": later("The last ace loses"),
    "evening": later("The last ace costs a life"),
}


def board(state: AcesState, look: Look) -> Page:
    middle = say("{count} in the middle", count=state.middle)
    heading = f"**{_title(state)}**\n-# {say(STAKES[state.options.mode])} · {middle}"
    seats = lines(
        *[_seat_line(state, seat, look) for seat in state.playing],
        _bequest(state, look),
        _last_die(state, look),
    )
    most_throws = (LINES - len(state.playing)) // 2
    turns = _turns(state.last_turns, look, look.room - len(heading) - len(seats), most_throws)
    roll = Button(roll_label(state.dice[state.turn], look.label(state.turn)), "roll", "main")
    return Page((heading, *(turns or [_contest_for_the_start(state, look)]), seats), ((roll,),))


def result(state: AcesState, look: Look) -> Page:
    heading = f"-# {_title(state)}\n{recall(state, look)}"
    starters, turn = _starter_throws(state, look), state.last_turns[-1]
    throws = "\n".join(_throw_lines(turn, look, look.room - len(heading) - len(starters), len(turn.throws)))
    return Page((f"{heading}\n{throws}", starters))


def recall(state: AcesState, look: Look) -> str:
    seat = state.last_turns[-1].seat
    name, lives = f"**{look.short(seat)}**", state.scores[seat].lives
    if state.options.mode == "wins":
        return say("{name} threw the last ace and wins", name=name)
    if state.options.mode == "loses":
        return say("{name} threw the last ace and loses", name=name)
    if lives == 1:
        return say("{name} threw the last ace and is down to a **last life** ♥", name=name)
    if lives:
        return say(
            "{name} threw the last ace and loses a life: {hearts} left", name=name, hearts=hearts(lives)
        )
    return say("{name} threw the last ace and is out", name=name)


def _title(state: AcesState) -> str:
    return say("Aces · round {round}", round=state.round) if state.options.mode == "evening" else say("Aces")


def _seat_line(state: AcesState, seat: int, look: Look) -> str:
    lives, dice = state.scores[seat].lives, state.dice[seat]
    name = f"{TURN_MARK} **{look.short(seat)}**" if seat == state.turn else look.short(seat)
    holding = dice_count(dice) if dice else say("no dice")
    return f"{name} {hearts(lives)}".rstrip() + f" · {holding}{look.notes[seat]}"


def _bequest(state: AcesState, look: Look) -> str:
    if (bequest := state.bequest) is None:
        return ""
    names = {"leaver": look.short(bequest.leaver), "heir": look.short(bequest.heir)}
    return "-# " + say_count(
        "{heir} got {leaver}'s {count} die.", "{heir} got {leaver}'s {count} dice.", bequest.dice, **names
    )


def _last_die(state: AcesState, look: Look) -> str:
    if sum(state.dice) != 1:
        return ""
    name = look.short(state.turn)
    if state.options.mode == "wins":
        return say("🔥 **The last die!** 1 in 6 that {name} wins with it.", name=name)
    if state.options.mode == "loses":
        return say("🔥 **The last die!** 1 in 6 that {name} loses with it.", name=name)
    if state.scores[state.turn].lives == 1:
        return say("🔥 **Last die, last life!** 1 in 6 that it puts {name} out.", name=name)
    return say("🔥 **The last die!** 1 in 6 that it costs {name} a life.", name=name)


def _contest_for_the_start(state: AcesState, look: Look) -> str:
    """Only its deciding pass, and only until play begins. The round's result keeps the rest."""
    if not state.starter_throws:
        return ""
    title = say("Best throw starts, after a tie") if state.starter_throws[1:] else say("Best throw starts")
    if state.options.starter == "poker":
        return Showdown(look).contest(title, state.starter_throws[-1:], most=2)
    best_first = sorted(state.starter_throws[-1], key=lambda throw: throw.dice, reverse=True)
    return look.contest(title, (tuple(best_first[:3]),))


def _starter_throws(state: AcesState, look: Look) -> str:
    if not state.starter_throws:
        return ""
    passes = [
        ", ".join([f"{look.short(throw.seat)}\u00a0{'-'.join(map(str, throw.dice))}" for throw in throws])
        for throws in state.starter_throws
    ]
    return "-# " + say("Starter throws: {throws}", throws=" → ".join(passes))


def _turns(turns: Sequence[Turn], look: Look, room: int, most_throws: int) -> list[str]:
    """A block for each turn. If they do not fit, the earlier shrinks to its totals before the latest does."""
    whole = [
        lines(_thrower(turn, look), *[_throw_line(turn, faces, look) for faces in turn.throws])
        for turn in turns
    ]
    if sum(map(len, whole)) <= room and sum([len(turn.throws) for turn in turns]) <= most_throws:
        return whole
    *earlier, latest = turns
    blocks = [lines(_thrower(turn, look), _totals(turn, turn.throws, look)) for turn in earlier]
    thrower = _thrower(latest, look)
    room -= len(thrower) + sum(map(len, blocks))
    return [*blocks, lines(thrower, *_throw_lines(latest, look, room, most_throws))]


def _thrower(turn: Turn, look: Look) -> str:
    return say("**{name}** threw", name=look.short(turn.seat))


def _throw_lines(turn: Turn, look: Look, room: int, most: int) -> list[str]:
    """A line for each throw; when room runs out the earlier ones shrink to totals, never the last."""
    whole = shown = [_throw_line(turn, faces, look) for faces in turn.throws]
    for shrunk in range(1, len(whole)):
        if sum(map(len, shown)) + len(shown) <= room and len(shown) <= most:
            break
        shown = [_totals(turn, turn.throws[:shrunk], look), *whole[shrunk:]]
    return shown


def _throw_line(turn: Turn, faces: Faces, look: Look) -> str:
    """The words go under the dice where a phone would otherwise break them in mid-phrase."""
    words = _journeys(turn, faces, look)
    beside = DIE_WIDTH * len(faces) + len(words) <= PHONE_WIDTH
    return look.dice(faces) + ("\u2002" if beside else "\n") + words


def _totals(turn: Turn, throws: Sequence[Faces], look: Look) -> str:
    where = _journeys(turn, sum(throws, ()), look)
    return say_count("{count} throw: {where}", "{count} throws: {where}", len(throws), where=where)


def _journeys(turn: Turn, faces: Faces, look: Look) -> str:
    """Where the dice went, such as "1 out · 2 to Ben"."""
    aces, to_left, to_right = faces.count(ACE), faces.count(GOES_LEFT), faces.count(GOES_RIGHT)
    if not (aces or to_left or to_right):
        return say_count("stays", "all stay", len(faces))
    if turn.left == turn.right:
        to_left, to_right = to_left + to_right, 0
    return dotted(
        say("{count} out", count=aces) if aces else "",
        say("{count} to {name}", count=to_left, name=look.short(turn.left)) if to_left else "",
        say("{count} to {name}", count=to_right, name=look.short(turn.right)) if to_right else "",
    )
