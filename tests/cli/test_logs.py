"""The log hides a secret where it is one, and nowhere else."""

import subprocess
import sys

import pytest

from bot.cli.redaction import Redactor

ORDINARY = (
    "discord.gateway: Invite link: https://discord.com/oauth2/authorize?client_id=1234567&scope=bot",
    "Database: postgresql+asyncpg://postgres:***@db:5432/dicenight",
)


@pytest.mark.parametrize(
    "password", ["discord", "discord.com", "postgres", "dicenight", "123456", "bot", "a"]
)
def test_an_ordinary_word_as_a_password_spoils_no_line(password):
    assert [Redactor([password]).line(line) for line in ORDINARY] == list(ORDINARY)


@pytest.mark.parametrize("password", ["discord", "hunter2", "p@ss/w d", "a\\b"])
@pytest.mark.parametrize(
    "place", ["postgres://ana:{}@db/dice", "ana:{}@proxy", "?sslpassword={}&a=b", "{{'password': '{}'}}"]
)
def test_a_password_is_hidden_where_one_stands(password, place):
    assert Redactor([password]).line(place.format(password)) == place.format("***")


def test_a_secret_that_is_no_ordinary_word_is_hidden_anywhere_in_any_spelling():
    line = "xp@ssw0rdx p%40ssw0rd 'Proxy-Authorization': 'Basic YW5hOnB3' /webhooks/1/abc/messages"
    hidden = "x***x *** 'Proxy-Authorization': 'Basic ***' /webhooks/1/***/messages"
    assert Redactor(["p@ssw0rd", "p@ssw0"]).line(line) == hidden


def test_a_crash_shows_no_password():
    script = (
        "import sys; from bot.cli.logs import start_logging; start_logging('INFO', sys.argv[1:]); "
        "raise ValueError(f'{sys.argv[1]} was refused by discord.com')"
    )
    crash = subprocess.run([sys.executable, "-c", script, "discord"], capture_output=True, text=True)
    assert crash.returncode == 1 and "ValueError: *** was refused by discord.com" in crash.stderr
