"""Closing an evening or a season. Each closing is stored with the podium that it owes."""

from collections.abc import Awaitable
from functools import partial

from bot.chat.commands.serving import ask_first, confirmed, report
from bot.chat.inbound.call import Call
from bot.chat.pages.buttons import button_id
from bot.chat.pages.podium import all_awards, season_name
from bot.chat.publishing.podium import PodiumDelivery
from bot.chat.transport import messages
from bot.chat.transport.permissions import may_post
from bot.errors import Refusal
from bot.history import periods, podiums
from bot.history.evenings import closable
from bot.store.owed import Debt
from bot.store.results import evenings, seasons
from bot.store.results.evenings import Evening
from bot.text import later, say

PLAY_WENT_ON = later("Play has gone on since you asked, so nothing was closed. Use `/evening end` again.")


async def ask_to_end(call: Call) -> None:
    _, last_match = await _closable(call)
    question = say(
        "**End the evening?** I post its podium for everyone, and the next match begins a new one."
    )
    await ask_first(call, question, button_id("close", last_match))


async def confirm_end(call: Call, asked_after: int, details: list[str]) -> None:
    evening, last_match = await _closable(call)
    if last_match != asked_after:
        raise Refusal(say(PLAY_WENT_ON))
    podium = Debt(call.interaction.id, call.guild, call.channel, evening.id, "evening")
    closing = evenings.close(call.database, evening, podium, call.member, call.player.name)
    if not await _owe(call, podium, closing):
        await _closable(call)  # It says what has happened meanwhile.
        raise Refusal(say(PLAY_WENT_ON))
    await confirmed(call, say("The evening is closed."))


async def _closable(call: Call) -> tuple[Evening, int]:
    """The evening, and the id of its last match."""
    evening = await closable(
        call.database, await call.evening(), call.resources.clock(), call.member, call.is_moderator
    )
    _require_posting(call)
    return evening, (await evenings.matches_of(call.database, evening))[-1].id


async def show_awards(call: Call, last_match: int, details: list[str]) -> None:
    """Private, as anyone may press it."""
    await call.reply.send(
        await report(call, partial(_awards, call, last_match)), replacing=True, slot="awards"
    )


async def _awards(call: Call, last_match: int) -> messages.Message:
    if (evening := await evenings.of_match(call.database, call.guild, last_match)) is None:
        raise Refusal(say("I no longer have that evening."))
    return messages.card(all_awards(await podiums.of_evening(call.database, evening)), messages.AMBER)


async def ask_for_season(call: Call, typed: str) -> None:
    running = await seasons.running(call.database, call.guild)
    following = periods.season_after(running, typed, call.resources.clock())
    _require_posting(call)
    question = say(
        "**Close the running season, {running}, and begin {name}?** I post its podium here, and "
        "the season's standings start again from nothing. This cannot be undone.",
        running=season_name(running),
        name=season_name(following),
    )
    await ask_first(call, question, button_id("season", running.number, following.name or ""))


async def confirm_season(call: Call, number: int, typed: str) -> None:
    stale = Refusal(say("That season is closed already. `/standings period: season` shows the running one."))
    if (running := await seasons.running(call.database, call.guild)).number != number:
        raise stale
    following = periods.season_after(running, typed, call.resources.clock())
    _require_posting(call)
    podium = Debt(call.interaction.id, call.guild, call.channel, number, "season")
    if not await _owe(call, podium, seasons.begin_next(call.database, following, podium)):
        raise stale
    await confirmed(call, say("The season is closed, and **{name}** has begun.", name=season_name(following)))


def _require_posting(call: Call) -> None:
    if not may_post(call.interaction):
        raise Refusal(say("I can't post the podium here, so nothing was closed. I need **Send Messages**."))


async def _owe(call: Call, podium: Debt, closing: Awaitable[bool]) -> bool:
    may_attach = call.interaction.app_permissions.attach_files
    delivery = PodiumDelivery(call.resources, podium, is_new=True, with_picture=may_attach)
    return await call.debts.incur(podium, closing, delivery)
