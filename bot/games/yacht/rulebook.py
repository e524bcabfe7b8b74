"""Yacht in words: for the lobby and for `/yacht rules`."""

from bot.games.page import Chapter, Look, dotted, lines
from bot.games.yacht.rules import Options
from bot.text import later, say

_AIM = later("Fill the 13 boxes of your sheet, one a turn. The highest total wins.")
_THROWS = later("""1. **{Roll}** five dice.
2. Hold any with **A** to **E**, and roll the rest. You have three throws in all.""")
_FILLING = later("""3. After any throw, pick an empty box from the menu. \
It scores 0 if your dice don't fit it.
Wrong box? **{Undo}** takes it back, until the next die is thrown.""")
_BOXES = later("""{one} to {six} · the sum of that face. \
63 or more in these six boxes earns a **bonus of 35**
**{Three of a kind}** or **{Four of a kind}** · the sum of all five dice
**{Full house}** · 25, for three alike and a pair
**{Small straight}** · 30, for four in a row
**{Large straight}** · 40, for five in a row
**{Yacht}** · 50, for five alike
**{Chance}** · the sum of any five dice""")
_JOKERS = later("""Five alike is a **joker** once your {Yacht} box is filled. \
It earns **100 extra** if that box holds 50.
1. It must go in the box of its face.
2. If that is filled, pick a box from {Three of a kind} to {Chance}. \
It counts as a full house or a straight too.
3. If those are filled as well, put 0 in any box.""")
_DETAILS = later("""- The reactions A to E hold dice too.
- The box that ends the match can't be taken back.
- If your time runs out I fill the box that scores most, after one throw if you had none.
- Latecomers wait for the next match.
- Playing alone is practice: no win and no stars, but `/stats` keeps your best sheet.""")


def describe(options: Options) -> str:
    return dotted(say("13 rounds, and most points wins"), "" if options.hints else say("no hints"))


def advice(options: Options, seats: int) -> str:
    return say("Alone, you can start now and practise.") if seats == 1 else ""


def rulebook(options: Options, look: Look) -> tuple[Chapter, ...]:
    return *of_the_game(options, look), Chapter(say("Details"), say(_DETAILS))


def of_the_game(options: Options, look: Look) -> tuple[Chapter, ...]:
    basics = lines(f"**{say(_AIM)}**", say(_THROWS), say(_FILLING))
    return (
        Chapter(say("Basics"), basics),
        Chapter(say("Boxes"), say(_BOXES, one=look.die(1), six=look.die(6))),
        Chapter(say("Jokers"), say(_JOKERS)),
    )
