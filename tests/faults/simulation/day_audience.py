"""Watches all that is said of the daily as it is written, and holds it against what is on disk."""

from collections import defaultdict

from bot.chat.transport.messages import SILENT
from tests.loopback.controls import day_on

from .onlooker import Onlooker


class DayAudience:
    def __init__(self, night):
        self._night, self._ledger = night, night.ledger
        self.faults = []
        self.scoreboards = defaultdict(list)  # All that were ever posted, by day id.
        self.onlooker = Onlooker(night)
        self._texts = {}
        night.world.watchers.append(self._see)

    def note_restore(self):
        """The database no longer knows of the scoreboards that were posted since its backup."""
        known = {id for day in self._ledger.days.kept.values() for id in (day.message_id, day.litter)}
        for posted in self.scoreboards.values():
            posted[:] = [message for message in posted if message.id in known]

    def _see(self, action, message):
        # A pick that is refused gets an update that changes nothing, even on a view from before a restore.
        if action == "delete" or not message.author.is_bot or self._texts.get(message) == message.text:
            return
        self._texts[message] = message.text
        faults = self._secrets_in(message)
        if message.private:
            self.faults += self.onlooker.faults_in(message)
        elif id := day_on(message):
            faults += self._faults_in_scoreboard(action, message, id)
        self.faults += (f"{self._night.now:.2f}: {fault}: {message}" for fault in faults)

    def _secrets_in(self, message):
        shown = message.text + str(message.files)
        return [
            f"the secret of {day} was shown early" for day in self._ledger.days.open if day.secret in shown
        ]

    def _faults_in_scoreboard(self, action, message, id):
        if not (history := self._ledger.days.histories.get(id)):
            yield "a scoreboard for no stored day"
        elif message.button("Record") and not history[-1].day.closed_at:
            yield "a winner was shown before the day had closed"
        if action != "send":
            return
        self.scoreboards[id].append(message)
        posts = sum(each.channel is message.channel for each in self.scoreboards[id])
        if message.button("Record") or posts > self._times_asked(message.channel):
            yield "a scoreboard was posted unasked"
        if not message.body["flags"] & SILENT or message.pings(None):
            yield "a scoreboard would notify someone"

    def _times_asked(self, channel):
        """Taking a sheet may post it, and finishing one may move it."""
        days, interactions = self._ledger.days, self._night.world.interactions.values()
        wanted = (
            each.data.get("name") or each.data["custom_id"]
            for each in interactions
            if each.channel is channel
        )
        asks = sum(each in ("daily", "d1:daily:0") for each in wanted)
        return asks and asks + sum(runs[-1].is_finished for runs in days.runs.values())
