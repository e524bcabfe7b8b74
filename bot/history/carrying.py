"""Who is carried over from a match that has ended to the next. Nobody is made to play."""

from msgspec.structs import replace

from bot.durations import MINUTE
from bot.history import record
from bot.store.results.matches import PastMatch
from bot.tables.model.players import Player, is_computer

CARRIED_FOR = 15 * MINUTE


def carried_over(
    past: PastMatch, latest: PastMatch, host: Player, names: dict[int, str], now: int
) -> tuple[list[Player], list[Player]]:
    """Those who come along, and those left out. Whoever sat out the channel's `latest` match has gone."""
    # An earlier ending must not make a removed member the host of those who removed them.
    if now - past.match.ended_at > CARRIED_FOR or record.was_removed(latest, host.id):
        return [host], []
    still_here = {player.id for player in record.circle_of(latest, host, names)}
    coming = [
        player if player == host or is_computer(player.id) else replace(player, unasked=True)
        for player in record.circle_of(past, host, names)
        if player.id in still_here or is_computer(player.id)
    ]
    return coming, record.left_out_of(past, coming, names)
