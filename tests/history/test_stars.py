"""Who takes a star from whom: a match, and the stars of each seat."""

import pytest
from msgspec.structs import replace

from bot.games.catalog import GAMES
from bot.history.finishers import finishers
from bot.history.stars import beaten
from bot.tables.model import places
from bot.tables.model.players import computer, former_player
from bot.tables.steps import match, removing, seating, stopping
from tests.replay.matches import Scribe, random_match
from tests.tables.playing import ANA, BEN, CY, DEE, loaded, lobby

BEST, PAIR, NOTHING = "66666", "22346", "12346"


def stars(scribe):
    assert scribe.table.ending
    taken = beaten(scribe.past)
    return [len(taken.get(seat, ())) for seat in range(len(scribe.table.seats))]


def poker(*players, **options):
    return Scribe(lobby("pokerdice", *players, **{"rounds": 1, "mode": "points"} | options))


def stand(scribe, *hands):
    with loaded("".join(hands)):
        return scribe.move(*("roll", "stand") * len(hands))


def aces(*players, **options):
    """One die each, and the first seat starts."""
    with loaded("6" + "1" * (len(players) - 1)):
        return Scribe(lobby("aces", *players, dice=1, **options))


def last_ace(scribe, seat):
    """Everyone else throws their ace while this seat throws threes, and then it throws its own."""
    this_round = scribe.table.state.round
    while (state := scribe.table.in_play) and state.round == this_round:
        waits = state.turn == seat and sum(state.dice) > state.dice[seat]
        with loaded("", then=3 if waits else 1):
            scribe.move("roll")
    return scribe


def leaves(scribe, player):
    return scribe.take(seating.leave, player=player.id)


def kicked(scribe, player):
    return scribe.take(removing.kick, player=1, moderator=True, target=player)


def test_one_star_for_each_member_behind_you():
    assert stars(stand(poker(ANA, BEN, CY), PAIR, BEST, NOTHING)) == [1, 2, 0]


def test_equals_are_not_ahead_of_each_other():
    assert stars(stand(poker(ANA, BEN, CY, DEE), BEST, BEST, PAIR, PAIR)) == [2, 2, 0, 0]


def test_a_roll_off_puts_its_winner_ahead_of_an_equal_score():
    scribe = stand(poker(ANA, BEN, ties="rolloff"), PAIR)
    with loaded(PAIR + (NOTHING + BEST) * 2):
        assert stars(scribe.move("roll", "stand")) == [0, 1]


def test_only_what_decides_the_match_orders_it():
    assert stars(stand(poker(ANA, BEN, CY, mode="wins"), PAIR, BEST, NOTHING)) == [0, 2, 0]


def test_the_length_of_a_match_does_not_count():
    assert stars(stand(poker(ANA, BEN, rounds=2), BEST, PAIR, PAIR, BEST)) == [1, 0]


def test_at_aces_the_winner_is_ahead_of_the_rest_and_the_rest_of_the_loser():
    assert stars(last_ace(aces(ANA, BEN, CY, mode="wins"), 1)) == [0, 2, 0]
    assert stars(last_ace(aces(ANA, BEN, CY, mode="loses"), 1)) == [1, 0, 1]


def test_with_lives_the_later_you_went_out_the_better():
    scribe = aces(ANA, BEN, CY, DEE, lives=1)
    for seat in (2, 0, 3):
        last_ace(scribe, seat)
    assert stars(scribe) == [1, 3, 0, 2]


def test_computers_neither_give_nor_take():
    scribe = stand(poker(ANA, BEN, computer(1)), BEST, NOTHING)
    with loaded("", then=6):
        assert stars(scribe.take(match.play_for_seat)) == [1, 0, 0]


def test_a_latecomer_has_no_stars_from_those_who_were_gone_before_their_first_deal():
    scribe = aces(ANA, BEN, CY, lives=1).take(seating.join, player=DEE)
    for seat in (0, 1, 2):
        last_ace(scribe, seat)
    assert stars(scribe) == [0, 1, 2, 2]


def test_a_latecomer_who_is_never_dealt_in_has_no_part():
    scribe = aces(ANA, BEN, lives=1).take(seating.join, player=CY)
    assert stars(last_ace(scribe, 1)) == [1, 0, 0]


@pytest.mark.parametrize("goes", [leaves, kicked])
def test_whoever_goes_in_play_is_ahead_of_those_already_out(goes):
    scribe = goes(last_ace(aces(ANA, BEN, CY, DEE, lives=1), 2), BEN)
    assert stars(last_ace(scribe, 3)) == [3 - (goes is kicked), 1, 0, 2 - (goes is kicked)]


def test_a_leaver_is_ahead_of_earlier_leavers():
    scribe = leaves(leaves(poker(ANA, BEN, CY, DEE), CY), DEE)
    assert stars(stand(scribe, BEST, PAIR)) == [3, 2, 0, 1]


@pytest.mark.parametrize("goes", [leaves, kicked])
def test_whoever_was_already_out_keeps_their_place(goes):
    scribe = goes(last_ace(last_ace(aces(ANA, BEN, CY, DEE, lives=1), 1), 2), CY)
    assert stars(last_ace(scribe, 3)) == [3, 0, 1, 2]


def test_whoever_is_kicked_in_play_gives_no_star():
    assert stars(stand(kicked(poker(ANA, BEN, CY), CY), BEST, PAIR)) == [1, 0, 0]


def test_whoever_was_carried_over_and_pressed_nothing_neither_gives_nor_takes():
    scribe = poker(ANA, BEN, CY, DEE)
    scribe.table = scribe.table.with_seat(0, unasked=True).with_seat(1, unasked=True)
    scribe = stand(scribe.take(seating.drop), BEST, PAIR, NOTHING)
    assert scribe.table.ending.winners == (2,) and stars(scribe) == [0, 0, 1, 0]


def test_a_dropped_member_who_joins_again_plays_for_stars_from_the_new_seat():
    scribe = poker(ANA, BEN, CY, rounds=2)
    scribe.table = replace(scribe.table.with_seat(0, unasked=True), host=BEN.id)
    stand(scribe.take(seating.drop).take(seating.join, player=ANA), PAIR, NOTHING)
    assert stars(stand(scribe, NOTHING, NOTHING, BEST)) == [0, 1, 0, 2]


def test_a_forgotten_member_is_no_computer():
    scribe = poker(ANA, BEN, CY).take(removing.forget, player=CY.id, stand_in=former_player())
    assert stars(stand(scribe, BEST, PAIR)) == [2, 1, 0]


def test_an_abandoned_match_gives_none():
    scribe = stand(poker(ANA, BEN, rounds=2), BEST, PAIR)
    assert stars(scribe.take(stopping.end, player=1, moderator=True)) == [0, 0]


@pytest.mark.parametrize("key", GAMES)
def test_a_stored_match_has_the_order_that_its_ending_showed(key):
    for seed in range(8):
        scribe = random_match(key, seed, unrest=0.1)
        merits = {each.seat: each.merit for each in finishers(scribe.past)}
        stored = {seat: 1 + sum(other > own for other in merits.values()) for seat, own in merits.items()}
        assert stored == ({} if scribe.table.is_practice else places.places_of(scribe.table))
