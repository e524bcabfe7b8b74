"""The podium's message at its largest, and without the words that members chose."""

from bot.chat.pages import podium as pages
from bot.chat.publishing.podium import podium_message
from bot.chat.transport import messages
from bot.history.awards import Award
from bot.history.champions import title_of
from bot.history.podiums import EVENING_ROWS, Podium
from bot.store.seasons import Season

MEMBERS = tuple(range(10**18, 10**18 + EVENING_ROWS))


def crowded(name):
    stars, names = dict.fromkeys(MEMBERS, 1234), dict.fromkeys(MEMBERS, name)
    awards = [Award(kind, MEMBERS, (200, 9999)) for kind in pages.AWARDS]
    return Podium(title_of(stars), stars, 5000, 300, names, awards, MEMBERS[0])


def test_the_largest_podium_fits_a_message():
    for name in ("*" * 32, "𝕏" * 32, "<" * 31 + "א"):
        assert messages.fits(page := pages.podium(crowded(name)))
        assert "27 others share the title" in page.blocks[0] and "4,970 more played" in page.blocks[1]


def test_names_that_the_font_lacks_still_get_a_picture():
    assert podium_message(crowded("さくら"), with_picture=True, plain=False).file.content.startswith(
        b"\x89PNG"
    )


def test_a_plain_podium_has_no_names_or_picture():
    for seasons in (None, (Season("Rude", 1, 1), Season("Rude too", 2, 2))):
        message = podium_message(crowded("Rude")._replace(seasons=seasons), with_picture=True, plain=True)
        assert "Rude" not in str(message.body) and "★ 1234" in str(message.body) and not message.file
