"""The rest of a seed's night, in which data is erased, backed up and restored during the storm."""

import random
from collections import Counter
from typing import NamedTuple

from bot.demo.loopback.permissions import EVERYDAY, Permission
from bot.demo.loopback.snowflakes import time_of
from bot.store.schema import TOTAL_COLUMNS
from tests.faults.rig.timeline import EPOCH

from . import day_promise, race_promise
from .day_audience import DayAudience
from .friends import Friends
from .promise import RECOVERY_AFTER_REFUSALS, dice_drawn
from .regulars import Regulars
from .storm import LATEST_EVENT, Storm

STORM_SECONDS, RECOVERY_SECONDS = 45, 120
_SUMS = ", ".join(f"sum({name})" for name in TOTAL_COLUMNS)
_TALLIES = f"SELECT guild_id, player_id, game, results, {', '.join(TOTAL_COLUMNS)} FROM tallies"
_RECOUNT = f"""
    SELECT guild_id, player_id, game, count(*), {_SUMS} FROM seats
    WHERE ranked AND NOT voided AND ended_at IS NOT NULL GROUP BY guild_id, player_id, game
"""


class Asked(NamedTuple):
    question: object  # The private message with Confirm.
    confirm: int  # The press's id.
    guild: int
    member: int | None  # None for the whole server.


class Keeping:
    def __init__(self, night, seed, love_races, love_dailies):
        self._night, self._random = night, random.Random(f"keeping {seed}")
        self._groups = [
            Friends(night.world.add_channel(), self._random.random(), love_races) for _ in range(2)
        ]
        self._regulars = [Regulars(each, self._random.random()) for each in self._groups if love_dailies]
        self._day_audience = DayAudience(night)
        self._restored_days = set()  # Those that were open in a backup that was put back.
        self._manager = night.world.add_member("Mo", EVERYDAY | Permission.MANAGE_GUILD)
        self._asked, self._backups = [], []
        self._erased = set()  # The ids of the erasures that have ever been stored.
        self._numbers = {}  # The match that each server's numbers were given to, since it was last erased.
        self._rewound = {}  # How many dice each table had drawn when it came back from a backup.
        self._opened_late = (
            set()
        )  # The ids of the tables that were first stored after an erasure was asked for.
        self._storm = None
        self.faults, self.tally = Counter(), Counter()

    def play(self):
        """Yields what it finds broken."""
        night = self._night
        for act in range(1 if night.postgres_url else self._random.choice((2, 3))):
            if act:
                self._restore()
            self._weather_a_storm()
            yield from self._check()
        yield from self._day_audience.faults
        yield from night.errors

    def _rows(self, query):
        return [tuple(row) for row in self._night.ledger.connection.execute(query)]

    def _weather_a_storm(self):
        night, chance = self._night, self._random
        storm = self._storm = Storm(night, [each.channel for each in self._groups], chance.random())
        for friends in self._groups:
            self._act(storm, friends)
            night.timeline.after(chance.uniform(3, STORM_SECONDS - LATEST_EVENT - 5), self._erase, friends)
        for regulars in self._regulars:
            self._act(storm, regulars, haste=1)
        backup_at = chance.randrange(STORM_SECONDS)
        for second in range(STORM_SECONDS):
            if second == backup_at and not night.postgres_url:
                self._backups.append(night.back_up())
            storm.supervise()
            night.wait(1)
        self._storm = None
        storm.end()
        storm.reopen_channels()
        while not storm.supervise() or not night.bot.link.is_up or night.is_frozen:
            night.wait(1)
        night.idle(RECOVERY_SECONDS)
        if self._regulars and night.ledger.count("owed WHERE kind = 'scoreboard'"):
            night.idle(RECOVERY_AFTER_REFUSALS)
        self.faults += storm.struck

    def _act(self, storm, friends, haste=2):
        if storm is self._storm:
            self._night.timeline.after(friends.act() / haste, self._act, storm, friends, haste)

    def _erase(self, friends):
        """A member who is to be forgotten first stops playing, or their next press would bring them back."""
        words = self._random.choice(("privacy forget", "settings forget", "settings erase"))
        member = None
        if words != "settings erase":
            at = self._random.randrange(len(friends.members))
            member = friends.retire(at)
        self._night.timeline.after(LATEST_EVENT + 1, self._ask, friends.channel, words, member)

    def _ask(self, channel, words, member):
        if channel.deleted or channel.locked or not channel.guild.available:
            return
        asker = member if words == "privacy forget" else self._manager
        typed = asker.command(channel, words, **({"member": member} if words == "settings forget" else {}))

        def confirm():
            if typed.reply and typed.reply.button("Confirm") and not channel.deleted:
                press = asker.press(typed.reply, "Confirm")
                self._asked.append(Asked(typed.reply, press.id, channel.guild.id, member and member.id))

        self._night.timeline.after(2, confirm)

    def _restore(self):
        night = self._night
        for _ in range(self._random.choice((1, 1, 2))):
            night.restore(self._random.choice(self._backups))
            self.tally["restores"] += 1
        self.tally["races restored"] += sum(
            each[-1].table.is_racing for each in night.ledger.histories.values()
        )
        self._rewound = {id: dice_drawn(history[-1].table) for id, history in night.ledger.histories.items()}
        self._restored_days = {day.id for day in night.ledger.days.open}
        self.tally["open days restored"] += len(self._restored_days)
        self._day_audience.note_restore()
        night.start()

    def _check(self):
        ledger = self._night.ledger
        remembered = {id for (id,) in self._rows("SELECT id FROM erasures")}
        if self._erased - remembered:
            yield "a restore has lost track of an erasure"
        self.tally["erasures"] += len(remembered - self._erased)
        for asked in self._asked:
            if asked.confirm in remembered:
                yield from self._check_erased(asked, is_new=asked.confirm not in self._erased)
            elif "erased" in asked.question.text or "has begun" in asked.question.text:
                yield f"{asked} was promised, but never stored"
        self._erased = remembered
        yield from race_promise.runs_stand(self._night)
        yield from day_promise.days_stand(self._night)
        yield from day_promise.scoreboards_are_true(self._night, self._day_audience)
        for day in ledger.days.kept.values():
            if day.id in self._restored_days and not day.is_abandoned:
                yield f"{day} went on after a restore"
        if ledger.count("owed WHERE kind NOT IN ('evening', 'season', 'scoreboard')"):
            yield "an erasure is still owed"
        if sorted(self._rows(_TALLIES)) != sorted(self._rows(_RECOUNT)):
            yield "the tallies differ from the seats"
        [(former,)] = self._rows("SELECT count(DISTINCT player_id) FROM seats WHERE player_id < -99")
        if not any(each.member is None for each in self._asked) and former > len(remembered):
            yield f"{len(remembered)} erasures made {former} former players"
        for guild, number, id in self._rows("SELECT guild_id, number, id FROM matches WHERE number > 0"):
            if self._numbers.setdefault((guild, number), id) != id:
                yield f"match number {number} was given out twice"
        for id, drawn in self._rewound.items():
            table = ledger.histories[id][-1].table
            if dice_drawn(table) != drawn or (id in ledger.kept and not table.ending):
                yield f"{table} went on after a restore"

    def _check_erased(self, asked, is_new):
        ledger = self._night.ledger
        if asked.member:
            if str(asked.member) in ledger.dump():
                yield f"{asked} left the member's id behind"
            return
        if is_new:  # A command that was typed earlier can arrive later, and open its table only then.
            confirmed_at = time_of(asked.confirm) - EPOCH
            self._opened_late |= {
                id
                for id, (first, *_) in ledger.histories.items()
                if first.version == 1 and first.at > confirmed_at
            }
        older = self._rows(f"SELECT id FROM matches WHERE guild_id = {asked.guild} AND id < {asked.confirm}")
        if {id for (id,) in older} - self._opened_late:
            yield f"{asked} left a match behind"
        for day in ledger.days.kept.values():
            first_stored = ledger.days.histories[day.id][0].at
            if is_new and day.guild_id == asked.guild and first_stored < confirmed_at:
                yield f"{asked} left {day} behind"
        if is_new:
            self._numbers = {key: id for key, id in self._numbers.items() if key[0] != asked.guild}
        last = max(each.confirm for each in self._asked if (each.guild, each.member) == (asked.guild, None))
        for table in (history[-1].table for history in ledger.histories.values()):
            is_later = table.guild == asked.guild and table.id > last and table.state
            if is_later and not ledger.count(f"matches WHERE id = {table.id}"):
                yield f"{asked} took {table}, which was opened after it"
