"""The permission bits that matter to the bot."""

from dataclasses import dataclass
from enum import Flag

from bot.demo.loopback.protocol import Json


class Permission(Flag):
    MANAGE_GUILD = 1 << 5
    ADD_REACTIONS = 1 << 6
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    MENTION_EVERYONE = 1 << 17
    CONNECT = 1 << 20
    CREATE_PUBLIC_THREADS = 1 << 35
    SEND_MESSAGES_IN_THREADS = 1 << 38


NOTHING = Permission(0)
MODERATION = Permission.MANAGE_GUILD | Permission.MANAGE_MESSAGES | Permission.MENTION_EVERYONE
EVERYDAY = ~MODERATION
"""What the invite link asks for, and what an ordinary member has."""


def roles_for(permissions: Permission) -> list[Json]:
    """Every server has a role for each moderator's permission, with that bit as its id."""
    return [
        {"id": str(granted.value), "name": granted.name, "permissions": str(granted.value)}
        for granted in permissions & MODERATION
    ]


@dataclass(frozen=True, slots=True)
class Overwrite:
    """What one channel gives to one member, and takes away."""

    allowed: Permission = NOTHING
    denied: Permission = NOTHING

    def allowing(self, permissions: Permission) -> "Overwrite":
        return Overwrite(self.allowed | permissions, self.denied & ~permissions)

    def denying(self, permissions: Permission) -> "Overwrite":
        return Overwrite(self.allowed & ~permissions, self.denied | permissions)

    def applied_to(self, permissions: Permission) -> Permission:
        return permissions & ~self.denied | self.allowed

    def payload(self, member_id: int) -> Json:
        bits = {"allow": str(self.allowed.value), "deny": str(self.denied.value)}
        return {"id": str(member_id), "type": 1, **bits}
