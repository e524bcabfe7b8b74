"""All dice are shown: a round's result."""

from bot.games.bluffing import wording as shared
from bot.games.liars_dice.rules import WILD, Bid, LiarsState
from bot.games.liars_dice.wording import TITLE, in_words, pictured
from bot.games.page import Look, Page, dotted, lines
from bot.games.state import Hidden
from bot.text import later, say, say_count

MOST_LARGE_HANDS = 4  # More are small print, as the next board and its player's dice share the screen.


def result(state: LiarsState, look: Look) -> Page:
    """The verdict comes last, where a phone shows it even under sixty dice."""
    bidder, bid = state.bids[-1]
    names = {"bidder": look.short(bidder), "doubter": look.short(state.turn)}
    hands = _listed([_hand(state, each, bid.face, look) for each in state.hidden])
    story = say("**{bidder}** bid **{bid}**. **{doubter}** doubted.", bid=pictured(bid, look), **names)
    verdict = f"**{say(_who_was_right(state), **names)}**"
    return Page(
        (
            lines(f"-# {shared.title(TITLE, state)}", hands),
            lines(story, _count(state, bid.face), verdict, _payment(state, look)),
        )
    )


def _listed(hands: list[str]) -> str:
    return lines(*(hands if len(hands) <= MOST_LARGE_HANDS else [f"-# {hand}" for hand in hands]))


def _hand(state: LiarsState, hand: Hidden, face: int, look: Look) -> str:
    """The dice that counted come first, lit. Their number marks them where pictures cannot."""
    lit = (face, WILD) if state.options.ones == "wild" else (face,)
    ordered = sorted(hand.dice)
    counted = [look.die(die, held=True) for die in reversed(ordered) if die in lit]
    dice = " ".join(counted + [look.die(die) for die in ordered if die not in lit])
    share = f"**{in_words(Bid(len(counted), face))}**" if counted else ""
    return f"{dice}\u2002{dotted(look.short(hand.seat), share)}"


def _wild_ones(state: LiarsState) -> int:
    return state.showing(WILD) if state.options.ones == "wild" else 0


def _count(state: LiarsState, face: int) -> str:
    found, ones = Bid(state.showing(face), face), _wild_ones(state)
    if not ones:
        return say("The table had **{found}**.", found=in_words(found))
    return say(
        "The table had **{count}**: {plain} and {ones}, as a one counts as any face.",
        count=found.dice,
        plain=in_words(Bid(found.dice - ones, face)),
        ones=in_words(Bid(ones, WILD)),
    )


def _who_was_right(state: LiarsState) -> str:
    _, bid = state.bids[-1]
    missing = bid.dice - state.showing(bid.face)
    if missing > 1:
        return later("🤥 Too few! {doubter} was right.")
    if missing == 1:
        return later("😱 Just short! {doubter} was right.")
    return later("😇 Even more! {bidder} was right.") if missing else later("🎯 Exactly! {bidder} was right.")


def _payment(state: LiarsState, look: Look) -> str:
    assert state.verdict
    [loser] = state.verdict.losers
    name, dice = f"**{look.short(loser)}**", state.scores[loser].lives
    if dice == 0:
        return say("{name} is out.", name=name)
    if dice == 1:
        return say("{name} is down to a **last die**.", name=name)
    return say_count(
        "{name} loses a die: {count} left.", "{name} loses a die: {count} left.", dice, name=name
    )


def recall(state: LiarsState, look: Look) -> str:
    bidder, bid = state.bids[-1]
    count = state.showing(bid.face)
    found = say(
        later("{name} bid {bid} and was right: the table had {found}.")
        if count >= bid.dice
        else later("{name} bid {bid} and was wrong: the table had {found}."),
        name=look.short(bidder),
        bid=in_words(bid),
        found=say("{count}, counting ones", count=count) if _wild_ones(state) else count,
    )
    return f"{found} {_payment(state, look)}"


def called_off(state: LiarsState, look: Look) -> Page:
    hands = [f"{look.dice(tuple(sorted(each.dice)))}\u2002{look.short(each.seat)}" for each in state.hidden]
    return shared.called_off(TITLE, state, _listed(hands))
