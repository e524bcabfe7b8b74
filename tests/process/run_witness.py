"""Watches every run that the bot shows in a channel, and holds it against the race's record."""

from collections import defaultdict
from typing import NamedTuple

from tests.loopback.runs import step_on

from .witness import dice_faults, faces_in


class Sighting(NamedTuple):
    life: int  # Of the process.
    message_id: int
    name: str
    step: int
    rows: list[list[int]]


class RunWitness:
    """It stands in for a `Witness` at a table that races."""

    def __init__(self, channel):
        self.channel = channel
        self.sightings = []
        self._life = 0
        channel.world.watchers.append(self._see)

    def new_run(self):
        self._life += 1

    def faults(self, record, before):
        lobby_id, seen = int(record["salt"]), defaultdict(list)
        for sighting in self.sightings:
            if lobby_id < sighting.message_id < before:
                seen[sighting.name].append(sighting)
        faults = [] if seen else ["no run was seen"]
        for seat, (name, run) in enumerate(zip(record["seats"], record["runs"], strict=True)):
            faults += dice_faults(record | {"salt": f"{record['salt']}:{seat}", "throws": run["throws"]})
            faults += _lost_moves(run, seen[name])
        endings = [
            each
            for each in self.channel.messages.values()
            if lobby_id < each.id < before and each.button("Rematch")
        ]
        return faults + [f"there are {len(endings)} endings"] * (len(endings) != 1)

    def _see(self, action, message):
        if message.channel is self.channel and action != "delete" and (step := step_on(message)) is not None:
            rows = [sorted(faces_in(line)) for line in message.text.splitlines()]
            self.sightings.append(
                Sighting(self._life, message.id, message.interaction.member.name, step, rows)
            )


def _lost_moves(run, sightings):
    hands = [sorted((*throw.get("kept", ()), *throw["dice"])) for throw in run["throws"]]
    for sighting in sightings:
        if sighting.step and not any(row in hands for row in sighting.rows):
            yield f"{sighting} has dice that the record does not"
        if any(each.life < sighting.life and each.step > sighting.step for each in sightings):
            yield f"{sighting} went back on what an earlier process showed"
