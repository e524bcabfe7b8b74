"""`python -m bot.games.yacht.build` works out the solver's table afresh, from the full sheet backwards."""

from functools import cache

import numpy as np

from bot.games.holding.solver import Plan, Rows
from bot.games.yacht.sheet import BONUS_FROM, BOXES, UPPER
from bot.games.yacht.solver import FILE, SHAPE, Table, worth_of_hands

FULL = 2 ** len(BOXES) - 1
YACHT = 1 << BOXES.index("yacht")


@cache
def possible_uppers(filled: int) -> Rows:
    totals = {0}
    for face in (bit + 1 for bit in range(len(UPPER)) if filled >> bit & 1):
        totals = {min(total + face * dice, BONUS_FROM) for total in totals for dice in range(6)}
    return np.array(sorted(totals))


def solve(known: Table, filled: int) -> None:
    """Fill in the positions with these boxes filled. Those with one more must be known."""
    uppers = possible_uppers(filled % 2 ** len(UPPER))
    for rewards_jokers in (0, 1) if filled & YACHT else (0,):
        plan = Plan(worth_of_hands(known, rewards_jokers, filled, uppers))
        known[rewards_jokers, filled, uppers] = plan.best_mean()


def main() -> None:
    known = np.zeros(SHAPE)
    for filled in reversed(range(FULL)):
        solve(known, filled)
    np.savez_compressed(str(FILE), to_come=known.astype(np.float32))
    print(f"Wrote {FILE}. An empty sheet is worth {known[0, 0, 0]:.4f} points.")


if __name__ == "__main__":
    main()
