"""The last page of a match, and the scores that it shares with the evening's standings."""

from bot.chat.pages.buttons import button_id
from bot.games.contract import Measure, Score
from bot.games.dice import seal_of
from bot.games.page import Button, Look, Page, counted, hearts
from bot.pictures.recap import legend_mark
from bot.tables.table import AnyTable

_ABANDONED = {
    "ended": "It was ended early.",
    "idle": "Nobody pressed anything for 12 hours.",
    "deserted": "The last member left.",
    "too few": "Too few players were left.",
    "gone": "Its table was closed.",
}


def ending(table: AnyTable, look: Look, number: int | None, with_legend: bool) -> Page:
    assert table.ending and table.state
    title = f"-# {table.game.title}{f' · match {number}' if number else ''}"
    finished = table.ending.why == "finished"
    decider = table.game.decider(table.state, look) if table.state.winners else ""
    buttons = (
        Button("Rematch", button_id("rematch", table.id), "main"),
        Button("Standings", button_id("standings", table.id)),
    )
    return Page(
        (
            f"{title}\n{_outcome(table, look) if finished else _abandoned(table)}",
            decider,
            scores(table, look, with_legend),
        ),
        (buttons,),
        f"Seal: {seal_of(table.secret)}\n-# Secret: {table.secret.hex()}\n-# Every throw: `/table record`",
    )


def _outcome(table: AnyTable, look: Look) -> str:
    assert table.ending and table.state
    if winners := table.ending.winners:
        return f"## 🏆 {look.bold(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
    losers = table.state.verdict.losers if table.state.verdict else ()
    return f"## {look.bold(losers)} {'loses' if len(losers) == 1 else 'lose'}" if losers else "## Nobody wins"


def _abandoned(table: AnyTable) -> str:
    assert table.ending
    return f"## Match abandoned\n{_ABANDONED[table.ending.why]} Finished rounds still count."


def scores(table: AnyTable, look: Look, with_legend: bool = False) -> str:
    """A line for each seat that has played: winners first, then by score, and leavers last."""
    assert table.state
    measure, winners = table.game.measure(table.options), table.ending.winners if table.ending else ()
    played = {
        number: score for number, score in enumerate(table.state.scores) if table.seats[number].dealt_in
    }

    def merit(number: int) -> tuple[int, ...]:
        seat, score = table.seats[number], played[number]
        return number in winners, not seat.left, getattr(score, measure), score.out_after, -score.lives_lost

    lines = []
    for number in sorted(played, key=merit, reverse=True):
        name = look.bold([number])
        if with_legend:
            name = f"{legend_mark(number)} {name} ({number + 1})"
        lines.append(f"{name} · {_standing(played[number], measure, table.seats[number].left)}")
    return "\n".join(lines)


def _standing(score: Score, measure: Measure, left: bool) -> str:
    if measure == "lives":
        return (
            f"out in round {score.out_after}" if not score.lives else "left" if left else hearts(score.lives)
        )
    parts = [counted(score.points, "point")] if measure == "points" else []
    lost = f"{counted(score.lives_lost, 'life', 'lives')} lost"
    parts.append(lost if score.lives_lost else counted(score.round_wins, "round win"))
    return " · ".join([*parts, "left"] if left else parts)
