"""Each member's latest private messages, so that a new one can take an old one's place."""

from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple

from bot.chat.transport.failures import CallFailed
from bot.chat.transport.recent import Recent
from bot.chat.transport.rest import TOKEN_LIFE, InteractionToken
from bot.chat.transport.snowflakes import made_at

REMEMBERED = 4096


class Sent(NamedTuple):
    interaction_id: int
    interaction: InteractionToken
    follow_up: int | None  # The message's id, unless it is the interaction's first answer.


class PrivateMessages:
    def __init__(self) -> None:
        self._latest: Recent[dict[str, Sent]] = Recent(REMEMBERED, dict)

    async def replace(self, reader: Hashable, slot: str, sent: Sent) -> None:
        """Delete the slot's older message. Its reader may have dismissed it, so a failure means nothing."""
        slots = self._latest[reader]
        other, slots[slot] = slots.get(slot), sent
        if other is None:
            return
        if other.interaction_id > sent.interaction_id:  # The two answers crossed.
            other, slots[slot] = sent, other
        if made_at(sent.interaction_id) - made_at(other.interaction_id) < TOKEN_LIFE:
            with suppress(CallFailed):
                await other.interaction.delete(other.follow_up)
