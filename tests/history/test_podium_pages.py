"""The podium's message and picture: at their largest, with ties, and without the words that members chose."""

import pytest

from bot.chat.pages import podium as pages
from bot.chat.pages.awards import AWARDS
from bot.chat.publishing.podium import podium_message
from bot.chat.transport import messages
from bot.history.awards import Award
from bot.history.champions import title_of
from bot.history.podiums import MOST_READ, Podium
from bot.pictures.canvas import Canvas
from bot.store.results.seasons import Season

MEMBERS = tuple(range(10**18, 10**18 + MOST_READ))


def crowded(name):
    stars, names = dict.fromkeys(MEMBERS, 1234), dict.fromkeys(MEMBERS, name)
    awards = [Award(kind, MEMBERS, (200, 9999), ("aces", "mia")) for kind in AWARDS]
    return Podium(title_of(stars), stars, 5000, 300, names, awards, MEMBERS[0], last_match=1)


def of_stars(stars_by_name, awards=()):
    names, stars = (dict(enumerate(each, 1)) for each in (stars_by_name, stars_by_name.values()))
    return Podium(title_of(stars), stars, len(stars), 1, names, awards, 1, last_match=1)


@pytest.fixture
def drawn(monkeypatch):
    """Gives the words in a podium's picture, below its title."""

    def words_in(podium):
        words = []
        monkeypatch.setattr(Canvas, "text", lambda self, at, text, *rest, **more: words.append(text))
        podium_message(podium, with_picture=True, plain=False)
        return " ".join(words[1:])

    return words_in


def test_the_largest_podium_fits_a_message():
    for name in ("*" * 32, "𝕏" * 32, "<" * 31 + "א"):
        assert messages.fits(page := pages.podium(crowded(name)))
        assert messages.fits(pages.all_awards(crowded(name)))
        assert "97 others share the title" in page.blocks[0] and "4,993 more played" in page.blocks[1]


@pytest.mark.parametrize(
    ("stars", "steps"),
    [
        ({"Ana": 3, "Ben": 2, "Cy": 1, "Di": 1}, "1 3 Ana 2 2 Ben 3 1 Cy Di"),
        ({"Ana": 2, "Ben": 2, "Cy": 1, "Di": 0}, "1 2 Ana Ben 3 1 Cy"),
        ({"Ana": 2, "Ben": 2, "Cy": 2, "Di": 2, "Eli": 1}, "1 2 4 players"),
        ({"𝓜𝓲𝓪𝓷": 2, "Zoë ツ": 1, "Cy": 0}, "1 2 Mian 2 1 Zoë"),
    ],
)
def test_the_picture_has_a_step_for_each_place_with_its_stars_and_everyone_who_shares_it(drawn, stars, steps):
    assert drawn(of_stars(stars)) == steps


@pytest.mark.parametrize(
    ("games", "words"),
    [
        (("mia", "yacht"), "14 of 72 dice showed a 6; 12 is average"),
        (("aces",), "14 of 72 dice showed a 1; 12 is average"),
        (("aces", "mia"), "14 of 72 dice showed a 1 in Aces, or a 6 in other games; 12 is average"),
    ],
)
def test_luck_names_the_number_that_was_counted(games, words):
    assert words in pages.podium(of_stars({"Ana": 1}, [Award("luckiest", (1,), (14, 72), games)])).blocks[2]


def test_names_that_the_font_lacks_still_get_a_picture():
    podium = of_stars({"さくら": 2, "Ana": 1, "李": 1})
    assert podium_message(podium, with_picture=True, plain=False).file.content.startswith(b"\x89PNG")


def test_a_plain_podium_has_no_names_or_picture():
    for seasons in (None, (Season("Rude", 1, 1), Season("Rude too", 2, 2))):
        message = podium_message(crowded("Rude")._replace(seasons=seasons), with_picture=True, plain=True)
        assert "Rude" not in str(message.body) and "★ 1234" in str(message.body) and not message.file
