"""The longest pages that play can lead to still fit, and keep what matters."""

import pytest
from msgspec.structs import replace

from bot.games import hands
from bot.games.page import KEYCAPS
from bot.tables.model.names import escape
from bot.tables.steps import seating, stopping
from tests.games.scripted import faces
from tests.tables.limits import PICTURES, hostile_player, shown
from tests.tables.playing import NOW, loaded, lobby, move, stand_on, start

SHORTEST_NAME = 8
long_names = pytest.mark.parametrize("pattern", ["n", "<", "🎲"])


def crowd(size, pattern):
    return [hostile_player(number, pattern) for number in range(size)]


def has_dice(text, digits, pictures=PICTURES):
    """Whether these dice stand together in the text, whatever space is between them."""
    return "".join(pictures["pips", False][face - 1] for face in faces(digits)) in "".join(text.split())


def has_dice_somehow(text, digits):
    return has_dice(text, digits) or has_dice(text, digits, KEYCAPS)


def has_hand(text, digits):
    return has_dice_somehow(text, "".join(map(str, hands.in_order(faces(digits)))))


def names(text, player):
    return escape(player.name[:SHORTEST_NAME]) in text


def one_seat_holding_forty(pattern, starter):
    with loaded("66666" if starter == "poker" else "6", then=1):
        table = start(lobby("aces", *crowd(8, pattern), lives=5, starter=starter))
    table, _ = shown(table)
    return replace(table, state=replace(table.state, dice=(40, 0, 0, 0, 0, 0, 0, 0)))


def staying(size):
    return ("346" * 14)[:size]


@long_names
@pytest.mark.parametrize("starter", ["die", "poker"])
def test_forty_dice_thrown_again_and_again_leave_the_last_throw_whole_and_in_pictures(pattern, starter):
    table = one_seat_holding_forty(pattern, starter)
    turns = [
        [staying(40)],
        [staying(40)],
        ["25" + staying(38), "1" + staying(37), "2" + staying(36), staying(36)],
    ]
    for throws in turns:
        with loaded("".join(throws)):
            table, [board] = shown(move(table))
        assert has_dice(board, throws[-1])
    assert all(names(board, seat) for seat in table.seats)


@long_names
def test_the_longest_turn_there_can_be_still_shows_its_last_ace(pattern):
    with loaded("".join("1" + staying(size) for size in reversed(range(40)))):
        table, [result, _] = shown(move(one_seat_holding_forty(pattern, "poker")))
    assert has_dice(result, "1") and names(result, table.seats[0])


@long_names
def test_forty_aces_at_once_are_all_shown(pattern):
    with loaded("1" * 40):
        _, [result, _] = shown(move(one_seat_holding_forty(pattern, "poker")))
    assert has_dice(result, "1" * 40)


@long_names
def test_a_long_tie_for_the_start_leaves_room_for_every_seat(pattern):
    with loaded("12346" * 8 * 6 + "66666", then=1):
        table, [_, board] = shown(start(lobby("aces", *crowd(8, pattern), starter="poker")))
    assert all(names(board, seat) for seat in table.seats)
    assert has_dice_somehow(board, "66666")


HANDS = [f"{pair}{pair}{rest}" for pair in "123" for rest in ("456", "455", "466", "445")]


@long_names
@pytest.mark.parametrize("mode", ["wins", "points", "chicago"])
def test_twelve_seats_are_all_named_with_their_hands(pattern, mode):
    table, _ = shown(start(lobby("pokerdice", *crowd(12, pattern), mode=mode)))
    table = stand_on(table, " ".join(HANDS[:11]))
    with loaded(HANDS[11]):
        table, [board] = shown(move(table))
    _, [result, _] = shown(move(table, name="stand"))
    assert names(board, table.on_turn) and all(names(result, seat) for seat in table.seats)
    assert all(has_hand(result, hand) for hand in HANDS) and has_dice_somehow(board, HANDS[11])


@long_names
@pytest.mark.parametrize("passes", [1, 3, 20])
def test_long_roll_offs_keep_every_final_hand_and_the_deciding_throw(pattern, passes):
    table, _ = shown(start(lobby("pokerdice", *crowd(12, pattern), ties="rolloff", mode="points", rounds=1)))
    tied = "12346" * (12 * passes - 1)
    table, [result, ending] = shown(stand_on(table, "22345 " * 12, f"{tied}66666{tied}55555"))
    assert table.ending.winners == (11,)
    assert has_hand(result, "22345") and has_dice_somehow(result, "66666")
    assert has_dice_somehow(ending, "55555") and all(names(ending, seat) for seat in table.seats)


@long_names
@pytest.mark.parametrize(("key", "options"), [("aces", {"lives": 5}), ("pokerdice", {"rounds": 20})])
def test_twice_the_seats_through_leavers_and_latecomers_are_all_in_the_ending(pattern, key, options):
    seats = lobby(key, hostile_player(0)).game.max_seats
    everyone = crowd(2 * seats + 1, pattern)
    table = start(lobby(key, *everyone[:seats], **options))
    for leaver, latecomer in zip(everyone, everyone[seats:], strict=False):
        table, _ = shown(seating.join(seating.leave(table, NOW, leaver.id), NOW, latecomer))
        while len(table.state.playing) <= 2 or (table.entering and leaver is everyone[seats - 1]):
            table, _ = shown(move(table))
    assert (len(table.seats), table.queued) == (2 * seats, (everyone[-1],))

    _, [ending] = shown(stopping.end(table, NOW, table.host, moderator=False))
    assert all(names(ending, seat) for seat in table.seats)
