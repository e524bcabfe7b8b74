"""The bot as a real process, pointed at a loopback server."""

import asyncio
import os
import signal
import sys
import tempfile
from pathlib import Path

from bot.demo.loopback.world import TOKEN

from .waiting import until

LAUNCHER = Path(__file__).with_name("launch.py")
INHERITED = ("PATH", "LANG", "LC_ALL", "TMPDIR", "LD_LIBRARY_PATH")


class Process:
    """`settings` are environment variables, and None unsets one. Leaving `async with` kills it."""

    def __init__(self, server, folder, command=("dicenight", "run"), **settings):
        self.server, self.folder, self.command = server, folder, command
        self.settings = {
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_URL": f"sqlite:///{folder / 'dice.db'}",
            "THROWAWAY_DATABASE": "on",
        } | settings
        descriptor, name = tempfile.mkstemp(".log", dir=folder)
        os.close(descriptor)
        self._log_file = Path(name)
        self._child = None
        self.python = sys.executable

    async def __aenter__(self):
        return self

    async def __aexit__(self, error_type, error, traceback):
        await self.kill()
        if isinstance(error, Exception):
            error.add_note(f"The log ends:\n{self.log[-3000:]}")

    @property
    def running(self):
        return self._child is not None and self._child.returncode is None

    @property
    def log(self):
        """Both output streams, of every run so far."""
        return self._log_file.read_text(errors="replace")

    @property
    def cpu_seconds(self):
        after_name = self._proc("stat").rpartition(")")[2].split()
        user_ticks, system_ticks = map(int, after_name[11:13])
        return (user_ticks + system_ticks) / os.sysconf("SC_CLK_TCK")

    @property
    def resident_mib(self):
        return int(self._proc("statm").split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20

    async def spawn(self):
        environment = (
            {name: os.environ.get(name) for name in INHERITED} | {"HOME": self.folder} | self.settings
        )
        with self._log_file.open("ab") as log:
            self._child = await asyncio.create_subprocess_exec(
                *(self.python, "-P", LAUNCHER, str(self.server.port), *self.command),
                cwd=self.folder,
                env={name: str(value) for name, value in environment.items() if value is not None},
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self):
        """Spawn it, and wait until each of its shards has logged in."""
        gateway, shards = self.server.gateway, self._shards()
        earlier = set(gateway.sessions)

        def logged_in():
            if not self.running:
                raise RuntimeError(
                    f"the bot exited with {self._child.returncode} at start:\n{self.log[-3000:]}"
                )
            return shards <= {session.shard for session in gateway.live_sessions if session.id not in earlier}

        await self.spawn()
        await until(logged_in, "the bot to log in", seconds=60)
        return self

    async def run(self):
        """Spawn it, and return its exit status."""
        await self.spawn()
        return await self.wait()

    async def wait(self):
        await until(lambda: not self.running, "the process to exit", seconds=60)
        return self._child.returncode

    async def stop(self, signal_number=signal.SIGTERM):
        self._child.send_signal(signal_number)
        return await self.wait()

    async def kill(self):
        if self.running:
            await self.stop(signal.SIGKILL)

    def _shards(self):
        count = int(self.settings.get("SHARD_COUNT") or self.server.world.recommended_shards)
        ids = str(self.settings["SHARD_IDS"]).split(",") if "SHARD_IDS" in self.settings else range(count)
        return {(int(shard_id), count) for shard_id in ids}

    def _proc(self, name):
        return Path(f"/proc/{self._child.pid}/{name}").read_text()
