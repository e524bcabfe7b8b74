"""How a round of Poker Dice came out: in full, and in a line."""

from bot.games import hands
from bot.games.page import Look, Page, dotted, lines
from bot.games.poker_dice import wording
from bot.games.poker_dice.rules import Hand, PokerState
from bot.text import listed, say, say_count

MOST_NAMED, RECALLED_HANDS = 3, 2


def result(state: PokerState, look: Look) -> Page:
    ranked, showdown = _best_first(state), wording.showdown(state, look)
    heading = lines(f"-# {wording.title(state)}", _outcome(state, look), _reason(state, ranked, look))
    final_hands = lines(*[_final_hand(state, hand, look) for hand in ranked])
    return Page((heading, final_hands, showdown.contest(say("Roll-off for the round"), state.roll_off)))


def recall(state: PokerState, look: Look) -> str:
    """A long result leaves the screen at once, and would take the hands that were played last with it."""
    assert state.verdict
    showdown = wording.showdown(state, look)
    latest = state.hands[-RECALLED_HANDS:] if len(state.hands) > RECALLED_HANDS else ()
    unread = [
        "-# " + say("{name} had {dice}", name=look.short(hand.seat), dice=showdown.dice(hand.dice))
        for hand in latest
        if hand.seat not in state.verdict.winners
    ]
    return lines(_outcome(state, look), *unread)


def _outcome(state: PokerState, look: Look) -> str:
    assert state.verdict
    winners = state.verdict.winners
    if not winners:
        target = state.options.target(state.round) or ""
        return say("Nobody hit the target ({target})", target=hands.kind_name(target))
    hand = hands.full_name(_best_first(state)[0].dice, state.options.faces)
    names = listed([f"**{look.short(seat)}**" for seat in winners])
    if len(winners) > MOST_NAMED:
        names = say_count("{count} player", "{count} players", len(winners))
    if state.roll_off and state.winners is None:
        return say("{names} wins the roll-off after a tie at {hand}", names=names, hand=hand)
    if state.options.mode == "wins":
        return say_count(
            "{names} takes the round with {hand}",
            "{names} share the round with {hand}",
            len(winners),
            names=names,
            hand=hand,
        )
    if state.options.mode == "chicago":  # A better hand may have missed.
        return say_count(
            "{names} hits the target best: {hand}",
            "{names} hit the target best: {hand}",
            len(winners),
            names=names,
            hand=hand,
        )
    return say_count(
        "{names} has the best hand: {hand}",
        "{names} have the best hand: {hand}",
        len(winners),
        names=names,
        hand=hand,
    )


def decider(state: PokerState, look: Look) -> str:
    return wording.showdown(state, look).contest(say("Roll-off for the match"), state.roll_off)


def _best_first(state: PokerState) -> list[Hand]:
    winners, contenders = state.verdict.winners if state.verdict else (), state.contenders
    return sorted(
        state.hands,
        key=lambda hand: (hand.seat in winners, hand.seat in contenders, state.options.strength(hand.dice)),
        reverse=True,
    )


def _reason(state: PokerState, ranked: list[Hand], look: Look) -> str:
    best = state.options.strength(ranked[0].dice)
    beaten = next((hand for hand in ranked if state.contenders.get(hand.seat, best) < best), None)
    return wording.showdown(state, look).reason(ranked[0].dice, beaten.dice, beaten.seat) if beaten else ""


def _final_hand(state: PokerState, hand: Hand, look: Look) -> str:
    showdown, score = wording.showdown(state, look), state.scores[hand.seat]
    gained = state.options.points_for(hand.dice, state.round)
    if state.options.mode == "wins":
        standing = (
            say_count("{count} round won", "{count} rounds won", score.round_wins) if score.round_wins else ""
        )
    elif state.options.counts(hand.dice, state.round):
        standing = say("scores {gained}, now on {points}", gained=gained, points=score.points)
    else:
        standing = say("not the target, stays on {points}", points=score.points)
    return lines(
        f"{showdown.dice(hand.dice)}\u2002**{look.names[hand.seat]}**",
        f"-# {dotted(showdown.name(hand.dice), standing)}",
        wording.moment(hand.dice, hand.seat in state.in_one_throw),
    )
