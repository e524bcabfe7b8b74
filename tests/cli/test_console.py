"""A console that cannot be written to is no reason for a traceback."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize("redirection", ["| true", ">&-", ">/dev/full"])
def test_doctor_ends_quietly(redirection, tmp_path):
    command = f'"{sys.executable}" -m bot doctor {redirection}'
    done = subprocess.run(
        command, shell=True, cwd=tmp_path, env={"HOME": tmp_path}, capture_output=True, text=True
    )
    assert done.stderr in ("", "1 check failed.\n")
