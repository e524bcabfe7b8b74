"""The private views on which members play their runs, whatever holds those runs."""

import re
from collections import defaultdict

from bot.demo.loopback.bodies import flatten

from .controls import pick

RUN_MOVE = re.compile(r"d1:(?:run|sheet):(?P<owner>\d+):(?P<step>\d+):(?P<action>.+)")
WEIGHTS = {"hold": 2, "release": 2, "undo": 3, "hint": 1}  # Any other control has USUAL_WEIGHT.
USUAL_WEIGHT = 5


def run_controls(message):
    """Each part that acts on a run, with its id taken apart."""
    parts = flatten(message.body["components"])
    return [(part, id) for part in parts if (id := RUN_MOVE.match(part.get("custom_id", "")))]


def step_on(view):
    """The decision for which it was drawn, or None if its run is finished."""
    return next((int(id["step"]) for _, id in run_controls(view)), None)


def choose_on(view, chance, hurry=False):
    """A random control. In a hurry, one that ends the turn if there is any."""
    live = {_verb(id): [] for _, id in run_controls(view)}
    for part, id in run_controls(view):
        live[_verb(id)] += [] if part.get("disabled") else [part]
    if "roll" in live and not live.keys() & {"hold", "release"}:  # Before a throw, Yacht's menu is refused.
        live.pop("score", None)
    if hurry:
        verb = next(verb for verb in ("stand", "score", "roll", "back") if live.get(verb))
        return pick(view, chance.choice(live[verb]), chance)
    weighted = [(part, WEIGHTS.get(verb, USUAL_WEIGHT)) for verb, parts in live.items() for part in parts]
    return pick(view, chance.choices(*zip(*weighted, strict=True))[0], chance)


def _verb(id):
    return re.match("[a-z]*", id["action"])[0]


class RunViews:
    """Notes each view as it arrives in a channel, since one that comes unasked answers no press."""

    def __init__(self, channel):
        self._channel = channel
        self._views = defaultdict(list)  # By member and owner, oldest first.
        channel.world.watchers.append(self._see)

    def standing(self, member, owner):
        return [view for view in self._views[member, owner] if not view.deleted]

    def latest(self, member, owner):
        return next(reversed(self.standing(member, owner)), None)

    def _see(self, action, message):
        if message.channel is self._channel and message.private and (controls := run_controls(message)):
            views = self._views[message.interaction.member, int(controls[0][1]["owner"])]
            if message not in views:
                views.append(message)
