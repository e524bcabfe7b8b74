"""What `verify` allows of the seats, options and endings of races and dailies."""

import pytest

from bot.tables.model import race
from bot.tables.steps import seating
from tests.replay.matches import member
from tests.replay.races import Marshal, daily_record

EMPTY = {"throws": [], "moves": [], "finished": False}


def with_run(record, seat, **changes):
    return record | {"runs": [run | changes if at == seat else run for at, run in enumerate(record["runs"])]}


def with_empty_seats(record, count):
    more = {"seats": ["Nobody"], "runs": [EMPTY], "scores": [0]}
    return record | {key: record[key] + each * count for key, each in more.items()}


@pytest.fixture
def duel():
    """Seat 0 has stood on one hand. Seat 1 has thrown, and so has no points."""
    return Marshal("pokerdice", 2).press(0, "roll", "stand").press(1, "roll")


def test_an_unfinished_run_may_or_may_not_have_stood(duel, fault_in):
    record = duel.call_time().record()
    points = record["scores"][0]
    assert points and fault_in(record) == ""
    assert fault_in(record | {"scores": [0, 0], "winners": [0, 1]}) == ""
    assert fault_in(record | {"scores": [99, 0]}).endswith(f"but the rules give 0 or {points}.")


def test_a_third_throw_stands_by_itself(duel, fault_in):
    record = duel.press(1, "roll", "roll").call_time().record()
    assert fault_in(record) == ""
    assert "seat 1, `scores` gives 0 points" in fault_in(record | {"scores": [record["scores"][0], 0]})


def test_a_run_that_stood_in_the_last_round_is_finished(duel, fault_in):
    record = duel.press(0, "roll", "stand", "roll", "stand").call_time().record()
    assert record["runs"][0]["finished"] and fault_in(record) == ""
    assert "seat 0, `scores` gives" in fault_in(with_run(record, 0, finished=False))


def test_a_leaver_cannot_win(duel, fault_in):
    record = duel.leave(0).call_time().record()
    assert record["winners"] == [1] and fault_in(record) == ""
    assert "it was won by seat 1" in fault_in(record | {"winners": [0]})
    assert "it was won by seat 0" in fault_in(with_run(record, 0, left=False))


def test_a_race_that_everyone_left_is_won_by_the_last_to_go(duel, fault_in):
    record = duel.leave(1).leave(0).record()
    assert (record["ended"], record["winners"], fault_in(record)) == ("finished", [0], "")


@pytest.mark.parametrize(("beats", "winners"), [(0, [1]), (5, [2])])
def test_a_computer_that_everyone_walked_out_on_wins_if_it_has_thrown(beats, winners, fault_in):
    marshal = Marshal("yacht", 2, computers=1).press(0, "roll").press(1, "roll").wait(beats)
    record = marshal.leave(0).leave(1).record()
    assert record["winners"] == winners and fault_in(record) == ""


def test_a_sleeper_shares_no_win_and_may_come_back(fault_in):
    marshal = Marshal("yacht", 4).press(0, "roll").press(1, "roll").wait(race.DROPPED_AFTER // race.BEAT)
    assert marshal.table.seats[2].dropped
    record = marshal.take(seating.join, player=member(2)).press(2, "roll").call_time().record()
    assert record["winners"] == [0, 1, 2] and fault_in(record) == ""
    assert "it was won by seats 0, 1, 2." in fault_in(record | {"winners": [0, 1, 2, 3]})


@pytest.mark.parametrize(
    "play",
    [
        lambda: Marshal("yacht", 1, computers=1).wait(5).call_time(),
        lambda: Marshal("yacht", 2).press(0, "roll").call_time(),
        lambda: Marshal("yacht", 1, computers=1).press(0, "roll").leave(0),
    ],
    ids=["no member threw", "nobody to race", "the only member left"],
)
def test_a_race_that_too_few_played_cannot_be_called_finished(play, fault_in):
    record = play().record()
    assert record["ended"] == "abandoned" and fault_in(record) == ""
    assert "by the rules it was abandoned" in fault_in(record | {"ended": "finished"})


def test_a_computer_plays_whole_turns(fault_in):
    record = Marshal("yacht", 2).press(0, "roll").press(1, "roll").call_time().record()
    assert "seat 1, round 1 is left open" in fault_in(record | {"computers": [1]})


def test_a_member_may_race_49_computers(fault_in):
    record = Marshal("pokerdice", 1, computers=49).press(0, *["roll", "stand"] * 3).wait().record()
    assert all(run["finished"] for run in record["runs"]) and fault_in(record) == ""


def test_impossible_seats_and_options_are_named(duel, fault_in):
    record = duel.call_time().record()
    stand = {"after_throw": 1, "seat": 0, "move": "stand"}
    for changed, words in [
        (record | {"seats": ["Alone"]}, "`seats` lists 1, but a race has 2 to 63."),
        (with_empty_seats(record, 62), "`seats` lists 64"),
        (record | {"computers": [0, 1]}, "`computers` must"),
        (record | {"computers": [0, 0]}, "`computers` must"),
        (with_empty_seats(record, 61) | {"computers": [50]}, "`computers` must"),
        (with_run(record, 0, left=True) | {"computers": [0]}, "a computer never leaves"),
        (with_run(record, 1, removed=True), "seat 1 has `removed` without `left`"),
        (with_run(record, 0, moves=[stand]), "is not a move that the rules allow"),
        (record | {"options": record["options"] | {"mode": "wins"}}, "`options` are not"),
        (record | {"options": record["options"] | {"ties": "rolloff"}}, "`options` are not"),
        (record | {"options": record["options"] | {"points": [1]}}, "`options` are not"),
    ]:
        assert words in fault_in(changed)


def test_leavers_make_room_for_up_to_63_seats(fault_in):
    marshal = Marshal("pokerdice", 50)
    for seat in range(13):
        marshal.press(seat, "roll").leave(seat).take(seating.join, player=member(50 + seat))
    for seat in range(13, 63):
        marshal.press(seat, "roll", "stand")
    record = marshal.call_time().record()
    assert len(record["seats"]) == 63 and fault_in(record) == ""
    assert "51 seats played and did not leave" in fault_in(with_run(record, 0, left=False))


@pytest.mark.parametrize(("turns", "winners"), [([1], [0]), ([0], []), ([0, 2, 0], [1])])
def test_a_daily_is_won_by_the_best_of_those_who_threw(turns, winners, fault_in):
    record = daily_record(turns)
    assert record["winners"] == winners and fault_in(record) == ""
    assert "the daily is recorded as won by" in fault_in(record | {"winners": [] if winners else [0]})
    assert fault_in(record | {"ended": "abandoned", "winners": []}) == ""


def test_what_no_daily_has_is_named(fault_in):
    record = daily_record([1, 1])
    assert fault_in(with_empty_seats(record, 998)) == ""
    for changed, words in [
        (with_empty_seats(record, 999), "$.scores"),
        (record | {"seats": []}, "`seats` lists 0, but a daily has 1 to 1,000."),
        (record | {"computers": [0]}, "no computer plays a daily"),
        (with_run(record, 1, left=True), "nobody leaves a daily"),
        (record | {"options": {"hints": True}}, "not those of a daily"),
        (record | {"date": "2026-02-30"}, "$.date"),
    ]:
        assert words in fault_in(changed)
