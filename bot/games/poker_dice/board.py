"""The Poker Dice board. What the player must decide, and what that depends on, sit next to the buttons."""

from bot.games import hands
from bot.games.dice import best_seats
from bot.games.holding import controls, turn
from bot.games.page import Button, Look, Page, Row, dotted, hint_button, lines, points_count
from bot.games.poker_dice import wording
from bot.games.poker_dice.rules import Hand, PokerState
from bot.text import say, say_count

MOST_SCORES, LEADERS = 6, 3
EARLIER_HANDS, EARLIER_HANDS_IN_MID_TURN = 7, 2


def board(state: PokerState, look: Look) -> Page:
    heading = f"**{wording.title(state)}**\n-# {_scores(state, look)}"
    return Page((heading, _hands_played(state, look), _turn(state, look)), rows(state, look))


def rows(state: PokerState, look: Look) -> tuple[Row, ...]:
    style = state.options.faces
    keep = controls.keep_shortcut(state, obvious_hold(state), style)
    stand = (Button(say("Stand"), "stand"),) if state.dice else ()
    return (
        controls.hold_buttons(state, look, style),
        (*keep, *hint_button(state.options.hints and bool(state.dice))),
        (controls.roll_button(state, look), *stand),
    )


def obvious_hold(state: PokerState) -> turn.Positions | None:
    """What anyone would keep without thinking. It is not the solver's choice, which would be a hint."""
    if not state.dice:
        return None
    kind, target = hands.kind_of(state.dice), state.options.target(state.round)
    if kind == target or (target is None and kind in ("straight", "full house", "five of a kind")):
        return None
    if target == "straight":
        return turn.longest_run(state)
    if kind == "two pair" and target in (None, "full house"):
        return turn.positions_of(state, tuple(face for face in state.dice if state.dice.count(face) == 2))
    most = {"one pair": 2, "two pair": 2, "three of a kind": 3, "full house": 3}.get(target or "", 4)
    return turn.largest_group(state)[:most]


def _scores(state: PokerState, look: Look) -> str:
    if state.options.mode == "wins":
        wins = [score.round_wins for score in state.scores]
        if len(state.playing) > MOST_SCORES and not any((*wins, *look.notes)):
            return ""
        return say("Rounds won: {scores}", scores=_in_brief(state, wins, look))
    # Points count as soon as their hand is played.
    played = {hand.seat: state.options.points_for(hand.dice, state.round) for hand in state.hands}
    points = [score.points + played.get(seat, 0) for seat, score in enumerate(state.scores)]
    return say("Points: {scores}", scores=_in_brief(state, points, look))


def _in_brief(state: PokerState, totals: list[int], look: Look) -> str:
    """At a large table: the leaders, the player on turn and anyone who is away."""
    if len(state.playing) <= MOST_SCORES:
        return ", ".join([look.scored(seat, totals[seat]) for seat in state.playing])
    ranked = sorted(state.playing, key=lambda seat: -totals[seat])
    leaders = [seat for seat in ranked[:LEADERS] if totals[seat]]
    shown = [seat for seat in ranked if seat in leaders or seat == state.turn or look.notes[seat]]
    scores = ", ".join([look.scored(seat, totals[seat]) for seat in shown])
    if not (others := [totals[seat] for seat in ranked if seat not in shown]):
        return scores
    most = max(others)
    return dotted(
        scores, say("nobody else has over {most}", most=most) if most else say("everyone else has 0")
    )


def _hands_played(state: PokerState, look: Look) -> str:
    """In full the best so far, and the one just played, whose last throw nobody has seen yet."""
    leaders = best_seats(state.contenders)
    best = next((hand for hand in reversed(state.hands) if hand.seat in leaders), None)
    shown = [_earlier(state, [hand for hand in state.hands[:-1] if hand is not best], look)]
    if state.hands and (last := state.hands[-1]) is not best:
        shown += [
            _played(state, last, say("just played"), look),
            wording.moment(last.dice, last.seat in state.in_one_throw),
        ]
    if best:
        role = say("**to beat**") if state.options.mode == "wins" else say("best so far")
        shown += [
            _played(state, best, role, look),
            wording.moment(best.dice, best.seat in state.in_one_throw) if best is state.hands[-1] else "",
        ]
    return lines(*shown)


def _earlier(state: PokerState, played: list[Hand], look: Look) -> str:
    """They stay, as a computer's turn is too short to read a hand in. A decision needs most of their room."""
    showdown, most = wording.showdown(state, look), EARLIER_HANDS_IN_MID_TURN if state.dice else EARLIER_HANDS
    return lines(*[f"-# {showdown.dice(hand.dice)}\u2002{look.short(hand.seat)}" for hand in played[-most:]])


def _played(state: PokerState, hand: Hand, role: str, look: Look) -> str:
    showdown = wording.showdown(state, look)
    return (
        f"{showdown.dice(hand.dice)}\u2002{role}\n-# **{look.short(hand.seat)}** · {showdown.name(hand.dice)}"
    )


def _turn(state: PokerState, look: Look) -> str:
    after = say_count("{count} player to come", "{count} players to come", len(state.waiting))
    order = after if state.waiting else say("last to play")
    if not state.dice:
        return lines(aim(state), look.on_turn(state.turn, say("to roll")), f"-# {order}")
    return lines(
        aim(state),
        look.on_turn(state.turn, controls.throw_words(state)),
        open_hand(state, look),
        f"-# {dotted(controls.held_words(state), order)}",
        controls.advice(state, look),
    )


def open_hand(state: PokerState, look: Look) -> str:
    """The dice of the open turn, and what they make."""
    return lines(
        f"# {controls.dice_row(state, look, state.options.faces)}",
        dotted(f"**{wording.showdown(state, look).name(state.dice)}**", _worth(state)),
        wording.moment(state.dice, state.throws == 1),
    )


def aim(state: PokerState) -> str:
    if target := state.options.target(state.round):
        points = points_count(state.options.points_of_kind(target))
        return say("🎯 Target: **{target}** · {points}", target=hands.kind_name(target), points=points)
    if state.round > 1 or state.hands:
        return ""
    words = (
        say("The best hand wins the round")
        if state.options.mode == "wins"
        else say("Every hand scores its points")
    )
    return f"-# {words}"


def _worth(state: PokerState) -> str:
    """What standing now would bring."""
    options = state.options
    if not options.counts(state.dice, state.round):
        return say("not the target")
    if options.mode != "wins":
        return say("worth {points}", points=points_count(options.points_for(state.dice, state.round)))
    if not state.hands:
        return ""
    mine, best = options.strength(state.dice), max(state.contenders.values())
    return say("ahead") if mine > best else say("level") if mine == best else say("behind")
