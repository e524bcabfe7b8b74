"""What a member's reaction does at a table."""

from contextlib import suppress

from bot.chat.inbound.gateway import Gateway
from bot.errors import Refusal
from bot.store.database import StoreError
from bot.tables.model.table import AnyTable
from bot.tables.running.runner import Runner
from bot.tables.steps import match


async def react(runner: Runner, gateway: Gateway, member: int, message: int, emoji: str, added: bool) -> None:
    """A reaction names no decision and has no time, so it is taken for the throw that stood when it came."""
    step, heard = runner.table.step, gateway.latest_interaction(runner.table.guild)

    def intent(table: AnyTable, now: int) -> AnyTable:
        # If the table holds a press that had yet to come here, this process lags behind another.
        is_late = table.step != step or max(table.handled, default=0) > heard
        if is_late or emoji not in table.reactions:
            return table
        return match.react(table, now, player=member, message=message, emoji=emoji, added=added)

    with suppress(Refusal, StoreError):  # A reaction has no answer; the board shows what counted.
        await runner.press(None, member, intent)
