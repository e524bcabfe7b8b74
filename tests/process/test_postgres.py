"""Several processes on one PostgreSQL database."""

import asyncio

import pytest

from tests.loopback.players import Players

from .steps import hold_two_dice, play_on, sound_record
from .witness import Witness


@pytest.fixture
def bot_on(dicenight, postgres_url):
    def make(shard_id=0, shard_count=1):
        return dicenight("run", DATABASE_URL=postgres_url, SHARD_IDS=shard_id, SHARD_COUNT=shard_count)

    return make


def one_group_on_each_shard(world, shard_count):
    return [Players(world.add_channel(), seed=seed) for seed in range(shard_count)]


async def test_processes_start_together_on_an_empty_database(world, bot_on):
    groups = one_group_on_each_shard(world, 3)
    bots = await asyncio.gather(*(bot_on(shard_id, 3).start() for shard_id in range(3)))

    async def play(players):
        witness = Witness(players.channel)
        await players.open("pokerdice", rounds=1)
        await players.finish()
        return await sound_record(players, witness)

    records = await asyncio.gather(*map(play, groups))
    assert len({record["seal"] for record in records}) == 3
    assert not any("Traceback" in bot.log for bot in bots)


async def test_a_process_runs_only_the_tables_of_its_own_shards(world, bot_on):
    own, foreign = one_group_on_each_shard(world, 2)
    whole = await bot_on().start()
    for players in (foreign, own):
        await players.open("aces", lives=5, pace="auto")
        await players.next_up()
    await whole.stop()
    world.calls.clear()

    await bot_on(0, 2).start()
    decisions = set()

    def two_turns_played():
        decisions.add(own.board and own.board.button("Roll"))
        return len(decisions - {None}) > 2

    await own.until(two_turns_played, "two automatic turns")
    assert {call.channel_id for call in world.calls} - {None} == {own.channel.id}


async def test_two_processes_overlap_on_one_shard_in_mid_match(bot_on, players, witness):
    old = await bot_on().start()
    await players.open("pokerdice", rounds=3)
    await players.move()

    new = await bot_on().start()
    while await players.next_up() and "round 3" not in players.board.text:
        await players.play_once()
    assert await old.stop() == 0
    witness.new_run()
    await players.finish()

    assert len((await sound_record(players, witness))["rounds"]) == 3
    assert "Traceback" not in old.log + new.log


async def test_matches_go_on_under_another_shard_count(world, bot_on):
    groups = one_group_on_each_shard(world, 2)
    witnesses = [Witness(players.channel) for players in groups]
    whole = await bot_on().start()
    holds = await asyncio.gather(*map(hold_two_dice, groups))

    await whole.kill()
    await asyncio.gather(bot_on(0, 2).start(), bot_on(1, 2).start())

    await asyncio.gather(*map(play_on, groups, witnesses, holds))


async def test_a_match_is_copied_to_postgres_and_back(dicenight, postgres_url, tmp_path, players, witness):
    bot = await dicenight("run").start()
    held = await hold_two_dice(players)
    await bot.stop()
    back_home = f"sqlite:///{tmp_path / 'back.db'}"

    assert await dicenight("copy", postgres_url).run() == 0
    bot = await dicenight("run", DATABASE_URL=postgres_url).start()
    await players.move()
    await bot.stop()
    assert await dicenight("copy", back_home, DATABASE_URL=postgres_url).run() == 0
    await dicenight("run", DATABASE_URL=back_home).start()

    await play_on(players, witness, held)


async def test_a_match_is_played_and_restarted_through_a_pooler(dicenight, pooled_url, players, witness):
    bot = await dicenight("run", DATABASE_URL=pooled_url).start()
    held = await hold_two_dice(players)
    await bot.kill()
    await bot.start()

    await play_on(players, witness, held)
    unsure = dicenight("copy", "sqlite:///copy.db", DATABASE_URL=pooled_url)
    assert await unsure.run() == 1 and "--stopped" in unsure.log
    await bot.stop()
    assert await dicenight("copy", "--stopped", "sqlite:///copy.db", DATABASE_URL=pooled_url).run() == 0
    assert "prepared statement" not in bot.log and "Traceback" not in bot.log
