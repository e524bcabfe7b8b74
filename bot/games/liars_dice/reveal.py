"""All dice are shown: a round's result."""

from bot.games.bluffing import wording as shared
from bot.games.liars_dice.rules import LiarsState
from bot.games.liars_dice.wording import TITLE, in_words, pictured
from bot.games.page import Look, Page, lines
from bot.games.state import Hidden
from bot.text import later, say, say_count


def result(state: LiarsState, look: Look) -> Page:
    """The verdict comes last, where a phone shows it even under sixty dice."""
    bidder, bid = state.bids[-1]
    story = say(
        "**{bidder}** bid **{bid}**. **{doubter}** doubted.",
        bidder=look.short(bidder),
        bid=pictured(bid, look),
        doubter=look.short(state.turn),
    )
    dice = lines(*[_hand(state, each, bid.face, look) for each in state.hidden])
    verdict = lines(story, f"### {_truth(state)}", _payment(state, look))
    return Page((f"-# {shared.title(TITLE, state)}\n{dice}", verdict))


def _hand(state: LiarsState, hand: Hidden, face: int, look: Look) -> str:
    """The dice that counted come first, lit. Their number marks them where pictures cannot."""
    counted = sorted((die for die in hand.dice if state.options.counts_as(die, face)), reverse=True)
    others = sorted(die for die in hand.dice if not state.options.counts_as(die, face))
    dice = " ".join([*[look.die(die, held=True) for die in counted], *map(look.die, others)])
    return f"{dice}\u2002{look.short(hand.seat)}" + (f"\u00a0**+{len(counted)}**" if counted else "")


def _truth(state: LiarsState) -> str:
    _, bid = state.bids[-1]
    found = bid._replace(dice=state.showing(bid.face))
    if not found.dice:
        return say("🤥 A lie! Not a single one")
    if found.dice == bid.dice - 1:
        words = later("😱 One short! Only {found}")
    elif found.dice < bid.dice:
        words = later("🤥 A lie! Only {found}")
    else:
        words = later("🎯 Exactly {found}!") if found == bid else later("😇 True, with {found}!")
    return say(words, found=in_words(found))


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
    found = say(
        "{name} bid {bid}, and the table had {count}.",
        name=look.short(bidder),
        bid=in_words(bid),
        count=state.showing(bid.face),
    )
    return f"{found} {_payment(state, look)}"


def called_off(state: LiarsState, look: Look) -> Page:
    hands = [f"{look.dice(tuple(sorted(each.dice)))}\u2002{look.short(each.seat)}" for each in state.hidden]
    return shared.called_off(TITLE, state, lines(*hands))
