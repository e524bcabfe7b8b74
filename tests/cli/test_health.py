"""The health check runs every few seconds, so it must stay light."""

import subprocess
import sys


def test_it_reads_the_env_file_without_the_bots_heavy_imports(tmp_path):
    (tmp_path / ".env").write_text("METRICS_PORT=none")
    command = [sys.executable, "-X", "importtime", "-m", "bot.cli.health"]
    check = subprocess.run(command, cwd=tmp_path, env={}, capture_output=True, text=True)

    assert check.returncode == 1 and "METRICS_PORT must be" in check.stdout
    imported = {line.rpartition("|")[2].strip() for line in check.stderr.splitlines()}
    assert not imported & {"aiohttp", "discord", "numpy", "sqlalchemy"}
