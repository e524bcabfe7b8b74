"""Members, and what they can do in a Discord client."""

from .interactions import COMMAND, COMPONENT, Interaction
from .permissions import EVERYDAY
from .snowflakes import time_of, timestamp

SUBCOMMAND_TYPES = (1, 2)


class Member:
    def __init__(self, world, name, permissions=EVERYDAY, *, is_bot=False):
        self.world, self.name, self.permissions, self.is_bot = world, name, permissions, is_bot
        self.id = world.new_id()

    def __repr__(self):
        return f"<Member {self.name}>"

    def command(self, channel, words, **options):
        """Use a slash command such as "aces start". As in a client, the bot must have registered it."""
        names = words.split()
        registered = spec = _find(self.world.commands, names[0])
        data = {"id": registered["id"], "name": names[0], "type": 1, "options": []}
        given = data["options"]
        for name in names[1:]:
            spec = _find(spec.get("options", []), name)
            given.append({"name": name, "type": spec["type"], "options": []})
            given = given[0]["options"]
        if any(option["type"] in SUBCOMMAND_TYPES for option in spec.get("options", [])):
            raise LookupError(f"/{words} needs a subcommand")
        for name, value in options.items():
            given.append(_filled(_find(spec.get("options", []), name), value))
        if members := [value for value in options.values() if isinstance(value, Member)]:
            data["resolved"] = {
                "users": {str(member.id): member.payload() for member in members},
                "members": {str(member.id): member.member_payload() for member in members},
            }
        return Interaction(self, channel, COMMAND, data).send()

    def press(self, message, label):
        custom_id = message.button(label)
        if custom_id is None:
            raise LookupError(f"no {label} button on {message}")
        return self.press_id(message, custom_id)

    def press_id(self, message, custom_id):
        """Press a button that the message may no longer have, as from a screen that lags."""
        data = {"component_type": 2, "custom_id": custom_id}
        return Interaction(self, message.channel, COMPONENT, data, message).send()

    def react(self, message, emoji):
        message.set_reaction(self, emoji, True)

    def unreact(self, message, emoji):
        message.set_reaction(self, emoji, False)

    def say(self, channel, text="Good luck!"):
        return channel.post(self, {"content": text}, {})

    def payload(self):
        return {
            "id": str(self.id),
            "username": f"user{self.id}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.is_bot,
        }

    def member_payload(self):
        return {
            "user": self.payload(),
            "permissions": str(self.permissions.value),
            "joined_at": timestamp(time_of(self.id)),
            "roles": [],
            "flags": 0,
        }


def _find(specs, name):
    for spec in specs:
        if spec["name"] == name:
            return spec
    raise LookupError(f"{name} is not among {[spec['name'] for spec in specs]}")


def _filled(spec, value):
    choices = [choice["value"] for choice in spec.get("choices") or []]
    if choices and value not in choices:
        raise LookupError(f"{spec['name']} offers {choices}, not {value!r}")
    value = str(value.id) if isinstance(value, Member) else value
    return {"name": spec["name"], "type": spec["type"], "value": value}
