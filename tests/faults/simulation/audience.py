"""Watches every public message as it is written, and holds it against what is on disk at that instant."""

from collections import defaultdict
from itertools import chain, product
from typing import NamedTuple

from msgspec.structs import replace

from bot.chat.pages import table as pages
from bot.chat.publishing.delivery import mark_of
from bot.chat.publishing.emoji import EMOJI
from bot.chat.transport import messages
from bot.games.page import KEYCAPS
from bot.tables.steps import screen
from tests.loopback.controls import day_on, is_call_or_podium
from tests.process.witness import faces_in

from .friends import is_podium
from .onlooker import Onlooker

RECENT = 3


class Sighting(NamedTuple):
    table_id: int
    version: int  # The newest stored value of which it is a true picture.
    page: int
    kind: str
    round: int | None  # Of a result.


def _with_other_dice(table):
    def turned(hands):
        return tuple(replace(each, dice=tuple(die % 6 + 1 for die in each.dice)) for each in hands)

    state = replace(table.state, hidden=turned(table.state.hidden))
    return replace(table, state=state, unrevealed=turned(table.unrevealed))


def _half_heard(history):
    """A race as a process can know it that has yet to learn of a move: each of its rows is a recent one."""
    racing = [stored for stored in history if stored.table.is_racing]
    turns = defaultdict(dict)
    for run in (run for stored in racing for run in stored.table.runs):
        turns[run.seat][run.totals] = run
    for stored in list({stored.version: stored for stored in racing}.values())[::-1][:RECENT]:
        choices = [list(turns[run.seat].values())[::-1][:RECENT] for run in stored.table.runs]
        yield from (stored._replace(table=replace(stored.table, runs=runs)) for runs in product(*choices))


def _is_plain_roll(message):
    return message.interaction and message.interaction.data.get("name") == "roll"


class Audience:
    def __init__(self, night):
        self._night, self._ledger = night, night.ledger
        self.sightings = {}  # The latest of each message.
        self.faults = []
        self.onlooker = Onlooker(night)
        self.podiums = defaultdict(set)  # The messages that were ever posted for each announcement.
        self._pictures = defaultdict(list)
        for name, (_, *kind) in EMOJI.items():
            self._pictures[tuple(kind)].append(f"<:{name}:{night.world.emoji[name]['id']}>")
        night.world.watchers.append(self._see)

    def shows(self, message, table):
        """Whether the message is the table's current page, in any of its true forms."""
        if messages.tag_on(message.body) != pages.tag_of(table):
            return False
        if screen.page_kind(table) == "ending":
            return bool(message.button("Rematch"))
        forms = (
            pages.draw(table, pictures, reactions=reactions, names=names)
            for names in (True, False)
            for reactions in (True, False)
            for pictures in (self._pictures, KEYCAPS)
        )
        return any(messages.reads_the_same(message.body, form.body) for form in forms)

    def _see(self, action, message):
        if action == "delete" or message.author is not self._night.world.bot or _is_plain_roll(message):
            return
        if day_on(message):  # It has an audience of its own.
            return
        tables = self._ledger.tables_in(message.channel)
        if any(not table.ending and table.secret.hex() in message.text for table in tables):
            self.faults.append(f"a secret was shown before the end: {message}")
        if message.private:
            self._check_view(message, tables)
            self.faults += self.onlooker.faults_in(message)
        elif is_podium(message):
            self._place_podium(message)
        elif message.body["components"] and not is_call_or_podium(message):
            self._place(message, tables)
        elif faces_in(message.text):
            self.faults.append(f"dice were shown outside a table's pages: {message}")

    def _check_view(self, message, tables):
        """A private view has dice that were stored as its reader's."""
        if " · your dice\n" not in message.text:
            return
        reader, shown = message.interaction.member.id, sorted(faces_in(message.text.splitlines()[1]))
        stored = (each.table for table in tables for each in self._ledger.histories[table.id])
        if not any(
            hand.seat == table.seat_of(reader) and sorted(hand.dice) == shown
            for table in stored
            if table.state and f"round {table.state.round} " in message.text
            for hand in table.state.hidden
        ):
            self.faults.append(f"{self._night.now:.2f}: dice that are not its reader's: {message}")

    def _place_podium(self, message):
        mark = messages.mark_on(message.body)
        if owed := next((each for each in self._ledger.announced if mark_of(each) == mark), None):
            self.podiums[owed].add(message)
        else:
            self.faults.append(f"{self._night.now:.2f}: a podium for no stored closing: {message}")

    def _place(self, message, tables):
        history = (
            stored for table in reversed(tables) for stored in reversed(self._ledger.histories[table.id])
        )
        history = chain(history, *(_half_heard(self._ledger.histories[table.id]) for table in tables))
        stored = next((stored for stored in history if self.shows(message, stored.table)), None)
        if stored is None:
            self.faults.append(f"{self._night.now:.2f}: shown but never stored: {message}")
            return
        table, kind = stored.table, screen.page_kind(stored.table)
        if table.state and table.state.hides_dice and not self.shows(message, _with_other_dice(table)):
            self.faults.append(f"{self._night.now:.2f}: it depends on hidden dice: {message}")
        number = table.results[0].state.round if kind == "result" else None
        self.sightings[message] = Sighting(table.id, stored.version, table.screen.page, kind, number)
