"""`dicenight export`, beside a running bot."""

import shutil
from contextlib import aclosing

from bot.demo.loopback.permissions import EVERYDAY, Permission
from bot.settings import read_database_url
from bot.store.database import Database
from tests.loopback.waiting import reply_to
from tests.store import long_history


async def test_the_operator_gets_the_files_that_discord_gives(dicenight, migrated_file, players, tmp_path):
    channel, member = players.channel, players.world.add_member("Vera", EVERYDAY | Permission.MANAGE_GUILD)
    file = shutil.copy(migrated_file, tmp_path)
    async with aclosing(Database(read_database_url(f"sqlite:///{file}"))) as database:
        await long_history.fill(database, channel.guild.id, channel.id, member.id, 2000, 2)
    await dicenight("run").start()
    await players.command("aces start", member)

    for group, option, id in (("settings", "--server", channel.guild.id), ("privacy", "--member", member.id)):
        [sent] = (await reply_to(member.command(channel, f"{group} export"))).files.values()
        assert await dicenight("export", option, id, group, DISCORD_TOKEN=None).run() == 0
        assert (tmp_path / group).read_bytes() == sent
        assert (tmp_path / group).stat().st_mode & 0o077 == 0
