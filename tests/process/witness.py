"""Watches every die that the bot shows in a channel, and holds them against the match records."""

import hashlib
import hmac
import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from tests.loopback.controls import decision_on

DIE_EMOJI = re.compile(r"(?<!×\s)(?:<:[a-z]+([1-6]):\d+>|([1-6])\ufe0f\u20e3)")  # A bid's face is no die.
REVEALED = {"mia": slice(-1, None), "liarsdice": slice(None)}  # Which of a round's hidden throws, at its end.


@dataclass(frozen=True)
class View:
    """The dice of a round as a message lays them out: a row for each line."""

    round: int
    rows: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, message):
        """A board that repeats the last reveal is a view of that round."""
        number = (re.findall(r"· round (\d+)", message.text) or [1])[-1]
        lines = [] if "Best throw starts" in message.text else message.text.splitlines()
        if "Aces" in message.text:  # The latest turn. The earlier are in small print, or above its thrower.
            latest = message.text.rpartition("** threw\n")[2].splitlines() if lines else []
            lines = [throw for line in latest if not line.startswith("-#") for throw in line.split(" › ")]
        if "Yacht · round" in message.text:  # Its sheet has a die for each upper box.
            lines = [line for line in lines if line.startswith("# ")]
        rows = [faces_in(line) for line in lines if "too, but" not in line and " had " not in line]
        return cls(int(number), tuple(filter(None, rows)))

    def fits(self, moment, game, whole=False):
        """Whether this could be a picture of that moment of the record."""
        if self.round != moment.round:
            return False
        if game == "aces":  # A board has only the latest throws.
            return self.rows == moment.rows[-len(self.rows) :]
        shown, thrown = ([tuple(sorted(row)) for row in view.rows] for view in (self, moment))
        if game == "yacht":  # A board has the hand of the player on turn, once that is thrown.
            return not shown or shown == thrown[-1:]
        if game in REVEALED:
            return not shown or shown == thrown[REVEALED[game]]
        # A board has the latest hand and the one to beat, and a result has them all.
        return Counter(thrown if whole else thrown[-1:]) <= Counter(shown) <= Counter(thrown)


@dataclass(frozen=True)
class Sighting:
    run: int
    message_id: int
    decision: str | None
    view: View
    is_reveal: bool


def faces_in(line):
    return tuple(int(picture or keycap) for picture, keycap in DIE_EMOJI.findall(line))


def moments(record):
    """Every view that the match passed through, in order."""
    for number, throws in groupby(record["throws"], lambda throw: throw["round"]):
        rows, previous = (), None
        yield View(number, rows)
        for throw in (throw for throw in throws if throw["why"] != "starter"):
            turn = throw["seat"], throw["why"]
            if record["game"] in ("pokerdice", "yacht") and turn == previous:
                rows = rows[:-1]  # A further throw changes the hand, and adds no row.
            rows, previous = (*rows, (*throw.get("kept", ()), *throw["dice"])), turn
            yield View(number, rows)


def dice_faults(record):
    secret = bytes.fromhex(record["secret"])
    if hashlib.sha256(secret).hexdigest() != record["seal"]:
        yield "the secret does not match the seal"
    for number, face in enumerate(face for throw in record["throws"] for face in throw["dice"]):
        digest = hmac.digest(secret, f"{record['salt']}:{number}".encode(), "sha256")
        if face != int.from_bytes(digest, "big") % 6 + 1:
            yield f"die {number} does not follow from the secret"
            return


class Witness:
    """Call `new_run` whenever the bot has stopped: what was shown until then may never be taken back."""

    def __init__(self, channel):
        self.channel = channel
        self.sightings = []
        self._run = 0
        channel.world.watchers.append(self._see)

    def new_run(self):
        self._run += 1

    def faults(self, record, before=2**64):
        """What is wrong with an ended match, whose messages lie between its lobby and the id `before`."""
        lobby_id = int(record["salt"])
        sightings = [sighting for sighting in self.sightings if lobby_id < sighting.message_id < before]
        messages = [message for message in self.channel.messages.values() if lobby_id < message.id < before]
        return [
            *dice_faults(record),
            *_lost_throws(record, sightings),
            *_hidden_dice(record, sightings),
            *_repeated_decisions(sightings),
            *_wrong_messages(record, messages),
        ]

    def _see(self, action, message):
        if message.channel is not self.channel or message.private or action == "delete":
            return
        view, decision = View.of(message), decision_on(message)
        if decision or (view.rows and not message.button("Rematch")):
            is_reveal = f"· round {view.round + 1}" in message.text
            self.sightings.append(Sighting(self._run, message.id, decision, view, is_reveal))


def _lost_throws(record, sightings):
    """Every view must be a moment of the record, and no board may be behind what an earlier run showed."""
    timeline, reached = list(moments(record)), 0
    if not any(sighting.view.rows for sighting in sightings):
        yield "no dice were seen"
    for run, seen in groupby(sightings, lambda sighting: sighting.run):
        reached_earlier = reached
        for sighting in seen:
            fitting = [at for at, moment in enumerate(timeline) if sighting.view.fits(moment, record["game"])]
            # A round's result may rightly be posted after the next round has begun.
            in_order = [at for at in fitting if at >= reached_earlier or not sighting.decision]
            if not fitting:
                yield f"run {run} showed {sighting.view}, which the record does not have"
            elif not in_order:
                yield f"run {run} went back to {sighting.view}"
            else:
                reached = max(reached, in_order[0])


def _hidden_dice(record, sightings):
    for sighting in sightings if record["game"] in REVEALED else ():
        if sighting.decision and sighting.view.rows and not sighting.is_reveal:
            yield f"run {sighting.run} showed {sighting.view} on a board, where dice are hidden"


def _repeated_decisions(sightings):
    """Aces throws the same dice again after a lost move, so only a button's id gives that away."""
    offered = {}
    for run, seen in groupby(sightings, lambda sighting: sighting.run):
        settled = set(list(offered)[:-1])
        for decision in filter(None, (sighting.decision for sighting in seen)):
            if decision in settled:
                yield f"run {run} offered {decision} again"
            offered.setdefault(decision)


def _wrong_messages(record, messages):
    if boards := [message for message in messages if decision_on(message)]:
        yield f"boards are still live: {boards}"
    endings = [message for message in messages if message.button("Rematch")]
    if len(endings) != 1:
        yield f"there are {len(endings)} endings"
    last_moments = {moment.round: moment for moment in moments(record)}
    posted = [View.of(message) for message in messages if not message.buttons and message not in endings]
    if record["game"] == "yacht":
        if left := [view for view in posted if view.rows]:
            yield f"a match with one board left {left} behind"
        return
    for number in range(1, len(record["rounds"]) + 1):
        results = [view for view in posted if view.rows and view.round == number]
        if len(results) != 1:
            yield f"round {number} has {len(results)} results"
        elif not results[0].fits(last_moments[number], record["game"], whole=True):
            yield f"round {number}'s result shows {results[0]}, not its last throws"
