"""How each seat of a stored match finished, and which rounds it had a part in."""

from typing import NamedTuple

from bot.games.catalog import GAMES
from bot.games.state import Score
from bot.history import record
from bot.store.results.matches import PastMatch
from bot.store.schema import SCORE_COLUMNS
from bot.tables.model.log import RoundEnded, SeatChanged, Stopped
from bot.tables.model.places import Merit, Moment, merit_of


class Finisher(NamedTuple):
    seat: int
    player: int
    merit: Merit
    rounds: range  # Those that it was dealt into, from 0.
    kicked: bool = False  # While still in play.

    def met(self, other: "Finisher") -> bool:
        return self.rounds.start in other.rounds or other.rounds.start in self.rounds


def finishers(past: PastMatch) -> list[Finisher]:
    """The seats that have a result: not the dropped, nor latecomers who were never dealt in."""
    game, (options, _) = GAMES[past.match.game], record.setup_of(past)
    this_round = 0
    left: dict[int, Moment] = {}
    first: dict[int, int] = {}
    last: dict[int, int] = {}
    out_after: dict[int, int] = {}
    for entry in record.entries_of(past):
        match entry:
            case SeatChanged(seat=seat, what="joined"):
                first[seat] = this_round + 1
            case SeatChanged(seat=seat) | Stopped(by=int(seat)):
                left[seat] = this_round + 1, len(left)
                last.setdefault(seat, this_round)
            case RoundEnded(scores=scores):
                for seat, score in enumerate(scores):
                    if score.out_after:
                        out_after[seat] = score.out_after
                        last.setdefault(seat, this_round)
                this_round += 1
    found = []
    for row in (row for row in past.seats if row.ended_at is not None):
        seat = row.seat
        score = Score(
            **{name: getattr(row, name) for name in SCORE_COLUMNS}, out_after=out_after.get(seat, 0)
        )
        merit = merit_of(score, game.measure(options), won=bool(row.wins), left_at=left.get(seat))
        rounds = range(first.get(seat, 0), last.get(seat, this_round) + 1)
        found.append(Finisher(seat, row.player_id, merit, rounds, row.removed and not score.out_after))
    return found
