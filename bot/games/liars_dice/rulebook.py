"""Liar's Dice in words: for the lobby, for latecomers and for `/liarsdice rules`."""

from bot.games import knockout
from bot.games.liars_dice.rules import LiarsState, Options
from bot.games.page import Chapter, Look, dotted, lines
from bot.text import later, say, say_count

_BIDS = later(
    "**{Peek}** shows you your secret dice. "
    "The bid 4 × {five} says that all players together have at least four fives."
)
_ONES = {
    "wild": later("{one} is wild: it counts as any face."),
    "plain": later("{one} is a face like the others."),
}
_TURN = later("""On your turn, do one of these:
- Bid more dice, or as many of a higher face.
- **{Doubt}** the last bid. If it is false, its bidder loses a die. If it is true, you do.""")
_ENDS = {
    "last": later("**The last player with dice wins.**"),
    "first": later("**The first with no dice loses, and most dice left wins.**"),
}
_DETAILS = later("""- **{Raise}** makes the lowest bid allowed. The menu has the others.
- A bid of more dice may name any face.
- Whoever loses a die bids first in the next round, with all dice thrown anew.
- If your time runs out I doubt for you, or open with the lowest bid.
- If a player leaves, the round is called off.""")
_NO_BIDS_ON_ONES = later("- You can't bid on ones, as they are wild.")


def describe(options: Options) -> str:
    return dotted(
        say_count("{count} die each", "{count} dice each", options.dice),
        knockout.describe(options.until),
        say("ones are wild") if options.ones == "wild" else say("ones are plain"),
        "" if options.hints else say("no hints"),
    )


def latecomer_terms(state: LiarsState) -> str:
    return say(
        "from round {round}, with as many dice as the poorest player then has ({dice} now)",
        round=state.round + 1,
        dice=knockout.fewest_lives(state),
    )


def rulebook(options: Options, look: Look) -> tuple[Chapter, ...]:
    basics = lines(
        f"-# {describe(options)}",
        say(_BIDS, five=look.die(5)),
        say(_ONES[options.ones], one=look.die(1)) + "\n",
        say(_TURN),
        say(_ENDS[options.until]),
    )
    ones = say(_NO_BIDS_ON_ONES) if options.ones == "wild" else ""
    return (
        Chapter(say("Basics"), basics),
        Chapter(say("Details"), lines(say(_DETAILS), ones)),
    )
