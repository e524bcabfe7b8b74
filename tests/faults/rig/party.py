"""Players for the directed tests: each step returns once the bot has had a moment to act on it."""

from bot.demo.loopback.permissions import EVERYDAY, Permission
from tests.loopback.players import Players

A_MOMENT = 0.5


class Party(Players):
    def __init__(self, night, channel=None, count=2):
        super().__init__(channel or night.world.add_channel(), count)
        self._night = night

    @property
    def stored(self):
        return self._night.ledger.tables_in(self.channel)[-1]

    @property
    def is_open(self):
        return self.stored.id in self._night.ledger.kept and not self.stored.ending

    @property
    def throws(self):
        return self._night.ledger.throws_of(self.stored)

    @property
    def timeouts(self):
        return sum(seat.timeouts for seat in self.stored.seats)

    @property
    def is_up_to_date(self):
        """Whether there is one board, and it offers the decision that is stored."""
        offered = [board.button("Roll") for board in self.showing("Roll")]
        return len(offered) == 1 and offered[0].endswith(f":{self.stored.step}:roll")

    @property
    def pings(self):
        """Those that are in the channel now."""
        return [ping for ping in self.world.pings if ping.message.id in self.channel.messages]

    def calls(self, *routes, since=0):
        """The bot-token calls for this channel, from `since` seconds into the night."""
        began = self.world.clock() - self._night.now + since
        calls = [call for call in self.world.calls if call.channel_id == self.channel.id and call.at >= began]
        return [call for call in calls if (call.route in routes if routes else call.uses_bot_token)]

    def begin(self, game, **options):
        self.type(f"{game} start", **options)
        for member in self.members[1:]:
            self.tap("Join", member)
        self.tap("Start", self.host)
        self._night.wait(3)
        return self

    def type(self, words, **options):
        return self._given_a_moment(self.host.command(self.channel, words, **options))

    def confirm(self, words, member=None, /, **options):
        """Type a command that asks first, and press Confirm. Gives the question's message."""
        member = member or self.host
        question = self._given_a_moment(member.command(self.channel, words, **options)).reply
        self._night.wait(self.thumbs.wait_before(member, "Confirm"))
        self.thumbs.note(member, "Confirm")
        self._given_a_moment(member.press(question, "Confirm"))
        return question

    def add_manager(self):
        return self.world.add_member("Max", EVERYDAY | Permission.MANAGE_GUILD)

    def play_a_match(self):
        self.opened_after = self.world.new_id()
        self.begin("pokerdice", rounds=1, clock=0).play_out()
        return self

    def tap(self, label, member=None):
        member = member or self.on_turn
        self._night.wait(self.thumbs.wait_before(member, label))
        self.thumbs.note(member, label)
        return self._given_a_moment(member.press(self.newest(label), label))

    def play_out(self):
        while not self.ending:
            self.tap("Stand" if self.board.button("Stand") else "Roll")
            self._night.until(lambda: self.on_turn or self.ending)
        self._night.wait(3)

    def _given_a_moment(self, interaction):
        self._night.wait(A_MOMENT)
        return interaction
