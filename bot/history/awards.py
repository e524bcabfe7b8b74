"""An evening's awards, from what happened in its matches. One that nobody has earned is not given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Literal, NamedTuple

from bot.games import hands
from bot.games.catalog import GAMES
from bot.games.state import merit
from bot.history import record
from bot.store.results.matches import PastMatch
from bot.store.schema import FACE_COLUMNS
from bot.tables.model.log import RoundEnded
from bot.tables.model.players import is_computer, is_discord_id

Kind = Literal["luckiest", "unluckiest", "hand", "bluffs", "comeback"]
FEWEST_DICE = 10  # Any fewer say nothing about luck.


class Showing(NamedTuple):
    """What one member did in one match."""

    player: int
    game: str = ""
    dice: int = 0
    best_faces: int = 0
    best_hand: int | None = None  # An index into hands.BY_RANK.
    bluffs: int = 0
    overtaken: int = 0  # For a winner, the most seats that were ahead after any round.


class Award(NamedTuple):
    kind: Kind
    holders: tuple[int, ...]
    figures: tuple[int, ...]  # Best faces and dice; a hand; bluffs; or seats overtaken.
    games: tuple[str, ...] = ()  # For luck, those whose best faces were counted.


def showings(past: PastMatch) -> list[Showing]:
    """An abandoned or voided match has none."""
    if not past.match.finished or past.match.voided or past.match.game not in GAMES:
        return []
    game, (options, _) = GAMES[past.match.game], record.setup_of(past)
    measure = game.measure(options)
    rounds = [entry for entry in record.entries_of(past) if isinstance(entry, RoundEnded)]
    removed = {row.seat for row in past.seats if row.removed}  # Kicking the leader is no comeback.

    def ahead_of(seat: int, after: RoundEnded) -> int:
        merits = {each: merit(after.scores[each], measure) for each in after.seats if each not in removed}
        return sum(other > merits[seat] for other in merits.values()) if seat in merits else 0

    return [
        Showing(
            row.player_id,
            game.key,
            dice=sum(getattr(row, face) for face in FACE_COLUMNS),
            best_faces=getattr(row, FACE_COLUMNS[game.best_face - 1]),
            best_hand=None if row.best_hand is None else hands.rank(row.best_hand, hands.ranking_in(options)),
            bluffs=max(
                (each.scores[row.seat].bluffs for each in rounds if row.seat in each.seats), default=0
            ),
            overtaken=max((ahead_of(row.seat, each) for each in rounds[:-1]), default=0) if row.wins else 0,
        )
        for row in past.seats
        if row.ended_at is not None and not is_computer(row.player_id)
    ]


def awards_for(evening: Sequence[Showing]) -> list[Award]:
    """Equals share an award. One that a forgotten member earned goes to nobody."""
    kept = (each._replace(holders=tuple(filter(is_discord_id, each.holders))) for each in _earned(evening))
    return [award for award in kept if award.holders]


def _earned(evening: Sequence[Showing]) -> Iterator[Award]:
    bluffs = _totals(evening, "bluffs")
    yield from _luck("luckiest", evening, 1)
    yield from _luck("unluckiest", evening, -1)
    yield from _most(
        "hand", [(each.player, each.best_hand) for each in evening if each.best_hand is not None]
    )
    yield from _most("bluffs", [(player, count) for player, count in bluffs.items() if count])
    yield from _most("comeback", [(each.player, each.overtaken) for each in evening if each.overtaken])


def _totals(evening: Sequence[Showing], name: str) -> Counter[int]:
    totals: Counter[int] = Counter()
    for each in evening:
        totals[each.player] += getattr(each, name)
    return totals


def _luck(kind: Kind, evening: Sequence[Showing], sign: int) -> Iterator[Award]:
    """By the distance from one in six, in standard deviations, so that a few dice do not outshine many."""

    def distance(figures: tuple[int, int]) -> float:
        best_faces, dice = figures
        return sign * (6 * best_faces - dice) / sqrt(5 * dice)

    dice, best_faces = _totals(evening, "dice"), _totals(evening, "best_faces")
    thrown = {player: (best_faces[player], count) for player, count in dice.items() if count >= FEWEST_DICE}
    if len(thrown) > 1 and distance(furthest := max(thrown.values(), key=distance)) > 0:
        holders = tuple(sorted(each for each in thrown if thrown[each] == furthest))
        games = tuple(sorted({each.game for each in evening if each.player in holders and each.dice}))
        yield Award(kind, holders, furthest, games)


def _most(kind: Kind, feats: Sequence[tuple[int, int]]) -> Iterator[Award]:
    if feats:
        best = max(figure for _, figure in feats)
        yield Award(kind, tuple(sorted({player for player, figure in feats if figure == best})), (best,))
