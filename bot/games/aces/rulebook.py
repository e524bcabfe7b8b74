"""Aces in words: for the lobby, for latecomers and for `/aces rules`."""

from bot.games import knockout
from bot.games.aces.board import STAKES
from bot.games.aces.rules import AcesState, Options
from bot.games.page import Chapter, Look, dotted, lines
from bot.text import later, say, say_count

_STARTERS = {"die": later("the highest die starts"), "poker": later("the best poker hand starts")}
_TURN = later("""**{Roll}** throws all your dice:
{one} is an ace, and goes out of play
{two} goes left, to the next player
{five} goes right, to the previous one
{others} stay with you
Those that stay are thrown again, until none moves.

The **last ace** is the last die to go out.""")
_EXAMPLE = later("""You have five dice, and throw:
{first}
The ace goes out and both fives go right. I throw your other two again:
{second}
Neither moves, so you keep them and your turn ends.""")
_DETAILS = later("""- With no dice you are skipped, but dice can come back to you.
- With two players, twos and fives both go to the other.
- The last die moves like any other. Several aces at once can end a round.
- Players who tie for the start throw again.
- If someone leaves, the next player gets their dice.""")
_NEXT_ROUND = later("- Whoever loses a life starts the next round.")


def describe(options: Options) -> str:
    lives = say_count("{count} life each", "{count} lives each", options.lives)
    stakes = (lives, knockout.describe(options.until)) if options.mode == "evening" else ()
    return dotted(say(STAKES[options.mode]), *stakes, _deal(options))


def advice(options: Options, seats: int) -> str:
    if seats < 7 or options.dice < 4:
        return ""
    return say("With this many players, `dice: 1` makes a round about a third shorter.")


def _deal(options: Options) -> str:
    return dotted(
        say_count("{count} die each", "{count} dice each", options.dice), say(_STARTERS[options.starter])
    )


def latecomer_terms(state: AcesState) -> str | None:
    return knockout.latecomer_terms(state) if state.options.mode == "evening" else None


def rulebook(options: Options, look: Look) -> tuple[Chapter, ...]:
    basics = lines(
        f"-# {_deal(options)}",
        say(_TURN, one=look.die(1), two=look.die(2), five=look.die(5), others=look.dice((3, 4, 6))),
        f"**{_ending(options)}**",
    )
    return (
        Chapter(say("Basics"), basics),
        Chapter(say("Example"), say(_EXAMPLE, first=look.dice((5, 1, 4, 5, 3)), second=look.dice((6, 3)))),
        Chapter(say("Details"), lines(say(_DETAILS), say(_NEXT_ROUND) if options.mode == "evening" else "")),
    )


def _ending(options: Options) -> str:
    if options.mode == "wins":
        return say("Whoever throws the last ace wins.")
    if options.mode == "loses":
        return say("Whoever throws the last ace loses, and nobody wins.")
    lives = say_count("Everyone has {count} life.", "Everyone has {count} lives.", options.lives)
    stake = say("The last ace costs its thrower one. The last player with a life wins.")
    if options.until == "first":
        stake = say(
            "The last ace costs its thrower one. The first with none loses, and most lives left wins."
        )
    return f"{lives} {stake}"
