"""The demo in this process with Chromium on it, for staging a table and looking at it.

async with staged(names=LONG_NAMES) as stage:
    stage.load_dice("66666 12346")
    await stage.table("pokerdice", seats=12, rounds=1)
    await stage.press("Roll")
    phone = await stage.window(stage.on_turn, theme="light")
    print(await phone.measure(stage.board))
    await phone.screenshot("board.png")

`stage.at(thread)` is the same stage in another channel or thread, and its windows open there.
"""

import asyncio
import re
import shutil
from collections import deque
from contextlib import AsyncExitStack, asynccontextmanager
from copy import copy
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.async_api import async_playwright, expect

from bot.demo.club import MEMBERS, Club
from bot.demo.joining import bot_in
from bot.demo.loopback.server import Server
from bot.demo.site import Site
from bot.games.dice import sealed_face
from bot.games.page import KEYCAPS, TURN_MARK
from tests.loopback.thumbs import Thumbs
from tests.loopback.waiting import PATIENCE, answer_to, reply_to, until

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
# This list replaces Playwright's, so it repeats that. The last line is what would triple a window's cost.
UNUSED_FEATURES = """
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
    HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect
    OptimizationHints NetworkTimeServiceQuerying AimEnabled PreconnectToSearch
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI SpareRendererForSitePerProcess
"""
QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--disable-features={','.join(UNUSED_FEATURES.split())}",
]
PHONE = {"width": 390, "height": 720}
LONG_NAMES = tuple(f"{name} Wolfeschlegelstein-Bergerdorff"[:32] for name in MEMBERS)
QUIET_SECONDS = 0.15


@asynccontextmanager
async def staged(names=MEMBERS, *, rate_limited=False, browser=None):
    """Unless a browser is given, Chromium starts with the first window."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        server = await stack.enter_async_context(Server(rate_limited=rate_limited))
        club = Club(server.world, names)
        client = await stack.enter_async_context(bot_in(server, folder))
        await until(lambda: client.resources.emoji.pictures is not KEYCAPS, "the dice pictures")
        await until(lambda: club.world.commands, "the bot's commands")
        site = await stack.enter_async_context(Site(club))
        stage = Stage(club, site.url, stack, browser)
        yield stage
        assert not club.world.problems
        assert not [error for window in stage.windows for error in window.errors]


@asynccontextmanager
async def chromium():
    expect.set_options(timeout=PATIENCE * 1000)
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET_BROWSER) as browser,
    ):
        yield browser


class Stage:
    """Acts behind the page's back, straight on the loopback Discord."""

    def __init__(self, club, url, stack, browser):
        self.club, self.url, self._stack = club, url, stack
        self.world, self.channel, self.members = club.world, club.channel, club.members
        self.windows = []
        self.browser = browser
        self._main = self  # Its copies in other channels share its browser.
        self.loaded = deque()
        self._thumbs = Thumbs(self.world.clock)
        self.world.subscribers.append(self._note_press)

        @cache  # A step that is worked out twice must draw the same dice.
        def face(secret, salt, number):
            return self.loaded.popleft() if self.loaded else sealed_face(secret, salt, number)

        stack.enter_context(patch("bot.games.dice.sealed_face", face))

    def at(self, channel, members=None):
        """This stage in another channel or thread. The first of `members` acts as the host there."""
        there = copy(self)
        there.channel, there.members = channel, list(members or self.members)
        return there

    @property
    def threads(self):
        """This channel's, oldest first."""
        return [each for each in self.club.guild.channels if each.parent is self.channel and not each.deleted]

    def load_dice(self, faces):
        """`load_dice("61 333")` makes those the next faces. After them come the sealed ones."""
        self.loaded.extend(map(int, faces.replace(" ", "")))

    def newest(self, label):
        """The last message here, private or not, with a button or menu option beginning with these words."""
        for message in reversed(self.club.messages.values()):
            options = [option["label"] for menu in message.menus for option in menu["options"]]
            is_here = message.channel is self.channel and not message.deleted
            if is_here and (message.button(label) or label in options):
                return message
        return None

    @property
    def board(self):
        """The last public message with a ▶ line."""
        return next(
            (each for each in reversed(self.channel.messages.values()) if TURN_MARK in each.text), None
        )

    @property
    def on_turn(self):
        """The member whose name's first word is on the ▶ line. None on a computer's turn."""
        line = re.search(f".*{TURN_MARK}.*", self.board.text)[0] if self.board else ""
        named = (each for each in self.members if re.search(rf"\b{re.escape(each.name.split()[0])}\b", line))
        return next(named, None)

    async def until(self, look, what):
        return await until(look, what, channel=self.channel)

    async def rest(self, member=None, label=""):
        """Wait until the member's next press, here or in a window, would be no slip."""
        while seconds := self._thumbs.wait_before(member or self.members[0], label):
            await asyncio.sleep(seconds)

    def _note_press(self, event):
        press = self.world.interactions.get(event.data.get("token"))
        if press and press.source:
            labels = {custom_id: label for label, custom_id in press.source.buttons.items()}
            self._thumbs.note(press.member, labels.get(press.data["custom_id"], ""))

    async def settle(self):
        """Wait until the bot has made no call for a moment."""
        calls = None
        while calls != (calls := len(self.world.calls)):
            await asyncio.sleep(QUIET_SECONDS)

    async def command(self, words, member=None, **options):
        return await reply_to((member or self.members[0]).command(self.channel, words, **options))

    async def lobby(self, game, seats=2, computers=0, **options):
        """The first members take the seats, and computers come on top."""
        lobby = await self.command(f"{game} start", **options)
        for member in self.members[1:seats]:
            await self.rest(member)
            await answer_to(member.press(lobby, "Join"))
        for _ in range(computers):
            await self.press("Add computer", self.members[0])
        return lobby

    async def table(self, game, seats=2, computers=0, **options):
        """Open a lobby and start. Return the first board."""
        lobby = await self.lobby(game, seats, computers, **options)
        await self.rest()
        await answer_to(self.members[0].press(lobby, "Start"))
        return await self.until(lambda: self.board and self.board.id >= lobby.id and self.board, "a board")

    async def press(self, label, member=None):
        """Press a button or choose an option, by default for whoever is on turn, and let the bot finish."""
        look = partial(self.until, lambda: self.newest(label), f"a control named {label}")
        await look()
        member = member or self.on_turn or self.members[0]
        await self.rest(member, label)
        message = await look()
        act = member.press if message.button(label) else member.choose
        interaction = await answer_to(act(message, label))
        await self.settle()
        return interaction

    async def window(self, member=None, *, channel=None, theme="dark", size=PHONE, scale=1):
        main = self._main
        main.browser = main.browser or await self._stack.enter_async_context(chromium())
        window = await Window.open(main.browser, self.url, theme=theme, size=size, scale=scale)
        self._stack.push_async_callback(window.page.close)
        self.windows.append(window)
        if member:
            await window.become(member)
        if (channel := channel or self.channel) is not self.club.channel:
            await window.go(channel)
        return window


@dataclass(frozen=True)
class Measure:
    height: int  # Of the whole message, with its author's line and reactions.
    room: int  # The channel's height.
    hidden: list[str]  # Paragraphs and controls that begin off screen while the channel is at its foot.

    @property
    def fits(self):
        return self.height <= self.room


_MEASURE = """message => {
    const channel = document.getElementById("channel");
    channel.scrollTop = channel.scrollHeight;
    const frame = channel.getBoundingClientRect();
    const hidden = [...message.querySelectorAll(".text > *, .row > button")]
        .filter(part => part.getBoundingClientRect().top < frame.top - 1);
    const lines = hidden.flatMap(part => part.innerText.trim().split("\\n"));
    return [message.offsetHeight, channel.clientHeight, lines];
}"""


class Window:
    """One browser window on the demo. `page` is Playwright's."""

    def __init__(self, page):
        self.page, self.errors = page, []
        self.channel = page.get_by_role("log")
        self.line = page.get_by_role("combobox", name="Message or command")
        self.notice = page.get_by_role("alert")
        page.on("pageerror", self.errors.append)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    @classmethod
    async def open(cls, browser, url, *, theme="dark", size=PHONE, scale=1):
        clipboard = ["clipboard-read", "clipboard-write"]
        page = await browser.new_page(
            viewport=size,
            color_scheme=theme,
            device_scale_factor=scale,
            has_touch=True,
            permissions=clipboard,
        )
        window = cls(page)
        await page.goto(url)
        await page.get_by_role("button", name="Play ").first.wait_for()
        return window

    def message(self, message):
        return self.page.locator(f"#m{message.id}")

    def button(self, label):
        """The last button whose label begins with these words."""
        return self.channel.get_by_role("button", name=re.compile(rf"^\W*{label}\b")).last

    async def become(self, member):
        await self.page.get_by_label("Play as").select_option(str(member.id))
        await self.page.wait_for_function("id => sessionStorage.member === id", arg=str(member.id))

    async def go(self, channel):
        await self.page.get_by_label("Channel", exact=True).select_option(str(channel.id))
        await self.arrival_in(channel)

    async def arrival_in(self, channel):
        await self.page.wait_for_function("id => sessionStorage.channel === id", arg=str(channel.id))

    async def type(self, text):
        await self.line.fill(text)
        await self.line.press("Enter")

    async def centre_of(self, label):
        await self.settle()
        box = await self.button(label).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def settle(self):
        await asyncio.sleep(QUIET_SECONDS)
        await self.page.evaluate(
            "Promise.allSettled([document.fonts.ready, ...[...document.images].map(each => each.decode())])"
        )

    async def measure(self, message):
        await self.settle()
        return Measure(*await self.message(message).evaluate(_MEASURE))

    async def screenshot(self, path, message=None):
        """Of the screen, or of one whole message, however tall."""
        await self.settle()
        if not message:
            return await self.page.screenshot(path=path)
        size = self.page.viewport_size
        await self.page.set_viewport_size(size | {"height": (await self.measure(message)).height + 200})
        picture = await self.message(message).screenshot(path=path)
        await self.page.set_viewport_size(size)
        return picture
