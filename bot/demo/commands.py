"""The commands that the bot registered, as a member's client offers them."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.demo.loopback.people import SUBCOMMAND_TYPES, Member
from bot.demo.loopback.protocol import Json
from bot.games.catalog import GAMES
from bot.games.solo import RACE_PITCH
from bot.text import ENGLISH, language_for, say, speaking


@dataclass(frozen=True)
class Command:
    words: str  # Such as "aces start".
    description: str
    options: dict[str, Json]
    is_allowed: bool


def commands_for(member: Member) -> list[Command]:
    def leaves(spec: Json, words: str, is_allowed: bool) -> Iterator[Command]:
        below = spec.get("options") or []
        if not any(option["type"] in SUBCOMMAND_TYPES for option in below):
            options = {option["name"]: option for option in below}
            yield Command(words, description_of(spec, member), options, is_allowed)
            return
        for option in below:
            yield from leaves(option, f"{words} {option['name']}", is_allowed)

    return [
        leaf for spec in member.world.commands for leaf in leaves(spec, spec["name"], _may_use(member, spec))
    ]


def games_for(member: Member) -> list[Json]:
    """A game is whatever has a `start` command. Its `name` is what follows the slash, less that word."""
    starts = {command.words for command in commands_for(member) if command.is_allowed}
    specs = [spec for spec in member.world.commands if f"{spec['name']} start" in starts]
    with speaking(language_for(member.locale) or ENGLISH):
        games = [
            {"name": spec["name"], "title": _title(spec["name"]), "pitch": description_of(spec, member)}
            for spec in specs
        ]
        races = [
            {"name": f"{key} pace:together", "title": say(game.solo.title), "pitch": say(RACE_PITCH)}
            for key, game in GAMES.items()
            if game.solo and f"{key} start" in starts
        ]
    return [*games, *races]


def _title(name: str) -> str:
    """A command has none, so it comes from the catalog."""
    return GAMES[name].name if name in GAMES else name


def description_of(spec: Json, member: Member) -> str:
    return str((spec.get("description_localizations") or {}).get(member.locale) or spec["description"])


def _may_use(member: Member, spec: Json) -> bool:
    return not int(spec.get("default_member_permissions") or 0) & ~member.permissions.value
