"""The Poker Dice board and a round's result."""

from bot.games import hands
from bot.games.dice import Faces, best_seats
from bot.games.holding import controls
from bot.games.holding.turn import MAX_THROWS
from bot.games.page import HINT, TURN_MARK, Button, Look, Page, dotted
from bot.games.poker_dice.rules import Hand, PokerState
from bot.text import capitalised, say, say_count


def board(state: PokerState, look: Look) -> Page:
    heading = f"### {_title(state)}\n-# {_aim(state)}"
    leaders = best_seats(state.contenders)
    played = [
        _hand_lines(state, hand, look, say("**to beat**") if hand.seat in leaders else "")
        for hand in state.hands
    ]
    waiting = [f"-# {_player(state, seat, look)} · {say('waiting')}" for seat in state.waiting]
    blocks = (heading, "\n".join(played + waiting), _turn(state, look))
    rows = (controls.hold_buttons(state, look, state.options.faces), _move_buttons(state))
    return Page(blocks, rows, say("Reactions 🇦 to 🇪 hold dice too.") if look.reactions else "")


def result(state: PokerState, look: Look) -> Page:
    assert state.verdict
    winners = state.verdict.winners
    if winners:
        outcome = say_count(
            "{names} takes the round", "{names} share the round", len(winners), names=look.bold(winners)
        )
    else:
        outcome = say("Nobody hit {target}", target=hands.kind_name(state.options.target(state.round) or ""))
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
    roll_off = look.contest(say("Roll-off for the round"), state.roll_off, state.options.faces)
    return Page((f"-# {_title(state)}\n{outcome}", lines, roll_off))


def decider(state: PokerState, look: Look) -> str:
    return look.contest(say("Roll-off for the match"), state.roll_off, state.options.faces)


def _title(state: PokerState) -> str:
    return say("Poker Dice · round {round} of {rounds}", round=state.round, rounds=state.options.rounds)


def _aim(state: PokerState) -> str:
    if target := state.options.target(state.round):
        points = state.options.points_of_kind(target)
        return say(
            "Chicago: only **{target}** scores ({points})", target=hands.kind_name(target), points=points
        )
    return (
        say("The best hand wins the round")
        if state.options.mode == "wins"
        else say("Every hand scores its points")
    )


def _score(state: PokerState, seat: int) -> str:
    score = state.scores[seat]
    if state.options.mode == "wins":
        return say_count("{count} win", "{count} wins", score.round_wins)
    return say_count("{count} point", "{count} points", score.points)


def _player(state: PokerState, seat: int, look: Look) -> str:
    return f"**{look.names[seat]}** · {_score(state, seat)}{look.notes[seat]}"


def _hand_name(state: PokerState, dice: Faces) -> str:
    name = capitalised(hands.name_of(dice, state.options.faces))
    if not state.options.counts(dice, state.round):
        return say("{hand} (miss)", hand=name)
    return name if state.options.mode == "wins" else f"{name} +{state.options.points_for(dice, state.round)}"


def _hand_lines(state: PokerState, hand: Hand, look: Look, remark: str = "") -> str:
    dice = look.dice(hand.dice, state.options.faces)
    return f"-# {dotted(_player(state, hand.seat, look), remark)}\n{dice}\u2002{_hand_name(state, hand.dice)}"


def _turn(state: PokerState, look: Look) -> str:
    player = f"{TURN_MARK} {_player(state, state.turn, look)}"
    if not state.dice:
        return dotted(player, say("to roll"))
    throw = say("throw {throw} of {throws}", throw=state.throws, throws=MAX_THROWS)
    return (
        f"{player} · {throw}\n# {controls.dice_row(state, look, state.options.faces)}\n"
        f"**{_hand_name(state, state.dice)}** · {controls.held_words(state)}"
    )


def _move_buttons(state: PokerState) -> tuple[Button, ...]:
    roll, thrown = controls.roll_button(state), bool(state.dice)
    stand, hint = Button(say("Stand"), "stand", enabled=thrown), Button(say("Hint"), HINT, enabled=thrown)
    return (roll, stand, hint) if state.options.hints else (roll, stand)
