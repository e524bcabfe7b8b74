"""Aces in words: for the lobby, for latecomers and for `/aces rules`."""

from bot.games.aces.board import STAKES
from bot.games.aces.rules import AcesState, Options, fewest_lives
from bot.games.page import Look, counted

_STARTERS = {"die": "the highest die starts", "poker": "the best poker hand starts"}
_ENDINGS = {
    "wins": "Whoever throws the last ace wins.",
    "loses": "Whoever throws the last ace loses, and nobody wins.",
    "evening": "Everyone has {lives}. The last ace costs one, and its thrower starts the next round. "
    "With none left you are out; the last player in wins.",
}


def describe(options: Options) -> str:
    each = counted(options.dice, "die", "dice")
    if options.mode == "evening":
        each = f"{counted(options.lives, 'life', 'lives')} and {each}"
    return f"{STAKES[options.mode].capitalize()} · {each} each · {_STARTERS[options.starter]}"


def latecomer_terms(state: AcesState) -> str | None:
    if state.options.mode != "evening":
        return None
    lives = fewest_lives(state)
    terms = f"from round {state.round + 1}, with as many lives as the poorest player then has ({lives} now)"
    could_end = len(state.playing) == 2 and lives == 1
    return terms + "; if this round ends the match, you're in the rematch" * could_end


def rulebook(options: Options, look: Look) -> str:
    ending = _ENDINGS[options.mode].format(lives=counted(options.lives, "life", "lives"))
    return f"""### Aces
Everyone gets {counted(options.dice, "die", "dice")}, and {_STARTERS[options.starter]}. \
On your turn you throw all the dice you hold:
{look.die(1)} an ace, goes out for good
{look.die(2)} goes left: the next player
{look.die(5)} goes right: the one before
{look.dice((3, 4, 6))} stay with you
While dice move and you still hold any, you throw again. One press of **Roll** plays it all. **{ending}**
### For example
{look.dice((5, 1, 4, 5, 3))}
One die goes out and two go right. You throw the other two again.
### Rulings
- With no dice you are passed over, but dice can come back to you.
- With two players, twos and fives both go to the other.
- The last die travels like any other. Several aces at once can end a round.
- A tie for the start is thrown again.
- A leaver's dice go to the next player."""
