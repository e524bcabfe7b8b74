"""Mia in words: for the lobby and for `/mia rules`."""

from bot.games import knockout
from bot.games.mia.rules import Options
from bot.games.mia.values import VALUES
from bot.games.page import Chapter, Look, dotted, lines
from bot.text import later, say, say_count

_TURN = later("""Claim a higher throw than the last player did, true or not.
- **{Roll}** two dice in secret, then claim.
- Or **{Pass}** the dice on without looking. That claims the next value up.
- Or **{Doubt}**. If the dice are below the last claim, its maker loses a life. If not, you do.""")
_ENDS = {
    "last": later("**The last player with a life wins.**"),
    "first": later("**The first with no life loses, and most lives left wins.**"),
}
_IN_SHORT = later("A throw of {example} is worth 53. Doubles are higher, and {mia}, called {Mia}, beats all.")
_VALUES = later("""The higher die is read first. From lowest to highest:
{plain}
Then the doubles:
{doubles}
Then {mia}, which is **{Mia}**.
Nothing beats a claim of {Mia}. \
**{Give up}** and lose one life, or **{Doubt}** and lose two if it is true.""")
_DETAILS = later("""- Once you roll, you can no longer doubt. The dice before yours stay secret.
- After **{Pass}** the claim is yours: if it is doubted and false, you lose the life.
- You may claim less than you threw.
- Whoever loses a life starts the next round.
- If your time runs out I make the lowest claim, or doubt, or give up against {Mia}.
- If the player on turn or the last to claim leaves, the round is called off.""")


def describe(options: Options) -> str:
    lives = say_count("{count} life each", "{count} lives each", options.lives)
    return dotted(lives, knockout.describe(options.until), "" if options.hints else say("no hints"))


def rulebook(options: Options, look: Look) -> tuple[Chapter, ...]:
    in_short = say(_IN_SHORT, example=look.dice((5, 3)), mia=look.dice((2, 1)))
    basics = lines(f"-# {describe(options)}", f"{in_short}\n", say(_TURN), say(_ENDS[options.until]))
    plain = " ".join(str(value) for value in VALUES[:-1] if value % 11)
    doubles = " ".join(str(value) for value in VALUES if not value % 11)
    return (
        Chapter(say("Basics"), basics),
        Chapter(say("Values"), say(_VALUES, plain=plain, doubles=doubles, mia=look.dice((2, 1)))),
        Chapter(say("Details"), say(_DETAILS)),
    )
