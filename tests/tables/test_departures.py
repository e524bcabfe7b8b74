"""Arriving and leaving in mid-match, and when that abandons it."""

import pytest

from bot.errors import Refusal
from bot.tables.model.log import SeatChanged
from bot.tables.steps import match, removing, seating
from tests.tables.playing import ANA, BEN, CY, DEE, NOW, loaded, lobby, move, stand_on, start


def poker(*players, computers=0, **options):
    table = lobby("pokerdice", *players, **options)
    for _ in range(computers):
        table = seating.add_computer(table, NOW, table.host)
    return start(table)


def outcome(table):
    return table.ending.why, table.ending.winners


def test_a_latecomer_waits_for_the_next_round():
    table = seating.join(poker(ANA, BEN), NOW, CY)
    assert (table.state.playing, table.unsaved) == ((0, 1), (SeatChanged(2, "joined"),))
    assert stand_on(table, "66666 12346").state.playing == (0, 1, 2)


def test_where_no_round_follows_a_latecomer_is_queued_for_the_rematch():
    table = seating.join(poker(ANA, BEN, rounds=1), NOW, CY)
    assert (len(table.seats), table.queued) == (2, (CY,))


def test_at_a_full_table_a_latecomer_is_queued_until_someone_leaves():
    table = seating.join(poker(ANA, BEN, computers=10), NOW, CY)
    table = seating.join(seating.leave(table, NOW, BEN.id), NOW, DEE)
    assert table.queued == (CY,) and table.is_seated(DEE.id)


def test_a_latecomer_who_leaves_before_the_deal_is_never_dealt_in():
    table = seating.leave(seating.join(seating.join(poker(ANA, BEN), NOW, CY), NOW, DEE), NOW, CY.id)
    assert stand_on(table, "66666 12346").state.playing == (0, 1, 3)


def test_nobody_who_left_was_removed_or_is_out_can_rejoin():
    with loaded("6111"):
        table = start(lobby("aces", ANA, BEN, CY, DEE, lives=1, dice=1))
    with loaded("1 1 1 1"):
        for _ in range(4):
            table = move(table)
    with pytest.raises(Refusal, match="out of this match"):
        seating.join(table, NOW, DEE)
    for without_ben in (seating.leave(table, NOW, BEN.id), removing.kick(table, NOW, 1, True, BEN)):
        with pytest.raises(Refusal, match="rejoin"):
            seating.join(without_ben, NOW, BEN)


def test_the_last_member_in_play_wins():
    table = stand_on(poker(ANA, BEN), "66666 12346")
    assert outcome(seating.leave(table, NOW, ANA.id)) == ("finished", (1,))


def test_a_departure_that_settles_the_first_round_leaves_a_winner():
    table = stand_on(poker(ANA, BEN), "12346")
    assert outcome(seating.leave(table, NOW, BEN.id)) == ("finished", (0,))


def test_a_computer_left_alone_in_play_wins_nothing():
    table = match.play_for_seat(stand_on(poker(ANA, computers=1), "12346"), NOW)
    assert outcome(seating.leave(table, NOW, ANA.id)) == ("deserted", ())
    waited_for = seating.leave(seating.join(table, NOW, BEN), NOW, ANA.id)
    assert (waited_for.ending, waited_for.state.round, waited_for.state.playing) == (None, 3, (1, 2))


def test_the_last_member_leaving_abandons_the_match_to_nobody():
    assert outcome(seating.leave(poker(ANA, computers=2), NOW, ANA.id)) == ("deserted", ())


def test_once_only_computers_are_in_play_the_rest_is_played_out_at_once():
    table = lobby("aces", ANA, lives=1, dice=1)
    table = seating.add_computer(seating.add_computer(table, NOW, ANA.id), NOW, ANA.id)
    with loaded("161", then=1):
        table = move(match.play_for_seat(match.play_for_seat(start(table), NOW), NOW))
    assert outcome(table) == ("finished", (1,))
    assert [result.state.round for result in table.results] == [1]
