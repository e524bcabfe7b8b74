"""One star for each member that you finished ahead of."""

from bot.games.state import Seats
from bot.history.finishers import finishers
from bot.store.results.matches import PastMatch
from bot.tables.model.players import is_computer


def beaten(past: PastMatch) -> dict[int, Seats]:
    """For each seat that can earn stars, the seats that gave it one. Voiding is no part of this."""
    if not past.match.finished:
        return {}
    members = [each for each in finishers(past) if not is_computer(each.player)]
    givers = [each for each in members if not each.kicked]
    return {
        one.seat: tuple(other.seat for other in givers if one.merit > other.merit and one.met(other))
        for one in members
    }
