"""What the page can ask for. Ids come as strings, since JavaScript's numbers cannot hold them."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

Short = Annotated[str, Meta(min_length=1, max_length=100)]


class Tagged(Struct, tag_field="do", tag=str.lower):
    pass


class Become(Tagged):
    member: int


class Go(Tagged):
    channel: int


class Thread(Tagged):
    pass


class Speak(Tagged):
    locale: str


class Play(Tagged):
    game: Short


class Send(Tagged):
    text: str


class Suggest(Tagged):
    text: str


class Press(Tagged):
    message: int
    id: Short


class Choose(Tagged):
    message: int
    id: Short
    value: Short


class React(Tagged):
    message: int
    emoji: Short


class Sleep(Tagged):
    pass


class Night(Tagged):
    pass


class Dismiss(Tagged):
    message: int


Action = (
    Become | Go | Thread | Speak | Play | Send | Suggest | Press | Choose | React | Sleep | Night | Dismiss
)
read_action = msgspec.json.Decoder(Action, strict=False).decode
