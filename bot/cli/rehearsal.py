"""`dicenight doctor --channel ID`: every kind of page is posted, edited and reacted to, then deleted."""

from collections.abc import Awaitable
from contextlib import AsyncExitStack

import discord
from discord.http import Route

from bot.chat.pages.samples import Sample, sample_of
from bot.chat.pages.table import Recap, draw, nonce_of, tag_of
from bot.chat.publishing.emoji import DiceEmoji
from bot.chat.transport import messages, permissions
from bot.chat.transport.failures import CALL_ERRORS, CallFailed, Cause, failure_from
from bot.chat.transport.rest import Channels
from bot.cli.explain import in_discords_words
from bot.cli.report import Report
from bot.errors import SetupError
from bot.games.catalog import GAMES
from bot.tables.table import AnyTable

_TO_POST = "Send Messages (in a thread, Send Messages in Threads; in a voice channel, also Connect)"
_TO_REACT = "Add Reactions and Read Message History"
_NO_TABLE = ("private", "group", "category", "forum", "media")


class Rehearsal:
    def __init__(self, client: discord.Client, channel: int, report: Report) -> None:
        self._client, self._channel, self._report = client, channel, report
        self._channels, self._emoji = Channels(client), DiceEmoji()
        self._posted: dict[int, str] = {}
        self._in_doubt: list[tuple[int | None, str]] = []  # The tag and page of each unanswered post.

    async def run(self, stack: AsyncExitStack) -> None:
        """The stack deletes what was posted, however this ends."""
        guild = await self._find_server()
        await self._step("Dice pictures", self._emoji.upload_missing(self._client))
        stack.push_async_callback(self._clean_up)
        began = discord.utils.utcnow()
        first_id, now = discord.utils.time_snowflake(began), round(began.timestamp() * 1000)
        for id, game in enumerate(GAMES.values(), first_id):
            await self._show(game.title, sample_of(game, id, guild, self._channel, now))

    async def _find_server(self) -> int:
        route = Route("GET", "/channels/{channel_id}", channel_id=self._channel)
        try:
            channel = await self._client.http.request(route)
        except CALL_ERRORS as error:
            failure = failure_from(error)
            assert self._client.application_id
            link = permissions.invite_link(self._client.application_id)
            advice = {
                Cause.CHANNEL_GONE: " Copy the channel's own ID: in Developer Mode, Copy Channel ID.",
                Cause.BLOCKED: " Either the bot lacks View Channel there, or the app is in that server "
                "without its bot user, which this link adds: " + link,
            }
            raise SetupError(
                f"Channel {self._channel}: {_described(failure)}{advice.get(failure.cause, '')}"
            ) from None
        if channel.get("type") in [discord.ChannelType[kind].value for kind in _NO_TABLE]:
            raise SetupError(f"Channel {self._channel} cannot hold a table. Name a server's text channel.")
        self._report.ok(f"Channel {self._channel}: {channel.get('name')!r}")
        return int(channel.get("guild_id", 0))

    async def _show(self, title: str, sample: Sample) -> None:
        if lobby := await self._post(f"{title} lobby", sample.lobby):
            await self._edit(lobby, sample.heading)
        if board := await self._post(f"{title} board", sample.board):
            await self._edit(board, sample.next_board)
            if reactions := list(sample.board.game.reactions):
                await self._step(f"{title} board: react", self._react(board, reactions), _TO_REACT)
        if sample.result:
            await self._post(f"{title} result", sample.result, nonce_suffix="r")
        await self._post(f"{title} ending with its picture", sample.ending, sample.recap, nonce_suffix="e")

    async def _post(
        self, page: str, table: AnyTable, recap: Recap | None = None, nonce_suffix: str = ""
    ) -> int | None:
        """A result or an ending may share its board's nonce, so it needs a suffix to be its own message."""
        message = draw(table, self._emoji.pictures, recap=recap).flagged(messages.SILENT)
        posted = None

        async def post() -> None:
            nonlocal posted
            self._in_doubt.append((tag_of(table), page))
            try:
                posted = await self._channels.post(self._channel, message, nonce_of(table) + nonce_suffix)
            except CallFailed as failure:
                if failure.cause is not Cause.PASSING:
                    self._in_doubt.pop()
                raise
            self._in_doubt.pop()
            self._posted[posted] = page

        await self._step(f"{page}: post", post(), f"Attach Files and {_TO_POST}" if recap else _TO_POST)
        return posted

    async def _edit(self, message: int, table: AnyTable) -> None:
        edit = self._channels.edit(self._channel, message, draw(table, self._emoji.pictures))
        await self._step(f"{self._posted[message]}: edit", edit)

    async def _react(self, message: int, reactions: list[str]) -> None:
        for emoji in reactions:
            await self._channels.react(self._channel, message, emoji)

    async def _clean_up(self) -> None:
        """All is deleted before anything is printed, as it may be the console that failed."""
        search = await _attempt(self._find_lost()) if self._in_doubt else None
        outcomes = {message: await self._delete(message) for message in self._posted}
        if search:
            self._report.fail(f"Look for posts that may have arrived: {_described(search)}")
        for message, failure in outcomes.items():
            if failure:
                left = f"Delete message {message} by hand."
                self._report.fail(f"{self._posted[message]}: delete: {_described(failure)} {left}")
            else:
                self._report.ok(f"{self._posted[message]}: delete")

    async def _find_lost(self) -> None:
        pages = dict(self._in_doubt)
        for message in await self._channels.own_recent(self._channel):
            if page := pages.get(messages.tag_on(message)):
                self._posted.setdefault(int(message["id"]), page)

    async def _delete(self, message: int) -> CallFailed | None:
        failure = await _attempt(self._channels.delete(self._channel, message))
        if failure and failure.cause is Cause.PASSING:
            failure = await _attempt(self._channels.delete(self._channel, message))
        return None if failure and failure.cause is Cause.MESSAGE_GONE else failure

    async def _step(self, name: str, call: Awaitable[None], needs: str = "") -> None:
        if failure := await _attempt(call):
            advice = f" The bot needs {needs}." if needs and failure.cause is Cause.BLOCKED else ""
            self._report.fail(f"{name}: {_described(failure)}{advice}")
        else:
            self._report.ok(name)


async def _attempt(call: Awaitable[None]) -> CallFailed | None:
    try:
        await call
    except CallFailed as failure:
        return failure
    except CALL_ERRORS as error:
        return failure_from(error)
    return None


def _described(failure: CallFailed) -> str:
    if not failure.status:
        return f"Discord did not answer: {failure}."
    return f"{in_discords_words(failure.status, failure.code, failure.words).rstrip('.')}."
