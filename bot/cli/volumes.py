"""Whether a SQLite file would outlast a restart, or the container that the bot runs in."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from bot.errors import SetupError

_MARKER_FILES = (".dockerenv", "run/.containerenv")
_MARKER_VARIABLES = ("KUBERNETES_SERVICE_HOST", "FLY_APP_NAME", "RAILWAY_SERVICE_ID", "RENDER", "DYNO")
_IN_MEMORY = ("tmpfs", "ramfs")
_ROOT = Path("/")  # Where to look for the system's own files.
# What Docker makes for a Dockerfile's VOLUME when none is given. The next container gets another.
_UNNAMED_VOLUME = re.compile(r"/volumes/[0-9a-f]{64}/_data")


class _Mount(NamedTuple):
    source: str
    point: Path
    kind: str


def require_lasting_place(file: Path, *, throwaway: bool, root: Path = _ROOT) -> None:
    """A database that exists may run wherever it is, since refusing would not save it."""
    require_whole_folder(file, root)
    is_new = not file.exists() or not file.stat().st_size
    if is_new and not throwaway and (warning := volume_warning(file, root)):
        raise SetupError(
            f"{warning} No database is created there unless you set THROWAWAY_DATABASE=on, as for a trial."
        )


def require_whole_folder(file: Path, root: Path = _ROOT) -> None:
    if any(mount.point == file.resolve() for mount in _mounts(root)):
        raise SetupError(
            f"Only the file {file} is mounted. SQLite keeps the latest moves beside it, in {file.name}-wal, "
            f"which would go with the container. Mount the folder that holds it at {file.parent} instead."
        )


def volume_warning(file: Path, root: Path = _ROOT) -> str | None:
    mounts = _mounts(root)
    holding = [mount for mount in mounts if file.resolve().is_relative_to(mount.point)]
    if not holding:
        return None
    mount = max(reversed(holding), key=lambda each: len(each.point.parts))
    is_own_disk = mount.point == Path("/") or mount.kind in ("overlay", *_IN_MEMORY)
    if _is_container(root, mounts) and (is_own_disk or _UNNAMED_VOLUME.search(mount.source)):
        return (
            f"This is a container, and {file} is not on a named volume: the next deploy will lose "
            f"all matches and standings. Mount a volume at {file.parent}, or use PostgreSQL."
        )
    if mount.kind in _IN_MEMORY:
        return (
            f"{file} is in memory ({mount.kind}): the computer's next restart will lose all matches and "
            "standings. Point DATABASE_URL at a folder on a disk, or use PostgreSQL."
        )
    return None


def _mounts(root: Path) -> list[_Mount]:
    try:
        return [_read_mount(line) for line in (root / "proc/self/mountinfo").read_bytes().splitlines()]
    except OSError:
        return []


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
