"""Closing an evening or a season. Each closing is stored with the podium that it owes."""

from collections.abc import Awaitable
from functools import partial
from typing import Any

from bot.chat.commands.serving import ask_first, confirmed, report
from bot.chat.inbound.call import Call
from bot.chat.pages.buttons import button_id
from bot.chat.pages.podium import all_awards, season_name
from bot.chat.transport import messages
from bot.chat.transport.permissions import require_posting
from bot.errors import Refusal
from bot.history import podiums
from bot.store.announcements import Announcement
from bot.store.database import StoreError
from bot.store.live.writer import EVENING_GAP_MS
from bot.store.results import evenings, seasons, standings
from bot.store.results.evenings import Key, Latest
from bot.store.results.seasons import Season
from bot.tables.model import names
from bot.text import later, say

CLOSED_ALREADY = later("This evening is closed already. The next match begins a new one.")
PLAY_WENT_ON = later("Play has gone on since you asked, so nothing was closed. Use `/evening end` again.")


async def ask_to_end(call: Call) -> None:
    latest = await _closable(call)
    question = say(
        "**End the evening?** I post its podium for everyone, and the next match begins a new one."
    )
    await ask_first(call, question, button_id("close", latest.match_id))


async def confirm_end(call: Call, last_match: int, details: list[str]) -> None:
    if (latest := await _closable(call)).match_id != last_match:
        raise Refusal(say(PLAY_WENT_ON))
    podium = Announcement(call.interaction.id, call.guild, call.channel, latest.began_at, "evening")
    if not await _announce(
        call, podium, evenings.close(call.database, latest, podium, call.member, call.player.name)
    ):
        await _closable(call)  # It says what has happened meanwhile.
        raise Refusal(say(PLAY_WENT_ON))
    await confirmed(call, say("The evening is closed."))


async def _closable(call: Call) -> Latest:
    runner = await call.service.find_open(call.channel)
    latest = await evenings.latest(call.database, call.channel)
    if (runner and runner.table.is_contest) or (latest and latest.is_playing):
        raise Refusal(say("A match is still running here. Finish it, or stop it with `/table end`, first."))
    if latest is None:
        raise Refusal(say("No match has been played in this channel, so there is no evening to end."))
    if latest.is_closed:
        raise Refusal(say(CLOSED_ALREADY))
    if call.resources.clock() - latest.ended_at >= EVENING_GAP_MS:
        raise Refusal(say("The last evening here closed by itself. `/evening history` has its champion."))
    evening = Key(call.channel, latest.began_at)
    if not (call.is_moderator or await evenings.played_in(call.database, call.guild, evening, call.member)):
        raise Refusal(say("Only someone who played this evening, or a moderator, can end it."))
    _require_posting(call)
    return latest


async def show_awards(call: Call, last_match: int, details: list[str]) -> None:
    """Private, as anyone may press it."""
    await call.reply.send(
        await report(call, partial(_awards, call, last_match)), replacing=True, slot="awards"
    )


async def _awards(call: Call, last_match: int) -> messages.Message:
    evening = await standings.evening_of(call.database, call.channel, last_match)
    podium = evening and await podiums.of_evening(
        call.database, call.guild, Key(call.channel, evening.began_at)
    )
    if not podium:
        raise Refusal(say("I no longer have that evening."))
    return messages.card(all_awards(podium), messages.AMBER)


async def ask_for_season(call: Call, typed: str) -> None:
    running = await seasons.running(call.database, call.guild)
    name = _season_name(typed, running)
    _require_posting(call)
    question = say(
        "**Close the running season, {running}, and begin {name}?** I post its podium here, and "
        "the season's standings start again from nothing. This cannot be undone.",
        running=season_name(running),
        name=names.escape(name),
    )
    await ask_first(call, question, button_id("season", running.number, name))


async def confirm_season(call: Call, number: int, typed: str) -> None:
    stale = Refusal(say("That season is closed already. `/standings period: season` shows the running one."))
    if (running := await seasons.running(call.database, call.guild)).number != number:
        raise stale
    name, now = _season_name(typed, running), max(call.resources.clock(), running.began_at) + 1
    _require_posting(call)
    podium = Announcement(call.interaction.id, call.guild, call.channel, number, "season")
    if not await _announce(call, podium, seasons.begin_next(call.database, podium, name, now)):
        raise stale
    await confirmed(call, say("The season is closed, and **{name}** has begun.", name=names.escape(name)))


def _season_name(typed: str, running: Season) -> str:
    if len(typed) > names.MAX_LENGTH:
        raise Refusal(say("A season's name has at most {most} characters.", most=names.MAX_LENGTH))
    if not names.is_visible(typed):
        raise Refusal(say("A season's name needs at least one character that can be seen."))
    if (name := names.clean(typed)) == running.name:
        raise Refusal(say("The running season has that name already. Give the next one another."))
    return name


def _require_posting(call: Call) -> None:
    try:
        require_posting(call.interaction)
    except Refusal:
        raise Refusal(
            say("I can't post the podium here, so nothing was closed. I need **Send Messages**.")
        ) from None


async def _announce(call: Call, podium: Announcement, closing: Awaitable[bool]) -> bool:
    client: Any = call.interaction.client
    try:
        is_closed = await closing
    except StoreError:
        client.announcer.look()  # The commit may have gone through.
        raise
    if is_closed:
        client.announcer.deliver(
            podium, is_new=True, with_picture=call.interaction.app_permissions.attach_files
        )
    return is_closed
