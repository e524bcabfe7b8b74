"""The Liar's Dice board. It is drawn without any dice, as everyone sees it."""

from bot.games.bluffing import wording as shared
from bot.games.liars_dice.odds import chance_a_die
from bot.games.liars_dice.rules import LiarsState, legal_bids
from bot.games.liars_dice.wording import TITLE, in_words, pictured
from bot.games.page import MOST_CHOICES, Button, Choice, Look, Menu, Page, dotted, lines
from bot.text import say, say_count

EARLIER_BIDS, BELOW_CHANCE = 3, 3
ANY_OTHER = "other"


def board(state: LiarsState, look: Look) -> Page:
    heading = f"**{shared.title(TITLE, state)}**\n-# {shared.seats_in_play(state, look, str)}"
    doubt = shared.doubt_row(bool(state.bids), state.options.hints)
    rows = ((_raise(state, look),), doubt, _usual_bids(state, look))
    return Page((heading, _bids(state, look), _turn(state, look)), rows)


def _bids(state: LiarsState, look: Look) -> str:
    total = say_count("**{count} die** in play", "**{count} dice** in play", state.total)
    table = dotted(total, say("ones are wild") if state.options.ones == "wild" else say("ones are plain"))
    if not state.bids:
        aim = say(
            "Bid how many of **everyone's** hidden dice show a face. "
            "Whoever is wrong about a bid loses a die."
        )
        return lines(aim if state.round == 1 else "", shared.why_they_open(state, look), table)
    *earlier, (bidder, bid) = state.bids[-EARLIER_BIDS - 1 :]
    trail = " → ".join([f"{look.short(seat)}\u00a0{pictured(each, look)}" for seat, each in earlier])
    standing = say("## {name} bids {bid}", name=look.short(bidder), bid=pictured(bid, look))
    meaning = "-# " + say("That is at least {bid} among everyone's dice.", bid=in_words(bid))
    return lines(trail and f"-# {trail}", standing, meaning if state.round == 1 else "", table)


def _turn(state: LiarsState, look: Look) -> str:
    task = say("bid higher, or doubt") if state.bids else say("to bid first")
    if not legal_bids(state):
        task = say("must doubt")
    is_new = len(state.bids) < len(state.playing) and state.round <= 2
    advice = "-# " + say("Everyone: **Peek** shows your new dice.") if is_new else ""
    return lines(look.on_turn(state.turn, task), advice)


def _raise(state: LiarsState, look: Look) -> Button:
    if not (bids := legal_bids(state)):
        return Button(say("Raise"), "raise", enabled=False)
    return Button(
        dotted(say("Raise: {bid}", bid=in_words(bids[0])), look.label(state.turn)), bids[0].move, "main"
    )


def _usual_bids(state: LiarsState, look: Look) -> Menu | tuple[()]:
    """With many dice the menu starts a little below what chance gives, not at bids that nobody would make."""
    bids, expected = legal_bids(state)[1:], int(state.total * chance_a_die(state.options))
    usual = [bid for bid in bids if bid.dice >= expected - BELOW_CHANCE][: MOST_CHOICES - 1]
    choices = [Choice(in_words(bid), f"{bid.dice}:{bid.face}", emoji=look.die(bid.face)) for bid in usual]
    if len(usual) < len(bids):
        choices.append(Choice(say("Any other bid…"), ANY_OTHER))
    return Menu(say("Another bid"), "bid", tuple(choices)) if choices else ()
