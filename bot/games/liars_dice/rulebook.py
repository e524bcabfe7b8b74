"""Liar's Dice in words: for the lobby, for latecomers and for `/liarsdice rules`."""

from bot.games import knockout
from bot.games.liars_dice.rules import LiarsState, Options
from bot.games.liars_dice.wording import TITLE
from bot.games.page import Look, dotted, lines
from bot.text import later, say, say_count

_BIDS = later(
    "Everyone's dice are thrown in secret, and **Peek** shows you yours. "
    "A bid of 4 × {five} says that the whole table has at least four fives."
)
_ONES = {
    "wild": later("{one} is wild: it counts as every face, and cannot be bid."),
    "plain": later("{one} is a face like the others."),
}
_TURN = later("""### On your turn
- **Bid higher**: more dice of any face, or as many of a higher face. **Raise** makes the lowest such bid.
- Or **Doubt**, and all dice are shown. If the bid was true you lose a die. Otherwise its bidder does.""")
_RULINGS = later("""### Rulings
- The loser opens the next round. With no dice you are out; the last player in wins.
- No bid can name more dice than there are.
- When your clock runs out I doubt, or open with the lowest bid.
- A round is called off if one of its players leaves.""")


def describe(options: Options) -> str:
    return dotted(
        say_count("{count} die each", "{count} dice each", options.dice),
        say("ones are wild") if options.ones == "wild" else say("ones are plain"),
        "" if options.hints else say("no hints"),
    )


def latecomer_terms(state: LiarsState) -> str:
    fields = {"round": state.round + 1, "dice": knockout.fewest_lives(state)}
    if knockout.may_end(state):
        return say(
            "from round {round}, with as many dice as the poorest player then has ({dice} now); "
            "if this round ends the match, you're in the rematch",
            **fields,
        )
    return say("from round {round}, with as many dice as the poorest player then has ({dice} now)", **fields)


def rulebook(options: Options, look: Look) -> str:
    return lines(
        f"### {say(TITLE)}\n-# {describe(options)}",
        say(_BIDS, five=look.die(5)),
        say(_ONES[options.ones], one=look.die(1)),
        say(_TURN),
        say(_RULINGS),
    )
