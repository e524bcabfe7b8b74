"""What an ending says of stars, at a crowded table and of those for whom it does not count."""

from bot.chat.pages import ending
from bot.chat.pages.table import look_of
from bot.tables import seating
from tests.history.test_stars import BEST, NOTHING, PAIR, poker, stand, stars
from tests.replay.matches import member
from tests.tables.playing import ANA, BEN, CY, DEE


def text_of(scribe, *leaders):
    tally = ending.Tally(tuple(stars(scribe)), tuple((each.id, each.name) for each in leaders), 11)
    return "\n".join(ending.ending(scribe.table, look_of(scribe.table), 1, False, tally).blocks)


def test_it_names_the_dropped_and_marks_whoever_pressed_nothing():
    scribe = poker(ANA, BEN, CY, DEE)
    scribe.table = scribe.table.with_seat(0, unasked=True).with_seat(3, unasked=True)

    text = text_of(stand(scribe.take(seating.drop), BEST, PAIR, NOTHING))

    assert "Ana took no part" in text and "· Ana" not in text
    assert text.endswith("**3 · Dee** · 0 points · pressed nothing, so it doesn't count")


def test_twelve_seats_take_a_short_line_each_and_many_leaders_are_counted():
    members = [member(number) for number in range(12)]
    scribe = stand(poker(*members, mode="wins"), *[NOTHING] * 11, BEST)

    assert "**2 · Member 9** · ★ 0\n" in text_of(scribe)
    assert text_of(scribe, members[11]).endswith("**Member 11** leads the evening with ★ 11")
    assert text_of(scribe, *members[:4]).endswith("4 players lead the evening with ★ 11")
