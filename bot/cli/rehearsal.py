"""`dicenight doctor --channel ID`: every kind of page is posted, edited and reacted to, then deleted."""

from collections.abc import Iterable
from contextlib import AsyncExitStack
from functools import partial

import discord
from discord.http import Route

from bot.chat.pages.samples import Sample, sample_of
from bot.chat.pages.table import Recap, draw, nonce_of, tag_of
from bot.chat.publishing.emoji import DiceEmoji
from bot.chat.transport import messages, permissions
from bot.chat.transport.failures import CALL_ERRORS, CallFailed, Cause, failure_from
from bot.chat.transport.rest import Channels
from bot.cli.blocks import block_advice
from bot.cli.explain import in_discords_words
from bot.cli.patience import Call, Patience
from bot.cli.report import Report
from bot.errors import SetupError
from bot.games.catalog import GAMES
from bot.tables.model.table import AnyTable

PATIENCE_SECONDS = 60
_TO_POST = "Send Messages (in a thread, Send Messages in Threads; in a voice channel, also Connect)"
_TO_REACT = "Add Reactions and Read Message History"
_NO_TABLE = ("private", "group", "category", "forum", "media")


class Rehearsal:
    def __init__(self, client: discord.Client, channel: int, report: Report) -> None:
        self._client, self._channel, self._report = client, channel, report
        self._channels, self._emoji = Channels(client), DiceEmoji()
        # Apart, so that a limit on reactions cannot use up the time for deleting.
        self._showing, self._tidying = Patience(PATIENCE_SECONDS), Patience(PATIENCE_SECONDS)
        self._posted: dict[int, str] = {}
        self._in_doubt: list[tuple[int | None, str]] = []  # The tag and page of each unanswered post.

    async def run(self, stack: AsyncExitStack) -> None:
        """The stack deletes what was posted, however this ends."""
        guild = await self._find_server()
        if await self._step("Dice pictures", partial(self._emoji.upload_missing, self._client)):
            self._report.ok("Dice pictures")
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
        failures = self._report.failures
        if lobby := await self._post(f"{title} lobby", sample.lobby):
            await self._edit(lobby, sample.heading)
        if board := await self._post(f"{title} board", sample.board):
            await self._edit(board, sample.next_board)
            await self._react(board, sample.board.game.reactions)
        if sample.result:
            await self._post(f"{title} result", sample.result, nonce_suffix="r")
        await self._post(f"{title} ending with its picture", sample.ending, sample.recap, nonce_suffix="e")
        await self._delete_posted()
        if self._report.failures == failures:
            self._report.ok(f"{title}: each kind of page was shown, and deleted again")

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
                if not failure.may_take_effect:
                    self._in_doubt.pop()
                raise
            self._in_doubt.pop()
            self._posted[posted] = page

        await self._step(f"{page}: post", post, f"Attach Files and {_TO_POST}" if recap else _TO_POST)
        return posted

    async def _edit(self, message: int, table: AnyTable) -> None:
        edit = partial(self._channels.edit, self._channel, message, draw(table, self._emoji.pictures))
        await self._step(f"{self._posted[message]}: edit", edit)

    async def _react(self, message: int, reactions: Iterable[str]) -> None:
        for emoji in reactions:
            react = partial(self._channels.react, self._channel, message, emoji)
            if not await self._step(f"{self._posted[message]}: react", react, _TO_REACT):
                return

    async def _clean_up(self) -> None:
        search = await self._tidying.attempt(self._find_lost) if self._in_doubt else None
        await self._delete_posted()
        if search:
            self._report.fail(f"Look for posts that may have arrived: {_described(search)}")

    async def _find_lost(self) -> None:
        pages = dict(self._in_doubt)
        for message in await self._channels.own_recent(self._channel):
            if page := pages.get(messages.tag_on(message)):
                self._posted.setdefault(int(message["id"]), page)

    async def _delete_posted(self) -> None:
        """All is deleted before anything is printed, as it may be the console that failed."""
        outcomes = [(message, page, await self._delete(message)) for message, page in self._posted.items()]
        self._posted.clear()
        for message, page, failure in outcomes:
            if failure:
                self._report.fail(f"{page}: delete: {_described(failure)} Delete message {message} by hand.")

    async def _delete(self, message: int) -> CallFailed | None:
        delete = partial(self._channels.delete, self._channel, message)
        failure = await self._tidying.attempt(delete)
        if failure and failure.may_take_effect:
            failure = await self._tidying.attempt(delete)
        return None if failure and failure.cause is Cause.MESSAGE_GONE else failure

    async def _step(self, name: str, call: Call, needs: str = "") -> bool:
        """Whether it worked. Only a failure is reported."""
        if failure := await self._showing.attempt(call):
            advice = f" The bot needs {needs}." if needs and failure.cause is Cause.BLOCKED else ""
            self._report.fail(f"{name}: {_described(failure)}{advice}")
        return not failure


def _described(failure: CallFailed) -> str:
    if not failure.status:
        return f"Discord did not answer: {failure}."
    if failure.cause is Cause.BANNED and "Cloudflare" in str(failure):
        return block_advice(failure.retry_after // 1000)
    return f"{in_discords_words(failure.status, failure.code, failure.words).rstrip('.')}."
