"""Kill the real bot again and again while tables play, then check that nothing seen was lost.

    uv run python -m tests.process.kills --kills 200 --seed 1

The seed fixes the pauses and the players' choices. The dice and the machine's timing differ on every run.
"""

import argparse
import asyncio
import random
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from bot.demo.loopback.protocol import Fault
from bot.demo.loopback.server import Server
from tests.loopback.controls import Control, decision_on, is_board, race_on
from tests.loopback.players import HOLD_REACTIONS, Players
from tests.loopback.process import Process
from tests.loopback.runs import RunViews, choose_on, step_on
from tests.loopback.waiting import answer_to, until

from .run_witness import RunWitness
from .witness import Witness

TABLES = (
    ("aces", 2, {"dice": 2}),
    ("aces", 3, {"lives": 2, "dice": 3}),
    ("aces", 4, {"lives": 1, "starter": "poker"}),
    ("pokerdice", 2, {"rounds": 1}),
    ("pokerdice", 3, {"rounds": 3}),
    ("pokerdice", 4, {"rounds": 2, "mode": "points"}),
    ("mia", 3, {"lives": 2}),
    ("liarsdice", 3, {"dice": 2}),
    ("yacht", 1, {}),
    ("yacht", 2, {}),
    ("yacht", 3, {"pace": "together"}),
    ("pokerdice", 4, {"pace": "together", "rounds": 2}),
)
KILLS_BETWEEN_INSPECTIONS = 10
QUIET_SECONDS = 3


class Table(Players):
    """Players who press again when nothing answers, and go from match to match by Rematch alone."""

    witness_type = Witness

    def __init__(self, channel, count, seed):
        super().__init__(channel, count, seed)
        self.witness = self.witness_type(channel)

    async def keep_playing(self):
        while True:
            if press := self.act():
                with suppress(TimeoutError):
                    await answer_to(press, seconds=0.5)
            await asyncio.sleep(self.random.uniform(0.01, 0.15))

    def act(self):
        if member := self.on_turn:
            control = self.choose()
            if self.thumbs.wait_before(member, control.label):
                return None
            if control.word in HOLD_REACTIONS and self.random.random() < 0.5:
                return self.tap_reaction(member, self.board, control.word)
            return self.use(member, control)
        if self.thumbs.wait_before(self.host):
            return None
        if lobby := self.newest("Start"):
            self.opened_after = self.ending.id if self.ending else self.opened_after
            return self._press_now(lobby, "Start")
        return self.ending and self._press_now(self.ending, "Rematch")

    def _press_now(self, message, label):
        press = self.host.press(message, label)
        self.thumbs.note(self.host)
        return press

    async def inspect(self):
        """With the bot left alone, there must be one thing to press, and it must not be stale."""
        live = [*filter(is_board, self.showing("Join")), *self.showing("Start"), *self.showing("Play")]
        if len(live) > 1 or not (live or self.ending):
            return [f"{len(live)} live boards and lobbies: {list(self.channel.messages.values())[-3:]}"]
        reply = self.board and (await self.make(self.choose(hurry=True))).reply
        if reply and not decision_on(reply):
            return [f"the board was stale: {reply.text}"]
        return []

    async def play_out(self):
        if self.newest("Start"):
            await self.rest(self.host)
            await answer_to(self.act())
        await self.finish()

    async def records(self):
        endings = [message for message in self.channel.messages.values() if message.button("Rematch")]
        numbers = dict.fromkeys(int(re.search(r"(?:match|no\.) (\d+)", ending.text)[1]) for ending in endings)
        records = []
        for number in numbers:
            records.append(await self.record(match=number))
            await asyncio.sleep(0.25)  # The bot takes five commands a second from one member.
        return records


class Race(Table):
    witness_type = RunWitness

    def __init__(self, channel, count, seed):
        super().__init__(channel, count, seed)
        self._views = RunViews(channel)

    def act(self):
        if not (scoreboard := self.scoreboard):
            return super().act()
        member = self.random.choice(self.members)
        view = self._views.latest(member, race_on(scoreboard))
        if self.thumbs.wait_before(member) or (view and step_on(view) is None):
            return None
        if view:
            return self.use(member, choose_on(view, self.random, hurry=self.random.random() < 0.7))
        return self.use(member, Control(scoreboard, "Play", scoreboard.button("Play")))

    async def finish(self):
        await self.until(lambda: self.scoreboard or self.ending, "the scoreboard or the ending")
        while not self.ending:
            if self.scoreboard:
                self.act()
            await asyncio.sleep(0.05)


async def kill_repeatedly(bot, tables, kills, chance):
    """Most kills fall in play or in the recovery that follows a login, and some before the login."""
    playing = [asyncio.create_task(table.keep_playing()) for table in tables]
    for _ in range(kills):
        await asyncio.sleep(chance.uniform(0, 1.5))
        assert bot.running, "the bot exited by itself"
        await bot.kill()
        await asyncio.sleep(0.05)  # What it had already sent still arrives.
        for table in tables:
            table.witness.new_run()
        await (bot.spawn() if chance.random() < 0.1 else bot.start())
    for task in playing:
        if not task.cancel():
            task.result()


async def quiet(server):
    def settled():
        return server.gateway.live_sessions and time.time() - server.world.calls[-1].at > QUIET_SECONDS

    await until(settled, "the bot to go quiet", seconds=60)


async def soak(kills, seed, folder):
    chance, figures, faults = random.Random(seed), Counter(), []
    async with Server() as server, Process(server, folder) as bot:
        world = server.world
        tables = [
            (Race if "pace" in options else Table)(world.add_channel(), seats, chance.random())
            for _, seats, options in TABLES
        ]
        # Slow answers widen the moment in which Discord has acted and the bot does not know it.
        world.fault = lambda request: Fault(delay=random.uniform(0, 0.08))
        await bot.start()
        for table, (game, _, options) in zip(tables, TABLES, strict=True):
            await table.open(game, **options)

        while figures["kills"] < kills:
            batch = min(KILLS_BETWEEN_INSPECTIONS, kills - figures["kills"])
            await kill_repeatedly(bot, tables, batch, chance)
            figures["kills"] += batch
            await quiet(server)
            for table in tables:
                faults += [f"after kill {figures['kills']}: {fault}" for fault in await table.inspect()]
            print(f"{figures['kills']} kills, {len(faults)} faults", flush=True)

        await asyncio.gather(*(table.play_out() for table in tables))
        await quiet(server)
        all_records = await asyncio.gather(*(table.records() for table in tables))
        for table, records in zip(tables, all_records, strict=True):
            next_lobbies = [int(record["salt"]) for record in records[1:]] + [world.new_id()]
            for record, before in zip(records, next_lobbies, strict=True):
                faults += [
                    f"{record['game']} {record['salt']}: {f}" for f in table.witness.faults(record, before)
                ]
                figures[f"matches of {record['game']}"] += 1
                throws = sum(len(each["throws"]) for each in record.get("runs", [record]))
                figures.update(
                    matches=1,
                    races=int("runs" in record),
                    rounds=len(record.get("rounds", ())),
                    throws=throws,
                )
            figures["boards and results seen"] += len(table.witness.sightings)
        faults += world.problems + ["the log has a traceback"] * ("Traceback" in bot.log)
        if faults:
            print(bot.log[-3000:])
    return figures, faults


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.process.kills", description=__doc__.splitlines()[0]
    )
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        figures, faults = asyncio.run(soak(options.kills, options.seed, Path(folder)))
    counts = ", ".join(f"{count:,} {name}" for name, count in figures.items())
    print(*faults, f"Seed {options.seed}: {counts}, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
