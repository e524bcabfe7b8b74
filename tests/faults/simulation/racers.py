"""How the friends of one channel behave in a race, where each goes by their own view."""

from math import inf

from tests.loopback.controls import race_on
from tests.loopback.runs import RunViews, choose_on, step_on

# How many presses a member has in them. A sleeper has none, and the clock ends a race for whoever tires.
STAMINAS = (*[inf] * 7, 0, 0, 6)
WAKES = 0.01  # At each chance to press.


class Racers:
    def __init__(self, channel, chance, remember):
        """`remember` is given each member and the control that they use, which they may press again."""
        self._random, self._remember = chance, remember
        self._views = RunViews(channel)
        self._staminas = {}  # By member and race.

    def play(self, members, scoreboard, hurry):
        race = race_on(scoreboard)
        for member in members:
            if (member, race) not in self._staminas or self._random.random() < WAKES:
                self._staminas[member, race] = self._random.choice(STAMINAS)
            if self._staminas[member, race] and (hurry or self._random.random() < 0.8):
                self._staminas[member, race] -= 1
                self._press(member, scoreboard, hurry)

    def _press(self, member, scoreboard, hurry):
        chance, views = self._random, self._views.standing(member, race_on(scoreboard))
        if chance.random() < (0.04 if views else 0.25):  # On another device, or as a latecomer.
            member.press(scoreboard, "Play")
        elif playable := [view for view in views if step_on(view) is not None]:
            view = chance.choice(playable) if chance.random() < 0.2 else playable[-1]
            control = choose_on(view, chance, hurry or chance.random() < 0.4)
            self._remember((member, control))
            for _ in range(2 if chance.random() < 0.1 else 1):
                control.use(member)
