"""Who is carried over from a match that has ended to the next. Nobody is made to play."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from bot.durations import HOUR
from bot.history import record
from bot.store.results.matches import PastMatch
from bot.tables.model.players import Player, is_computer

CARRIED_FOR = HOUR


def carried_over(
    past: PastMatch,
    latest: PastMatch,
    seatings: Sequence[Collection[int]],
    host: Player,
    names: dict[int, str],
    now: int,
) -> tuple[list[Player], list[Player]]:
    """Those who come along, and those left out. Whoever had no part in the channel's `latest` match has gone.

    `seatings` says who played each of its last matches, newest first.
    """
    # An earlier ending must not make a removed member the host of those who removed them.
    if now - past.match.ended_at > CARRIED_FOR or record.was_removed(latest, host.id):
        return [host], []
    still_here = {player.id for player in record.circle_of(latest, host, names)}
    coming = [
        replace(
            player,
            unasked=not (player == host or is_computer(player.id)),
            in_a_row=_in_a_row(player.id, seatings),
        )
        for player in record.circle_of(past, host, names)
        if player.id in still_here or is_computer(player.id)
    ]
    return coming, record.left_out_of(past, coming, names)


def _in_a_row(player: int, seatings: Sequence[Collection[int]]) -> int:
    return next((count for count, seated in enumerate(seatings) if player not in seated), len(seatings))
