"""Poker Dice in words: for the lobby, for latecomers and for `/pokerdice rules`."""

from bot.games import hands
from bot.games.page import Look, dotted, lines
from bot.games.poker_dice.options import DEFAULT_POINTS, Options
from bot.games.poker_dice.rules import PokerState
from bot.text import later, say, say_count

_AIMS = {
    "wins": later("most round wins takes the match"),
    "points": later("most points takes the match"),
    "chicago": later("Chicago: a target hand each round, and most points takes the match"),
}
_SCORING = {
    "wins": later("The best hand wins the round, and most round wins takes the match."),
    "points": later("Every hand scores its points, and most points takes the match."),
    "chicago": later(
        "Each round has a target: one pair first, then each next better kind. "
        "Only exactly that kind scores, and most points takes the match."
    ),
}
_TIES = {
    "share": later("Only identical hands tie. Tied players share the win."),
    "rolloff": later("Only identical hands tie. Tied players roll off: one throw of five dice each."),
}
_TURN = later(
    "**Roll** five dice, hold any with **A** to **E** or their reactions, and roll the rest: "
    "three throws at most. **Keep** holds the obvious dice and rolls in one press. "
    "**Stand** to stop early."
)
_EXAMPLE = later("""### For example
{first} Hold A and C, and roll.
{second} A full house: stand.""")
_RULINGS = later("""### Rulings
- Hands of one kind compare by their groups, the larger first, down to the last odd die.
- {lowest} is the lowest face. A straight is five faces in a row, in any order.
- {ties}
- Holds carry over to your next throw, and you may release them. Rolling with all five held is standing.
- The start moves one seat each round.""")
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
    points = say("points {points}", points="/".join(map(str, options.points)))
    return dotted(
        say_count("{count} round", "{count} rounds", options.rounds),
        say(_AIMS[options.mode]),
        points if options.points != DEFAULT_POINTS else "",
        say("**a weaker hand scores more than a better one**") if _rises(options.points) else "",
        say("a straight beats a full house") if options.ranking == "straight-high" else "",
        say("ties are shared") if options.ties == "share" else say("ties go to a roll-off"),
        say("card faces") if options.faces == "cards" else "",
        "" if options.hints else say("no hints"),
    )


def _rises(points: tuple[int, ...]) -> bool:
    """It is allowed, but is more often a table typed the wrong way round."""
    return list(points) != sorted(points, reverse=True)


def advice(options: Options, seats: int) -> str:
    if options.mode != "wins" or seats < 5:
        return ""
    return say("With five or more, round wins often end level. `mode: points` gives a clear order.")


def latecomer_terms(state: PokerState) -> str | None:
    if state.round == state.options.rounds:
        return None
    return say("from round {round}, with no points or wins", round=state.round + 1)


def rulebook(options: Options, look: Look) -> str:
    def dice(*faces: int) -> str:
        return look.dice(faces, options.faces)

    def rung(kind: str) -> str:
        points = "" if options.mode == "wins" else str(options.points_of_kind(kind))
        return dotted(f"{dice(*_EXAMPLES[kind])} {hands.kind_name(kind)}", points)

    rounds = say_count("{count} round, one turn each.", "{count} rounds, one turn each.", options.rounds)
    return lines(
        f"### {say('Poker Dice')}\n{rounds} {say(_TURN)} **{say(_SCORING[options.mode])}**",
        f"### {say('Hands, best first')}",
        *map(rung, reversed(hands.KINDS[options.ranking])),
        say(_EXAMPLE, first=dice(4, 6, 4, 2, 1), second=dice(4, 3, 4, 4, 3)),
        say(_RULINGS, lowest=dice(1), ties=say(_TIES[options.ties])),
    )
