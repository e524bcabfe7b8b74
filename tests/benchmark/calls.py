"""How much of Discord's patience one turn uses."""

import asyncio

from tests.loopback.players import HOLD_REACTIONS

from .measures import Figure, measure
from .stage import running_bot

SEATS = 6
ROUNDS = 2
TURN = ("Roll", "A", "B", "Roll", "C", "D", "Roll")
SECONDS_BETWEEN_PRESSES = 0.15


@measure
async def calls(database):
    """Discord calls for a Poker Dice turn of three throws and four button holds, at six seats"""
    async with running_bot(database, 1, seats=SEATS) as (_, [players]):

        async def board_ready():
            await players.until(
                lambda: players.board and len(players.board.reactions) == len(HOLD_REACTIONS),
                "five reactions",
            )

        # From one ready board to another, so that each round bears the cost of one new board.
        await players.open("pokerdice", rounds=ROUNDS + 1)
        await board_ready()
        earlier = len(players.world.calls)
        for _ in range(SEATS * ROUNDS):
            for label in TURN:
                await asyncio.sleep(SECONDS_BETWEEN_PRESSES)
                await (players.move() if label == "Roll" else players.hold(label))
        await board_ready()
        await asyncio.sleep(2)  # A redraw that was put off counts too.
        spent = players.world.calls[earlier:]

    turns = SEATS * ROUNDS
    return [
        Figure("calls a turn", len(spent) / turns, at_most=8.2),
        Figure("of them rate-limited", sum(call.uses_bot_token for call in spent) / turns, at_most=1.2),
    ]
