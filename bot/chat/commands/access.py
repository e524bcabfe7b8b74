"""Who may see a match or an evening, and who may correct a match.

Either is for those who can view its channel, played in it, or have Manage Server. Totals count it for all.
"""

import asyncio
from itertools import compress

import discord

from bot.chat.inbound.call import Call
from bot.chat.transport.directory import Directory
from bot.errors import Refusal
from bot.store.results import evenings
from bot.store.results.evenings import Evening, Played
from bot.store.results.matches import PastMatch
from bot.text import say


class Access:
    """That of one interaction's member. Make it anew each time, as a button outlasts a permission."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self._directory = Directory(call.interaction, call.resources.pacer, call.resources.tasks)
        granted = call.interaction.permissions
        self._manages_server = granted.manage_guild or granted.administrator

    @property
    def is_unsure(self) -> bool:
        """Whether something was withheld only because Discord did not say in time."""
        return self._directory.is_unsure

    async def require_match(self, past: PastMatch) -> None:
        played = any(seat.player_id == self._call.member for seat in past.seats)
        if not (played or await self._sees(past.match.channel_id)):
            raise self._refusal(
                say("That match is only for its players, those who can view its channel, and Manage Server.")
            )

    async def require_evening(self, evening: Evening) -> list[Played]:
        """Gives those of its matches that they may see."""
        seating = None if await self._sees(evening.channel_id) else self._call.member
        if played := await evenings.matches_of(self._call.database, evening, seating):
            return played
        raise self._refusal(
            say("That evening is only for its players, those who can view its channel, and Manage Server.")
        )

    async def among(self, held: list[Evening]) -> list[Evening]:
        """Those that they may see. Only so many channels are asked about, so put the likeliest first."""
        if self._manages_server:
            return held
        channels = list(dict.fromkeys(each.channel_id for each in held))
        seen = set(compress(channels, await asyncio.gather(*map(self._sees, channels))))
        theirs = await evenings.seating(self._call.database, self._call.guild, self._call.member)
        return [each for each in held if each.channel_id in seen or each.id in theirs]

    async def require_correcting(self, past: PastMatch) -> None:
        if not (self._manages_server or (await self._granted(past.match.channel_id)).manage_messages):
            raise self._refusal(
                say(
                    "To void or restore a match takes **Manage Messages** in the channel where it was "
                    "played, or **Manage Server**."
                )
            )

    async def _sees(self, channel: int) -> bool:
        return self._manages_server or (await self._granted(channel)).view_channel

    async def _granted(self, channel: int) -> discord.Permissions:
        interaction = self._call.interaction
        if channel == self._call.channel:
            return interaction.permissions
        assert isinstance(interaction.user, discord.Member)
        place = await self._directory.place(channel)
        return await self._directory.granted(interaction.user, place) if place else discord.Permissions.none()

    def _refusal(self, rule: str) -> Refusal:
        if self.is_unsure:
            return Refusal(
                say("Discord didn't tell me what you may do in that channel. Try again in a moment.")
            )
        return Refusal(rule)
