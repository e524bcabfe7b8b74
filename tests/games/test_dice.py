"""Sealed dice. The expected values were worked out with OpenSSL and sha256sum."""

from collections import Counter

from bot.games.dice import Cup, seal_of, sealed_face
from tests.games.scripted import faces

SECRET, SALT = bytes(range(32)), "1234567890123456789"
FIRST_DICE = faces("344224626552")


def test_the_seal_is_the_sha256_of_the_secret():
    assert seal_of(SECRET) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def test_each_die_follows_from_the_secret_the_salt_and_its_number():
    assert tuple(sealed_face(SECRET, SALT, number) for number in range(12)) == FIRST_DICE


def test_the_count_runs_on_across_throws_of_every_kind():
    cup = Cup.sealed(SECRET, SALT, drawn=0)
    throws = [cup.throw(2, 1, 0, "starter"), cup.throw(5, 1, 1), cup.throw(5, 2, 0, "rolloff")]
    assert sum((throw.dice for throw in throws), ()) == FIRST_DICE
    assert cup.throws == throws


def test_a_cup_goes_on_from_the_stored_count():
    assert Cup.sealed(SECRET, SALT, drawn=7).throw(5, 1, 0).dice == FIRST_DICE[7:]


def test_another_salt_or_secret_gives_other_dice():
    cups = (Cup.sealed(SECRET, "1", 0), Cup.sealed(bytes(32), SALT, 0))
    assert FIRST_DICE not in [cup.throw(12, 1, 0).dice for cup in cups]


def test_the_faces_are_even():
    counts = Counter(Cup.sealed(SECRET, SALT, 0).throw(12_000, 1, 0).dice)
    chi_squared = sum((counts[face] - 2000) ** 2 / 2000 for face in range(1, 7))
    assert chi_squared < 20.5  # Fair dice pass 999 times in 1,000.
