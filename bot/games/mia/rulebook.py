"""Mia in words: for the lobby, for latecomers and for `/mia rules`."""

from bot.games import knockout
from bot.games.mia.rules import MiaState, Options
from bot.games.mia.wording import TITLE
from bot.games.page import Look, dotted, lines
from bot.text import later, say, say_count

_VALUES = later(
    "Two dice are read with the higher first: {example} is 53. "
    "31 is the lowest, then come the others up to 65, then the doubles, and on top {mia}, which is **Mia**."
)
_TURN = later("""### On your turn
- **Roll** in secret. That believes the last claim, and you must claim a higher one: true or not.
- **Pass** the cup on unseen, claiming the next value up.
- **Doubt**. If the dice are below the claim, its maker loses a life. Otherwise you do.
Against Mia you **Give up** a life, or **Doubt**, which costs two if it is true.""")
_RULINGS = later("""### Rulings
- The loser opens the next round. With no lives you are out; the last player in wins.
- You may claim less than you threw. Dice that were believed are never shown.
- When your clock runs out I make the lowest claim, or doubt, or give up against Mia.
- A round is called off if the player on turn, or the last to claim, leaves.""")


def describe(options: Options) -> str:
    lives = say_count("{count} life each", "{count} lives each", options.lives)
    return dotted(lives, "" if options.hints else say("no hints"))


def latecomer_terms(state: MiaState) -> str:
    return knockout.latecomer_terms(state, highest_stake=2)


def rulebook(options: Options, look: Look) -> str:
    return lines(
        f"### {say(TITLE)}\n-# {describe(options)}",
        say(_VALUES, example=look.dice((5, 3)), mia=look.dice((2, 1))),
        say(_TURN),
        say(_RULINGS),
    )
