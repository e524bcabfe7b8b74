"""The words that games of bluffs share."""

from collections.abc import Callable

from bot.errors import Refusal
from bot.games.dice import Faces
from bot.games.page import Button, Look, Page, dotted, hint_button, lines
from bot.games.state import State
from bot.text import as_on_boards, later, say

PEEK = "peek"
PEEK_LABEL = later("Peek")


def title(game: str, state: State) -> str:
    return say("{game} · round {round}", game=as_on_boards(game), round=state.round)


def seats_in_play(state: State, look: Look, lives: Callable[[int], object]) -> str:
    return ", ".join([look.scored(seat, lives(state.scores[seat].lives)) for seat in state.playing])


def why_they_open(state: State, look: Look) -> str:
    """In later rounds the last result says it."""
    if state.round > 1:
        return ""
    return "-# " + say("{name} threw the highest die, and opens.", name=look.short(state.turn))


def is_new(state: State) -> bool:
    """Whether the moves still need explaining. At a large table, two rounds give few players a turn."""
    return state.round <= 2 or state.turns_played < 2 * len(state.scores)


def doubt_row(hints: bool) -> tuple[Button, ...]:
    """Apart from the usual move, so that a thumb which misses that does not end the round."""
    return Button(say("Doubt"), "doubt", "danger"), *hint_button(hints)


def dice_of(state: State, seat: int | None) -> Faces:
    """The seat's hidden dice, or none."""
    return next((each.dice for each in state.hidden if each.seat == seat), ())


def own_dice(game: str, state: State, look: Look, dice: Faces, remark: str) -> str:
    return lines("-# " + dotted(title(game, state), say("your dice")), f"# {look.dice(dice)}", remark)


def require_seat_in_round(state: State, seat: int | None) -> None:
    if seat is None:
        why = later("You have no dice in round {round}. Newcomers play from the round after they join.")
    elif seat not in state.playing:
        why = later("You're out of this match, so you have no dice in round {round}.")
    else:
        return
    raise Refusal(say(why, round=state.round))


def called_off(game: str, state: State, dice: str) -> Page:
    words = say("**Called off**, as a player has gone. It costs nobody anything.")
    return Page((lines(f"-# {title(game, state)}", dice, words),))
