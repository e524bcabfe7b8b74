"""The last page of a match, and the scores that it shares with the evening's standings."""

from typing import NamedTuple

from bot.chat.pages import board, next_game
from bot.chat.pages.buttons import button_id
from bot.games.page import Button, Look, Page, dotted, lines, points_count
from bot.games.state import Measure, Score
from bot.pictures.recap import legend_mark
from bot.tables import places, seating
from bot.tables.names import Named, forms, shown_apart
from bot.tables.players import is_computer
from bot.tables.table import AnyTable
from bot.text import later, listed, say, say_count
from bot.text import number as in_figures

MOST_IN_FULL = 5  # With more seats, names that wrap would push the winner off a phone's screen.
MOST_LEADERS_NAMED = 3
SHORT_NAME, SHORT_SCORE = 14, 10  # What a phone's line holds beside a place and its stars.
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_ABANDONED = {
    "ended": later("It was ended early."),
    "idle": later("Nobody pressed anything for 12 hours."),
    "deserted": later("The last member left."),
    "too few": later("Too few players were left."),
    "removal": later("Removing a player never decides a match."),
    "gone": later("Its table was closed."),
}


class Tally(NamedTuple):
    """The stars of a match, the lead in its evening, and what its members' choices cost."""

    won: tuple[int, ...] = ()  # By seat.
    leaders: tuple[Named, ...] = ()
    lead: int = 0
    given_away: tuple[tuple[int, float], ...] = ()  # Seats and their points.


NO_STARS = Tally()


def ending(
    table: AnyTable, look: Look, number: int | None, with_legend: bool, tally: Tally = NO_STARS
) -> Page:
    assert table.ending and table.state
    title = dotted(table.game.name, say("match {number}", number=number) if number else "")
    outcome = _outcome(table, look)
    decider = table.game.decider(table.state, look) if table.state.winners else ""
    buttons = (
        Button(say("Rematch"), button_id("rematch", table.id), "main"),
        Button(say("Standings"), button_id("standings", table.id)),
        Button(say("Record"), button_id("record", table.id)),
    )
    last_round = board.recalled(table, look) if table.ending.why == "finished" else ""
    heading = lines(f"-# {title}", outcome, _removals(table, look), _dropped(table, look), last_round)
    order = lines(scores(table, look, with_legend, tally.won), _given_away(tally, look), _lead(table, tally))
    return Page(
        (table.game.summary(table.state, look), heading, decider, order),
        (buttons, next_game.on_ending(table)),
    )


def _outcome(table: AnyTable, look: Look) -> str:
    assert table.ending and table.state
    winners = table.ending.winners
    if table.is_practice:
        return "## " + say("Practice is over")
    if table.ending.why != "finished":
        return _abandoned(table, look)
    if len(winners) == len(table.state.playing) > 1:
        return say("## A draw\nEveryone finishes level, and shares first place.")
    if winners:
        return "## 🏆 " + say_count(
            "{names} wins", "{names} share the win", len(winners), names=look.bold(winners)
        )
    if losers := table.state.verdict.losers if table.state.verdict else ():
        return "## " + say_count("{names} loses", "{names} lose", len(losers), names=look.bold(losers))
    return "## " + say("Nobody wins")


def _abandoned(table: AnyTable, look: Look) -> str:
    assert table.ending
    why = say(_ABANDONED[table.ending.why])
    if by := table.ending.by:
        number = table.seat_of(by.id)
        why = say(
            "{name} ended it early.",
            name=seating.name_at(table, by) if number is None else look.names[number],
        )
    return f"## {say('Match abandoned')}\n{why} {say('Finished rounds still count.')}"


def _removals(table: AnyTable, look: Look) -> str:
    removed = [number for number, seat in enumerate(table.seats) if seat.removed]
    if not removed:
        return ""
    return say_count("{names} was removed.", "{names} were removed.", len(removed), names=look.bold(removed))


def _dropped(table: AnyTable, look: Look) -> str:
    """Someone who came back in a new seat has that seat's place."""
    seats = enumerate(table.seats)
    gone = [
        at for at, seat in seats if seat.dropped and not seat.removed and table.seat_of(seat.player) == at
    ]
    if not gone:
        return ""
    return "-# " + say_count(
        "{names} took no part, and has no result.",
        "{names} took no part, and have no result.",
        len(gone),
        names=listed([look.short(at) for at in gone]),
    )


def _given_away(tally: Tally, look: Look) -> str:
    least_first = sorted(tally.given_away, key=lambda each: each[1])
    losses = ", ".join(f"{look.short(seat)}\u00a0{in_figures(points, 1)}" for seat, points in least_first)
    return "-# " + say("Points given away against best play: {losses}", losses=losses) if losses else ""


def _lead(table: AnyTable, tally: Tally) -> str:
    if not tally.leaders:
        return ""
    if (count := len(tally.leaders)) > MOST_LEADERS_NAMED:
        return say_count(
            "{count} player leads the evening with {stars}",
            "{count} players lead the evening with {stars}",
            count,
            stars=stars(tally.lead),
        )
    everyone = dict(tally.leaders) | dict(table.everyone)
    named = tuple(everyone.items())
    names = forms(named, SHORT_NAME).short if len(table.seats) > MOST_IN_FULL else shown_apart(named)
    return say_count(
        "{names} leads the evening with {stars}",
        "{names} lead the evening with {stars}",
        count,
        names=listed([f"**{name}**" for name in names[:count]]),
        stars=stars(tally.lead),
    )


def scores(table: AnyTable, look: Look, with_legend: bool = False, won: tuple[int, ...] = ()) -> str:
    """A line for each seat that has played, in finishing order."""
    rows, is_crowded = [], len(table.seats) > MOST_IN_FULL
    for row, (number, place) in enumerate(places.places_of(table).items()):
        mark = f"{legend_mark(row)} " if with_legend else ""
        name = f"{mark}**{place} · {look.short(number) if is_crowded else look.names[number]}**"
        score, reward = standing(table, number), _reward(table, number, won)
        would_wrap = is_crowded and any(won) and len(score) > SHORT_SCORE
        rows.append(dotted(name, "" if would_wrap and not table.seats[number].left else score, reward))
    return "\n".join(rows)


def _reward(table: AnyTable, number: int, won: tuple[int, ...]) -> str:
    seat = table.seats[number]
    if seat.unasked:
        return say("pressed nothing, so it doesn't count")
    return stars(won[number]) if any(won) and not is_computer(seat.player) else ""


def standing(table: AnyTable, number: int) -> str:
    assert table.state
    seat, score, measure = table.seats[number], table.state.scores[number], table.game.measure(table.options)
    if number in places.survivors(table):
        return say("survived")
    if not places.left_in_play(table, number):
        return _score(table, score, measure)
    return dotted(
        "" if measure == "lives" else _score(table, score, measure),
        say("removed") if seat.removed else say("left"),
    )


def _score(table: AnyTable, score: Score, measure: Measure) -> str:
    if measure == "lives":
        return (
            table.game.lives(score.lives)
            if score.lives
            else say("out in round {round}", round=score.out_after)
        )
    if measure == "points":
        return points_count(score.points)
    return lives_lost(score.lives_lost) if score.lives_lost else round_wins(score.round_wins)


def stars(count: int) -> str:
    return f"★ {count}"


def stars_and_medal(count: int, place: int | None) -> str:
    return f"{stars(count)} {_MEDALS[place]}" if count and place in _MEDALS else stars(count)


def round_wins(count: int) -> str:
    return say_count("{count} round win", "{count} round wins", count)


def lives_lost(count: int) -> str:
    return say_count("{count} life lost", "{count} lives lost", count)
