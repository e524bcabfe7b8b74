"""Settings as operators really write them."""

import os
import re
from pathlib import Path

import pytest
from sqlalchemy import make_url
from yarl import URL

from bot.errors import SetupError
from bot.settings import load_metrics_address, load_settings
from bot.settings.database_url import read_database_url
from bot.settings.env_file import NAMES, PROXY_NAMES
from bot.store.tls import driver_keys

EXAMPLE = Path(__file__).parents[1] / ".env.example"
TOKEN = "loopback.token.value"
PLAIN = f"# Zoë’s bot\nDISCORD_TOKEN={TOKEN}\nSHARD_COUNT=4\n"


@pytest.fixture(autouse=True)
def empty_folder_and_environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in (
        *NAMES,
        *(name for name in os.environ if name.startswith("PG")),
        *PROXY_NAMES,
        *map(str.lower, PROXY_NAMES),
        "XDG_DATA_HOME",
    ):
        monkeypatch.delenv(name, raising=False)


def load(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings()


def test_the_defaults_need_no_file_and_create_nothing(tmp_path):
    settings = load_settings()
    database = Path(settings.database_url.database)
    assert database.name == "dicenight.db" and database.is_relative_to(tmp_path / "home")
    assert (settings.token, settings.shard_count, settings.shard_ids, settings.metrics_port) == (None,) * 4
    assert (settings.log_level, settings.metrics_host) == ("INFO", "127.0.0.1")
    assert not list(tmp_path.iterdir())


def test_the_example_works_once_the_token_is_filled_in():
    assert load(EXAMPLE.read_text().replace("TOKEN=", f"TOKEN={TOKEN}")).require_token() == TOKEN


def test_the_example_shows_a_valid_value_for_every_setting():
    uncommented = re.sub(r"(?m)^# (?=\w+=)", "", EXAMPLE.read_text())
    assert set(re.findall(r"(?m)^(\w+)=", uncommented)) == {*NAMES, "HTTPS_PROXY"}
    settings = load(uncommented)
    assert (settings.shard_count, settings.shard_ids, settings.metrics_port) == (4, (0, 1), 9464)


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("SHARD_COUNT", "8")
    monkeypatch.setenv("DISCORD_TOKEN", " ")
    settings = load(PLAIN)
    assert (settings.token, settings.shard_count) == (TOKEN, 8)


SAVED = {
    "BOM": PLAIN.partition("\n")[2].encode("utf-8-sig"),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "UTF-16": PLAIN.encode("utf-16"),
    "UTF-16 big-endian": f"\ufeff{PLAIN}".encode("utf-16-be"),
    "cp1252": PLAIN.encode("cp1252"),
    "export": PLAIN.replace("\n", "\nexport "),
    "spaces": PLAIN.replace("=", " = ").replace("\n", " \n\t"),
    "no-break spaces": PLAIN.replace("=", "\xa0=\xa0"),
    "zero-width spaces": PLAIN.replace("\n", "\u200b\n\u200b"),
    "lower case": PLAIN.lower(),
    "straight quotes": f"DISCORD_TOKEN=\"{TOKEN}\"\nSHARD_COUNT='4'",
    "curly quotes": f"DISCORD_TOKEN=“{TOKEN}” # new\nSHARD_COUNT=‘4’",
    "comments": PLAIN.replace("\n", "  # it's fine\n") + "METRICS_PORT= # off",
    "blank duplicate": PLAIN + "DISCORD_TOKEN=\n",
    "another program's lines": 'GREETING="never closed\nLOG_LEVEL_OF_PROXY=7\n' + PLAIN,
}


@pytest.mark.parametrize("way", SAVED)
def test_the_file_reads_the_same_however_it_was_saved(way):
    assert load(SAVED[way]) == load(PLAIN)
    assert (load_settings().token, load_settings().shard_count) == (TOKEN, 4)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "É", "Größe", "Søren’s €5"])
def test_a_short_file_keeps_the_letters_of_a_path(encoding, name, tmp_path):
    url = load(f"DATABASE_URL=sqlite:///{name}.db".encode(encoding)).database_url
    assert url.database == str(tmp_path / f"{name}.db")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_file_is_no_trouble(encoding, caplog):
    assert load("".encode(encoding)).token is None and not caplog.records


PATH_LINE = "DATABASE_URL=sqlite:///Zoë.db\r\n"
UNREADABLE = {
    "UTF-16 after UTF-8": PLAIN.encode() + PATH_LINE.encode("utf-16-le"),
    "UTF-8 after UTF-16": PLAIN.encode("utf-16") + PATH_LINE.encode(),
    "an even number of bytes after UTF-16": PLAIN.encode("utf-16") + b"LOG_LEVEL=INFO",
    "an odd number of bytes after UTF-16": PLAIN.encode("utf-16") + b"LOG_LEVEL=DEBUG",
    "cp1252 after UTF-16": PLAIN.encode("utf-16") + f" {PATH_LINE}".encode("cp1252"),
    "UTF-8 after cp1252": PLAIN.encode("cp1252") + PATH_LINE.encode(),
    "Shift JIS": "DATABASE_URL=sqlite:///賽子、.db".encode("shift-jis"),
    "a picture": b"\x89PNG\r\n\x1a\n\0\0",
}


@pytest.mark.parametrize("way", UNREADABLE)
def test_a_file_in_no_one_known_encoding_is_refused_with_the_cause(way):
    with pytest.raises(SetupError, match=r"Cannot read \.env: it is not all in UTF-8"):
        load(UNREADABLE[way])


@pytest.mark.parametrize("pasted", ['"{}"', "“{}”", "Bot {}", "'bot {}'", 'Bot "{}"', " {}\u200b\r"])
def test_a_token_is_freed_of_what_was_pasted_with_it(pasted, monkeypatch):
    assert load(f"DISCORD_TOKEN={pasted.format(TOKEN)}").token == TOKEN
    monkeypatch.setenv("DISCORD_TOKEN", pasted.format("other.token"))
    assert load_settings().token == "other.token"


def test_a_missing_token_points_to_the_demo():
    with pytest.raises(SetupError, match=r"DISCORD_TOKEN.*dicenight demo"):
        load_settings().require_token()


def test_a_file_that_notepad_named_is_pointed_out():
    Path(".env.txt").write_bytes(PLAIN.encode())
    with pytest.raises(SetupError, match=r"\.env\.txt.*rename"):
        load_settings().require_token()


def test_a_virtual_environment_called_env_is_ignored():
    Path(".env").mkdir()
    assert load_settings().token is None


def test_an_oversized_file_is_refused():
    with pytest.raises(SetupError, match="64 KiB"):
        load(PLAIN + "#" * 70_000)


def test_secrets_stay_out_of_the_repr():
    shown = repr(load(PLAIN + "DATABASE_URL=postgres://ana:hunter2@db/dice?password=hunter2"))
    assert TOKEN not in shown and "hunter2" not in shown


def test_lists_levels_and_hosts_are_normalised():
    settings = load("SHARD_COUNT=4\nSHARD_IDS=3, 1,1,\nLOG_LEVEL=warn\nMETRICS_HOST=[::1]")
    assert (settings.shard_ids, settings.log_level, settings.metrics_host) == ((1, 3), "WARNING", "::1")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("DISCORD_TOKEN=hunter2 x", "DISCORD_TOKEN must be one word"),
        ("DISCORD_TOKEN=hunter2…", "DISCORD_TOKEN must be one word"),
        ("\nDISCORD_TOKEN: hunter2==", "Line 2 of .env must read DISCORD_TOKEN=value"),
        ('DISCORD_TOKEN="hunter2\nLOG_LEVEL="INFO"', "Line 1 of .env"),
        ("SHARD_COUNT=0", "SHARD_COUNT must be a whole number from 1"),
        pytest.param("SHARD_COUNT=" + "9" * 5000, "SHARD_COUNT must be", id="huge"),
        ("SHARD_IDS=0", "SHARD_IDS needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=1,2", "SHARD_IDS must be numbers from 0 to 1"),
        ("SHARD_COUNT=2\nSHARD_IDS=,", "SHARD_IDS must be"),
        ("LOG_LEVEL=hunter2", "LOG_LEVEL must be one of DEBUG"),
        ("METRICS_PORT=65536", "METRICS_PORT must be a whole number from 1 to 65535"),
        ("METRICS_HOST=a..b", "METRICS_HOST must be a host name"),
        ("DATABASE_URL=postgres://127.0.0..1/dice", "DATABASE_URL has a host name with an empty"),
        ("DATABASE_URL=postgres://db/dice?prepared_statement_cache_size=x", "must be a whole number"),
        ("METRICS_HOST=localhost:9464", "METRICS_HOST must be .* without a port"),
        ("DATABASE_URL=mysql://ana:hunter2@db/dice", "DATABASE_URL must look like sqlite"),
        ("DATABASE_URL=dice.db", "DATABASE_URL must look like sqlite"),
        ("DATABASE_URL=postgres://ana:hunter2/dice", "DATABASE_URL must look like postgresql"),
        ("DATABASE_URL=postgres://ana:hunter2@db:99999/dice", "DATABASE_URL's port must be"),
        ("DATABASE_URL=postgres://ana:hunter2@db/dice?sslmode=on", "DATABASE_URL's sslmode must be"),
        ("DATABASE_URL=sqlite://", "DATABASE_URL must name a file"),
        ("DATABASE_URL=sqlite:///:memory:", "DATABASE_URL must name a file"),
        ("DATABASE_URL=sqlite:///file:a?mode=memory&uri=true", "DATABASE_URL must name a file"),
        ("DATABASE_URL=sqlite://dice.db", "DATABASE_URL must have three slashes"),
        ("DATABASE_URL=sqlite:///.", "DATABASE_URL names a folder"),
        ("DATABASE_URL=sqlite:///~no-such-user/dice.db", "DATABASE_URL names an unknown home"),
    ],
)
def test_a_bad_setting_is_named_but_never_repeated(line, message):
    with pytest.raises(SetupError, match=message) as refusal:
        load(line)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("written", "path"),
    [
        ("sqlite:///dice.db", "dice.db"),
        ("sqlite+aiosqlite:////srv/my%20games/dice.db", "/srv/my games/dice.db"),
        ("sqlite:///~/dice.db?check_same_thread=false", "home/dice.db"),
        (r'"sqlite:///C:\night\table.db"', r"C:\night\table.db"),
    ],
)
def test_a_sqlite_path_becomes_absolute(written, path, tmp_path):
    url = load(f"DATABASE_URL={written}").database_url
    assert (url.drivername, url.database, url.query) == ("sqlite+aiosqlite", str(tmp_path / path), {})


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("postgres://ana:pw@db:6543/dice", "ana:pw@db:6543/dice"),
        ("postgresql+psycopg://ana@[::1]/dice", "ana@[::1]/dice"),
        ("postgresql+asyncpg://db/dice?ssl=true", "db/dice?ssl=require"),
        ("postgresql://db/dice?sslMode=require&connect_timeout=9&gssencmode=disable", "db/dice?ssl=require"),
        ("postgresql://ana@/dice?host=/run/postgresql&port=5433", "ana@:5433/dice?host=/run/postgresql"),
        ("postgresql://db:5432/dice?user=ana@home&password=a+b", "ana%40home:a%2Bb@db:5432/dice"),
    ],
)
def test_a_postgres_url_is_rewritten_for_asyncpg(written, meant):
    assert read_database_url(written) == make_url(f"postgresql+asyncpg://{meant}")


def test_certificates_and_server_options_reach_asyncpg_in_its_own_connection_string():
    Path("ca.pem").touch()
    url = read_database_url("postgres://db/dice?sslmode=verify-full&sslrootcert=ca.pem&options=-cjit%3Doff")
    assert url.query == {"ssl": "verify-full", "dsn": "postgresql://?options=-cjit%3Doff&sslrootcert=ca.pem"}


@pytest.mark.parametrize("password", ["p@ss", "a/b?c#d", "12/@x:y", "${HOME}$1", "50%off%21", "%ff", r"a\n"])
def test_an_unescaped_password_is_kept_as_typed(password):
    url = load(f'DATABASE_URL="postgres://ana:{password}@db/dice?sslmode=require"').database_url
    assert (url.username, url.password, url.host, url.database) == ("ana", password, "db", "dice")


def test_an_escaped_password_is_unescaped():
    assert read_database_url("postgres://ana:p%40ss%25@db/dice").password == "p@ss%"


@pytest.mark.parametrize(
    ("text", "meant"), [("", True), ("ON", True), ("off", False), ("0", False), ("No", False)]
)
def test_daily_backups_are_on_unless_turned_off(text, meant):
    assert load(f"DAILY_BACKUPS={text}").daily_backups is meant


@pytest.mark.parametrize(
    "line",
    ["DAILY_BACKUPS=hunter2", "HTTPS_PROXY=socks5://ana:hunter2@proxy", "HTTPS_PROXY=ana:hunter2@proxy:x"],
)
def test_a_bad_switch_or_proxy_is_named_but_not_repeated(line):
    with pytest.raises(SetupError, match=line.partition("=")[0]) as refusal:
        load(line)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("lines", "rest", "gateway"),
    [
        ("HTTPS_PROXY=proxy:3128", True, True),
        ("all_proxy=http://proxy:3128", True, True),
        ("HTTP_PROXY=proxy:3128", False, False),
        ("HTTPS_PROXY=proxy:3128\nNO_PROXY=localhost, .discord.gg", True, False),
        ("HTTPS_PROXY=proxy:3128\nNO_PROXY=Discord.com:443,cord.gg", False, True),
        ("HTTPS_PROXY=proxy:3128\nNO_PROXY=*", False, False),
    ],
)
def test_the_proxy_variables_decide_for_each_host(lines, rest, gateway):
    chosen = map(
        load(lines).proxies.for_url, (URL("https://discord.com/api"), URL("wss://gateway.discord.gg"))
    )
    assert list(chosen) == [URL("http://proxy:3128") if used else None for used in (rest, gateway)]


@pytest.mark.parametrize(
    ("more", "is_refused"),
    [
        ("", True),
        ("HTTP_PROXY=proxy:3128", True),
        ("NO_PROXY=localhost,discord.com", True),
        ("NO_PROXY=discord.com,discord.gg", False),
        ("NO_PROXY=*", False),
        ("HTTPS_PROXY=proxy:3128", False),
    ],
)
def test_a_socks_proxy_is_never_gone_round_unasked(more, is_refused):
    proxies = load(f"ALL_PROXY=socks5h://ana:hunter2@proxy:1080\n{more}").proxies
    if not is_refused:
        proxies.require_usable()
        return
    with pytest.raises(SetupError, match=r"ALL_PROXY.*HTTPS_PROXY.*NO_PROXY") as refusal:
        proxies.require_usable()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("query", "variable", "mode", "roots"),
    [
        ("sslmode=require&channel_binding=require", "", "verify-full", "system"),
        ("channel_binding=require&sslrootcert=ca.pem", "", "verify-full", "ca.pem"),
        ("sslmode=require&channel_binding=prefer", "", "require", None),
        ("sslmode=require&sslrootcert=system", "", "verify-full", "system"),
        ("sslmode=verify-ca", "PGSSLROOTCERT=system", "verify-full", "system"),
        ("sslmode=require", "PGCHANNELBINDING=require", "verify-full", "system"),
        ("channel_binding=disable", "PGCHANNELBINDING=require", None, None),
        ("sslaccept=strict", "", "verify-full", "system"),
        ("sslMode=VERIFY_FULL&ssl=true", "", "verify-full", "system"),
        ("sslrootcert=ca.pem", "", "verify-ca", "ca.pem"),
        ("ssl_min_protocol_version=TLSv1.3", "", "require", None),
        ("sslmode=disable", "PGSSLMODE=verify-full", "disable", None),
        ("pgbouncer=true&schema=public", "PGDATA=/var/lib/postgresql", None, None),
    ],
)
def test_the_strictest_key_decides_how_the_server_is_checked(query, variable, mode, roots):
    Path("ca.pem").touch()
    url = load(f"DATABASE_URL=postgres://db/dice?{query}\n{variable}").database_url
    assert (url.query.get("ssl"), driver_keys(url).get("sslrootcert")) == (mode, roots)


@pytest.mark.parametrize(
    ("query", "variable", "named"),
    [
        ("require_auth=scram-sha-256", None, "require_auth"),
        ("gssencmode=require", None, "gssencmode"),
        ("hostaddr=127.0.0.1", None, "hostaddr"),
        ("schema=dice", None, "schema"),
        ("not_yet_invented=hunter2", None, "not_yet_invented"),
        ("password=a&hunter2=b", None, "The key after"),
        ("hunter2=b@db", None, "One of"),
        ("sslmode=disable&channel_binding=require", None, "PGCHANNELBINDING. needs TLS"),
        ("channel_binding=required", None, "channel_binding.* must be"),
        ("channel_binding=require&channelBinding=disable", None, "twice"),
        ("ssl_min_protocol_version=1.3", None, "ssl_min_protocol_version.* must be"),
        ("sslrootcert=missing.pem", None, "sslrootcert.* must name a file"),
        *(("", name, name) for name in ("PGREQUIREAUTH", "PGGSSENCMODE", "PGSSLCRLDIR", "PGSERVICE")),
    ],
)
def test_a_postgres_key_that_cannot_be_obeyed_is_refused(query, variable, named, monkeypatch):
    if variable:
        monkeypatch.setenv(variable, "hunter2")
        assert load_settings()  # SQLite is none of its business.
    with pytest.raises(SetupError, match=named) as refusal:
        read_database_url(f"postgres://db/dice?{query}")
    assert "hunter2" not in str(refusal.value)


def test_the_password_of_a_key_file_is_a_secret():
    settings = load("DATABASE_URL=postgres://db/dice?sslpassword=hunter2")
    assert "hunter2" in settings.secrets and "hunter2" not in repr(settings)


@pytest.mark.parametrize("written", ['"{}"', " '{}' ", "{}\r", "{} # a note", '"{}" # a note', "“{}”\u200b"])
@pytest.mark.parametrize("spell", [str.upper, str.lower])
def test_a_line_means_the_same_when_a_container_tool_passes_it_on(written, spell, monkeypatch):
    values = {"METRICS_PORT": "9000", "METRICS_HOST": "[::1]", "DATABASE_URL": "sqlite:///a#1.db"}
    lines = {spell(name): written.format(value) for name, value in values.items()}
    from_file = load("".join(f"{name}={text}\n" for name, text in lines.items()))
    assert load_metrics_address() == ("::1", 9000)

    for name, text in lines.items():
        monkeypatch.setenv(name, text)
    assert load("") == from_file and load_metrics_address() == ("::1", 9000)
