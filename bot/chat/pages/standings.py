"""A page of standings."""

from collections.abc import Iterable, Sequence

from bot.chat.pages import ending
from bot.chat.pages.table import look_of
from bot.games.page import Button, Page, dotted, lines
from bot.store.results.careers import Results
from bot.store.results.standings import Standing
from bot.tables.model import race
from bot.tables.model.names import shown_apart
from bot.tables.model.players import is_forgotten, stand_in_name
from bot.tables.model.table import AnyTable
from bot.text import say, say_count

CLOSED_SEASON = "closed"  # A period that only buttons name, with the season's number.


def standings(
    heading: str,
    open_match: str,
    rows: Sequence[Standing],
    own: Standing | None,
    asker: int,
    paging: tuple[Button, ...],
    empty: str = "",
) -> Page:
    shown = [*rows, own] if own else rows
    names = shown_apart(tuple((row.player_id, row.name or stand_in_name(row.player_id)) for row in shown))
    drawn = [_row(row, name) for row, name in zip(shown, names, strict=True)]
    listing = "\n".join(drawn[: len(rows)]) or empty or say("No match has ended yet.")
    if open_match:
        listing = f"**{say('Matches that have ended')}**\n{listing}"
    return Page((heading, open_match, listing, *drawn[len(rows) :], _reasons(shown)), (paging,))


def _row(row: Standing, name: str) -> str:
    record = say_count(
        "{wins} in {count} match", "{wins} in {count} matches", row.matches, wins=wins(row.wins)
    )
    return f"{placing(row.place, name, row.stars)}\n-# {dotted(record, rounds_of(row))}"


def league_note(league: int | None) -> str:
    return say("League: only {channel} and its threads count", channel=f"<#{league}>") if league else ""


def placing(place: int, name: str, stars: int) -> str:
    return f"**{place} · {name}** · {ending.stars_and_medal(stars, place)}"


def wins(count: int) -> str:
    return say_count("{count} win", "{count} wins", count)


def rounds_of(results: Standing | Results) -> str:
    return dotted(ending.round_wins(results.round_wins), ending.lives_lost(results.lives_lost))


def _reasons(rows: Sequence[Standing]) -> str:
    """What a star is, and the cause of any figure that would look wrong."""
    if not rows:
        return ""
    reasons = [say("You get a star for each member you play and finish ahead of. Equal stars share a place.")]
    if any(row.wins > row.stars for row in rows):
        reasons.append(say("Computers give none, and nor does a tie."))
    if any(not row.matches for row in rows):
        reasons.append(say("An abandoned match adds only its finished rounds."))
    return lines("-# " + " ".join(reasons), about_former_players(row.player_id for row in rows))


def about_former_players(listed: Iterable[int]) -> str:
    if not any(map(is_forgotten, listed)):
        return ""
    return "-# " + say("A former player's name was erased. Their stars and place stay.")


def open_match(table: AnyTable) -> str:
    assert table.state
    look, title = look_of(table), say("Now playing: {game}", game=table.title)
    if not table.is_racing:
        title = say("Now playing: {game}, round {round}", game=table.title, round=table.state.round)
    table = race.with_runs_counted(table)
    here = [seat for seat in ending.listed_places(table) if not table.seats[seat].left]
    return lines(f"**{title}**", *(f"{look.names[seat]} · {ending.standing(table, seat)}" for seat in here))
