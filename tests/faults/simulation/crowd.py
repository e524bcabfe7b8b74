"""Twelve friends who come to a scheduled night, split, and play on in the threads."""

from collections import Counter

from tests.faults.rig.timeline import EPOCH
from tests.loopback.controls import schedule_for

from .friends import Friends

SIZE = 12


class Crowd(Friends):
    def __init__(self, channel, seed):
        super().__init__(channel, seed, count=SIZE)
        self.role = channel.guild.add_role("Dice", *self.members[:3], mentionable=True)
        self.night = None

    def organise(self):
        """Gives the seconds until the night."""
        self.night = (self.world.clock() // 60 + 2) * 60
        self.manager.command(self.channel, "evening schedule", **schedule_for(self.night), role=self.role)
        self.manager.command(self.channel, "settings league", channel=self.channel)
        self.members[-1].command(self.channel, "pings", calls=True)
        return self.night - self.world.clock()

    def at_the_table_in(self, thread):
        friends = Friends(thread, self.random.random(), count=1)
        friends.members = self.members
        return friends

    def act(self):
        is_early = self.world.clock() < self.night + 5 and not self.newest("Start")
        return 1 if is_early and self.random.random() < 0.98 else super().act()

    def _fill(self, lobby, hurry):
        if hurry:
            super()._fill(lobby, hurry)
        elif lobby.button("Split") and self.random.random() < 0.7:
            host = next((each for each in self.members if self._hosts(each, lobby)), self.anyone)
            host.press(lobby, "Split")
        else:
            for member in self.random.sample(self.members, 7):
                member.press(lobby, "Join")

    @staticmethod
    def _hosts(member, lobby):
        return f"{member.name} · host" in lobby.text.replace("**", "")


def the_night_comes_once(night, crowd, storm):
    """A call that a moderator deleted before the bot could look for it may come again."""
    tables = night.ledger.tables_in(crowd.channel)
    opened = [table for table in tables if table.night]
    if len(opened) > 1 or any(table.night.opened_at / 1000 < crowd.night - 1 for table in opened):
        yield f"the night was opened as {opened}"
    threads = [each for each in crowd.channel.guild.channels if each.parent is crowd.channel]
    if not (tables or any(map(night.ledger.tables_in, threads)) or crowd.channel.deleted):
        yield "the night was never opened"
    calls = {ping.message for ping in night.world.pings if ping.role_id == crowd.role.id}
    findable = [each for each in calls if each not in storm.removed and not storm.was_unreadable(each)]
    if len(findable) > 1:
        yield f"the night of {crowd.night - EPOCH:.0f} was called {len(findable)} times"


def splits_seat_everyone_once(night):
    histories = night.ledger.histories
    for history in list(histories.values()):
        crowd = next((each.table for each in history if each.table.side_tables), None)
        if crowd is None:
            continue
        lobbies = [histories[side.id][0].table for side in crowd.side_tables if histories.get(side.id)]
        dealt, sizes = (
            Counter(seat.player for each in lobbies for seat in each.seats),
            {len(each.seats) for each in lobbies},
        )
        if dealt != Counter(seat.player for seat in crowd.seats) or max(sizes) > min(min(sizes) + 1, 6):
            yield f"{crowd} was dealt as {[len(each.seats) for each in lobbies]}"
        if {(each.game_key, each.parent) for each in lobbies} != {(crowd.game_key, crowd.channel)}:
            yield f"the tables of {crowd} play another game, or in another evening"
