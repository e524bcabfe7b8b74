"""One seed: play through a storm, leave the bot alone to recover, then play every match out."""

import random
from collections import Counter
from dataclasses import dataclass
from unittest.mock import patch

from bot.chat.command_sync import _payload
from tests.faults.rig.night import Night
from tests.faults.rig.timeline import EPOCH

from . import crowd, day_promise, promise, race_promise
from .audience import Audience
from .crowd import Crowd
from .day_audience import DayAudience
from .friends import Friends
from .keeping import Keeping
from .promise import RECOVERY_AFTER_REFUSALS
from .regulars import Regulars
from .storm import LATEST_EVENT, Storm

STORM_SECONDS = 70
HEAD_START = 20  # Seconds of the daily before the storm, so that sheets are finished during it.
RECOVERY_SECONDS = 90
PRESSES_TO_FINISH = 3000  # An Aces evening at a full table takes over 1,000.
KEEPING_EVERY = 3  # One seed in so many goes on to erase and restore.
RACING_EVERY = 2  # In one seed in so many, most tables are races.
DAILY_EVERY = 5  # In the last of every so many, friends also play the daily, and midnight comes.
CROWD_EVERY = 10  # In the fourth of every so many, twelve come to a scheduled night and split.
_PAYLOADS = {}


@dataclass
class Outcome:
    seed: int
    broken: list[str]
    faults: Counter
    tally: Counter
    story: list[str]
    on_postgres: bool

    def __str__(self):
        replay = f"uv run python -m tests.faults --replay {self.seed}" + " --database URL" * self.on_postgres
        return "\n  ".join([f"Seed {self.seed} broke the promise. Replay it with: {replay}", *self.broken])


def simulate(seed, postgres_url=None, with_story=False):
    """`postgres_url` names a database that is migrated and empty."""
    # Drawing pictures would take longer than the rest of a seed.
    with (
        patch("bot.chat.publishing.recap.draw_recap", lambda *_: b"picture"),
        patch("bot.chat.publishing.podium.draw_podium", lambda *_: b"picture"),
        patch("bot.chat.command_sync._payload", _payload_made_once),
        Night(seed, postgres_url) as night,
    ):
        evening = Evening(night, seed)
        evening.weather_the_storm()
        broken = evening.recover() or evening.finish()
        outcome = evening.outcome([*broken, *evening.review()], with_story)
        if seed % KEEPING_EVERY == 0:
            keeping = Keeping(
                night, seed, love_races=seed % RACING_EVERY == 0, love_dailies=_has_dailies(seed)
            )
            outcome.broken += keeping.play()
            outcome.faults += keeping.faults
            outcome.tally += keeping.tally
    return outcome


def _has_dailies(seed):
    return seed % DAILY_EVERY == DAILY_EVERY - 1


async def _payload_made_once(tree, command):
    """A command is described in every language at each start, and always in the same words."""
    if command.name not in _PAYLOADS:
        _PAYLOADS[command.name] = await _payload(tree, command)
    return _PAYLOADS[command.name]


def _was_played_out(table):
    return table.state and table.ending and table.ending.why == "finished"


class Evening:
    def __init__(self, night, seed):
        self._night, self._seed = night, seed
        chance, first = random.Random(seed), night.world.add_channel()
        second = chance.choice((first.add_thread, lambda: night.world.add_channel().add_thread()))()
        love_races = seed % RACING_EVERY == 0
        self._groups = [Friends(channel, chance.random(), love_races) for channel in (first, second)]
        self._crowd = Crowd(first, chance.random()) if seed % CROWD_EVERY == 3 else None
        self._groups[0] = self._crowd or self._groups[0]
        night.world.old_edits_capped = True
        self._audience = Audience(night)
        self._day_audience, self._regulars = DayAudience(night), []
        if _has_dailies(seed):
            self._regulars = [Regulars(friends, chance.random()) for friends in self._groups]
            night.sleep_until_midnight(less=HEAD_START + chance.uniform(0.3, 1.3) * STORM_SECONDS)
        self._playing = True
        self._untraceable = 0
        night.start()
        night.wait(1)
        for regulars in self._regulars:
            self._act(regulars)
        night.wait(HEAD_START if self._regulars else 0)
        if self._crowd:
            night.wait(3)
            night.wait(self._crowd.organise() - chance.uniform(1, 15))
        self._channels = [first, second]
        self._storm = Storm(night, self._channels, seed)

    def _follow_splits(self):
        for thread in self._channels[0].guild.channels:
            if self._crowd and thread not in self._channels:
                self._channels.append(thread)
                self._groups.append(self._crowd.at_the_table_in(thread))
                self._act(self._groups[-1])

    @property
    def _standing(self):
        return [friends for friends in self._groups if not friends.channel.deleted]

    def weather_the_storm(self):
        for friends in self._groups:
            self._act(friends)
        for _ in range(STORM_SECONDS * 2):
            self._storm.supervise()
            self._night.wait(0.5)
            self._follow_splits()
        self._playing = False
        self._storm.end()
        while not self._storm.supervise() or not self._night.bot.link.is_up or self._night.is_frozen:
            self._night.wait(1)

    def _act(self, friends):
        if self._playing:
            pause = friends.act() if self._night.is_running or friends.random.random() < 0.1 else 2
            self._night.timeline.after(pause, self._act, friends)

    def recover(self):
        """With nobody doing anything, each channel must come to show its table's true state."""
        night, known = self._night, len(self._night.world.calls)
        if self._storm.shuts_a_channel and self._seed % 2:
            night.idle(3600)
        owed = night.ledger.count("owed")
        broken = list(promise.shut_channels_are_left_alone(night.world.calls[known:], owed))
        self._storm.reopen_channels()
        night.wait(LATEST_EVENT + 1)
        self._clear_untraceable_posts()
        if self._crowd and not self._crowd.channel.deleted:
            broken += self._settle(self._crowd.channel)
        self._follow_splits()
        return broken + [fault for friends in self._standing for fault in self._settle(friends.channel)]

    def _clear_untraceable_posts(self):
        """The promise's one exception: a post that the bot has no means of finding needs a moderator."""
        screens = [each.table.screen for history in self._night.ledger.histories.values() for each in history]
        known = {
            id for screen in screens for id in (screen.message, screen.ping, screen.call, *screen.litter)
        }
        known |= {message.id for posted in self._audience.podiums.values() for message in posted}
        known |= {message.id for posted in self._day_audience.scoreboards.values() for message in posted}
        for message in [each for friends in self._standing for each in friends.channel.messages.values()]:
            if message.author.is_bot and message.id not in known and self._storm.hid(message):
                self._untraceable += 1
                self._storm.removed.add(message)
                message.delete()

    def _settle(self, channel):
        night, began = self._night, self._night.now
        while faults := list(promise.true_state_is_shown(night, self._audience, channel)):
            refused = any(call.status == 403 and call.channel_id == channel.id for call in night.world.calls)
            if night.now - began > (RECOVERY_AFTER_REFUSALS if refused else RECOVERY_SECONDS):
                break
            night.wait(0.7 + (night.now - began) / 10)
        return faults

    def finish(self):
        """With buttons alone, every match must come to its end."""
        night, known = self._night, len(self._night.world.interactions)
        for _ in range(PRESSES_TO_FINISH):
            if not (busy := [each for each in self._standing if self._is_open(each.channel)]):
                break
            for friends in busy:
                friends.play(hurry=True)
            night.wait(1.3)
        else:
            return [f"the table in {friends.channel} could not be played to its end" for friends in busy]
        night.wait(RECOVERY_SECONDS)
        presses = list(night.world.interactions.values())[known:]
        broken = [f"{press} was not answered" for press in presses if not press.answered]
        for channel in (friends.channel for friends in self._standing):
            broken += self._settle(channel)
            broken += promise.every_page_stands_once(night, self._audience, self._storm.removed, channel)
            broken += promise.no_ping_is_left(night, channel)
        night.idle(RECOVERY_AFTER_REFUSALS)
        channels = [friends.channel for friends in self._standing]
        broken += promise.every_podium_stands_once(night, self._audience, self._storm, channels)
        broken += day_promise.scoreboards_are_true(night, self._day_audience)
        return broken + [f"table {id} outlived its match or channel" for id in night.ledger.kept]

    def _is_open(self, channel):
        ledger = self._night.ledger
        return any(not table.ending and table.id in ledger.kept for table in ledger.tables_in(channel))

    def review(self):
        self._night.world.watchers.clear()  # The audience would not know what to make of a restore.
        yield from promise.commands_count_once(self._night)
        yield from self._audience.faults
        yield from promise.throws_stand(self._night)
        yield from race_promise.runs_stand(self._night)
        yield from race_promise.records_agree(self._night)
        yield from race_promise.clocks_are_fair(self._night, self._storm.deafness)
        yield from crowd.splits_seat_everyone_once(self._night)
        if self._crowd:
            yield from crowd.the_night_comes_once(self._night, self._crowd, self._storm)
        yield from self._day_audience.faults
        yield from day_promise.days_stand(self._night)
        yield from promise.timeouts_are_fair(self._night, self._storm.deafness)
        yield from promise.refusals_are_not_hammered(self._night, self._storm)
        yield from promise.nothing_else_is_wrong(self._night)

    def outcome(self, broken, with_story):
        night = self._night
        tables = [history[-1].table for history in night.ledger.histories.values()]
        tally = Counter(
            matches=sum(table.state is not None for table in tables),
            throws=sum(len(night.ledger.throws_of(table)) for table in tables),
            pings=len(night.world.pings),
            interactions=len(night.world.interactions),
        )
        tally.update(f"matches of {table.game_key}" for table in tables if table.state)
        tally.update(f"matches of {table.game_key} played out" for table in tables if _was_played_out(table))
        tally += race_promise.tally_of(night) + day_promise.tally_of(night)
        tally["views of runs"] = self._audience.onlooker.views_seen
        tally["scheduled nights"] = sum(table.night is not None for table in tables)
        tally["splits"] = sum(bool(table.side_tables) for table in tables)
        tally["changes of game"] = sum(table.changes for table in tables)
        tally["calls"] = sum(bool(ping.message.button("Notify me")) for ping in night.world.pings)
        tally.update(f"{owed.kind} podiums" for owed in night.ledger.announced)
        tally["podiums posted again"] = sum(len(each) > 1 for each in self._audience.podiums.values())
        tally["stray posts that could not be found without Read Message History"] = self._untraceable
        faults, story = self._storm.struck + night.disk.struck, self._story() if with_story else []
        return Outcome(self._seed, broken, faults, tally, story, bool(night.postgres_url))

    def _story(self):
        night = self._night
        lines = [(at, f"FAULT {what}") for at, what in self._storm.story]
        for each in night.world.interactions.values():
            lines.append((each.sent_at - EPOCH, f"{each} in {each.channel}"))
        for call in night.world.calls:
            answer = f"{call.status} {call.code or ''}"
            lines.append((call.at - EPOCH, f"  {call.route} in {call.channel_id}: {answer}"))
        for history in night.ledger.histories.values():
            for at, _, table in history:
                lines.append((at, f"    stored {table} {table.paused or table.ending or ''} {table.screen}"))
        for history in night.ledger.days.histories.values():
            lines += [(at, f"    stored {day} {day[7:]}") for at, day in history]
        return [f"{at:8.3f} {line}" for at, line in sorted(lines, key=lambda line: line[0])]
