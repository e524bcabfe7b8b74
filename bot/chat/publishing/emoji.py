"""The dice as application emoji, which the bot uploads by itself."""

import asyncio
from itertools import product

import discord

from bot.games.page import KEYCAPS, DiePictures, FaceStyle
from bot.pictures.dice import draw_die

_LETTERS: dict[tuple[FaceStyle, bool], str] = {
    ("pips", False): "p",
    ("pips", True): "ph",
    ("cards", False): "c",
    ("cards", True): "ch",
}
# The names are short because each die on a board spends its name from the message's 4,000 characters.
EMOJI = {
    f"{letters}{face}": (face, style, held)
    for ((style, held), letters), face in product(_LETTERS.items(), range(1, 7))
}


def picture_of(name: str) -> bytes:
    face, style, held = EMOJI[name]
    return draw_die(face, cards=style == "cards", held=held)


class DiceEmoji:
    def __init__(self) -> None:
        self.pictures: DiePictures = KEYCAPS
        self.ids: dict[str, int] = {}

    async def upload_missing(self, client: discord.Client) -> None:
        """Ids differ from one application to the next, so they are looked up by name."""
        self.ids = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
        try:
            for name in EMOJI:
                if name not in self.ids:
                    image = await asyncio.to_thread(picture_of, name)
                    self.ids[name] = (await client.create_application_emoji(name=name, image=image)).id
        finally:
            self.pictures = {key: self._faces(letters) or KEYCAPS[key] for key, letters in _LETTERS.items()}

    def _faces(self, letters: str) -> tuple[str, ...] | None:
        names = [f"{letters}{face}" for face in range(1, 7)]
        return (
            tuple(f"<:{name}:{self.ids[name]}>" for name in names) if self.ids.keys() >= set(names) else None
        )
