"""Players of the daily for the directed tests."""

from bot.games.yacht.sheet import BOXES
from tests.loopback.controls import day_on
from tests.loopback.runs import choose_on, step_on

from .party import Party

STEPS_IN_A_SHEET = 2 * len(BOXES)


class DailyParty(Party):
    @property
    def day(self):
        """The server's latest."""
        days = self._night.ledger.days.kept.values()
        return max((day for day in days if day.guild_id == self.channel.guild.id), key=lambda day: day.date)

    @property
    def scoreboards(self):
        return list(filter(day_on, self.channel.messages.values()))

    @property
    def sheets(self):
        return self._night.ledger.sheets_of(self.day)

    def take(self, member):
        """Gives the private answer."""
        return self._given_a_moment(member.command(self.channel, "daily")).reply

    def hurry(self, view, steps=STEPS_IN_A_SHEET):
        """Make so many decisions, filling each box with its first throw. Gives the step then shown."""
        last = step_on(view) + steps
        for _ in range(2 * steps):  # A box that scores nothing asks first.
            if step_on(view) not in (last, None):
                self.press_on(view)
        return step_on(view)

    def press_on(self, view):
        member = view.interaction.member
        self._night.wait(self.thumbs.wait_before(member))
        return self._given_a_moment(self.use(member, choose_on(view, self.random, hurry=True)))
