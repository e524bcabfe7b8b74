"""What the bot does, and refuses to do, as it starts."""

import asyncio
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.demo.loopback.permissions import Permission
from bot.demo.loopback.world import TOKEN
from tests.loopback.players import Players
from tests.loopback.waiting import until

from .steps import WRONG_TOKEN, refusal

DIE_PICTURES = 24  # Six faces, as pips and as cards, plain and held.


async def test_a_missing_token_is_one_message(dicenight):
    (message,) = (await refusal(dicenight("run", DISCORD_TOKEN=None))).splitlines()
    assert "DISCORD_TOKEN" in message
    assert "demo" in message


async def test_a_rejected_token_is_one_message(world, dicenight):
    bot = dicenight("run", DISCORD_TOKEN=WRONG_TOKEN, LOG_LEVEL="WARNING")
    (message,) = (await refusal(bot)).splitlines()
    assert "DISCORD_TOKEN" in message
    assert WRONG_TOKEN not in message
    assert [call.status for call in world.calls] == [401]


async def test_the_debug_log_holds_neither_the_token_nor_a_live_secret(dicenight, players):
    bot = await dicenight("run", LOG_LEVEL="DEBUG").start()
    await players.open("pokerdice", rounds=1)
    await players.move()
    await bot.stop()
    await bot.start()
    await players.move()
    log_in_mid_match = bot.log
    await players.finish()
    secret = bytes.fromhex((await players.record())["secret"])

    assert "connected to Gateway" in log_in_mid_match
    assert TOKEN not in bot.log
    for spelling in (secret.hex(), repr(secret)[2:-1], b64encode(secret).decode()):
        assert spelling[:20] not in log_in_mid_match


async def test_a_second_start_syncs_no_commands_and_uploads_no_emoji(world, dicenight, players):
    world.emoji.clear()
    bot = await dicenight("run").start()
    await players.open("aces")
    await players.until(lambda: players.board, "the first board")
    await until(lambda: len(world.emoji) == DIE_PICTURES, "every die to be uploaded")
    await bot.stop()
    first_start = [call.route for call in world.calls]
    world.calls.clear()

    await bot.start()
    await players.move()
    await bot.stop()

    assert first_start.count("sync_commands") == 1
    assert first_start.count("upload_emoji") == DIE_PICTURES
    assert not {"sync_commands", "upload_emoji"} & {call.route for call in world.calls}


async def test_one_sqlite_file_takes_one_bot_for_each_shard(world, dicenight):
    groups = [Players(world.add_channel()) for _ in range(2)]
    await dicenight("run", SHARD_COUNT=2, SHARD_IDS=0).start()

    twin, whole, _ = await asyncio.gather(
        refusal(dicenight("run", SHARD_COUNT=2, SHARD_IDS=0)),
        refusal(dicenight("run")),
        dicenight("run", SHARD_COUNT=2, SHARD_IDS=1).start(),
    )

    assert "already" in twin
    assert "already" in whole
    for players in groups:
        await players.open("aces")
        await players.move()


async def test_the_log_says_when_a_database_is_new_and_when_it_is_on_no_volume(dicenight):
    with TemporaryDirectory(dir="/dev/shm") as folder:
        file = Path(folder, "dice.db")
        bot = dicenight("run", DATABASE_URL=f"sqlite:///{file}", KUBERNETES_SERVICE_HOST="127.0.0.1")
        for _ in range(2):
            await bot.start()
            await bot.stop()
    assert bot.log.count(f"{file} is new") == 1
    assert bot.log.count(f"{file} is not on a named volume") == 2


async def test_the_days_backup_is_made_unless_that_is_turned_off(dicenight, tmp_path):
    bot = await dicenight("run", DAILY_BACKUPS="off").start()
    await bot.stop()
    assert not (tmp_path / "dice.db.backups").exists()

    await dicenight("run").start()
    await until(lambda: list(tmp_path.glob("dice.db.backups/*.db")), "the backup")


async def test_an_app_without_its_bot_user_offers_the_invite(dicenight, players):
    players.channel.guild.remove_bot()
    players.channel.deny(Permission.VIEW_CHANNEL)
    await dicenight("run").start()

    answer = (await players.command("aces start")).text

    assert "scope=bot" in answer and "View Channel" not in answer
