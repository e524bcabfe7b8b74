"""A podium as a message, with its picture."""

from functools import partial

from bot.chat.pages import podium as pages
from bot.chat.publishing.delivery import Delivery
from bot.chat.transport import messages
from bot.chat.transport.messages import File, Message
from bot.history.champions import placed
from bot.history.podiums import Podium, podium_for
from bot.pictures.canvas import drawable
from bot.pictures.podium import STEPS, Step, draw_podium
from bot.text import say


class PodiumDelivery(Delivery):
    WHAT = "podium"

    async def compose(self) -> Message | None:
        if (podium := await podium_for(self._resources.database, self._debt)) is None:
            return None
        return await self._resources.make(partial(podium_message, podium, self._with_picture, self._is_plain))


def podium_message(podium: Podium, with_picture: bool, plain: bool) -> Message:
    """The picture comes first, so that it is what scrolls off a phone. Without a star it has no steps."""
    picture = _picture(podium) if with_picture and not plain and podium.title.stars else None
    return messages.card(pages.podium(podium, plain=plain), messages.AMBER, picture, picture_first=True)


def _picture(podium: Podium) -> File:
    title = say("The evening's podium")
    if podium.seasons:
        title = drawable(podium.seasons[0].name or "") or say("The season's podium")
    alt_text = say("A podium with the first places that this message lists.")
    return File("podium.png", draw_podium(title, _steps(podium)), alt_text)


def _steps(podium: Podium) -> list[Step]:
    names, places = pages.short_names(podium.names, escaped=False), placed(podium.stars)
    steps = []
    for place in STEPS:
        sharing = [player for player in places if places[player] == place and podium.stars[player]]
        if sharing:
            drawn = [drawable(pages.named([player], names)) for player in sharing]
            is_crowned = place == 1 and not podium.title.is_vacant
            steps.append(Step(place, podium.stars[sharing[0]], drawn, is_crowned))
    return steps
