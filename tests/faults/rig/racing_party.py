"""Racers for the directed tests, who each play on their own view."""

from tests.loopback.runs import RunViews, choose_on

from .party import Party


class RacingParty(Party):
    def __init__(self, night, count=2):
        super().__init__(night, count=count)
        self._views = RunViews(self.channel)

    @property
    def scoreboards(self):
        return self.showing("Play")

    def view_of(self, member):
        return self._views.latest(member, self.stored.id)

    def run_of(self, member):
        """As it was last stored, even if the race has ended since."""
        return next(self._night.ledger.runs_of(self.stored.id, member.id))

    def tap_on_view(self, member, label):
        self._night.wait(self.thumbs.wait_before(member, label))
        self.thumbs.note(member, label)
        return self._given_a_moment(member.press(self.view_of(member), label))

    def hurry(self, members):
        """Each makes the press that brings their run soonest to its end."""
        self._night.wait(max(map(self.thumbs.wait_before, members)))
        for member in members:
            self.use(member, choose_on(self.view_of(member), self.random, hurry=True))
        self._night.wait(0.2)
