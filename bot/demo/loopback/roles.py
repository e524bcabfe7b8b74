"""A server's named roles, which grant nothing and are there to be mentioned."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.demo.loopback.permissions import NOTHING, Permission
from bot.demo.loopback.protocol import Json

if TYPE_CHECKING:
    from bot.demo.loopback.people import Member


@dataclass(eq=False)
class Role:
    id: int
    name: str
    mentionable: bool = False
    holders: list[Member] = field(default_factory=list)
    permissions: Permission = NOTHING  # Only @everyone has any.

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "permissions": str(self.permissions.value),
            "mentionable": self.mentionable,
            "position": 0 if self.permissions else 1,
            "color": 0,
            "colors": {"primary_color": 0, "secondary_color": None, "tertiary_color": None},
            "hoist": False,
            "managed": False,
            "icon": None,
            "unicode_emoji": None,
            "flags": 0,
        }
