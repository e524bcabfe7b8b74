"""What a Liar's Dice player sees in private: their dice, the way to any bid, and a hint."""

from bot.games.bluffing import wording as shared
from bot.games.liars_dice import odds
from bot.games.liars_dice.board import ANY_OTHER
from bot.games.liars_dice.rules import WILD, Bid, LiarsState, legal_bids
from bot.games.liars_dice.wording import TITLE, dice_in_play, in_words, pictured, standing_bid
from bot.games.page import MOST_CHOICES, Button, Choice, Look, Menu, Page, Row, lines, require_hints
from bot.text import later, percent, say

_FACES = {f"face:{face}": face for face in range(1, 7)}
_ANY_BID = f"bid:{ANY_OTHER}"


def opens(action: str) -> str | None:
    return action if action == _ANY_BID or action in _FACES else None


def view(state: LiarsState, seat: int | None, name: str, look: Look) -> Page:
    shared.require_seat_in_round(state, seat)
    dice = tuple(sorted(shared.dice_of(state, seat)))
    is_wild = WILD in dice and state.options.ones == "wild"
    shown = shared.own_dice(
        TITLE, state, look, dice, f"-# {say('A one counts as every face.')}" if is_wild else ""
    )
    if name == shared.PEEK:
        return Page((shown,))
    # This view pushes the board off a phone's screen, so it repeats what a bid depends on.
    standing = standing_bid(state, look) if state.bids else say("Nobody has bid yet.")
    choice = lines(standing, dice_in_play(state), say("Pick a face, and then how many."))
    return Page((shown, choice), _any_bid(state, _FACES.get(name), look))


def _any_bid(state: LiarsState, face: int | None, look: Look) -> tuple[Row, ...]:
    legal = legal_bids(state)
    faces = [
        Button(str(each), f"face:{each}", "lit" if each == face else "plain", look.die(each))
        for each in sorted({bid.face for bid in legal})
    ]
    bids = [bid for bid in legal if bid.face == face]
    parts = [bids[first : first + MOST_CHOICES] for first in range(0, len(bids), MOST_CHOICES)]
    return tuple(faces[:3]), tuple(faces[3:]), *map(_counts, parts)


def _counts(bids: list[Bid]) -> Menu:
    placeholder = say("{least} to {bid}", least=bids[0].dice, bid=in_words(bids[-1]))
    return Menu(placeholder, "bid", tuple(Choice(in_words(bid), f"{bid.dice}:{bid.face}") for bid in bids))


def hint(state: LiarsState, look: Look) -> Page:
    require_hints(state.options.hints)
    own = shared.dice_of(state, state.turn)
    best = odds.likeliest_raise(state, own)

    def weighed(bid: Bid) -> dict[str, str]:
        return {"bid": pictured(bid, look), "chance": _chance(odds.chance_of(state, own, bid))}

    likeliest = (
        later("The likeliest raise is {bid}, at **{chance}**.")
        if state.bids
        else later("The likeliest opening bid is {bid}, at **{chance}**.")
    )
    words = lines(
        say("The bid of {bid} is true with a chance of **{chance}**.", **weighed(state.standing))
        if state.standing
        else "",
        say(likeliest, **weighed(best)) if best else say("No raise is left."),
        "-# " + say("From your own dice alone: {dice}", dice=look.dice(tuple(sorted(own)))),
    )
    follow = (Button(say("Bid {bid}", bid=in_words(best)), best.move, "main"),) if best else ()
    return Page((words,), (follow,))


def _chance(chance: float) -> str:
    """Only what is certain or impossible reads so."""
    if 0 < chance < 0.0005:
        return say("under {chance}", chance=percent(0.001, 1))
    return say("over {chance}", chance=percent(0.999, 1)) if 0.9995 <= chance < 1 else percent(chance, 1)
