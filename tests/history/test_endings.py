"""What an ending says of stars, at a crowded table and of those for whom it does not count."""

from bot.chat.pages import ending
from bot.chat.pages.table import look_of
from bot.tables.steps import seating
from tests.history.test_stars import BEST, NOTHING, PAIR, aces, last_ace, poker, stand, stars
from tests.replay.matches import member
from tests.tables.playing import ANA, BEN, CY, DEE


def text_of(scribe, *leaders):
    tally = ending.Tally(tuple(stars(scribe)), tuple((each.id, each.name) for each in leaders), 11)
    return "\n".join(ending.ending(scribe.table, look_of(scribe.table), 1, False, tally).blocks)


def test_it_gives_no_place_to_whoever_pressed_nothing():
    scribe = poker(ANA, BEN, CY, DEE)
    scribe.table = scribe.table.with_seat(0, unasked=True).with_seat(3, unasked=True)

    text = text_of(stand(scribe.take(seating.drop), BEST, PAIR, NOTHING))

    assert "Ana and Dee took no part" in text and "· Ana" not in text and "· Dee" not in text


def test_equals_among_twelve_share_a_line_and_many_leaders_are_counted():
    members = [member(number) for number in range(12)]
    scribe = stand(poker(*members, mode="wins"), *[NOTHING] * 11, BEST)

    assert "Member 8, Member 9 and Member 10** · ★ 0" in text_of(scribe)
    assert text_of(scribe, members[11]).endswith("**Member 11** leads the evening with ★ 11")
    assert text_of(scribe, *members[:4]).endswith("4 players lead the evening with ★ 11")


def test_it_says_why_a_latecomer_has_fewer_stars_than_their_place():
    scribe = aces(ANA, BEN, CY, lives=1).take(seating.join, player=DEE)
    for seat in (0, 1, 2):
        last_ace(scribe, seat)

    assert "played a round together" in text_of(scribe)
    assert "played a round together" not in text_of(stand(poker(ANA, BEN), BEST, PAIR))


def test_it_names_those_for_whom_no_round_came():
    scribe = aces(ANA, BEN, lives=1).take(seating.join, player=CY)

    assert "Queued for the rematch: Cy" in text_of(last_ace(scribe, 1))


def test_a_knockout_that_a_sleeper_outlasts_goes_to_the_last_who_played():
    scribe = aces(ANA, BEN, CY, lives=1)
    scribe.table = scribe.table.with_seat(2, unasked=True)
    last_ace(last_ace(scribe, 0), 1)

    assert "**Ben** wins" in text_of(scribe) and stars(scribe) == [0, 1, 0]
    assert (scribe.record()["winners"], scribe.record()["uncounted"]) == ([1], [2])


def test_a_match_whose_lone_opponent_is_dropped_is_no_win():
    scribe = poker(ANA, BEN, rounds=2)
    scribe.table = scribe.table.with_seat(1, unasked=True)

    assert "abandoned" in text_of(stand(scribe, BEST).take(seating.drop))
    assert not any(seat["wins"] or seat["matches"] for seat in scribe.seats)
