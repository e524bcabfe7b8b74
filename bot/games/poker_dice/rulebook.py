"""Poker Dice in words: for the lobby, for latecomers and for `/pokerdice rules`."""

from bot.games import hands
from bot.games.page import Chapter, Look, dotted, lines
from bot.games.poker_dice.options import Options
from bot.games.poker_dice.points import DEFAULT_POINTS
from bot.games.poker_dice.rules import PokerState
from bot.text import later, say, say_count

_AIMS = {
    "wins": later("most round wins takes the match"),
    "points": later("most points takes the match"),
    "chicago": later("Chicago: a target hand each round, and most points takes the match"),
}
_SCORING = {
    "wins": later("The best hand wins the round. Win the most rounds to win the match."),
    "points": later("Every hand scores points. The highest total wins."),
    "chicago": later("Each round names a target hand, and only that hand scores. The highest total wins."),
}
_TIES = {
    "share": later("- Players who tie share the win."),
    "rolloff": later("- Players who tie throw five dice once more, and the best hand wins."),
}
_TARGETS = later(
    "- The first target is one pair, and they rise from there. Any other hand scores 0, even a better one."
)
_THROWS = later("""1. **{Roll}** five dice.
2. Hold any with **A** to **E**, and roll the rest. You have three throws in all.""")
_STAND = later("3. **{Stand}** to stop sooner.")
_EXAMPLE = later("""For example:
{first} Hold the pair, roll.
{second} A full house!""")
_COMPARING = later(
    "Between hands of the same kind, the higher faces win: the biggest group first, the single dice last. "
    "{lowest} is lowest."
)
_DETAILS = later("""- **{Keep}** holds the dice that it names and rolls the rest, in one press.
- The reactions A to E hold dice too.
- A die stays held until you press its letter again.
- Each round, the next player starts.""")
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
    # A single round is seldom shared, and less often than it would be on points.
    if options.mode != "wins" or options.ties != "share" or options.rounds == 1 or seats < 5:
        return ""
    return say("With this many players, the match often ends in a tie. `mode: points` makes that rarer.")


def latecomer_terms(state: PokerState) -> str | None:
    if state.round == state.options.rounds:
        return None
    return say("from round {round}, with no points or wins", round=state.round + 1)


def rulebook(options: Options, look: Look) -> tuple[Chapter, ...]:
    details = lines(_targets(options), say(_TIES[options.ties]), say(_DETAILS))
    return (
        _basics(options, look),
        Chapter(say("Hands"), _ladder(options, look)),
        Chapter(say("Details"), details),
    )


def for_a_run(options: Options, look: Look) -> tuple[Chapter, ...]:
    return _basics(options, look), Chapter(say("Hands"), lines(_ladder(options, look), _targets(options)))


def _targets(options: Options) -> str:
    return say(_TARGETS) if options.mode == "chicago" else ""


def _basics(options: Options, look: Look) -> Chapter:
    rounds = say_count("{count} round, one turn each.", "{count} rounds, one turn each.", options.rounds)
    first, second = (look.dice(faces, options.faces) for faces in ((4, 6, 4, 2, 1), (4, 3, 4, 4, 3)))
    basics = lines(
        f"-# {rounds}",
        f"**{say(_SCORING[options.mode])}**",
        say(_THROWS),
        say(_STAND),
        say(_EXAMPLE, first=first, second=second),
    )
    return Chapter(say("Basics"), basics)


def _ladder(options: Options, look: Look) -> str:
    def rung(kind: str) -> str:
        points = "" if options.mode == "wins" else str(options.points_of_kind(kind))
        return dotted(f"{look.dice(_EXAMPLES[kind], options.faces)} {hands.kind_name(kind)}", points)

    return lines(
        f"-# {say('Hands, best first')}",
        *map(rung, reversed(hands.KINDS[options.ranking])),
        f"-# {say(_COMPARING, lowest=look.die(1, options.faces))}",
    )
