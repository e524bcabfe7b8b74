"""Options as members give them, described once on a struct's fields and checked here."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import asdict

from bot.errors import Refusal
from bot.games.contract import AnyGame
from bot.games.solo import AnySolo
from bot.games.state import Value
from bot.text import later, say

Rules = AnyGame | AnySolo
"""A game as it is played by turns, or in runs, whose defaults differ."""


class Option(Struct, frozen=True):
    name: str
    help: str
    kind: type[bool | int | str] = str
    choices: tuple[str, ...] = ()
    limits: tuple[int, int] | None = None

    def check(self, value: Any) -> None:
        if self.choices and value not in self.choices:
            choices = ", ".join(self.choices)
            raise Refusal(say("`{option}` must be one of: {choices}.", option=self.name, choices=choices))
        if self.limits and not (isinstance(value, int) and self.limits[0] <= value <= self.limits[1]):
            least, most = self.limits
            words = later("`{option}` must be a whole number from {least} to {most}.")
            raise Refusal(say(words, option=self.name, least=least, most=most))

    def pack(self, value: Any) -> str:
        if self.choices:
            return str(self.choices.index(value))
        if isinstance(value, tuple):
            return "/".join(map(str, value))
        return str(int(value) if self.kind is bool else value)

    def unpack(self, word: str) -> Any:
        if self.choices:
            return self.choices[int(word)]
        return word if self.kind is str else self.kind(int(word))


def options_of(struct: type[Value]) -> dict[str, Option]:
    """The options that a struct's fields declare with `Annotated[..., Meta(description=...)]`."""
    return {option.name: option for option in _declared(struct)}


@cache
def _declared(struct: type) -> tuple[Option, ...]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return tuple(map(_option, info.fields))


def _option(field: inspect.Field) -> Option:
    assert isinstance(field.type, inspect.Metadata) and field.type.extra_json_schema
    name, help = field.name, field.type.extra_json_schema["description"]
    match field.type.type:
        case inspect.BoolType():
            return Option(name, help, bool)
        case inspect.IntType(ge=int(low), le=int(high)):
            return Option(name, help, int, limits=(low, high))
        case inspect.LiteralType(values=values):
            default_first = sorted(values, key=lambda value: value != field.default)
            return Option(name, help, choices=tuple(map(str, default_first)))
    return Option(name, help)


def read_options(game: Rules, given: Mapping[str, Any], house: Mapping[str, Any] | None = None) -> Any:
    """The game's options: those given, then each house rule that does not conflict, then defaults."""
    chosen = dict(given)
    options = _complete(game, chosen)
    for name in options_of(game.options_type):
        if house and name in house and name not in chosen:
            with suppress(Refusal):
                options = _complete(game, chosen | {name: house[name]})
                chosen[name] = house[name]
    return options


def least_given(game: Rules, options: Value) -> dict[str, Any]:
    """The few options from which all of these follow."""
    given: dict[str, Any] = {}
    for name, value in asdict(options).items():
        if getattr(_complete(game, given), name) != value:
            given[name] = value
    return given


def packed(game: Rules, options: Value) -> list[str]:
    """A word for each option, short enough for a button's id. It is empty if the others imply it."""
    given = least_given(game, options)
    declared = options_of(game.options_type)
    return [option.pack(given[name]) if name in given else "" for name, option in declared.items()]


def unpacked(game: Rules, words: Sequence[str]) -> Any:
    """An older release's words may be fewer than today's options."""
    pairs = zip(options_of(game.options_type).values(), words, strict=False)
    return read_options(game, {option.name: option.unpack(word) for option, word in pairs if word})


def _complete(game: Rules, given: dict[str, Any]) -> Any:
    declared = options_of(game.options_type)
    for name, value in given.items():
        declared[name].check(value)
    return game.complete_options(given)
