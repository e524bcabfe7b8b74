"""A simulated server with the bot in it, kept running in real time.

SimCord is made for tests: its clock stands still, and its preview shows only what it is told to.
The private hooks that change this are all in this file, and are why SimCord's version is pinned.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from typing import Any

import discord
import simcord
from simcord.preview import Preview

from bot.chat.client import DiceNight
from bot.chat.publishing.emoji import picture_of
from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.migrate import migrate

MEMBERS = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay")
WELCOME = (
    "Welcome to the demo! You are Ana.\n"
    "1. Type `/aces start` or `/pokerdice start` below, pick it from the list, and send it with the arrow.\n"
    "2. Press **Add computer**, then **Start**.\n"
    "To play as one of us too, change **Viewing as** at the top."
)
TICK_SECONDS = 0.1


def _seconds_behind(env: simcord.Env) -> float:
    return max(time.time() - env.now().timestamp(), 0)


class SimulatedServer:
    def __init__(self, env: simcord.Env, preview: Preview) -> None:
        self.env, self.preview = env, preview
        self._one_at_a_time = asyncio.Lock()  # SimCord refuses operations that overlap.
        self._act, self._publish = preview._action, preview._publish
        preview._action = self._act_on_latest  # type: ignore[method-assign]
        preview._publish = self._publish_at_foot  # type: ignore[method-assign]
        self._leave_timers_to_the_clock()

    async def keep_live(self) -> None:
        """Move the clock on and show what the bot does, until the preview is closed."""
        backend = self.env.backend
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with self._one_at_a_time:
                if self.preview._closed:
                    return
                backend.transcript.clear()
                backend.http_requests.clear()
                await self.env.advance_time(_seconds_behind(self.env))
                self._leave_timers_to_the_clock()
                if backend.transcript:
                    await self.preview.refresh()

    def _leave_timers_to_the_clock(self) -> None:
        """Otherwise each press waits out every timer that is due soon, and Auto always has one."""
        self.env._advancing = True

    def _publish_at_foot(self, page: Any, *, reason: Any = "action") -> None:
        """The preview would stay on the message last pressed, while the boards go on below it."""
        if page.layout == "channel" and reason != "navigation":
            page.target_id = None
        self._publish(page, reason=reason)

    async def _act_on_latest(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """The preview drops a press made before its latest refresh; Discord would leave that to the bot."""
        async with self._one_at_a_time:
            if isinstance(body, Mapping) and "published_revision" in body:
                body = {**body, "published_revision": self.preview._get_page(context_id).revision}
            return await self._act(context_id, body)


@asynccontextmanager
async def simulated_server(folder: Path) -> AsyncIterator[SimulatedServer]:
    url = read_database_url(f"sqlite:///{folder / 'demo.db'}")
    await migrate(url)
    async with aclosing(Database(url)) as database:
        client = DiceNight(database, shard_count=1)
        env = simcord.Env(client, settle_timeout=30)
        env.backend.advance_clock(_seconds_behind(env))
        env.backend.bot_user.name = "Dice Night"
        env._advancing = True
        await env.start()
        try:
            with env.time_context():
                async with await _preview(env, client) as preview:
                    yield SimulatedServer(env, preview)
        finally:
            await env.shutdown()


async def _preview(env: simcord.Env, client: DiceNight) -> Preview:
    guild = env.create_guild("Friends")
    channel = guild.create_text_channel("dice-night")
    managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    members = [
        guild.add_member(env.create_user(name), roles=[managers] if name == MEMBERS[0] else [])
        for name in MEMBERS
    ]
    await members[1].send(channel, WELCOME)
    dice = {
        f"https://cdn.simcord.invalid/emojis/{id}.png": (f"{name}.png", picture_of(name))
        for name, id in client.resources.emoji.ids.items()
    }
    preview = env.preview(channel, viewers=members, layout="channel", assets=dice)
    _add_script(preview, Path(__file__).with_name("simulated.js").read_text())
    return preview


def _add_script(preview: Preview, script: str) -> None:
    serve = preview._server._static

    async def serve_with_script(request: Any) -> Any:
        response = await serve(request)
        if request.path == "/timeline.js":
            response.text += script
        return response

    preview._server._static = serve_with_script  # type: ignore[method-assign]
