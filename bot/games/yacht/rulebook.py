"""Yacht in words: for the lobby and for `/yacht rules`."""

from bot.games.page import Look, dotted, lines
from bot.games.yacht.rules import Options
from bot.games.yacht.wording import TITLE
from bot.text import later, say

_TURN = later(
    "**Roll** five dice, hold any with **A** to **E** or their reactions, and roll the rest: "
    "three throws at most. "
    "Then fill one open box from the menu. A hand that doesn't fit it scores 0. "
    "After 13 rounds, most points wins."
)
_BOXES = later("""### The boxes
{one} to {six} the sum of that face. 63 or more in these six earns a **bonus of 35**
**Three** or **Four of a kind** · the sum of all dice
**Full house** · 25, for three alike and a pair
**Small straight** · 30, for four in a row
**Large straight** · 40, for five in a row
**Yacht** · 50, for five alike
**Chance** · the sum of any dice""")
_JOKERS = later("""### Jokers
Once your Yacht box is filled, five alike is a joker, with **100 more** if that box holds 50. \
It must go in its own face's box. If that is filled it goes in one of the lower seven, \
where the full house and the straights count in full. Failing that, it scores 0 in any box.""")
_RULINGS = later("""### Rulings
- When your clock runs out I fill the box that scores most, after one throw if you had none.
- Latecomers wait for the next match.
- Alone, it is practice: no win and no stars, but `/stats` keeps your best sheet.""")


def describe(options: Options) -> str:
    return dotted(say("13 rounds, and most points wins"), "" if options.hints else say("no hints"))


def advice(options: Options, seats: int) -> str:
    return say("Alone, you can start now and practise.") if seats == 1 else ""


def rulebook(options: Options, look: Look) -> str:
    boxes = say(_BOXES, one=look.die(1), six=look.die(6))
    return lines(f"### {say(TITLE)}", say(_TURN), boxes, say(_JOKERS), say(_RULINGS))
