"""Values and claims in words."""

from collections.abc import Sequence

from bot.games.mia.rules import Claim
from bot.games.mia.values import MIA
from bot.games.page import Look
from bot.text import as_on_boards, later, say

TITLE = later("Mia")
ORDER = later("Higher die first: 31 is lowest, up to 65. Doubles beat those, and 21, {Mia}, beats all.")


def named(value: int) -> str:
    return as_on_boards(TITLE) if value == MIA else str(value)


def trail(claims: Sequence[Claim], look: Look) -> str:
    """Claims on one line, oldest first."""
    steps = [
        say("{name} {value} (passed)", name=look.short(claim.seat), value=named(claim.value))
        if claim.passed
        else f"{look.short(claim.seat)}\u00a0{named(claim.value)}"
        for claim in claims
    ]
    return "-# " + say("Earlier claims: {claims}", claims=" → ".join(steps)) if steps else ""
