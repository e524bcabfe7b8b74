"""PgBouncer in transaction mode, as hosted PostgreSQL often has in front of it."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import make_url

from tests.relay import free_port

# Round robin, so that a client seldom gets the same session twice running.
SETTINGS = """
[databases]
{url.database} = host={url.host} port={server_port} user={url.username} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
log_connections = 0
log_disconnections = 0
"""


@asynccontextmanager
async def pgbouncer(address, folder):
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
    if not program and not os.environ.get("TEST_REQUIRE_POOLER"):
        pytest.skip("install pgbouncer")
    url, port, settings = make_url(address), free_port(), folder / "pgbouncer.ini"
    password = f"password={url.password}" if url.password else ""
    settings.write_text(SETTINGS.format(url=url, server_port=url.port or 5432, password=password, port=port))
    not_as_root = ("-u", "nobody") if os.geteuid() == 0 else ()
    child = await asyncio.create_subprocess_exec(
        program, *not_as_root, settings, stderr=asyncio.subprocess.PIPE
    )
    try:
        while b"listening on" not in (line := await child.stderr.readline()):
            assert line, "pgbouncer did not start"
        yield url.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
    finally:
        child.kill()
        await child.communicate()
