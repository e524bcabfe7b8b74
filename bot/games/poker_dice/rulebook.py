"""Poker Dice in words: for the lobby, for latecomers and for `/pokerdice rules`."""

from bot.games import hands
from bot.games.page import Look, counted
from bot.games.poker_dice.options import DEFAULT_POINTS, Options
from bot.games.poker_dice.rules import PokerState

_AIMS = {
    "wins": "most round wins takes the match",
    "points": "most points takes the match",
    "chicago": "Chicago: a target hand each round, and most points takes the match",
}
_SCORING = {
    "wins": "The best hand wins the round, and most round wins takes the match.",
    "points": "Every hand scores its points, and most points takes the match.",
    "chicago": "Each round has a target: one pair first, then each next better kind. "
    "Only exactly that kind scores, and most points takes the match.",
}
_TIES = {
    "share": "Tied players share the win.",
    "rolloff": "Tied players roll off: one throw of five dice each.",
}
_EXAMPLES = {
    "five of a kind": (6, 6, 6, 6, 6),
    "four of a kind": (5, 5, 5, 5, 2),
    "full house": (4, 4, 4, 3, 3),
    "straight": (2, 3, 4, 5, 6),
    "three of a kind": (3, 3, 3, 6, 1),
    "two pair": (5, 5, 2, 2, 4),
    "one pair": (4, 4, 6, 3, 1),
    "high die": (6, 5, 3, 2, 1),
}


def describe(options: Options) -> str:
    parts = {
        counted(options.rounds, "round"): True,
        _AIMS[options.mode]: True,
        f"points {'/'.join(map(str, options.points))}": options.points != DEFAULT_POINTS,
        "a straight beats a full house": options.ranking == "straight-high",
        "ties are shared" if options.ties == "share" else "ties go to a roll-off": True,
        "card faces": options.faces == "cards",
        "no hints": not options.hints,
    }
    return " · ".join(part for part, applies in parts.items() if applies)


def latecomer_terms(state: PokerState) -> str | None:
    if state.round == state.options.rounds:
        return None
    return f"from round {state.round + 1}, with no points or wins"


def rulebook(options: Options, look: Look) -> str:
    def dice(*faces: int) -> str:
        return look.dice(faces, options.faces)

    ladder = "\n".join(
        f"{dice(*_EXAMPLES[kind])} {kind}" + f" · {options.points_of_kind(kind)}" * (options.mode != "wins")
        for kind in reversed(hands.KINDS[options.ranking])
    )
    return f"""### Poker Dice
{counted(options.rounds, "round")}, one turn each. **Roll** five dice, hold any with **A** to **E** or their \
reactions, and roll the rest: three throws at most. **Stand** to stop early. **{_SCORING[options.mode]}**
### Hands, best first
{ladder}
### For example
{dice(4, 6, 4, 2, 1)} Hold A and C, and roll.
{dice(4, 3, 4, 4, 3)} A full house: stand.
### Rulings
- Hands of one kind compare by their groups, the larger first, down to the last odd die.
- {look.die(1, options.faces)} is the lowest face. A straight is five faces in a row, in any order.
- Only identical hands tie. {_TIES[options.ties]}
- Holds carry over to your next throw, and you may release them. Rolling with all five held is standing.
- The start moves one seat each round."""
