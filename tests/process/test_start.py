"""What the bot does, and refuses to do, as it starts."""

import asyncio
import shutil
import sqlite3
from base64 import b64encode
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.demo.loopback.permissions import Permission
from bot.demo.loopback.world import TOKEN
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


async def test_a_second_bot_is_refused_on_the_same_shard_or_an_old_sqlite(dicenight):
    await dicenight("run", SHARD_COUNT=2, SHARD_IDS=0).start()

    twins = (dicenight("run", SHARD_COUNT=2, SHARD_IDS=0), dicenight("run"))
    for complaint in await asyncio.gather(*map(refusal, twins)):
        assert "same shards" in complaint
    if sqlite3.sqlite_version_info < (3, 44, 6):
        assert "SQLite 3.51.3" in await refusal(dicenight("run", SHARD_COUNT=2, SHARD_IDS=1))


async def test_a_database_on_no_volume_is_created_only_as_a_throwaway_and_then_warned_of(dicenight):
    with TemporaryDirectory(dir="/dev/shm") as folder:
        file = Path(folder, "data", "dice.db")
        settings = {"DATABASE_URL": f"sqlite:///{file}", "KUBERNETES_SERVICE_HOST": "127.0.0.1"}
        refused = (dicenight(verb, THROWAWAY_DATABASE=None, **settings) for verb in ("run", "doctor"))
        for complaint in await asyncio.gather(*map(refusal, refused)):
            assert "Mount a volume" in complaint and "THROWAWAY_DATABASE=on" in complaint
        assert not file.parent.exists()

        bot = dicenight("run", **settings)
        for allowed in ("on", None):
            bot.settings["THROWAWAY_DATABASE"] = allowed
            await bot.start()
            await bot.stop()
    assert bot.log.count(f"{file} is new") == 1
    assert bot.log.count(f"{file} is not on a named volume") == 2


async def test_the_days_backup_is_made_unless_that_is_turned_off_and_old_copies_still_go(
    dicenight, tmp_path, migrated_file
):
    with closing(sqlite3.connect(shutil.copy(migrated_file, tmp_path))) as database, database:
        database.execute("INSERT INTO languages VALUES (1, 'de')")  # Nothing expires beside an empty one.
    (old := tmp_path / f"dice.db.before-0004-{10**18}").touch()
    bot = await dicenight("run", DAILY_BACKUPS="off").start()
    await until(lambda: not old.exists(), "the old copy to go")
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
