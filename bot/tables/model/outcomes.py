"""What a match comes to for each of its seats, as the history will count it."""

from typing import NamedTuple

from bot.tables.model import places
from bot.tables.model.players import is_discord_id
from bot.tables.model.table import AnyTable


class Outcome(NamedTuple):
    ended_at: int | None  # None unless the seat has a result.
    counts_as_a_match: bool  # An abandoned one keeps only its rounds.
    won: bool
    survived: bool
    ranked: bool
    removed: bool
    dropped: bool
    in_rematch: bool


def outcomes_of(table: AnyTable) -> list[Outcome]:
    """Practice is no result, and nor is a seat that was never dealt in or whose player pressed nothing."""
    ending, ranked, survivors = table.ending, places.is_ranked(table), places.survivors(table)
    outcomes = []
    for number, seat in enumerate(table.seats):
        result = ending if seat.dealt_in and not (seat.unasked or table.is_practice) else None
        outcomes.append(
            Outcome(
                ended_at=result.at if result else None,
                counts_as_a_match=result is not None and result.why == "finished",
                won=ending is not None and number in ending.winners,
                survived=number in survivors,
                ranked=ranked,
                removed=seat.removed or seat.player in table.barred,
                dropped=seat.unasked and (ending is not None or seat.left),
                in_rematch=not (seat.left or seat.away or seat.unasked) or table.has_conceded(number),
            )
        )
    return outcomes


def walked_out(lobby: AnyTable, after: AnyTable) -> set[int]:
    """The members who had a seat in the lobby, or were queued there, and have gone."""
    return set(filter(is_discord_id, _present(lobby) - _present(after)))


def _present(table: AnyTable) -> set[int]:
    return {*(seat.player for seat in table.seats), *(player.id for player in table.queued)}
