"""Seeing an erasure through, and telling whoever asked how far it has come."""

from bot.chat.commands.serving import confirmed
from bot.chat.inbound.call import Call
from bot.chat.publishing.resources import Resources
from bot.daily.dailies import Dailies
from bot.errors import Refusal
from bot.history import erasure
from bot.store.database import StoreError
from bot.store.members import erasures
from bot.store.owed import Debt
from bot.tables.running.service import TableService
from bot.text import later, say

MESSAGES_STAY = later("Messages that I have already posted stay; a moderator can delete them.")


class Erasing:
    """The work for one erasure's debt."""

    def __init__(self, service: TableService, resources: Resources, dailies: Dailies, debt: Debt) -> None:
        self._service, self._resources, self._dailies, self._debt = service, resources, dailies, debt
        self.is_erased = False

    async def __call__(self) -> None:
        database = self._service.database
        if not self.is_erased:
            await erasure.erase(self._service, self._debt)
            await self._resources.languages.load(database, self._service.shards)
            await self._resources.pings.load()
            await self._dailies.note_erasure()
            self.is_erased = True
        await database.shed_deleted_data()


def with_caveat(words: str) -> str:
    return f"{words} {say(MESSAGES_STAY)}"


async def erase(call: Call, debt: Debt, done: str) -> None:
    work = Erasing(call.service, call.resources, call.dailies, debt)
    with call.allowances.reporting(call.member):
        try:
            await call.debts.incur(debt, erasures.owe(call.database, debt), work, wait=True)
        except StoreError:
            raise Refusal(
                say("My database didn't answer, so the erasure may not have begun. Confirm again.")
            ) from None
    begun = say("The erasure has begun, but was held up. I'll finish it by myself as soon as I can.")
    await confirmed(call, with_caveat(done if work.is_erased else begun))
