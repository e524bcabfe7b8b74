"""A file that cannot fit is given up early, and one that just fits is not."""

from contextlib import ExitStack
from random import Random

import pytest

from bot.chat.transport.packing import packed

LINE_BYTES, LINES_A_PIECE, LIMIT = 100, 1000, 4_000_000


@pytest.mark.parametrize(
    ("pieces", "is_sent", "most_read"), [(39, True, 39), (50, False, 42), (400, False, 7)]
)
async def test_only_what_is_far_too_large_is_refused_by_its_first_part(pieces, is_sent, most_read):
    chance, read = Random(1), []

    async def noise():
        for piece in range(pieces):
            read.append(piece)
            lines = (chance.randbytes(LINE_BYTES - 1).replace(b"\n", b" ") for _ in range(LINES_A_PIECE))
            yield b"\n".join(lines) + b"\n"

    with ExitStack() as stack:
        file = await packed("noise.txt", noise(), pieces * LINES_A_PIECE, LIMIT, stack)

    assert (file is not None) == is_sent and len(read) <= most_read
