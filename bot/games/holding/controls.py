"""The dice of a turn as a board shows them, and the buttons that hold and throw them."""

from bot.errors import Refusal
from bot.games.hands import HAND_SIZE
from bot.games.holding.turn import LETTERS, MAX_THROWS, HoldingState, Positions, faces_at, keep_move
from bot.games.page import Button, FaceStyle, Look, roll_label
from bot.text import say, say_count

CARDS = ("9", "10", "J", "Q", "K", "♠")  # The ace is never a letter: A is a die's place.


def dice_row(state: HoldingState, look: Look, style: FaceStyle = "pips") -> str:
    return " ".join([look.die(face, style, at in state.held) for at, face in enumerate(state.dice)])


def letters_of(positions: Positions) -> str:
    return " ".join(LETTERS[position] for position in positions)


def held_words(state: HoldingState) -> str:
    return say("held: {letters}", letters=letters_of(state.held)) if state.held else say("held: none")


def throw_words(state: HoldingState) -> str:
    return say("throw {throw} of {throws}", throw=state.throws, throws=MAX_THROWS)


def advice(state: HoldingState, look: Look) -> str:
    """For a player's first throw of a match, until they hold something."""
    if state.round > 1 or state.throws != 1 or state.held:
        return ""
    how = (
        say("Hold dice with A to E, by button or reaction.")
        if look.reactions
        else say("Hold dice with A to E.")
    )
    return f"-# {how}"


def hold_words(state: HoldingState, hold: Positions, look: Look, style: FaceStyle = "pips") -> str:
    """How to get from the present holds to these, and throw."""
    extra = tuple(position for position in state.held if position not in hold)
    release = say("**Release {letters}.**", letters=letters_of(extra)) + " " if extra else ""
    if not hold:
        return release + say("**Hold nothing** and roll 5 dice.")
    return release + say_count(
        "**Hold {letters}** {dice} and roll {count} die.",
        "**Hold {letters}** {dice} and roll {count} dice.",
        HAND_SIZE - len(hold),
        letters=letters_of(hold),
        dice=look.dice(faces_at(state, hold), style),
    )


def hold_buttons(state: HoldingState, look: Look, style: FaceStyle = "pips") -> tuple[Button, ...]:
    if not state.dice:
        return ()
    enabled = state.throws_left > 0
    return tuple(
        Button(letter, f"release{letter}", "lit", look.die(face, style, held=True), enabled)
        if position in state.held
        else Button(letter, f"hold{letter}", "plain", look.die(face, style), enabled)
        for position, (letter, face) in enumerate(zip(LETTERS, state.dice, strict=True))
    )


def roll_button(state: HoldingState, look: Look) -> Button:
    free = HAND_SIZE - len(state.held)
    return Button(
        roll_label(free, look.label(state.turn)) if free else say("Roll nothing and stand"), "roll", "main"
    )


def keep_button(state: HoldingState, hold: Positions, style: FaceStyle = "pips") -> Button:
    if not hold:
        return Button(say("Keep nothing, roll 5"), keep_move(hold), "main")
    faces = sorted(faces_at(state, hold), reverse=True)
    kept = " ".join([CARDS[face - 1] if style == "cards" else str(face) for face in faces])
    label = say("Keep {dice}, roll {count}", dice=kept, count=HAND_SIZE - len(hold))
    return Button(label, keep_move(hold), "main")


def keep_shortcut(
    state: HoldingState, hold: Positions | None, style: FaceStyle = "pips"
) -> tuple[Button, ...]:
    return () if hold is None or len(hold) == HAND_SIZE else (keep_button(state, hold, style),)


def require_dice_for_hint(state: HoldingState) -> None:
    if not state.dice:
        raise Refusal(say("You have no dice yet. Press {Roll}, then ask."))
