"""What the docs tell an operator to type must work where they say it."""

import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path
from textwrap import dedent

import pytest
from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags
from packaging.utils import parse_wheel_filename

from bot.cli.main import parser

CHECKOUT = Path(__file__).parents[2]
DOCS = "\n".join(path.read_text("utf-8") for path in (CHECKOUT / "README.md", *CHECKOUT.glob("docs/*.md")))
PROGRAMS = {
    "sh": {"python3", ".uv/bin/uv", "sudo", "echo", "docker"},
    "powershell": {"py", "Copy-Item", "notepad"},
}
# Debian 12 and Raspberry Pi OS Bookworm have glibc 2.36.
GLIBCS = ("manylinux1", "manylinux2014", *(f"manylinux_2_{minor}" for minor in range(5, 37)))
NOTHING_TO_COMPILE = {"font-roboto"}  # Published as source alone.
SYSTEMS = {
    "linux x86_64": [f"{glibc}_x86_64" for glibc in GLIBCS],
    "linux aarch64": [f"{glibc}_aarch64" for glibc in GLIBCS],
    "win32 AMD64": ["win_amd64"],
}


def blocks(language):
    return [dedent(block) for block in re.findall(rf"(?s)```{language}\n(.*?)```", DOCS)]


def commands(language):
    separator = r"\n|;" if language == "powershell" else r"\n|&&|\|"  # PowerShell 5 has no &&.
    lines = (line for block in blocks(language) for line in re.split(separator, block))
    return [words for line in lines if (words := shlex.split(line, comments=True))]


@pytest.mark.parametrize("language", PROGRAMS)
def test_each_command_starts_a_program_that_the_reader_has(language):
    assert {words[0] for words in commands(language)} <= PROGRAMS[language]
    assert not any("&&" in words for words in commands(language))


def test_each_use_of_dicenight_is_one_that_it_takes():
    uses = [
        found[1].split()
        for words in (*commands("sh"), *commands("powershell"))
        if (
            found := re.fullmatch(
                r"(?:.*uv run|docker compose|sudo env).*[ /]dicenight (.*)", " ".join(words)
            )
        )
    ]
    assert {parser().parse_args(use).verb for use in uses} >= {"demo", "run", "doctor", "restore"}


def test_commands_beside_the_service_read_its_settings():
    (unit,) = blocks("ini")
    settings, program = (re.search(rf"{key}=(\S+)", unit)[1] for key in ("EnvironmentFile", "ExecStart"))
    beside = [words for words in commands("sh") if program in words]
    assert beside and all(f"{words[words.index('-C') + 1]}/.env" == settings for words in beside)
    assert "DATABASE_URL" not in unit


def test_a_panels_files_start_the_bot(tmp_path):
    recipe = DOCS.partition("## A hosting panel")[2].partition("\n## ")[0]
    files = dict(re.findall(r"(?ms)^`([\w.]+)`[^\n]*:\n\n```\w+\n(.*?)```", recipe))
    assert set(files) == {"requirements.txt", "app.py", ".env"}
    for name, content in files.items():
        (tmp_path / name).write_text(content.replace("…", ""))

    start = subprocess.run([sys.executable, "app.py"], cwd=tmp_path, env={}, capture_output=True, text=True)
    assert start.stderr.startswith("DISCORD_TOKEN is not set")


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("minor", range(11, 16))
def test_every_locked_package_has_a_wheel_so_no_compiler_is_needed(system, minor):
    platform, machine = system.split()
    python = {"python_full_version": f"3.{minor}.0", "sys_platform": platform, "platform_machine": machine}
    usable = {
        *cpython_tags((3, minor), [f"cp3{minor}"], SYSTEMS[system]),
        *compatible_tags((3, minor), f"cp3{minor}", SYSTEMS[system]),
    }
    packages = tomllib.loads((CHECKOUT / "uv.lock").read_text())["package"]

    def is_installed(package):
        forks = package.get("resolution-markers")
        asked = [
            wanted.get("marker")
            for other in packages
            for wanted in other.get("dependencies", ())
            if wanted["name"] == package["name"]
        ]
        holds = [
            any(not each or Marker(each).evaluate(python) for each in markers)
            for markers in (forks, asked)
            if markers
        ]
        return "registry" in package["source"] and all(holds)

    def has_wheel(package):
        names = (wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", ()))
        return any(usable & parse_wheel_filename(name)[3] for name in names)

    assert {
        each["name"] for each in packages if is_installed(each) and not has_wheel(each)
    } <= NOTHING_TO_COMPILE
