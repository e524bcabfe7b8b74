"""Matches go on, whatever happens to the process or its connection."""

import asyncio
import signal

import pytest

from tests.loopback.players import Players
from tests.loopback.waiting import until

from .steps import hold_two_dice, play_on, sound_record
from .witness import Witness

SHORTEST_CLOCK = 10


async def test_whole_matches_of_both_games_side_by_side(world, dicenight):
    async def play(players, game, **options):
        witness = Witness(players.channel)
        await players.open(game, **options)
        await players.finish()
        return await sound_record(players, witness)

    in_channel = Players(world.add_channel(), 3)
    in_thread = Players(in_channel.channel.add_thread(), 2)
    await dicenight("run").start()

    aces, poker = await asyncio.gather(play(in_channel, "aces"), play(in_thread, "pokerdice", rounds=2))

    assert (aces["seats"], len(aces["rounds"])) == (["Ana", "Ben", "Cleo"], 1)
    assert (poker["seats"], len(poker["rounds"])) == (["Ana", "Ben"], 2)


@pytest.mark.parametrize(
    ("signal_number", "status"),
    [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGTERM, 0), (signal.SIGINT, 0)],
    ids=["SIGKILL", "SIGTERM", "SIGINT"],
)
async def test_a_stop_in_mid_turn_keeps_dice_and_holds(dicenight, players, witness, signal_number, status):
    bot = await dicenight("run").start()
    held = await hold_two_dice(players)

    assert await bot.stop(signal_number) == status
    await bot.start()

    await play_on(players, witness, held)
    assert "Traceback" not in bot.log


async def test_nobody_is_timed_out_while_the_gateway_is_down(server, dicenight, players, witness):
    await dicenight("run").start()
    await players.open("pokerdice", rounds=1, clock=SHORTEST_CLOCK)
    first = await players.next_up()
    decision = players.board.button("Roll")

    server.gateway.answering.clear()
    server.gateway.drop()
    await asyncio.sleep(SHORTEST_CLOCK + 1)
    server.gateway.answering.set()
    await until(lambda: server.gateway.live_sessions, "the bot to come back")

    assert players.board.button("Roll") == decision
    await players.move()
    assert players.on_turn is first
    assert players.board.button("Stand")
