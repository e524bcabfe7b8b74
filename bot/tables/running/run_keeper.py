"""The one way in to a run. Its moves wait for no other run, and take effect only once committed."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from msgspec.structs import replace

from bot import metrics
from bot.errors import Refusal
from bot.store.database import Rejected, StoreError, Unconfirmed
from bot.tables.model.run import AnyRun, Course

MAX_ATTEMPTS = 4
REMEMBERED_INTERACTIONS = 6


class Owner(Protocol):
    """Whatever holds one member's run, such as a race."""

    @property
    def course(self) -> Course: ...

    def require_running(self, now: int) -> None:
        """Refuse unless moves may be made now."""

    def current(self) -> AnyRun:
        """The run as this process knows it, or a Refusal if the member has none to play."""

    async def reload(self) -> bool:
        """Whether what is stored turned out to differ."""

    async def commit(self, before: AnyRun, after: AnyRun) -> None:
        """Store the run, and then take it on."""


async def play(owner: Owner, interaction: int, intent: Callable[[AnyRun], AnyRun], is_shared: bool) -> AnyRun:
    """Apply the intent once, however often its interaction is delivered."""
    for _ in range(MAX_ATTEMPTS):
        try:
            before = owner.current()
            if interaction in before.handled or (after := intent(before)) is before:
                return before
        except Refusal:
            if is_shared and await owner.reload():
                continue
            raise
        handled = (*before.handled, interaction)[-REMEMBERED_INTERACTIONS:]
        after = replace(after, version=before.version + 1, handled=handled)
        if await _commit(owner, before, after):
            return after
    raise StoreError("the run keeps being changed by another process")


async def _commit(owner: Owner, before: AnyRun, after: AnyRun) -> bool:
    """Whether the move is on disk; if not, something else was stored first."""
    try:
        await owner.commit(before, after)
    except Rejected:
        await owner.reload()
        return False
    except StoreError as error:
        metrics.FAILED_SAVES.inc()
        with suppress(StoreError, Refusal):
            if await owner.reload() and owner.current() == after:
                return True  # Only the answer was lost.
        raise Unconfirmed(str(error)) from error
    return True
