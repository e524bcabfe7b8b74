"""What passes between the real bot and the loopback's sockets."""

import asyncio
import threading
import time

import aiohttp

from bot.demo.joining import bot_in
from bot.demo.loopback.server import Server
from tests.loopback.waiting import reply_to, until


async def test_a_call_without_discords_form_of_user_agent_is_a_problem():
    async with Server() as server, aiohttp.ClientSession() as http:
        await http.get(
            f"{server.api_url}/users/@me", headers={"User-Agent": "DiscordBot (https://a.test, 1)"}
        )
        assert not server.world.problems
        await http.get(f"{server.api_url}/users/@me")
        (problem,) = server.world.problems
        assert "User-Agent" in problem and "aiohttp" in problem


async def test_every_kind_of_interaction_call_has_it(stage):
    lobby = await stage.lobby("aces", seats=1)
    (menu,) = lobby.menus
    await reply_to(stage.members[1].choose(lobby, menu["options"][0]["label"]))

    assert {"callback", "follow_up"} <= {call.route for call in stage.world.calls}
    assert not stage.world.problems


async def test_a_heartbeat_is_not_answered_before_its_thread_has_noted_it(tmp_path, monkeypatch, caplog):
    hand_over, beats = asyncio.run_coroutine_threadsafe, []

    def be_slow_to_wake(beat, loop):
        keeper = threading.current_thread()
        keeper._last_send -= 41  # As if a real interval had passed.
        sending = hand_over(beat, loop)
        time.sleep(0.02)
        beats.append(keeper)
        return sending

    monkeypatch.setattr(asyncio, "run_coroutine_threadsafe", be_slow_to_wake)
    async with Server() as server:
        server.gateway.heartbeat_ms = 1000
        async with bot_in(server, tmp_path):
            await until(lambda: beats, "a heartbeat")
            await until(lambda: beats[0]._last_ack > beats[0]._last_send or caplog.text, "its answer")
    assert "behind" not in caplog.text
