"""A real PostgreSQL behind TLS: whom the bot trusts, and what it says of the others."""

import ssl
import subprocess
from contextlib import aclosing, suppress

import pytest
from sqlalchemy import make_url, text

from bot.cli.explain import database_trouble
from bot.errors import SetupError
from bot.settings import read_database_url
from bot.store.database import Database
from tests.relay import Relay

from .steps import refusal

NEON = "sslmode=require&channel_binding=require"


class PostgresTls(Relay):
    """It agrees to PostgreSQL's request for TLS, and passes on what comes through it."""

    def __init__(self, target, context):
        super().__init__(target)
        self.context = context

    async def _serve(self, reader, writer):
        with suppress(OSError):
            await reader.readexactly(8)
            writer.write(b"S")
            await writer.start_tls(self.context)
            await super()._serve(reader, writer)


@pytest.fixture
async def address(postgres_url, tmp_path, monkeypatch):
    """Gives URLs of a server whose certificate, in root.pem, is for 127.0.0.1 alone."""
    for name in ("root", "other"):
        command = (
            f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN={name} "
            f"-addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.pem"
        )
        subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain("root.pem", "root.key")
    context.maximum_version = ssl.TLSVersion.TLSv1_2
    url = make_url(postgres_url)
    async with PostgresTls((url.host, url.port or 5432), context) as relay:
        yield (
            lambda query, host="127.0.0.1": (
                f"{url.set(host=host, port=relay.port, query={}).render_as_string(False)}?{query}"
            )
        )


async def connect(address):
    url = read_database_url(address)
    with database_trouble(url):
        async with aclosing(Database(url, patient=True)) as database:
            await database.read(text("SELECT 1"))


async def test_certificate_and_host_are_verified_against_sslrootcert(address):
    await connect(address("sslmode=require"))
    await connect(address(f"{NEON}&sslrootcert=root.pem"))
    for untrusted in (
        address(f"{NEON}&sslrootcert=other.pem"),
        address(f"{NEON}&sslrootcert=root.pem", "localhost"),
        address(f"{NEON}&sslrootcert=root.key"),
        address("sslrootcert=other.pem"),
    ):
        with pytest.raises(SetupError, match="sslrootcert"):
            await connect(untrusted)


async def test_the_systems_roots_vouch_only_for_the_host_that_they_name(address, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "root.pem")
    for query in (NEON, "sslmode=require&sslrootcert=system"):
        await connect(address(query))
        with pytest.raises(SetupError, match=r"mismatch.*sslrootcert"):
            await connect(address(query, "localhost"))


@pytest.mark.parametrize("roots", ["system", "root.pem"])
async def test_the_least_version_of_tls_is_obeyed(address, monkeypatch, roots):
    monkeypatch.setenv("SSL_CERT_FILE", "root.pem")
    await connect(address(f"sslrootcert={roots}&ssl_min_protocol_version=TLSv1.2"))
    with pytest.raises(SetupError):
        await connect(address(f"sslrootcert={roots}&ssl_min_protocol_version=TLSv1.3"))


async def test_the_bot_refuses_a_stranger_at_once(address, dicenight):
    stranger = dicenight("run", DATABASE_URL=address("sslmode=require"), PGCHANNELBINDING="require")
    complaint = await refusal(stranger)
    assert "sslrootcert" in complaint and "Trying again" not in complaint
