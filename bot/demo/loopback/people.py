"""Members, and what they can do in a Discord client."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bot.demo.loopback.bodies import BUTTON, STRING_SELECT
from bot.demo.loopback.channels import Channel, Guild
from bot.demo.loopback.interactions import COMMAND, COMPONENT, Interaction
from bot.demo.loopback.permissions import EVERYDAY, Permission, roles_for
from bot.demo.loopback.protocol import Json
from bot.demo.loopback.roles import Role
from bot.demo.loopback.snowflakes import time_of, timestamp

if TYPE_CHECKING:
    from bot.demo.loopback.messages import Message
    from bot.demo.loopback.world import World

SUBCOMMAND_TYPES = (1, 2)


class Member:
    def __init__(
        self, world: World, name: str, permissions: Permission = EVERYDAY, *, is_bot: bool = False
    ) -> None:
        self.world, self.name, self.permissions, self.is_bot = world, name, permissions, is_bot
        self.id = world.new_id()
        self.locale = "en-GB"
        world.members[self.id] = self

    def __repr__(self) -> str:
        return f"<Member {self.name}>"

    def command(self, channel: Channel, words: str, /, **options: object) -> Interaction:
        """Use a slash command such as "aces start". As in a client, the bot must have registered it."""
        names, own = words.split(), self.world.server_commands.get(channel.guild.id, [])
        registered = spec = _find(own + self.world.commands, names[0])
        data = {"id": registered["id"], "name": names[0], "type": 1, "options": []}
        if registered in own:
            data["guild_id"] = str(channel.guild.id)
        given = data["options"]
        for name in names[1:]:
            spec = _find(spec.get("options", []), name)
            given.append({"name": name, "type": spec["type"], "options": []})
            given = given[0]["options"]
        if any(option["type"] in SUBCOMMAND_TYPES for option in spec.get("options", [])):
            raise LookupError(f"/{words} needs a subcommand")
        for name, value in options.items():
            given.append(_filled(_find(spec.get("options", []), name), value))
        if resolved := self._resolved(options.values(), channel.guild):
            data["resolved"] = resolved
        return Interaction(self, channel, COMMAND, data).send()

    def press(self, message: Message, label: str) -> Interaction:
        custom_id = message.button(label)
        if custom_id is None:
            raise LookupError(f"no {label} button on {message}")
        return self.press_id(message, custom_id)

    def press_id(self, message: Message, custom_id: str) -> Interaction:
        """Press a button that the message may no longer have, as from a screen that lags."""
        data = {"component_type": BUTTON, "custom_id": custom_id}
        return Interaction(self, message.channel, COMPONENT, data, message).send()

    def choose(self, message: Message, label: str) -> Interaction:
        """Choose the option with this label, in the first menu that has one."""
        for menu in message.menus:
            for option in menu["options"]:
                if option["label"] == label:
                    return self.choose_id(message, menu["custom_id"], option["value"])
        raise LookupError(f"no menu offers {label} on {message}")

    def choose_id(self, message: Message, custom_id: str, *values: str) -> Interaction:
        """Choose from a menu that the message may no longer have. What is chosen already is never sent."""
        data = {"component_type": STRING_SELECT, "custom_id": custom_id, "values": list(values)}
        pick = Interaction(self, message.channel, COMPONENT, data, message)
        if message.picked_by(self).get(custom_id) == data["values"]:
            return pick
        message.picks[self.id, custom_id] = pick
        message.channel.changed()
        return pick.send()

    def react(self, message: Message, emoji: str, *, burst: bool = False) -> None:
        message.set_reaction(self, emoji, True, burst=burst)

    def unreact(self, message: Message, emoji: str, *, burst: bool = False) -> None:
        message.set_reaction(self, emoji, False, burst=burst)

    def say(self, channel: Channel, text: str = "Good luck!") -> Message:
        return channel.post(self, {"content": text}, {})

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "username": f"user{self.id}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.is_bot,
        }

    def member_payload(self, guild: Guild) -> Json:
        held = [str(role.id) for role in guild.roles.values() if self in role.holders]
        return {
            "user": self.payload(),
            "permissions": str(self.permissions.value),
            "joined_at": timestamp(time_of(self.id)),
            "roles": [role["id"] for role in roles_for(self.permissions)] + held,
            "flags": 0,
        }

    def _resolved(self, values: Iterable[object], guild: Guild) -> Json:
        resolved: Json = {}
        for value in values:
            if isinstance(value, Member):
                resolved.setdefault("users", {})[str(value.id)] = value.payload()
                resolved.setdefault("members", {})[str(value.id)] = value.member_payload(guild)
            elif isinstance(value, Channel):
                resolved.setdefault("channels", {})[str(value.id)] = value.resolved_payload(self)
            elif isinstance(value, Role):
                resolved.setdefault("roles", {})[str(value.id)] = value.payload()
        return resolved


def takes_channel(option: Json, channel: Channel) -> bool:
    return not option.get("channel_types") or channel.kind in option["channel_types"]


def _find(specs: list[Json], name: str) -> Json:
    for spec in specs:
        if spec["name"] == name:
            return spec
    raise LookupError(f"{name} is not among {[spec['name'] for spec in specs]}")


def _filled(spec: Json, value: object) -> Json:
    choices = [choice["value"] for choice in spec.get("choices") or []]
    if choices and value not in choices:
        raise LookupError(f"{spec['name']} offers {choices}, not {value!r}")
    if isinstance(value, Channel) and not takes_channel(spec, value):
        raise LookupError(f"{spec['name']} takes channels of type {spec['channel_types']}, not {value.kind}")
    value = str(value.id) if isinstance(value, Member | Channel | Role) else value
    return {"name": spec["name"], "type": spec["type"], "value": value}
