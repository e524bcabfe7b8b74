"""Reading and completing a typed command, such as `/aces start lives:2`."""

import re
from difflib import get_close_matches
from itertools import count
from math import inf

from msgspec import Struct

from bot.demo.club import Club
from bot.demo.commands import Command, commands_for, description_of
from bot.demo.loopback.people import Member, takes_channel
from bot.demo.loopback.protocol import Json

STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE = 3, 4, 5, 6, 7, 8
_LARGEST_INTEGER = 2**53
_OPTION_NAME = re.compile(r"(?<!\S)([^\W\d][\w-]*):(?!//)")


class Mistake(Exception):
    """Something that Discord's client would not send. Its text is for the member."""


class Suggestion(Struct):
    label: str
    detail: str
    text: str  # The whole line, once it is taken.


def read(text: str, member: Member, club: Club) -> tuple[str, dict[str, object]]:
    """A command's words, and the values of its options."""
    commands = commands_for(member)
    command, rest = _command_in(text, commands)
    if not command:
        raise Mistake(_no_such_command(text, commands))
    if not command.is_allowed:
        raise Mistake(
            f"{member.name} may not use /{command.words}. Switch to {club.members[0].name}, the moderator."
        )
    values: dict[str, object] = {}
    for name, value in _options_in(rest, command):
        if name not in command.options:
            raise Mistake(_no_such_option(name, value, command))
        if name in values:
            raise Mistake(f"{name} is given twice.")
        values[name] = _value_of(command.options[name], value.strip(), member, club)
    for name, option in command.options.items():
        if option.get("required") and name not in values:
            raise Mistake(f"/{command.words} needs {name}: {description_of(option, member)}")
    return command.words, values


def suggest(text: str, member: Member, club: Club) -> list[Suggestion]:
    commands = [command for command in commands_for(member) if command.is_allowed]
    command, rest = _command_in(text, commands)
    if not command or not rest:
        begun = " ".join(text[1:].lower().split())
        fitting = [each for each in commands if f" {begun}" in f" {each.words}"]
        fitting.sort(key=lambda each: not each.words.startswith(begun))
        return [Suggestion(f"/{each.words}", each.description, f"/{each.words} ") for each in fitting]

    given = list(_OPTION_NAME.finditer(text))
    if given and (option := command.options.get(given[-1][1].lower())):
        before, begun = text[: given[-1].end()], text[given[-1].end() :].lstrip()
        choices = _choices(option, member, club)
        if fitting_values := [name for name in choices if _bare(name).startswith(_bare(begun))]:
            return [Suggestion(name, "", f"{before}{name} ") for name in fitting_values]
        if " " not in begun:
            return [Suggestion(f"{option['name']}:", description_of(option, member), text)]
    before, _, begun = text.rpartition(" ")
    used = {found[1].lower() for found in given}
    return [
        Suggestion(f"{name}:", description_of(option, member), f"{before} {name}:")
        for name, option in command.options.items()
        if name not in used and name.startswith(begun.lower())
    ]


def _command_in(text: str, commands: list[Command]) -> tuple[Command | None, str]:
    for command in commands:
        words = r"\s+".join(map(re.escape, command.words.split()))
        if found := re.match(rf"/\s*{words}(?!\S)", text, re.I):
            return command, text[found.end() :]
    return None, ""


def _options_in(text: str, command: Command) -> list[tuple[str, str]]:
    loose, *named = map(str.rstrip, _OPTION_NAME.split(text))
    options: list[tuple[str, str]] = []
    for name, value in zip(named[::2], named[1::2], strict=True):
        last = command.options.get(options[-1][0], {}) if options else {}
        follows_free_text = last.get("type") in (STRING, CHANNEL, ROLE) and not last.get("choices")
        if follows_free_text and name.lower() not in command.options:  # Then the colon is part of that.
            options[-1] = last["name"], f"{options[-1][1]} {name}:{value}"
        else:
            options.append((name.lower(), value))
    if not loose:
        return options
    # As in Discord, a value needs no name where only one option can be meant.
    meant = [name for name, option in command.options.items() if option.get("required")] or [*command.options]
    return [(meant[0] if len(meant) == 1 else "", loose.strip()), *options]


def _no_such_command(text: str, commands: list[Command]) -> str:
    begun = " ".join(text[1:].lower().split()[:2])
    known = [command.words for command in commands if command.is_allowed]
    longer = [words for words in known if begun and words.startswith(begun)]
    close = longer[:4] or get_close_matches(begun, known, 2)
    advice = f"Did you mean /{' or /'.join(close)}?" if close else "Type / for a list."
    return f"There is no command /{begun[:40]}. {advice}"


def _no_such_option(name: str, value: str, command: Command) -> str:
    if not command.options:
        return f"/{command.words} takes no options."
    trouble = f"There is no option {name[:40]}." if name else f"“{value[:40]}” is not written as name:value."
    return f"{trouble} /{command.words} takes {', '.join(command.options)}."


def _bare(name: str) -> str:
    return name.lstrip("@#").casefold()


def _channels(option: Json, member: Member, club: Club) -> dict[str, object]:
    """Threads may share a name, so later ones are numbered."""
    named: dict[str, object] = {}
    for channel in club.channels_for(member):
        if takes_channel(option, channel):
            labels = (f"#{channel.name}" + (f" ({number})" if number > 1 else "") for number in count(1))
            named[next(label for label in labels if label not in named)] = channel
    return named


def _choices(option: Json, member: Member, club: Club) -> dict[str, object]:
    if option["type"] == BOOLEAN:
        return {"True": True, "False": False}
    if option["type"] == USER:
        return {each.name: each for each in (*club.members, club.world.bot)}
    if option["type"] == CHANNEL:
        return _channels(option, member, club)
    if option["type"] == ROLE:
        roles = (*club.guild.roles.values(), club.guild.everyone)
        return {f"@{role.name.removeprefix('@')}": role for role in roles}
    return {choice["name"]: choice["value"] for choice in option.get("choices") or ()}


def _value_of(option: Json, text: str, member: Member, club: Club) -> object:
    name = option["name"]
    if choices := _choices(option, member, club):
        is_mention = option["type"] in (USER, CHANNEL, ROLE)
        for label, value in choices.items():
            spellings = (label.casefold(), str(value).casefold())
            if _bare(text) == _bare(label) if is_mention else text.casefold() in spellings:
                return value
        raise Mistake(f"{name} must be one of: {', '.join(choices)}.")
    if not text:
        raise Mistake(f"{name} needs a value after its colon.")
    if option["type"] == INTEGER:
        return _integer(option, text)
    if option["type"] != STRING:
        raise Mistake(f"The demo cannot fill in {name}.")
    shortest, longest = option.get("min_length") or 1, option.get("max_length") or 6000
    if not shortest <= len(text) <= longest:
        raise Mistake(f"{name} must be {shortest} to {longest} characters long.")
    return text


def _integer(option: Json, text: str) -> int:
    low, high = option.get("min_value", -inf), option.get("max_value", inf)
    is_integer = re.fullmatch(r"[-+]?[0-9]{1,16}", text) and abs(int(text)) <= _LARGEST_INTEGER
    if is_integer and low <= int(text) <= high:
        return int(text)
    limits = (f" from {low}" if low > -inf else "") + (f" up to {high}" if high < inf else "")
    raise Mistake(f"{option['name']} must be a whole number{limits}.")
