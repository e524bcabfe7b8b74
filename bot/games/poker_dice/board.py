"""The Poker Dice board and a round's result."""

from bot.games import hands
from bot.games.contract import HINT
from bot.games.dice import Faces, best_seats
from bot.games.hands import HAND_SIZE
from bot.games.page import TURN_MARK, Button, Look, Page, counted
from bot.games.poker_dice.rules import LETTERS, MAX_THROWS, Hand, PokerState

_SMALL_PRINT = "Reactions 🇦 to 🇪 hold dice too. If one is lit but its die is not held, tap it twice."


def board(state: PokerState, look: Look) -> Page:
    heading = f"### {_title(state)}\n-# {_aim(state)}"
    leaders = best_seats(state.contenders)
    played = [
        _hand_lines(state, hand, look, " · **to beat**" * (hand.seat in leaders)) for hand in state.hands
    ]
    waiting = [f"-# {_player(state, seat, look)} · waiting" for seat in state.waiting]
    blocks = (heading, "\n".join(played + waiting), _turn(state, look))
    return Page(blocks, (_hold_buttons(state, look), _move_buttons(state)), _SMALL_PRINT * look.reactions)


def result(state: PokerState, look: Look) -> Page:
    assert state.verdict
    winners = state.verdict.winners
    if winners:
        outcome = f"{look.bold(winners)} {'takes' if len(winners) == 1 else 'share'} the round"
    else:
        outcome = f"Nobody hit {state.options.target(state.round)}"
    best_first = sorted(
        state.hands,
        key=lambda hand: (
            hand.seat in winners,
            hand.seat in state.contenders,
            state.options.strength(hand.dice),
        ),
        reverse=True,
    )
    lines = "\n".join(_hand_lines(state, hand, look) for hand in best_first)
    roll_off = look.contest("Roll-off for the round", state.roll_off, state.options.faces)
    return Page((f"-# {_title(state)}\n{outcome}", lines, roll_off))


def decider(state: PokerState, look: Look) -> str:
    return look.contest("Roll-off for the match", state.roll_off, state.options.faces)


def _title(state: PokerState) -> str:
    return f"Poker Dice · round {state.round} of {state.options.rounds}"


def _aim(state: PokerState) -> str:
    if target := state.options.target(state.round):
        return f"Chicago: only **{target}** scores ({state.options.points_of_kind(target)})"
    return "The best hand wins the round" if state.options.mode == "wins" else "Every hand scores its points"


def _score(state: PokerState, seat: int) -> str:
    score = state.scores[seat]
    return (
        counted(score.round_wins, "win") if state.options.mode == "wins" else counted(score.points, "point")
    )


def _player(state: PokerState, seat: int, look: Look) -> str:
    return f"**{look.names[seat]}** · {_score(state, seat)}{look.notes[seat]}"


def _hand_name(state: PokerState, dice: Faces) -> str:
    name = hands.name_of(dice, state.options.faces).capitalize()
    if not state.options.counts(dice, state.round):
        return f"{name} (miss)"
    return name if state.options.mode == "wins" else f"{name} +{state.options.points_for(dice, state.round)}"


def _hand_lines(state: PokerState, hand: Hand, look: Look, remark: str = "") -> str:
    dice = look.dice(hand.dice, state.options.faces)
    return f"-# {_player(state, hand.seat, look)}{remark}\n{dice}\u2002{_hand_name(state, hand.dice)}"


def _turn(state: PokerState, look: Look) -> str:
    player = f"{TURN_MARK} {_player(state, state.turn, look)}"
    if not state.dice:
        return f"{player} · to roll"
    style = state.options.faces
    dice = " ".join(look.die(face, style, at in state.held) for at, face in enumerate(state.dice))
    held = " ".join(LETTERS[position] for position in state.held) or "none"
    return (
        f"{player} · throw {state.throws} of {MAX_THROWS}\n# {dice}\n"
        f"**{_hand_name(state, state.dice)}** · held: {held}"
    )


def _hold_buttons(state: PokerState, look: Look) -> tuple[Button, ...]:
    """Shown before the first throw too, so that Roll does not move under a thumb."""
    if not state.dice:
        return tuple(Button(letter, f"hold{letter}", enabled=False) for letter in LETTERS)
    style = state.options.faces
    return tuple(
        Button(letter, f"release{letter}", "lit", look.die(face, style, held=True))
        if position in state.held
        else Button(letter, f"hold{letter}", "plain", look.die(face, style))
        for position, (letter, face) in enumerate(zip(LETTERS, state.dice, strict=True))
    )


def _move_buttons(state: PokerState) -> tuple[Button, ...]:
    free, thrown = HAND_SIZE - len(state.held), bool(state.dice)
    roll = Button(f"Roll {counted(free, 'die', 'dice')}" if free else "Roll none", "roll", "main")
    stand, hint = Button("Stand", "stand", enabled=thrown), Button("Hint", HINT, enabled=thrown)
    return (roll, stand, hint) if state.options.hints else (roll, stand)
