"""The demo's servers, without a browser."""

import asyncio
import gc
import weakref

import aiohttp
import pytest_asyncio
from discord.http import Route

from bot.cli.simulated import simulated_server
from bot.demo.club import MESSAGES_KEPT, Club
from bot.demo.loopback.bodies import EPHEMERAL
from bot.demo.loopback.interactions import REPLY
from bot.demo.loopback.world import World
from tests.loopback.waiting import PATIENCE


@pytest_asyncio.fixture(loop_scope="session")
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


async def next_with(socket, key):
    while key not in (update := await socket.receive_json(timeout=PATIENCE)):
        pass
    return update[key]


async def test_both_servers_refuse_other_origins_and_host_names(stage, http):
    strangers = [
        {"Origin": "https://example.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Host": "example.invalid"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
    ]
    gateway = stage.world.gateway_url.replace("ws:", "http:")
    for address in (stage.url, stage.url + "socket", gateway, Route.BASE + "/users/@me"):
        assert address.startswith("http://127.0.0.1:")
        for headers in strangers:
            assert (await http.get(address, headers=headers)).status == 403
    assert (await http.get(stage.url, headers={"Origin": stage.url.rstrip("/")})).status == 200
    for path in ("page/..%2Fsite.py", "page/none.js", "emoji/1", "files/1/a.png"):
        assert (await http.get(stage.url + path)).status == 404


async def test_bad_input_is_answered_and_the_window_goes_on(stage, http):
    private = await stage.command("aces rules", stage.members[1])
    async with http.ws_connect(stage.url + "socket?member=nobody") as socket:
        for action, cause in [
            ({"do": "fly"}, "unreadable"),
            ({"do": "send", "text": "\ud800"}, "unreadable"),
            ({"do": "send", "text": "x" * 2001}, "longer than 2,000"),
            ({"do": "press", "message": "1", "id": "a"}, "no longer here"),
            ({"do": "dismiss", "message": str(private.id)}, "no longer here"),
            ({"do": "play", "game": "chess"}, "no command /chess start"),
        ]:
            await socket.send_json(action)
            assert cause in await next_with(socket, "notice")


async def test_every_game_starts_from_its_shortcut_even_after_a_double_tap(stage, http):
    async with http.ws_connect(stage.url + "socket") as socket:
        games = await next_with(socket, "games")
        assert len(games) >= 2
        for game in games:
            for _ in range(2):
                await socket.send_json({"do": "play", "game": game["name"]})
            await stage.until(lambda: stage.newest("Start"), "a lobby")
            await stage.until(lambda: "🤖" in stage.newest("Start").text, "a computer")
            await stage.press("Leave")
            await stage.until(lambda: not stage.newest("Start"), "the lobby to close")
    await stage.settle()
    assert not stage.club.guild.listeners


async def test_start_works_as_soon_as_a_shortcuts_lobby_is_shown(stage, http):
    async with http.ws_connect(stage.url + "socket") as socket:
        await next_with(socket, "games")
        await socket.send_json({"do": "play", "game": "pokerdice"})
        while not await next_with(socket, "messages"):
            pass
        lobby = stage.newest("Start")
        await socket.send_json({"do": "press", "message": str(lobby.id), "id": lobby.button("Start")})
        await stage.until(lambda: stage.board, "a board")


def test_a_long_evening_leaves_nothing_behind():
    now = [1_800_000_000.0]
    club = Club(World(lambda: now[0]))
    ana, made = club.members[0], weakref.WeakSet()
    message = ana.say(club.channel)
    for _ in range(3 * MESSAGES_KEPT):
        now[0] += 60
        press = ana.press_id(message, "again")
        press.answer(REPLY, {"content": "Again?", "flags": EPHEMERAL}, {})
        message = press.reply
        club.dismiss(message)
        club.world.request(
            "POST", f"/channels/{club.channel.id}/messages", body={"content": "Hi", "nonce": press.id}
        )
        made |= {message, *club.channel.messages.values()}
        club.world.forget_the_past()
    gc.collect()
    assert len(made) <= MESSAGES_KEPT
    assert len(club.world.interactions) <= 16 >= len(club.world.nonces)
    assert not club.world.calls


async def test_the_simulated_server_runs_until_closed_and_puts_discords_address_back(tmp_path, http):
    real = Route.BASE
    async with simulated_server(tmp_path) as server:
        server.env.world.problems.append("An old entry")
        living = asyncio.create_task(server.keep_live())
        assert "simulation" in await (await http.get(server.preview.url)).text()
        await server.preview.close()
        await living
        assert not server.env.world.problems
    assert real == Route.BASE
