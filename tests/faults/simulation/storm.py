"""The faults of one seed. Each seed draws its own mix, so that rare pairs get their turn."""

import random
from collections import Counter
from dataclasses import dataclass
from math import inf

from bot.demo.loopback.permissions import Permission
from bot.demo.loopback.routes import NONCE_SECONDS
from bot.demo.loopback.snowflakes import time_of
from tests.faults.rig.network import BAD_EMOJI, SMOOTH
from tests.faults.rig.timeline import EPOCH
from tests.loopback.controls import day_on, is_live

from .hitches import HITCHES

LATEST_EVENT = 20  # Seconds.
SEND = Permission.SEND_MESSAGES | Permission.SEND_MESSAGES_IN_THREADS
EXTRAS = (Permission.ADD_REACTIONS, Permission.ATTACH_FILES, Permission.READ_MESSAGE_HISTORY)
# Discord keeps the order of a session's own events, and of a server's coming and going.
ORDERED_EVENTS = ("READY", "RESUMED", "GUILD_")


@dataclass
class Deafness:
    """A spell in which presses could not reach the bot, from one server or from all."""

    began: float
    ended: float = inf
    guild: int | None = None


class Storm:
    def __init__(self, night, channels, seed):
        self._night, self._channels = night, channels
        self._random = random.Random(f"storm {seed}")
        self.struck = Counter()
        self.story = []  # What struck when, for reading a failure.
        self.removed = set()  # The messages that moderators deleted.
        self.deafness = []
        self._raging = True
        self._mends = []
        self._reopenings = []
        self._doomed_after = None  # The kill that waits for a commit or a request.
        self._down_for = None
        self._unseen = set()
        self._unreadable_until = {}
        kinds = (
            *(self._spoil_requests, self._spoil_events, self._drop_gateway, self._lose_server),
            *(self._delete_message, self._delete_channel, self._deny, self._archive),
            *(self._break_database, self._kill, self._freeze, self._step_clock),
            *(self._clear_reactions, self._refuse_emoji),
            *([self._overlap] if night.postgres_url else []),  # A SQLite file admits no second process.
        )
        self._kinds = self._random.sample(kinds, self._random.randint(2, len(kinds)))
        night.disk.after_commit.append(lambda: self._reached("commit"))
        night.network.after_request.append(self._reached)
        night.timeline.after(self._random.uniform(0, 5), self._strike)

    def supervise(self):
        """Start a dead bot again, and give whether it runs."""
        night = self._night
        if night.is_running:
            return True
        night.wait(self._down_for or 2)
        self._down_for = None
        night.start()
        return False

    @property
    def shuts_a_channel(self):
        return bool(self._reopenings)

    @property
    def _is_listening(self):
        return self._night.is_running and self._night.bot.link.is_up and not self._night.is_frozen

    @property
    def _is_overlapped(self):
        return any(not other.has_stopped for other in self._night.bot.others)

    def end(self):
        """Mend all but what moderators have shut."""
        self._raging, self._doomed_after = False, None
        while self._mends:
            self._mends.pop(0)()

    def reopen_channels(self):
        while self._reopenings:
            self._reopenings.pop(0)()

    def hid(self, message):
        """Whether the bot may have missed the event of its own post, and was not allowed to look for it."""
        posted = time_of(message.id) - EPOCH
        deaf = any(spell.began < posted + LATEST_EVENT and posted < spell.ended for spell in self.deafness)
        return deaf and self.was_unreadable(message)

    def was_unreadable(self, message):
        """Whether the bot has been without Read Message History there since the message was posted."""
        place = message.channel.parent or message.channel
        return time_of(message.id) - EPOCH < self._unreadable_until.get(place, 0)

    def _strike(self):
        if not self._raging:
            return
        standing = [channel for channel in self._channels if not channel.deleted]
        if standing and (self._night.is_running or self._random.random() < 0.1):
            self._random.choice(self._kinds)(self._random.choice(standing))
        self._night.timeline.after(self._random.expovariate(1 / 4), self._strike)

    def _note(self, kind, where=""):
        self.struck[kind] += 1
        self.story.append((self._night.now, f"{kind} {where}"))

    def _for_a_while(self, mend, pending=None):
        def once():
            if self._raging:
                pending.remove(mend)
                mend()

        pending = self._mends if pending is None else pending
        pending.append(mend)
        self._night.timeline.after(
            self._random.choice((1, 3, 8, 15, 35)) * self._random.uniform(0.5, 1), once
        )

    def _spoil_requests(self, channel):
        kinds = self._random.sample(list(HITCHES), self._random.randint(1, 4))
        share = self._random.choice((0.2, 0.5, 1))

        def weather():
            if self._random.random() > share:
                return SMOOTH
            self._note(f"request: {(kind := self._random.choice(kinds))}")
            return HITCHES[kind]

        self._night.network.weather = weather
        self._for_a_while(lambda: self._night.network.mend())

    def _spoil_events(self, channel):
        def delays(event):
            if event.startswith(ORDERED_EVENTS) or self._random.random() < 0.4:
                return (0,)
            late = self._random.choice((0, 0.1, 1, 2.9, 6, LATEST_EVENT)) * self._random.uniform(0.5, 1)
            repeated = not late or self._random.random() < 0.5
            self._note("event: repeated" if repeated else "event: late or reordered", event)
            return (0, late) if repeated else (late,)

        if self._night.is_running:
            link = self._night.bot.link
            link.delays = delays
            self._for_a_while(lambda: setattr(link, "delays", lambda event: (0,)))

    def _drop_gateway(self, channel):
        bot = self._night.bot
        if not self._is_listening or self._is_overlapped:  # The other process would still hear.
            return
        resumes = self._random.random() < 0.5
        self._note("gateway: resumed" if resumes else "gateway: new session")
        bot.link.drop()
        self.deafness.append(spell := Deafness(self._night.now))

        def reconnect():
            if not bot.killed:
                spell.ended = self._night.now
                bot.link.resume() if resumes else bot.link.identify()

        self._for_a_while(reconnect)

    def _lose_server(self, channel):
        if not channel.guild.available or self._random.random() < 0.5:
            return
        self._note("server outage", channel)
        channel.guild.begin_outage()
        self.deafness.append(spell := Deafness(self._night.now, guild=channel.guild.id))

        def come_back():
            spell.ended = self._night.now
            channel.guild.end_outage()

        self._for_a_while(come_back)

    def _delete_message(self, channel):
        # Nothing but a command could tell the bot of a deletion in a channel that it silently lost sight of.
        if (channel.parent or channel) in self._unseen or not channel.messages:
            return
        messages = list(channel.messages.values())
        if self._random.random() < 0.3:
            self._note("channel purged", channel)
            self.removed.update(messages)
            channel.purge()
        elif (scoreboards := list(filter(day_on, messages))) and self._random.random() < 0.5:
            self._note("daily scoreboard deleted", channel)
            scoreboards[-1].delete()
        elif live := [message for message in messages if message.button("Join") or is_live(message)]:
            self._note("board deleted", channel)
            self.removed.add(live[-1])
            live[-1].delete()

    def _delete_channel(self, channel):
        if self._random.random() < 0.15:
            self._note("channel deleted", channel)
            channel.delete()

    def _deny(self, channel):
        taken = self._random.choice((Permission.VIEW_CHANNEL, SEND, self._random.choice(EXTRAS)))
        if taken not in channel.permissions:
            return
        place, announce = channel.parent or channel, self._random.random() < 0.5
        self._note(f"permission taken, {'with' if announce else 'without'} an event", f"{taken} {channel}")
        place.deny(taken, announce=announce)
        hidden = {place} if taken == Permission.VIEW_CHANNEL and not announce else set()
        self._unseen |= hidden

        def give_back():
            self.story.append((self._night.now, f"{taken} given back {channel}"))
            self._unseen -= hidden
            if taken == Permission.READ_MESSAGE_HISTORY:
                self._unreadable_until[place] = self._night.now
            place.allow(taken, announce=announce and not place.deleted)

        self._for_a_while(give_back, self._reopenings)

    def _archive(self, channel):
        if not channel.parent or channel.archived:
            return
        locked, announce = self._random.random() < 0.5, self._random.random() < 0.7
        self._note("thread locked" if locked else "thread archived", channel)
        channel.archive(locked=locked, announce=announce)
        if locked:
            self._for_a_while(
                lambda: channel.reopen(announce=announce and not channel.deleted), self._reopenings
            )

    def _break_database(self, channel):
        disk = self._night.disk
        trouble = self._random.choice(("full", "unreachable", "unconfirmed", "commit_seconds"))
        self.story.append((self._night.now, f"database {trouble}"))
        setattr(disk, trouble, self._random.uniform(0.3, 3) if trouble == "commit_seconds" else True)
        self._for_a_while(lambda: disk.mend())

    def _freeze(self, channel):
        if self._is_listening:  # A frozen process cannot reconnect.
            self._note("process frozen")
            self._night.freeze(seconds := self._random.uniform(4, 25))
            self.deafness.append(Deafness(self._night.now, self._night.now + seconds))

    def _overlap(self, channel):
        if self._is_listening and not self._is_overlapped:
            self._note("second process")
            other, lag = self._night.overlap(), self._random.choice((0, 0.5, 3, LATEST_EVENT))
            other.link.delays = lambda event: (lag if event == "INTERACTION_CREATE" else 0,)
            self._for_a_while(other.stop)

    def _step_clock(self, channel):
        self._night.clock_error = self._random.choice((-3600, -30, 0, 30, 3600, 86400))
        self._note("system clock stepped", self._night.clock_error)

    def _clear_reactions(self, channel):
        for message in [each for each in channel.messages.values() if each.reactions][-1:]:
            self._note("reactions cleared", channel)
            message.clear_reactions(self._random.choice((None, *message.reactions)))

    def _refuse_emoji(self, channel):
        self._note("emoji refused once")
        self._night.network.refuse_once(BAD_EMOJI)

    def _kill(self, channel):
        """At once, or just when something has taken effect that the bot has yet to hear of."""
        self._doomed_after = self._random.choice(("now", "commit", "send", "send", "callback", "delete"))
        self._reached("now")

    def _reached(self, moment):
        if moment != self._doomed_after or not self._night.is_running:
            return
        self._doomed_after = None
        long = self._random.random() < 0.25
        self._note("kill, past the nonce window" if long else "kill, short", f"after {moment}")
        self._down_for = NONCE_SECONDS + 20 if long else self._random.uniform(0.5, 8)
        self.deafness.append(Deafness(self._night.now))
        for spell in self.deafness:
            if not spell.guild:
                spell.ended = min(spell.ended, self._night.now + self._down_for)
        self._night.kill()
