"""Fitting a file of any length into Discord's limit, in little memory."""

import asyncio
import shutil
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bot.chat.transport.messages import File

IN_MEMORY_BYTES = 2**20
FAIR_SAMPLE_BYTES = 2**19  # Of the zip, from which its whole size is forecast.
FORECAST_MARGIN = 1.5


async def packed(
    name: str, pieces: AsyncIterator[bytes], least_lines: int, limit: int, stack: ExitStack
) -> File | None:
    """The file itself if it fits, or else zipped. None, as soon as it is plain that neither will fit.

    It lasts until the stack closes. What goes to disk has no name there, so even a kill leaves nothing.
    """
    zipped, size, lines = stack.enter_context(_scratch()), 0, 0
    entry = ZipInfo(name, time.localtime()[:6])
    entry.compress_type = ZIP_DEFLATED
    with ZipFile(zipped, "w") as archive, archive.open(entry, "w") as content:
        async for piece in pieces:
            size += await asyncio.to_thread(content.write, piece)
            lines += piece.count(b"\n")
            forecast = zipped.tell() * least_lines // lines if zipped.tell() > FAIR_SAMPLE_BYTES else 0
            if min(size, zipped.tell()) > limit or forecast > FORECAST_MARGIN * limit:
                return None
    if size <= limit:
        plain = stack.enter_context(_scratch())
        await asyncio.to_thread(_unzip, zipped, name, plain)
        return _finished(name, plain)
    return _finished(f"{name}.zip", zipped) if zipped.tell() <= limit else None


@contextmanager
def _scratch() -> Iterator[IO[bytes]]:
    file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115
    try:
        yield file
    finally:
        with suppress(OSError):  # On a full disk, closing fails again at what is left to write.
            SpooledTemporaryFile.close(file)  # discord.py puts a dummy in place of the file's own `close`.


def _unzip(zipped: IO[bytes], name: str, plain: IO[bytes]) -> None:
    with ZipFile(zipped) as archive, archive.open(name) as content:
        shutil.copyfileobj(content, plain)


def _finished(name: str, written: IO[bytes]) -> File:
    """A small one goes as bytes, since aiohttp would move it to disk to learn its size."""
    size = written.tell()
    written.seek(0)
    return File(name, written.read() if size <= IN_MEMORY_BYTES else written)
