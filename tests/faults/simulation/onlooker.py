"""Looks over each player's shoulder at their run, and holds the view against what is on disk."""

from tests.loopback.runs import run_controls
from tests.process.witness import faces_in

HAND = 5


class Onlooker:
    def __init__(self, night):
        self._night = night
        self._owners = {}  # Of each message that has shown a run. A finished one has no ids to tell by.
        self.views_seen = 0

    def faults_in(self, message):
        if controls := run_controls(message):
            self._owners[message], step = int(controls[0][1]["owner"]), int(controls[0][1]["step"])
        elif message in self._owners:
            step = None
        else:
            return
        self.views_seen += 1
        stored = self._night.ledger.runs_of(self._owners[message], message.interaction.member.id)
        meant = [run for run in stored if (run.is_finished if step is None else run.step == step)]
        if not any(_shows_the_hand(message, run) for run in meant):
            yield f"{self._night.now:.2f}: a run that was never stored as its reader's: {message}"


def _shows_the_hand(message, run):
    """The last throw stays in view until the next, even once its turn is over."""
    rows = [sorted(faces_in(line)) for line in message.text.splitlines()]
    if not run.throws:
        return all(len(row) != HAND for row in rows)
    return sorted((*run.throws[-1].kept, *run.throws[-1].dice)) in rows
