"""One interaction from start to finish: let in, served, and answered whatever happens."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any

import discord

from bot import metrics
from bot.chat.inbound.allowances import Allowances
from bot.chat.inbound.call import Call, Handler, ServedElsewhere, language_in
from bot.chat.inbound.slips import Slips
from bot.chat.publishing.debts import Debts
from bot.chat.publishing.nights import Nights
from bot.chat.publishing.resources import Resources
from bot.chat.transport.failures import CallFailed
from bot.chat.transport.recent import Recent
from bot.chat.transport.reply import Reply
from bot.chat.transport.snowflakes import made_at
from bot.daily.dailies import Dailies
from bot.errors import Refusal
from bot.store.database import StoreError, Unconfirmed
from bot.tables.running.service import TableService
from bot.text import language_for, later, say, speaking
from bot.timing import elapsed

log = logging.getLogger(__name__)

NO_DATABASE = later("I can't reach my database just now. Try again in a moment.")
UNCONFIRMED = later(
    "My database didn't answer, so I don't know yet whether that counted. "
    "The board will show: if it hasn't changed in a moment, try again."
)


class Dispatcher:
    """Where every press and command comes in."""

    def __init__(
        self, service: TableService, resources: Resources, debts: Debts, dailies: Dailies, nights: Nights
    ) -> None:
        self._service, self._resources, self._debts, self._dailies = service, resources, debts, dailies
        self._nights = nights
        self._seen = Recent(4096, lambda: True)
        self._allowances = Allowances(elapsed)
        self.slips = Slips()
        self._serving: set[asyncio.Task[None]] = set()
        self._closed = False

    async def close(self, grace_seconds: float) -> None:
        """Finish what has come in, and leave the rest to whichever process comes next."""
        self._closed = True
        if self._serving:
            await asyncio.wait(self._serving, timeout=grace_seconds)

    def lets_in(self, member: int) -> bool:
        return not self._closed and self._allowances.take(member)

    async def serve(
        self, interaction: discord.Interaction, handler: Handler, *, public: bool = False
    ) -> None:
        """`public` is for a command whose reply everyone sees, which must be known if it is deferred."""
        if self._closed or interaction.id in self._seen:
            return
        self._seen.add(interaction.id)
        self._resources.clock.hear(interaction.id)
        began = time.perf_counter()
        server_language = language_in(self._resources, interaction)
        language = (language_for(interaction.locale.value) or server_language).beside(server_language)
        inbox = self._resources.private_messages.of(interaction.channel_id or 0, interaction.user.id)
        reply = Reply(interaction, public, inbox, language)
        task = asyncio.current_task()
        assert task
        self._serving.add(task)
        try:
            with speaking(language):
                trouble = await self._run(interaction, reply, handler)
            if trouble:
                with suppress(CallFailed):
                    await reply.tell(trouble, replacing=True)
            await reply.finish()
        finally:
            self._serving.discard(task)
        metrics.ANSWER_SECONDS.observe(time.perf_counter() - began)

    async def _run(self, interaction: discord.Interaction, reply: Reply, handler: Handler) -> str | None:
        """What the member must be told, if the handler did not get through."""
        guild, channel, member = interaction.guild_id, interaction.channel_id, interaction.user.id
        try:
            if guild is None or channel is None:
                raise Refusal(say("Dice Night is played in servers. Try me in one of its channels."))
            data: Any = interaction.data
            if reply.is_press and self.slips.is_slip(channel, member, data["custom_id"], made_at(reply.id)):
                return None
            if not self.lets_in(member):
                raise Refusal(
                    say("That's a lot at once, so this one did nothing. Wait a second and try again.")
                )
            call = Call(
                interaction,
                reply,
                self._allowances,
                self._service,
                self._resources,
                self._debts,
                self._dailies,
                self._nights,
                guild,
                channel,
            )
            await handler(call)
            if call.made_a_move:
                self._allowances.give_back(member)
        except ServedElsewhere:
            reply.stand_down()
        except Refusal as refusal:
            metrics.REFUSALS.inc()
            return str(refusal)
        except StoreError as error:
            log.warning("The database failed: %s", error)
            return say(UNCONFIRMED if isinstance(error, Unconfirmed) else NO_DATABASE)
        except CallFailed as failure:
            log.warning("An answer did not get through: %s", failure)
            return say("Discord didn't take my answer. Please try again.") if reply.is_owed else None
        except Exception:
            log.exception("Serving an interaction failed")
            return say("Something went wrong on my side, and it has been logged. Please try again.")
        return None
