"""The dice of a turn as a board shows them, and the buttons that hold and throw them."""

from bot.games.hands import HAND_SIZE
from bot.games.holding.turn import LETTERS, HoldingState, Positions
from bot.games.page import Button, FaceStyle, Look, roll_label
from bot.text import say


def dice_row(state: HoldingState, look: Look, style: FaceStyle = "pips") -> str:
    return " ".join([look.die(face, style, at in state.held) for at, face in enumerate(state.dice)])


def letters_of(positions: Positions) -> str:
    return " ".join(LETTERS[position] for position in positions)


def held_words(state: HoldingState) -> str:
    return say("held: {letters}", letters=letters_of(state.held)) if state.held else say("held: none")


def hold_buttons(state: HoldingState, look: Look, style: FaceStyle = "pips") -> tuple[Button, ...]:
    """Shown before the first throw too, so that Roll does not move under a thumb."""
    if not state.dice:
        return tuple(Button(letter, f"hold{letter}", enabled=False) for letter in LETTERS)
    return tuple(
        Button(letter, f"release{letter}", "lit", look.die(face, style, held=True))
        if position in state.held
        else Button(letter, f"hold{letter}", "plain", look.die(face, style))
        for position, (letter, face) in enumerate(zip(LETTERS, state.dice, strict=True))
    )


def roll_button(state: HoldingState) -> Button:
    free = HAND_SIZE - len(state.held)
    return Button(roll_label(free) if free else say("Roll none"), "roll", "main")
