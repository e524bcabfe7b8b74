"""The Liar's Dice board. It is drawn without any dice, as everyone sees it."""

from bot.games.bluffing import wording as shared
from bot.games.liars_dice.odds import chance_a_die
from bot.games.liars_dice.rules import LiarsState, legal_bids
from bot.games.liars_dice.wording import TITLE, dice_in_play, in_words, pictured, standing_bid
from bot.games.page import MOST_CHOICES, Button, Choice, Look, Menu, Page, Row, dotted, lines
from bot.text import later, say

EARLIER_BIDS, BELOW_CHANCE = 3, 3
ANY_OTHER = "other"


def board(state: LiarsState, look: Look) -> Page:
    heading = f"**{shared.title(TITLE, state)}**\n-# {shared.seats_in_play(state, look, str)}"
    bids = _bids(state, look) if state.bids else _before_a_bid(state, look)
    return Page((heading, lines(bids, dice_in_play(state), _turn(state, look))), _controls(state, look))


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


def _turn(state: LiarsState, look: Look) -> str:
    task = say("bid higher, or doubt") if state.bids else say("to bid first")
    if not legal_bids(state):
        task = say("must doubt")
    advice = [f"-# {line}" for line in _advice(state)] if shared.is_new(state) else []
    return lines(look.on_turn(state.turn, task), *advice)


def _advice(state: LiarsState) -> list[str]:
    move = (
        say("**{Doubt}** if you think that there are fewer.")
        if state.bids
        else say("No bid yet, so **{Raise}** opens with the lowest.")
    )
    is_first_turn = len(state.bids) < len(state.playing)  # After that, the earlier bids need the room.
    return [move, say("Can't see your dice? Press **{Peek}**.")] if is_first_turn else [move]


def _controls(state: LiarsState, look: Look) -> tuple[Row, ...]:
    hints, others = state.options.hints, _usual_bids(state, look)
    if not state.bids:
        return (*_raise(state, look), *shared.hint_button(hints)), others
    return _raise(state, look), others, shared.doubt_row(hints)


def _raise(state: LiarsState, look: Look) -> tuple[Button, ...]:
    if not (bids := legal_bids(state)):
        return ()
    words = later("Raise: {bid}") if state.bids else later("Raise to open: {bid}")
    return (Button(dotted(say(words, bid=in_words(bids[0])), look.label(state.turn)), bids[0].move, "main"),)


def _usual_bids(state: LiarsState, look: Look) -> Menu | tuple[()]:
    """With many dice the menu starts a little below what chance gives, not at bids that nobody would make."""
    bids, expected = legal_bids(state)[1:], int(state.total * chance_a_die(state.options))
    usual = [bid for bid in bids if bid.dice >= expected - BELOW_CHANCE][: MOST_CHOICES - 1]
    choices = [Choice(in_words(bid), f"{bid.dice}:{bid.face}", emoji=look.die(bid.face)) for bid in usual]
    if len(usual) < len(bids):
        choices.append(Choice(say("Any other bid…"), ANY_OTHER))
    placeholder = say("Another bid") if state.bids else say("Open with a higher bid")
    return Menu(placeholder, "bid", tuple(choices)) if choices else ()
