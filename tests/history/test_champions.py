"""Titles and awards, as the manual words them."""

from types import SimpleNamespace

from msgspec import json

from bot.games.state import Score, Verdict
from bot.history.awards import Award, Showing, awards_for, showings
from bot.history.champions import Title, placed, title_of
from bot.store.results.matches import PastMatch
from bot.store.schema import FACE_COLUMNS
from bot.tables.model.log import RoundEnded

ANA, BEN, CY, FORGOTTEN, COMPUTER = 1, 2, 3, -1000, -1


def test_equals_share_a_title_that_takes_a_star():
    assert title_of({ANA: 3, BEN: 5, CY: 5}) == Title((BEN, CY), 5)
    assert title_of({ANA: 0}) == title_of({}) == Title()
    assert not Title().is_vacant


def test_a_forgotten_champion_leaves_the_title_vacant_and_nobody_moves_up():
    stars = {FORGOTTEN: 4, ANA: 3, BEN: 3, CY: 1}
    assert title_of(stars).is_vacant
    assert placed(stars) == {FORGOTTEN: 1, ANA: 2, BEN: 2, CY: 4}


def test_luck_weighs_many_dice_above_a_few():
    evening = [
        *[Showing(ANA, dice=60, best_faces=18)] * 2,
        Showing(BEN, dice=12, best_faces=5),
        Showing(CY, dice=60, best_faces=4),
        Showing(4, dice=9, best_faces=9),
    ]
    assert [award[:3] for award in awards_for(evening)] == [
        ("luckiest", (ANA,), (36, 120)),
        ("unluckiest", (CY,), (4, 60)),
    ]


def test_an_award_is_not_given_unearned_nor_passed_on():
    assert awards_for([Showing(player, dice=12, best_faces=2) for player in (ANA, BEN)]) == []
    assert awards_for([Showing(FORGOTTEN, best_hand=9), Showing(ANA, best_hand=8)]) == []
    shared = [Showing(ANA, best_hand=9), Showing(BEN, best_hand=9), Showing(CY, best_hand=0)]
    assert awards_for(shared) == [Award("hand", (ANA, BEN), (9,))]


def stored(*rounds, **match):
    """Ana wins against Ben and a computer. Each round gives their points and bluffs so far."""
    entries = [
        RoundEnded(
            Verdict(), (0, 1, 2), tuple(Score(points=points, bluffs=bluffs) for points, bluffs in each)
        )
        for each in rounds
    ]
    common = dict.fromkeys(FACE_COLUMNS, 0) | {"best_hand": None, "ended_at": 1}
    seats = [
        SimpleNamespace(seat=seat, player_id=player, wins=int(player == ANA), removed=False, **common)
        for seat, player in enumerate((ANA, BEN, COMPUTER))
    ]
    row = {"game": "pokerdice", "options": '{"mode":"points"}', "manners": '{"clock":0}', "finished": True}
    return PastMatch(SimpleNamespace(**row | {"voided": False} | match), seats, [], [json.encode(entries)])


ROUNDS = ([(0, 1), (5, 1), (3, 4)], [(9, 1), (5, 2), (3, 9)])


def test_bluffs_and_comebacks_come_from_the_log():
    assert awards_for(showings(stored(*ROUNDS)) * 2) == [
        Award("bluffs", (BEN,), (4,)),
        Award("comeback", (ANA,), (2,)),
    ]


def test_removing_the_leader_is_no_comeback():
    past = stored(*ROUNDS)
    past.seats[1].removed = True

    assert Award("comeback", (ANA,), (1,)) in awards_for(showings(past))


def test_a_voided_or_abandoned_match_earns_nothing():
    assert showings(stored(*ROUNDS, voided=True)) == showings(stored(*ROUNDS, finished=False)) == []
