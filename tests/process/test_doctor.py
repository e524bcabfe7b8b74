"""`doctor` finds what would stop the bot, and with --channel tries every page and leaves none behind."""

import asyncio
import signal
import socket
import sqlite3
from contextlib import closing

import pytest

from bot.demo.loopback.permissions import EVERYDAY, Permission
from bot.demo.loopback.protocol import Fault
from bot.games.catalog import GAMES
from bot.settings import read_database_url
from bot.store.operating.migrate import migrate
from tests.loopback.waiting import until

from .steps import refusal


@pytest.fixture
def channel(world):
    world.rate_limited = False
    return world.add_channel()


def lines(log, opening):
    return [line.removeprefix(opening).strip() for line in log.splitlines() if line.startswith(opening)]


def is_post(request):
    return request.method == "POST" and request.path.endswith("/messages")


def assert_one_line_a_game(log):
    for game in GAMES.values():
        (line,) = [line for line in log.splitlines() if game.title in line]
        assert line.startswith(f"ok    {game.title}: ")


async def test_every_page_of_every_game_is_posted_and_deleted(world, channel, dicenight, tmp_path):
    sent = []
    world.watchers.append(lambda action, message: action == "send" and sent.append(message))
    doctor = dicenight("doctor", "--channel", f"https://discord.com/channels/{channel.guild.id}/{channel.id}")

    assert await doctor.run() == 0

    assert_one_line_a_game(doctor.log)
    assert len(sent) == sum(4 - game.one_board for game in GAMES.values())
    assert sum(bool(message.files) for message in sent) == len(GAMES)
    assert sum(bool(message.edited_at) for message in sent) == 2 * len(GAMES)
    assert any(message.reactions for message in sent)
    assert not channel.messages and not world.pings and not list(tmp_path.glob("dice.db*"))


async def test_an_unannounced_rate_limit_is_waited_out(world, channel, dicenight):
    throttled = set()

    def throttle_once(request):
        if route := {"PUT": "react", "DELETE": "delete"}.get(request.method):
            world.throttle(*{route} - throttled, seconds=0.5)
            throttled.add(route)

    world.fault = throttle_once
    doctor = dicenight("doctor", "--channel", channel.id)

    assert await doctor.run() == 0

    assert sorted(call.route for call in world.calls if call.status == 429) == ["delete", "react"]
    assert_one_line_a_game(doctor.log)
    assert not channel.messages


async def test_a_limit_too_long_to_wait_out_names_each_message_that_is_left(world, channel, dicenight):
    world.throttle("delete", seconds=3600)

    log = await refusal(dicenight("doctor", "--channel", channel.id))

    assert len(lines(log, "FAIL")) == len(channel.messages) > 0
    assert all(f"Delete message {id} by hand" in log for id in channel.messages)


async def test_each_refusal_has_discords_code_and_words_and_the_rest_goes_on(channel, dicenight):
    channel.deny(Permission.ATTACH_FILES | Permission.ADD_REACTIONS)

    failures = lines(await refusal(dicenight("doctor", "--channel", channel.id)), "FAIL")

    assert len(failures) == len(GAMES) + sum(bool(game.reactions) for game in GAMES.values())
    for failure in failures:
        assert "HTTP 403, code 50013: Missing permissions" in failure
        assert ("Add Reactions" if ": react" in failure else "Attach Files") in failure
    assert not channel.messages


async def test_a_post_whose_answer_is_lost_is_found_and_deleted(world, channel, dicenight):
    world.fault = lambda request: Fault(lost=True) if is_post(request) else None
    assert "did not answer" in await refusal(dicenight("doctor", "--channel", channel.id))
    assert not channel.messages


async def test_an_interrupted_rehearsal_cleans_up(world, channel, dicenight):
    world.fault = lambda request: Fault(delay=5) if is_post(request) and len(channel.messages) == 2 else None
    doctor = dicenight("doctor", "--channel", channel.id)
    await doctor.spawn()
    await until(lambda: len(channel.messages) == 3, "the third page")

    assert await doctor.stop(signal.SIGINT) == 130
    assert not channel.messages and "Traceback" not in doctor.log


async def test_a_channel_that_cannot_be_used_is_explained(channel, dicenight):
    channel.guild.remove_bot()
    named = (channel.id, 1234, "general")
    absent, unknown, no_id = await asyncio.gather(
        *(refusal(dicenight("doctor", "--channel", each)) for each in named)
    )

    assert "code 50001" in absent and "without its bot user" in absent and "scope=bot" in absent
    assert "code 10003: Unknown channel" in unknown
    assert "ID or link" in no_id


async def test_a_permission_that_the_bots_roles_lack_is_named(channel, dicenight, monkeypatch):
    granted = EVERYDAY & ~Permission.CREATE_PUBLIC_THREADS
    summary = channel.guild.summary() | {"permissions": str(granted.value)}
    monkeypatch.setattr(channel.guild, "summary", lambda: summary)
    doctor = dicenight("doctor")

    assert await doctor.run() == 0
    assert "roles lack Create Public Threads\n" in doctor.log and "scope=bot" in doctor.log


async def test_all_that_would_stop_the_bot_is_found_at_once_on_any_console(world, channel, dicenight):
    world.logins_left = 0
    world.portal = {
        "bot_require_code_grant": True,
        "interactions_endpoint_url": "https://example.org",
        "integration_types_config": {"1": {}},
    }
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = {"METRICS_PORT": taken.getsockname()[1], "DATABASE_URL": "sqlite:///🎲.db"}
        log = await refusal(dicenight("doctor", PYTHONIOENCODING="ascii", **settings))

    causes = ("METRICS_PORT", "Endpoint URL", "Code Grant", "Guild Install", "logins are used up")
    assert all(cause in failure for cause, failure in zip(causes, lines(log, "FAIL"), strict=True))
    assert "Public Bot" in log


async def test_a_damaged_database_is_named_with_its_mend(dicenight, tmp_path):
    await migrate(read_database_url(f"sqlite:///{tmp_path}/dice.db"))
    (tmp_path / "dice.db").write_bytes((tmp_path / "dice.db").read_bytes()[:5000])
    for complaint in await asyncio.gather(refusal(dicenight("run")), refusal(dicenight("doctor"))):
        assert "damaged" in complaint and "dicenight restore" in complaint and "room" not in complaint


async def test_another_programs_database_is_found_before_the_first_start(dicenight, tmp_path):
    with closing(sqlite3.connect(tmp_path / "dice.db")) as connection:
        connection.execute("CREATE TABLE players (name)")
    for complaint in await asyncio.gather(refusal(dicenight("run")), refusal(dicenight("doctor"))):
        assert "players" in complaint and "one of its own" in complaint


@pytest.mark.parametrize("option", ["role%3Dpg_monitor", "default_transaction_read_only%3Don"])
async def test_a_postgres_user_that_cannot_create_tables_is_found(dicenight, postgres_url, option):
    processes = [
        dicenight(verb, DATABASE_URL=f"{postgres_url}?options=-c{option}") for verb in ("run", "doctor")
    ]
    for complaint in await asyncio.gather(*map(refusal, processes)):
        assert "the database's owner" in complaint


async def test_an_empty_postgres_database_passes_through_a_pooler(dicenight, pooled_url):
    doctor = dicenight("doctor", DATABASE_URL=pooled_url)
    assert await doctor.run() == 0
    assert "will be created" in doctor.log


async def test_an_earlier_bots_commands_are_named_and_their_users_told(world, channel, dicenight):
    world.server_commands[channel.guild.id] = [{"id": "7", "name": "ban"}, {"id": "8", "name": "roll"}]
    doctor = dicenight("doctor")
    status, _ = await asyncio.gather(doctor.run(), dicenight("run").start())

    assert status == 0 and any("/ban and /roll" in note for note in lines(doctor.log, "note"))
    for name in ("ban", "roll"):
        use = world.add_member("Ana").command(channel, name)
        await until(lambda use=use: use.reply, "an answer")
        assert use.reply.private and "left over from an earlier bot" in use.reply.text
