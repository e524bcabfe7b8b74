"""The last page of a match, and the scores that it shares with the evening's standings."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from bot.chat.pages import board, next_game
from bot.chat.pages.buttons import button_id
from bot.games.page import Button, Look, Page, dotted, lines, points_count
from bot.games.state import Measure, Score
from bot.pictures.recap import legend_mark
from bot.tables.model import places
from bot.tables.model.names import Named, forms, shown_apart
from bot.tables.model.players import FORMER_PLAYER, is_computer
from bot.tables.model.table import AnyTable
from bot.tables.steps import seating
from bot.text import later, listed, say, say_count
from bot.text import number as in_figures

MOST_IN_FULL = 5  # With more seats, names that wrap would push the winner off a phone's screen.
MOST_ON_OWN_LINES = 8  # So would a line for each of a dozen.
MOST_LEADERS_NAMED = 3
MOST_RACERS = 8  # A button has the rest.
SHORT_NAME, SHORT_SCORE = 14, 10  # What a phone's line holds beside a place and its stars.
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_ABANDONED = {
    "ended": later("It was ended early."),
    "idle": later("Nobody pressed anything for 12 hours."),
    "deserted": later("The last member left."),
    "too few": later("Too few players were left."),
    "removal": later("Removing that player would have decided it."),
    "uncounted": later("A player who pressed nothing decides nothing."),
    "gone": later("Its table was closed."),
    "restored": later("I was restored from a backup, and the same dice would have come again."),
}

_STOPPED = {
    "conceded": later("{name} conceded. The others are placed as they stood."),
    "ended": later("{name} ended it early. Everyone is placed as they stood."),
    "agreed": later("The table agreed to finish early. Everyone is placed as they stood."),
    "time": later("Time ran out. Everyone keeps the points that they had."),
}


class Tally(NamedTuple):
    """The stars of a match, the lead in its evening, and what its members' choices cost."""

    won: tuple[int, ...] = ()  # By seat.
    leaders: tuple[Named, ...] = ()
    lead: int = 0
    given_away: tuple[tuple[int, float], ...] = ()  # Seats and their points.


def ending(table: AnyTable, look: Look, number: int | None, with_legend: bool, tally: Tally) -> Page:
    assert table.ending and table.state
    numbered = later("practice, on record as no. {number}") if table.is_practice else later("match {number}")
    title = dotted(table.title, say(numbered, number=number) if number else "")
    outcome = _outcome(table, look)
    decider = table.game.decider(table.state, look) if table.state.winners else ""
    buttons: tuple[Button, ...] = (
        Button(say("Rematch"), button_id("rematch", table.id), "main"),
        Button(say("Standings"), button_id("standings", table.id)),
        Button(say("Record"), button_id("record", table.id)),
    )
    if len(listed_places(table)) < len(places.places_of(table)):
        buttons += (Button(say("Everyone"), button_id("field", table.id)),)
    summary = "" if table.manners.is_race else table.game.summary(table.state, look)
    last_round = board.recalled(table, look) if table.ending.why == "finished" else ""
    remarks = _stopped(table, look), _removals(table, look), _without_result(table, look)
    heading = lines(f"-# {title}", outcome, *remarks, last_round)
    order = lines(
        _scores(table, look, with_legend, tally.won),
        _odd_stars(table, tally.won),
        _given_away(tally, look),
        _lead(table, tally),
        _waiting(table, look),
    )
    return Page(
        (summary, heading, decider, order),
        (buttons, next_game.menu(table, say("Next game, same players"), "next")),
    )


def listed_places(table: AnyTable) -> dict[int, int]:
    """The places that the ending and its chart have room for."""
    return dict(islice(places.places_of(table).items(), MOST_RACERS if table.manners.is_race else None))


def _outcome(table: AnyTable, look: Look) -> str:
    assert table.ending and table.state
    winners = table.ending.winners
    if table.is_practice:
        return "## " + say("Practice is over")
    if table.ending.why != "finished":
        return _abandoned(table, look)
    if len(winners) == len(places.places_of(table)) > 1:
        return say("## A draw\nEveryone finishes level, and shares first place.")
    if winners:
        won = "🏆 " + say_count(
            "{names} wins", "{names} share the win", len(winners), names=_in_bold(winners, look)
        )
        if (loser := table.game.loser(table.state)) is None or table.seats[loser].unasked:
            return f"## {won}"
        return lines("## " + say_count("{names} loses", "{names} lose", 1, names=look.bold([loser])), won)
    if places.survivors(table) and table.state.verdict:
        losers = table.state.verdict.losers
        return "## " + say_count("{names} loses", "{names} lose", len(losers), names=look.bold(losers))
    return "## " + say("Nobody wins")


def _in_bold(seats: Sequence[int], look: Look) -> str:
    return board.few([look.bold([seat]) for seat in seats], MOST_RACERS)


def _abandoned(table: AnyTable, look: Look) -> str:
    assert table.ending
    why = say(_ABANDONED[table.ending.why])
    if table.ending.by:
        why = say("{name} ended it early.", name=_ender(table, look))
    elif table.ending.stopped:
        why = say("The table agreed to stop.")
    return f"## {say('Match abandoned')}\n{why} {say('Finished rounds still count.')}"


def _stopped(table: AnyTable, look: Look) -> str:
    assert table.ending
    how = table.ending.stopped
    return say(_STOPPED[how], name=_ender(table, look)) if how and table.ending.why == "finished" else ""


def _ender(table: AnyTable, look: Look) -> str:
    assert table.ending
    if (by := table.ending.by) is None:
        return say(FORMER_PLAYER)
    number = table.seat_of(by.id)
    return seating.name_at(table, by) if number is None else look.names[number]


def _removals(table: AnyTable, look: Look) -> str:
    removed = [number for number, seat in enumerate(table.seats) if seat.removed]
    if not removed:
        return ""
    return say_count(
        "{names} was removed.", "{names} were removed.", len(removed), names=_in_bold(removed, look)
    )


def _without_result(table: AnyTable, look: Look) -> str:
    if not (gone := places.without_result(table)):
        return ""
    return "-# " + say_count(
        "{names} took no part, and has no result.",
        "{names} took no part, and have no result.",
        len(gone),
        names=board.few([look.short(at) for at in gone], MOST_RACERS),
    )


def _waiting(table: AnyTable, look: Look) -> str:
    queue = range(len(table.seats), len(table.seats) + len(table.queued))
    names = [look.short(number) for number in (*table.entering, *queue)]
    return "-# " + say("Queued for the rematch: {names}", names=board.few(names)) if names else ""


def _odd_stars(table: AnyTable, won: tuple[int, ...]) -> str:
    """Why someone has fewer stars than there are members behind them."""
    if not any(won):
        return ""
    place, removed = places.places_of(table), places.removed_in_play(table)
    givers = [at for at in table.contenders if at not in removed]
    reasons = []
    if any(won[at] < sum(place[other] > place[at] for other in givers) for at in table.contenders):
        reasons.append(say("Stars pass only between those who played a round together."))
    if removed:
        reasons.append(say("A removed player gives no stars."))
    return "-# " + " ".join(reasons) if reasons else ""


def _given_away(tally: Tally, look: Look) -> str:
    if not tally.given_away:
        return ""
    least_first = sorted(tally.given_away, key=lambda each: each[1])[:MOST_RACERS]
    losses = ", ".join(f"{look.short(seat)}\u00a0{in_figures(points, 1)}" for seat, points in least_first)
    return "-# " + say("What their choices cost in points, against perfect play: {losses}", losses=losses)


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


def _scores(table: AnyTable, look: Look, with_legend: bool, won: tuple[int, ...]) -> str:
    """A line for each seat that has played, in finishing order. In a long list, equals share one."""
    order, is_crowded = listed_places(table), len(table.seats) > MOST_IN_FULL
    rows: list[tuple[int, str, list[str]]] = []
    for number, place in order.items():
        score, reward = standing(table, number), _reward(table, number, won)
        would_wrap = is_crowded and any(won) and len(score) > SHORT_SCORE
        result = dotted("" if would_wrap and not table.seats[number].left else score, reward)
        name = look.short(number) if is_crowded else look.names[number]
        if len(order) > MOST_ON_OWN_LINES and not with_legend and rows and rows[-1][:2] == (place, result):
            rows[-1][2].append(name)
        else:
            rows.append((place, result, [name]))
    return "\n".join(
        (f"{legend_mark(row)} " if with_legend else "") + dotted(f"**{place} · {listed(names)}**", result)
        for row, (place, result, names) in enumerate(rows)
    )


def _reward(table: AnyTable, number: int, won: tuple[int, ...]) -> str:
    return stars(won[number]) if any(won) and not is_computer(table.seats[number].player) else ""


def standing(table: AnyTable, number: int) -> str:
    assert table.state
    seat, score, measure = table.seats[number], table.state.scores[number], table.game.measure(table.options)
    if number in places.survivors(table):
        return say("survived")
    if not places.left_in_play(table, number):
        return _score(table, score, measure)
    how = say("removed") if seat.removed else say("conceded") if table.has_conceded(number) else say("left")
    return dotted("" if measure == "lives" else _score(table, score, measure), how)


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
