"""Whether a SQLite file would outlast the container that the bot runs in."""

import os
import re
from pathlib import Path
from typing import NamedTuple

_MARKER_FILES = (".dockerenv", "run/.containerenv")
_MARKER_VARIABLES = ("KUBERNETES_SERVICE_HOST", "FLY_APP_NAME", "RAILWAY_SERVICE_ID", "RENDER", "DYNO")
_FLEETING = ("overlay", "tmpfs", "ramfs")
# What Docker makes for a Dockerfile's VOLUME when none is given. The next container gets another.
_UNNAMED_VOLUME = re.compile(r"/volumes/[0-9a-f]{64}/_data")


class _Mount(NamedTuple):
    source: str
    point: Path
    kind: str


def volume_warning(file: Path, root: Path = Path("/")) -> str | None:
    """`root` is where to look for the system's own files."""
    try:
        mounts = [_read_mount(line) for line in (root / "proc/self/mountinfo").read_bytes().splitlines()]
    except OSError:
        return None
    holding = [mount for mount in mounts if file.resolve().is_relative_to(mount.point)]
    if not holding or not _is_container(root, mounts):
        return None
    mount = max(reversed(holding), key=lambda each: len(each.point.parts))
    if mount.point != Path("/") and mount.kind not in _FLEETING and not _UNNAMED_VOLUME.search(mount.source):
        return None
    return (
        f"This is a container, and {file} is not on a named volume: the next deploy will lose "
        f"all matches and standings. Mount a volume at {file.parent}, or use PostgreSQL."
    )


def _is_container(root: Path, mounts: list[_Mount]) -> bool:
    return (
        any((root / name).exists() for name in _MARKER_FILES)
        or any(name in os.environ for name in _MARKER_VARIABLES)
        or any(mount.point == Path("/") and mount.kind == "overlay" for mount in mounts)
    )


def _read_mount(line: bytes) -> _Mount:
    fields = [
        os.fsdecode(re.sub(rb"\\([0-3][0-7]{2})", lambda octal: bytes([int(octal[1], 8)]), field))
        for field in line.split(b" ")
    ]
    return _Mount(fields[3], Path(fields[4]), fields[fields.index("-") + 1])
