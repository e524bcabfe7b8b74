"""Records of particular matches, and what is said when they are changed."""

import json
from pathlib import Path

import pytest

from bot.tables.replay import search
from bot.tables.steps import match, removing, seating, stopping
from tests.replay.matches import Scribe
from tests.tables.playing import ANA, BEN, CY, DEE, NOW, lobby

RELEASE_1 = json.loads((Path(__file__).parents[1] / "frozen" / "release-1-departures.json").read_bytes())
TURN = ("roll", "stand")


def second_round(*players, **options):
    return Scribe(lobby("pokerdice", *players, **options)).move(*TURN * len(players))


def as_given_out_today(record):
    computers = [seat for seat, name in enumerate(record["seats"]) if name.startswith("🤖")]
    return record | {"moves": [], "computers": computers}


@pytest.mark.parametrize("story", RELEASE_1)
def test_release_1s_rulings_stand(story, fault_in):
    record = RELEASE_1[story]
    assert fault_in(record) == fault_in(as_given_out_today(record)) == ""
    assert "recorded as won by seat 9" in fault_in(record | {"winners": [9]})


def test_a_removal_makes_no_winner(fault_in):
    record = second_round(ANA, BEN).take(removing.kick, player=1, moderator=True, target=BEN).record()
    assert fault_in(record) == ""
    assert "by the rules it was abandoned" in fault_in(record | {"ended": "finished", "winners": [0]})


def test_a_win_by_default_cannot_be_struck_out(fault_in):
    record = second_round(ANA, BEN).take(seating.leave, player=BEN.id).record()
    assert fault_in(record) == ""
    assert "by the rules it was finished" in fault_in(record | {"ended": "abandoned", "winners": []})
    assert "still to play" in fault_in(record | {"changes": []})


def test_a_computer_does_not_win_by_default(fault_in):
    scribe = Scribe(seating.add_computer(lobby("pokerdice", ANA), NOW, ANA.id))
    record = scribe.move(*TURN).take(match.play_for_seat).take(seating.leave, player=ANA.id).record()
    assert fault_in(record) == ""
    assert "by the rules it was abandoned" in fault_in(record | {"ended": "finished", "winners": [1]})


def test_a_round_called_off_for_a_latecomer_is_replayed(fault_in):
    scribe = second_round(ANA, BEN).take(seating.join, player=CY).take(seating.leave, player=BEN.id)
    record = scribe.move(*TURN * 2).record()
    assert fault_in(record) == ""
    del record["rounds"][1]["called_off"]
    assert fault_in(record).endswith("neither won nor lost, but by the rules it was called off.")


@pytest.mark.parametrize("stands_first", [True, False])
def test_a_stand_and_a_departure_may_come_in_either_order(stands_first, fault_in):
    scribe = Scribe(lobby("pokerdice", ANA, BEN, CY, mode="points", rounds=2)).move(*TURN * 2, "roll")
    scribe.move(*["stand"][:stands_first]).take(seating.leave, player=ANA.id)
    record = scribe.move(*["stand"][stands_first:], *TURN * 2).record()
    assert bool(record["scores"][0]) == stands_first and fault_in(record) == ""


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seat": 3, "what": "left"}, "no member had that seat"),
        ({"seat": 1, "what": "joined"}, "would simply have taken seat 2"),
        ({}, "no round was to follow"),
    ],
)
def test_an_impossible_arrival_or_departure_is_named(change, words, fault_in):
    scribe = Scribe(lobby("pokerdice", ANA, BEN, rounds=1)).move(*TURN * 2)
    record = scribe.record() | {"changes": [{"after_throw": 0, "seat": 2, "what": "joined"} | change]}
    record["seats"] += [DEE.name] * (record["changes"][0]["what"] == "joined")
    assert words in fault_in(record)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rounds": 3}, "still to play"),
        ({"rounds": 1}, "throw 3 (round 2, seat 1) comes after the end"),
        ({"rounds": 99}, "`options` are not those of any Poker Dice match"),
        ({"mode": "points"}, "`scores` is missing"),
        ({"points": [1]}, "`options` are not those"),
        ({"points": [1] * 8}, "`options` are not those"),
        ({"points": [1] * 10_000}, "far too long"),
    ],
)
def test_other_options_are_named(options, words, fault_in):
    record = second_round(ANA, BEN, rounds=2).move(*TURN * 2).record()
    assert words in fault_in(record | {"options": record["options"] | options})


def test_a_changed_kind_of_throw_and_an_unknown_game_are_named(fault_in):
    record = second_round(ANA, BEN, rounds=1).record()
    assert 'no game called "pig"' in fault_in(record | {"game": "pig"})
    assert "`winners`" in fault_in({key: value for key, value in record.items() if key != "winners"})
    record["throws"][1]["why"] = "rolloff"
    assert fault_in(record).endswith('seat 1) is recorded as "rolloff", but the rules give "turn".')


@pytest.mark.parametrize(
    ("at", "entries", "words"),
    [
        (slice(1, 2), [{"seat": 1, "move": "bid:1"}], 'move 2 ("bid:1" by seat 1) is not a move'),
        (slice(1, 2), [], 'move 2 ("doubt" by seat 0) is out of turn: seat 1 was to play'),
        (slice(2, 3), [], "a move is missing: after throw 2, seat 0 was to play"),
        (slice(1, 2), [{"seat": 1, "move": "doubt"}], "round 1 is recorded as lost by seat 0"),
        (slice(3, 3), [{"seat": 1, "move": "doubt"}], 'move 4 ("doubt" by seat 1) cannot have come after'),
    ],
)
def test_a_changed_missing_or_added_move_is_named(at, entries, words, fault_in):
    scribe = Scribe(lobby("guess", ANA, BEN)).move("bid:1", "bid:2", "doubt")
    record = scribe.take(stopping.end, player=ANA.id, moderator=True).record()
    assert fault_in(record) == ""
    record["moves"][at] = [{"after_throw": 2} | entry for entry in entries]
    assert words in fault_in(record)


def test_the_search_is_bounded(fault_in, monkeypatch):
    monkeypatch.setattr(search, "MAX_PLACES", 3)
    assert "too many orders" in fault_in(second_round(ANA, BEN, rounds=1).record())


def test_until_release_3_a_leaver_in_the_first_round_made_no_winner(fault_in):
    record = Scribe(lobby("pokerdice", ANA, BEN)).take(seating.leave, player=BEN.id).record()
    assert fault_in(record) == fault_in(record | {"ended": "abandoned", "winners": []}) == ""


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"winners": [0]}, "by the rules it was won by seat"),
        ({"ended": "abandoned", "winners": []}, "by the rules it was finished"),
        ({"stopped": None}, "still to play"),
        ({"stopped": {"after_throw": 1, "by": 0}}, "not the last"),
        ({"stopped": {"after_throw": 3, "by": 7}}, "no member was in play"),
        ({"uncounted": [0, 1, 2]}, "leave one who counts"),
    ],
)
def test_a_changed_concession_is_named(change, words, fault_in):
    record = second_round(ANA, BEN, CY).take(stopping.end, player=ANA.id, moderator=False).record()
    assert fault_in(record) == "" and words in fault_in(record | change)


def test_a_match_that_ran_its_course_cannot_have_been_stopped(fault_in):
    record = second_round(ANA, BEN, rounds=1).record()
    assert fault_in(record | {"stopped": {"after_throw": 2, "by": None}})


def test_a_winner_who_played_cannot_be_marked_as_uncounted(fault_in):
    record = second_round(ANA, BEN, CY, rounds=1).record()
    assert "which played a turn" in fault_in(record | {"uncounted": record["winners"]})
