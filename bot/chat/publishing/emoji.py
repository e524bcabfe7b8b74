"""The dice as application emoji, which the bot uploads by itself."""

import asyncio
from collections.abc import Callable

import discord

from bot.games.page import KEYCAPS, DiePictures, FaceStyle
from bot.pictures.dice import draw_die

_CARDS = ("nine", "ten", "jack", "queen", "king", "ace")
# A name is all that a screen reader says of a die. Each use spends it from a message's 4,000 characters.
_NAMES: dict[tuple[FaceStyle, bool], tuple[str, ...]] = {
    ("pips", False): tuple(f"p{face}" for face in range(1, 7)),
    ("pips", True): tuple(f"ph{face}" for face in range(1, 7)),
    ("cards", False): _CARDS,
    ("cards", True): tuple(f"{card}_held" for card in _CARDS),
}
EMOJI = {name: (face, *kind) for kind, names in _NAMES.items() for face, name in enumerate(names, 1)}


def picture_of(name: str) -> bytes:
    face, style, held = EMOJI[name]
    return draw_die(face, cards=style == "cards", held=held)


class DiceEmoji:
    def __init__(self) -> None:
        self.pictures: DiePictures = KEYCAPS
        self.ids: dict[str, int] = {}
        self.on_refused: Callable[[], None] = lambda: None  # One may have been deleted.

    async def upload_missing(self, client: discord.Client) -> None:
        """Ids differ from one application to the next, so they are looked up by name."""
        self.ids = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
        try:
            for name in EMOJI:
                if name not in self.ids:
                    image = await asyncio.to_thread(picture_of, name)
                    self.ids[name] = (await client.create_application_emoji(name=name, image=image)).id
        finally:
            self.pictures = {kind: self._faces(names) or KEYCAPS[kind] for kind, names in _NAMES.items()}

    def _faces(self, names: tuple[str, ...]) -> tuple[str, ...] | None:
        return (
            tuple(f"<:{name}:{self.ids[name]}>" for name in names) if self.ids.keys() >= set(names) else None
        )
