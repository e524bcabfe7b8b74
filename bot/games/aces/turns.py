"""A turn of Aces in as few lines as there is room for: throw by throw, in a row, or as totals."""

from collections.abc import Sequence

from bot.games.aces.rules import ACE, GOES_LEFT, GOES_RIGHT, Turn
from bot.games.dice import Faces
from bot.games.page import Look, dotted, lines
from bot.text import say, say_count

PHONE_WIDTH, DIE_WIDTH = 35, 3.3  # In letters.
IN_SMALL_PRINT, IN_A_ROW = 12, 20  # Dice that fit a line of small print, and two ordinary ones.


def told(turns: Sequence[Turn], look: Look, room: int, most_throws: int) -> list[str]:
    """A block for each turn. If they do not fit, the earlier shrinks before the latest does."""
    whole = [
        lines(_thrower(turn, look), *[_throw_line(turn, faces, look) for faces in turn.throws])
        for turn in turns
    ]
    if sum(map(len, whole)) <= room and sum([len(turn.throws) for turn in turns]) <= most_throws:
        return whole
    *earlier, latest = turns
    blocks = [lines(_thrower(turn, look), *throw_lines(turn, look, room // 3, most=1)) for turn in earlier]
    thrower = _thrower(latest, look)
    room -= len(thrower) + sum(map(len, blocks))
    return [*blocks, lines(thrower, *throw_lines(latest, look, room, most_throws - 2 * len(earlier)))]


def in_brief(turn: Turn, look: Look) -> str:
    """For a line of small print."""
    if _dice_in(turn) > IN_SMALL_PRINT:
        return _totals(turn, turn.throws, look)
    return say("threw {dice}", dice=_in_a_row(turn, look))


def throw_lines(turn: Turn, look: Look, room: int, most: int) -> list[str]:
    """A line for each throw, or else all in a row. Of too many dice, the earlier shrink to totals."""
    whole = shown = [_throw_line(turn, faces, look) for faces in turn.throws]
    if len(whole) > max(most, 1) and _dice_in(turn) <= IN_A_ROW:
        return [_in_a_row(turn, look), f"-# {_totals(turn, turn.throws, look)}"]
    for shrunk in range(1, len(whole)):
        if sum(map(len, shown)) + len(shown) <= room and len(shown) <= most:
            break
        shown = [_totals(turn, turn.throws[:shrunk], look), *whole[shrunk:]]
    return shown


def _thrower(turn: Turn, look: Look) -> str:
    return say("**{name}** threw", name=look.short(turn.seat))


def _dice_in(turn: Turn) -> int:
    return sum(map(len, turn.throws))


def _in_a_row(turn: Turn, look: Look) -> str:
    return " › ".join(["".join(map(look.die, faces)) for faces in turn.throws])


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
