"""What an operator can do beside a running bot."""

import asyncio

import aiohttp
import asyncpg
from prometheus_client.parser import text_string_to_metric_families

from bot.demo.loopback.world import TOKEN
from tests.loopback.waiting import PATIENCE, until
from tests.relay import free_port

from .steps import WRONG_TOKEN, hold_two_dice, refusal


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def health_once_it_is(status, port):
    async with asyncio.timeout(PATIENCE):
        while (health := await get(port, "/healthz"))[0] != status:
            await asyncio.sleep(0.02)
    return health[1]


async def test_health_follows_the_gateway_and_metrics_follow_play(server, dicenight, players):
    port = free_port()
    await dicenight("run", METRICS_PORT=port).start()
    await players.open("aces")
    await players.move()
    assert await health_once_it_is(200, port) == "ok\n"

    server.gateway.answering.clear()
    server.gateway.drop()
    assert "shard 0" in await health_once_it_is(503, port)
    server.gateway.answering.set()
    await health_once_it_is(200, port)

    families = text_string_to_metric_families((await get(port, "/metrics"))[1])
    samples = {sample.name: sample.value for family in families for sample in family.samples}
    assert samples["dicenight_open_tables"] == 1
    assert samples["dicenight_answer_seconds_count"] == len(server.world.interactions)


async def test_a_backup_taken_in_mid_turn_is_restored_and_its_match_closed(dicenight, tmp_path, players):
    bot = await dicenight("run").start()
    await hold_two_dice(players)

    assert await dicenight("backup", "copy.db").run() == 0
    assert "Stop it" in await refusal(dicenight("restore", "copy.db"))
    await bot.kill()
    (tmp_path / "dice.db").write_text("Damaged. " * 1000)
    assert await dicenight("restore", "copy.db").run() == 0
    await bot.start()

    messages = players.channel.messages.values()
    await players.until(lambda: any("restored from a backup" in each.text for each in messages), "the ending")


async def test_an_idle_bot_notices_that_its_file_is_gone(dicenight, tmp_path):
    port, file = free_port(), tmp_path / "dice.db"
    bot = await dicenight("run", METRICS_PORT=port).start()
    await health_once_it_is(200, port)

    file.unlink()

    await until(lambda: "dicenight restore" in bot.log, "the loss to be logged")
    assert "deleted" in await health_once_it_is(503, port)
    assert await bot.stop() == 0
    assert not file.exists() and "Traceback" not in bot.log


async def test_an_idle_bot_on_postgresql_is_healthy_unasked_and_is_not_copied(
    dicenight, migrated_postgres_url
):
    port = free_port()
    await dicenight("run", DATABASE_URL=migrated_postgres_url, METRICS_PORT=port).start()
    await health_once_it_is(200, port)
    assert "Stop it" in await refusal(
        dicenight("copy", "sqlite:///copy.db", DATABASE_URL=migrated_postgres_url)
    )

    blocker = await asyncpg.connect(migrated_postgres_url)
    await blocker.execute("BEGIN; LOCK TABLE tables")  # A query would time out.
    health = await get(port, "/healthz")
    await blocker.close()
    assert health == (200, "ok\n")


async def test_doctor_passes_a_sound_installation_and_names_a_wrong_token(server, dicenight, players):
    port = free_port()
    await dicenight("run", METRICS_PORT=port).start()
    doctor = dicenight("doctor", METRICS_PORT=port)

    status, complaint = await asyncio.gather(
        doctor.run(), refusal(dicenight("doctor", DISCORD_TOKEN=WRONG_TOKEN))
    )

    assert status == 0
    for check in ("Settings", "Database", "Metrics", "Token", "Gateway", "Permissions"):
        assert check in doctor.log
    assert TOKEN not in doctor.log
    assert "DISCORD_TOKEN" in complaint
    assert WRONG_TOKEN not in complaint
    assert server.gateway.logins == 1
