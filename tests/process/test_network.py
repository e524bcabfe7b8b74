"""Reaching Discord and the database: late, through a proxy, or with no certificate to trust."""

import asyncio
import ssl
import subprocess
from base64 import b64encode
from copy import copy
from importlib.metadata import version

import pytest
from sqlalchemy import make_url

from tests.loopback.waiting import until
from tests.relay import FrontEnd, Proxy, Relay, free_port

from .steps import refusal

CREDENTIALS = b64encode(b"ana:p@ssword")


def by_way_of(port, process):
    process.server = copy(process.server)
    process.server.port = port
    return process


@pytest.fixture
async def secure(server, tmp_path):
    """The loopback behind TLS, with its certificate in root.pem."""
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=loopback "
        "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out root.pem"
    )
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(tmp_path / "root.pem", tmp_path / "key.pem")
    async with FrontEnd(("127.0.0.1", server.port), tls=tls) as relay:
        server.world.gateway_url = f"wss://127.0.0.1:{relay.port}/gateway"
        yield relay


async def test_the_bot_waits_for_a_network_that_comes_up_late(server, dicenight, players):
    bot = by_way_of(port := free_port(), dicenight("run"))
    starting = asyncio.create_task(bot.start())
    await until(lambda: "Trying again in 2 s" in bot.log, "a longer wait")
    async with FrontEnd(("127.0.0.1", server.port), port):
        await starting
        await players.open("aces")
        assert await bot.stop() == 0
    assert "Traceback" not in bot.log and "Unclosed" not in bot.log


async def test_the_bot_waits_for_a_database_that_comes_up_late(dicenight, postgres_url):
    url, port = make_url(postgres_url), free_port()
    bot = dicenight("run", DATABASE_URL=url.set(host="127.0.0.1", port=port).render_as_string(False))
    starting = asyncio.create_task(bot.start())
    await until(lambda: "Cannot reach the database" in bot.log, "the first attempt")
    async with Relay((url.host, url.port or 5432), port):
        await starting
    assert "is new" in bot.log


async def test_every_call_and_the_gateway_go_through_the_proxy(server, world, dicenight, players):
    async with Proxy(("127.0.0.1", server.port), CREDENTIALS) as proxy:
        address = f"http://ana:p%40ssword@127.0.0.1:{proxy.port}"
        bot = await dicenight("run", http_proxy=address, LOG_LEVEL="DEBUG").start()
        await players.open("aces")
        await players.move()
        await bot.stop()
    gateway = [line for line in proxy.requests if "/api/" not in line]
    assert len(gateway) == 1 and len(proxy.requests) > len(world.calls)
    assert sum("/callback" in line for line in proxy.requests) == len(world.interactions)
    assert "ssword" not in bot.log


async def test_https_is_tunnelled_unless_no_proxy_names_the_host(secure, dicenight, players):
    async with Proxy(("127.0.0.1", secure.port), CREDENTIALS) as proxy:

        def through(password, *command, port=secure.port, **more):
            settings = {"HTTPS_PROXY": f"ana:{password}@127.0.0.1:{proxy.port}", "SSL_CERT_FILE": "root.pem"}
            return by_way_of(port, dicenight(*command, LOOPBACK_TLS=1, **settings, **more))

        assert await through("wrong", "doctor", NO_PROXY="localhost,127.0.0.1").run() == 0
        assert proxy.requests == []
        complaint = await refusal(through("hunter2", "run"))
        assert "407" in complaint and "HTTPS_PROXY" in complaint and "hunter2" not in complaint

        nowhere = free_port()  # Only the proxy knows the way from here.
        players.world.gateway_url = f"wss://127.0.0.1:{nowhere}/gateway"
        await through("p%40ssword", "run", port=nowhere).start()
        await players.open("aces")
        await players.move()


async def test_missing_root_certificates_are_named(secure, dicenight):
    processes = [by_way_of(secure.port, dicenight(verb, LOOPBACK_TLS=1)) for verb in ("run", "doctor")]
    for complaint in await asyncio.gather(*map(refusal, processes)):
        assert "Install Certificates.command" in complaint and "Check the network" not in complaint
        assert "On Windows" in complaint


async def test_a_socks_proxy_stops_run_and_doctor_before_any_call(world, dicenight, tmp_path):
    settings = {"ALL_PROXY": f"socks5://127.0.0.1:{free_port()}", "DATABASE_URL": "sqlite:///new.db"}
    for complaint in await asyncio.gather(
        *(refusal(dicenight(verb, **settings)) for verb in ("run", "doctor"))
    ):
        assert "ALL_PROXY" in complaint
    assert not world.calls and not list(tmp_path.glob("new.db*"))


async def test_a_block_by_cloudflare_is_explained_and_its_wait_is_kept(world, dicenight):
    world.blocked_for = 3000
    bot = dicenight("run")
    await bot.spawn()
    complaint = await refusal(dicenight("doctor"))
    await until(lambda: "Trying again" in bot.log, "the first attempt", seconds=60)

    assert "Trying again in 3000 s" in bot.log and await bot.stop() == 0
    for log in (complaint, bot.log):
        assert "Cloudflare" in log and "50 more minutes" in log and "<html" not in log


async def test_the_log_begins_with_the_version_and_the_last_logins_are_spared(server, world, dicenight):
    world.logins_left, world.logins_renewed_in = 3, 1
    bot = dicenight("run", HTTPS_PROXY=f"ana:discord@127.0.0.1:{free_port()}", NO_PROXY="*")
    starting = asyncio.create_task(bot.start())
    await until(lambda: bot.log.count("Only 3 of today's 1000") > 1, "a second look", seconds=60)
    assert server.gateway.logins == 0

    world.logins_left = 20
    await starting
    assert "Only 20 of" in bot.log
    assert f"Dice Night {version('dicenight')}" in bot.log.splitlines()[0]
    assert "https://discord.com/" in bot.log  # Though a password is "discord".
