"""A podium as a message, with its picture."""

from bot.chat.pages import podium as pages
from bot.chat.transport import messages
from bot.chat.transport.messages import File, Message
from bot.history.champions import placed
from bot.history.podiums import Podium
from bot.pictures.canvas import drawable
from bot.pictures.podium import Placed, draw_podium
from bot.text import say


def podium_message(podium: Podium, with_picture: bool, plain: bool) -> Message:
    """A podium without a star has nobody to put on its steps."""
    has_picture = with_picture and not plain and any(podium.stars[each] for each in placed(podium.stars))
    return messages.card(
        pages.podium(podium, plain=plain), messages.AMBER, _picture(podium) if has_picture else None
    )


def _picture(podium: Podium) -> File:
    names = {id: drawable(name) for id, name in pages.short_names(podium.names, escaped=False).items()}
    standing = [
        Placed(place, names.get(member, ""), podium.stars[member], member in podium.title.holders)
        for member, place in placed(podium.stars).items()
    ]
    awards = [
        (say(pages.AWARDS[award.kind][1]), pages.named(award.holders, names))
        for award in podium.awards
        if all(map(names.get, award.holders))
    ]
    title = say("The evening's podium")
    if podium.seasons:
        title = drawable(podium.seasons[0].name or "") or say("The season's podium")
    alt_text = say("A podium with the places, stars and awards that this message lists.")
    return File(
        "podium.png", draw_podium(title, pages.matches_played(podium.matches), standing, awards), alt_text
    )
