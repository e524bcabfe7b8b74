"""How the friends of one channel play the daily, beside whatever they do at its table."""

import random

from tests.loopback.controls import day_on
from tests.loopback.runs import choose_on, run_controls, step_on

# Two are on another date than UTC at its midnight, and the rest only move the end of the day.
ZONES = (
    "UTC",
    "UTC",
    "Africa/Abidjan",
    "Atlantic/Azores",
    "America/Lima",
    "Asia/Tokyo",
    "Pacific/Kiritimati",
)
BUTTONS = ("Play", "Play", "Standings", "Record")


class Regulars:
    def __init__(self, friends, seed):
        self._friends, self._channel = friends, friends.channel
        self.random = random.Random(f"daily {seed}")
        self._asked = []  # The commands and presses whose answers may be sheets.
        self._keen = self.random.choice((1, 2, 2))  # So many press fast enough to finish.

    def act(self):
        """Gives the next pause."""
        channel, chance = self._channel, self.random
        if channel.world.commands and not (channel.deleted or channel.locked or not channel.guild.available):
            for at, member in enumerate(self._friends.members):
                if at < self._keen or chance.random() < 0.06:
                    self._play(member, hurry=at < self._keen)
            if chance.random() < 0.005:
                self._friends.manager.command(channel, "settings timezone", zone=chance.choice(ZONES))
        return chance.uniform(0.8, 1)

    def _play(self, member, hurry):
        chance = self.random
        replies = [reply for each in self._asked if each.member is member for reply in each.replies]
        views = [view for view in replies if not view.deleted and run_controls(view)]
        is_turned_away = replies and views[-1:] != replies[-1:]
        if chance.random() < (0.1 if is_turned_away else 0.04 if views else 0.5):
            self._ask(member)
        elif views and step_on(views[-1]) is not None:
            view = chance.choice(views) if chance.random() < 0.05 else views[-1]
            control = choose_on(view, chance, hurry and chance.random() < 0.95)
            for _ in range(2 if chance.random() < 0.05 else 1):
                press = control.use(member)
            if chance.random() < 0.2:  # They notice that its day is over, and ask for the next.
                self._asked.append(press)

    def _ask(self, member):
        scoreboards = list(filter(day_on, self._channel.messages.values()))
        label = self.random.choice(BUTTONS)
        offering = [each for each in scoreboards if each.button(label)]
        if offering and self.random.random() < 0.5:
            self._asked.append(member.press(self.random.choice(offering), label))
        else:
            self._asked.append(member.command(self._channel, "daily"))
