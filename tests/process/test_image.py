"""The Dockerfile's steps, run with no engine: a folder stands in for each stage's file system."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from tests.relay import free_port

from .test_operator import health_once_it_is

CHECKOUT = Path(__file__).parents[2]
# How this machine reaches its package index, and its caches.
FOR_DOWNLOADS = re.compile(r"(?i)HOME|XDG_C.*|PIP_.*|UV_.*INDEX.*|UV_CACHE_DIR|.*_PROXY|SSL_.*|.*CA_BUNDLE")


class Image:
    def __init__(self, root):
        self.root, self.base, self.settings = root, root / "base", {}
        self.base.mkdir(parents=True)
        (self.base / "python").symlink_to(Path(sys.executable).resolve())
        for tool in ("install", "sh", "bash"):  # And no compiler.
            (self.base / tool).symlink_to(shutil.which(tool))
        recipe = re.sub(r"/(src|opt|data)\b", rf"{root}/\1", (CHECKOUT / "Dockerfile").read_text())
        for instruction, rest in re.findall(r"(?m)^([A-Z]+) (.*)", recipe):
            self.settings[instruction] = rest
            if instruction not in ("USER", "VOLUME", "HEALTHCHECK", "ENTRYPOINT", "CMD"):
                getattr(self, f"_{instruction.lower()}")(rest)

    def _from(self, image):
        shutil.rmtree(self.root / "src", ignore_errors=True)
        self.environment, self.folder = {"PATH": str(self.base)}, self.root

    def _workdir(self, path):
        self.folder = Path(path)
        self.folder.mkdir(exist_ok=True)

    def _env(self, pairs):
        pairs = pairs.replace("$PATH", self.environment["PATH"])
        self.environment |= dict(pair.split("=", 1) for pair in shlex.split(pairs))

    def _copy(self, words):
        *sources, target = words.split()
        if sources[0].startswith("--from"):
            assert sources[1:] == [target] and Path(target).is_dir()
            return
        for source in sources:
            assert f"!{source}" in (CHECKOUT / ".dockerignore").read_text().split()
            copy = shutil.copytree if (CHECKOUT / source).is_dir() else shutil.copy
            copy(CHECKOUT / source, self.folder / target)

    def _run(self, command):
        command = command.replace(" --compile-bytecode", "")  # It would take longer than all the rest.
        if os.geteuid() != 0:
            command = re.sub(r" -[og] \d+", "", command)
        downloads = {name: value for name, value in os.environ.items() if FOR_DOWNLOADS.fullmatch(name)}
        subprocess.run(command, shell=True, check=True, cwd=self.folder, env=downloads | self.environment)

    def is_healthy(self):
        command = json.loads(self.settings["HEALTHCHECK"].partition("CMD")[2])
        return subprocess.run(command, cwd=self.folder, env=self.environment).returncode == 0


async def test_the_image_plays_with_no_checkout_and_reports_its_health(dicenight, tmp_path, world, players):
    world.emoji.clear()
    image = Image(tmp_path / "image")
    port = free_port()
    # As `docker run --env-file` passes them on.
    image.environment |= {"METRICS_PORT": f'"{port}" # for the health check', "METRICS_HOST": "'127.0.0.1' "}
    entry_point, command = (json.loads(image.settings[each]) for each in ("ENTRYPOINT", "CMD"))
    bot = dicenight(*command, **image.environment)
    bot.folder, bot.python = (
        image.folder,
        Path(shutil.which(*entry_point, path=image.environment["PATH"])).with_name("python"),
    )
    assert not image.is_healthy()

    await bot.start()
    await players.open("pokerdice")
    await players.move()
    await health_once_it_is(200, port)

    assert image.is_healthy()
    assert await bot.stop() == 0
    assert Path(image.settings["VOLUME"], "dicenight.db").exists()
    assert int(image.settings["USER"].partition(":")[0]) > 0
    assert (
        f":{image.settings['VOLUME'].removeprefix(str(image.root))}\n"
        in (CHECKOUT / "compose.yaml").read_text()
    )
