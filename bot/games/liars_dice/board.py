"""The Liar's Dice board. It is drawn without any dice, as everyone sees it."""

from bisect import bisect

from bot.games.bluffing import wording as shared
from bot.games.liars_dice.odds import chance_a_die
from bot.games.liars_dice.rules import Bid, LiarsState, legal_bids
from bot.games.liars_dice.wording import TITLE, dice_in_play, in_words, pictured, standing_bid
from bot.games.page import MOST_CHOICES, Button, Choice, Look, Menu, Page, Row, dotted, hint_button, lines
from bot.text import later, say

EARLIER_BIDS, BELOW_CHANCE = 3, 3
ANY_OTHER = "other"


def board(state: LiarsState, look: Look) -> Page:
    heading = f"**{shared.title(TITLE, state)}**\n-# {shared.seats_in_play(state, look, str)}"
    bids = _bids(state, look) if state.bids else _before_a_bid(state, look)
    legal = legal_bids(state)
    turn = _turn(state, bool(legal), look)
    return Page((heading, lines(bids, dice_in_play(state), turn)), _controls(state, legal, look))


def _before_a_bid(state: LiarsState, look: Look) -> str:
    aim = say(
        "Bid how many of **everyone's** hidden dice show a face. Whoever is wrong about a bid loses a die."
    )
    return lines(aim if state.round == 1 else "", shared.why_they_open(state, look))


def _bids(state: LiarsState, look: Look) -> str:
    *earlier, (_, bid) = state.bids[-EARLIER_BIDS - 1 :]
    trail = " → ".join([f"{look.short(seat)}\u00a0{pictured(each, look)}" for seat, each in earlier])
    meaning = "-# " + say("That is at least {bid} among everyone's dice.", bid=in_words(bid))
    return lines(trail and f"-# {trail}", standing_bid(state, look), meaning if shared.is_new(state) else "")


def _turn(state: LiarsState, may_bid: bool, look: Look) -> str:
    task = say("bid higher, or doubt") if state.bids else say("to bid first")
    advice = [f"-# {line}" for line in _advice(state)] if shared.is_new(state) else []
    return lines(look.on_turn(state.turn, task if may_bid else say("must doubt")), *advice)


def _advice(state: LiarsState) -> list[str]:
    move = (
        say("**{Doubt}** if you think that there are fewer.")
        if state.bids
        else say("No bid yet, so **{Raise}** opens with the lowest.")
    )
    is_first_turn = len(state.bids) < len(state.playing)  # After that, the earlier bids need the room.
    return [move, say("Can't see your dice? Press **{Peek}**.")] if is_first_turn else [move]


def _controls(state: LiarsState, legal: tuple[Bid, ...], look: Look) -> tuple[Row, ...]:
    lowest = (_raise(state, legal[0], look),) if legal else ()
    others = _usual_bids(state, legal[1:], look) if len(legal) > 1 else ()
    if not state.bids:
        return (*lowest, *hint_button(state.options.hints)), others
    return lowest, others, shared.doubt_row(state.options.hints)


def _raise(state: LiarsState, bid: Bid, look: Look) -> Button:
    words = later("Raise: {bid}") if state.bids else later("Raise to open: {bid}")
    return Button(dotted(say(words, bid=in_words(bid)), look.label(state.turn)), bid.move, "main")


def _usual_bids(state: LiarsState, bids: tuple[Bid, ...], look: Look) -> Menu:
    """With many dice the menu starts a little below what chance gives, not at bids that nobody would make."""
    fewest = int(state.total * chance_a_die(state.options)) - BELOW_CHANCE
    usual = bids[bisect(bids, Bid(fewest, 0)) :][: MOST_CHOICES - 1]
    choices = [Choice(in_words(bid), f"{bid.dice}:{bid.face}", emoji=look.die(bid.face)) for bid in usual]
    if len(usual) < len(bids):
        choices.append(Choice(say("Any other bid…"), ANY_OTHER))
    return Menu(say("Another bid") if state.bids else say("Open with a higher bid"), "bid", tuple(choices))
