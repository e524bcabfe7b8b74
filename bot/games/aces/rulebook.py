"""Aces in words: for the lobby, for latecomers and for `/aces rules`."""

from bot.games import knockout
from bot.games.aces.board import STAKES
from bot.games.aces.rules import AcesState, Options
from bot.games.page import Look, dotted, lines
from bot.text import later, say, say_count

_STARTERS = {"die": later("the highest die starts"), "poker": later("the best poker hand starts")}
_TURN = later("""On your turn you throw all the dice you hold:
{one} an ace, goes out for good
{two} goes left: the next player
{five} goes right: the one before
{others} stay with you
While dice move and you still hold any, you throw again. One press of **Roll** plays it all.""")
_EXAMPLE = later("""### For example
{dice}
One die goes out and two go right. You throw the other two again.""")
_RULINGS = later("""### Rulings
- With no dice you are passed over, but dice can come back to you.
- With two players, twos and fives both go to the other.
- The last die travels like any other. Several aces at once can end a round.
- A tie for the start is thrown again.
- A leaver's dice go to the next player.""")


def describe(options: Options) -> str:
    lives = say_count("{count} life each", "{count} lives each", options.lives)
    return dotted(say(STAKES[options.mode]), lives if options.mode == "evening" else "", _deal(options))


def advice(options: Options, seats: int) -> str:
    return (
        say("With seven or eight, `dice: 3` keeps a round short.") if seats >= 7 and options.dice > 3 else ""
    )


def _deal(options: Options) -> str:
    return dotted(
        say_count("{count} die each", "{count} dice each", options.dice), say(_STARTERS[options.starter])
    )


def latecomer_terms(state: AcesState) -> str | None:
    return knockout.latecomer_terms(state) if state.options.mode == "evening" else None


def rulebook(options: Options, look: Look) -> str:
    return lines(
        f"### {say('Aces')}\n-# {_deal(options)}",
        say(_TURN, one=look.die(1), two=look.die(2), five=look.die(5), others=look.dice((3, 4, 6))),
        f"**{_ending(options)}**",
        say(_EXAMPLE, dice=look.dice((5, 1, 4, 5, 3))),
        say(_RULINGS),
    )


def _ending(options: Options) -> str:
    if options.mode == "wins":
        return say("Whoever throws the last ace wins.")
    if options.mode == "loses":
        return say("Whoever throws the last ace loses, and nobody wins.")
    lives = say_count("Everyone has {count} life.", "Everyone has {count} lives.", options.lives)
    stake = say(
        "The last ace costs one, and its thrower starts the next round. "
        "With none left you are out; the last player in wins."
    )
    return f"{lives} {stake}"
