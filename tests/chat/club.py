"""The real bot in SimCord, with servers, channels and members who act as people do."""

import json

import discord
from simcord.actors import _component_interaction
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import ChannelType, OverwriteType
from sqlalchemy import select

from bot.chat.client import DiceNight
from bot.store.schema import metadata
from tests.chat.seen import TURN_MARK, Seen
from tests.loopback.thumbs import Thumbs

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
BEAT = 0.6  # Seconds that pass after each action, in which the bot's paced calls catch up.
LOOK_AGAIN_SECONDS = 0.004  # Real ones, between SimCord's looks at whether the bot has come to rest.


class Club:
    """One simulated Discord. Its clock stands still unless a test waits."""

    def __init__(self, env, database):
        self.env, self.backend, self.database = env, env.backend, database
        self.members = []
        self.thumbs = Thumbs(lambda: self.now)

    async def open(self):
        self._hold_clock()
        # A held clock needs no real timers, which would only spin. Nor need each pause last 50 ms.
        self.env._schedule_timer = lambda *timer: None
        self.env._validate_idle = lambda seconds: LOOK_AGAIN_SECONDS
        await self.env.start()
        self.room = await self.new_server()

    def _hold_clock(self):
        # SimCord has no public switch for this. Otherwise it lets timers run in real time as well.
        self.env._advancing = True

    async def press_as_drawn(self, actor, message, custom_id, values=None):
        # SimCord's own click looks at the message as it is now, so it cannot make a stale press.
        data = {"custom_id": custom_id, "component_type": discord.ComponentType.button.value}
        if values:
            data |= {"component_type": discord.ComponentType.select.value, "values": values}
        return await _component_interaction(actor, message.stored, data)

    @property
    def now(self):
        return self.env.now().timestamp()

    async def wait(self, seconds=BEAT):
        await self.env.advance_time(seconds)
        self._hold_clock()

    async def skip(self, seconds):
        """Jump ahead without running each of the bot's periodic chores on the way."""
        self.backend.advance_clock(seconds)
        await self.wait()

    async def restart(self):
        """Drop the bot without a goodbye, and start another on the same database."""
        await self.env.restart_bot(DiceNight(self.database, shard_count=1))
        await self.wait()

    async def new_server(self):
        """The first channel of a new server."""
        room = Room(self, self.env.create_guild().create_text_channel("dice"))
        await self.wait()
        return room

    def member(self, name, room=None, **permissions):
        room = room or self.room
        granted = discord.Permissions(**permissions)
        roles = [room.guild.create_role(name, permissions=granted)] if permissions else []
        user = self.env.create_user(f"user{len(self.members)}")
        self.members.append(Member(self, room.guild.add_member(user, roles=roles, nick=name), name, room))
        return self.members[-1]

    async def stored(self):
        """Every row of every table, by the table's name, but for the two that hold nobody's data."""
        return {
            name: sorted(str(tuple(row)) for row in await self.database.read(select(table)))
            for name, table in metadata.tables.items()
            if name not in ("erasures", "served")
        }

    async def refusal(self, action):
        """The answer to an action, having checked that it was private and that nothing changed."""
        before = await self.stored(), self.room.messages
        answer = await action
        assert answer.private, answer
        assert (await self.stored(), self.room.messages) == before
        return answer


class Room:
    """A channel, as everyone in it sees it."""

    def __init__(self, club, channel):
        self.club, self.channel, self.guild, self.id = club, channel, channel.guild, channel.id

    def thread(self, owner, kind=ChannelType.PUBLIC_THREAD):
        thread = self.club.backend.create_thread(self.id, "thread", owner.id, type=kind)
        return Room(self.club, ChannelHandle(self.club.env, self.guild, thread))

    def neighbour(self, kind="text"):
        return Room(self.club, getattr(self.guild, f"create_{kind}_channel")(kind))

    async def deny_bot(self, *permissions):
        """Take exactly these permissions from the bot here; with none, give all back."""
        backend, denied = self.club.backend, discord.Permissions(**dict.fromkeys(permissions, True))
        backend.set_overwrite(
            self.id, Overwrite(backend.bot_user.id, OverwriteType.MEMBER, deny=denied.value)
        )
        await self.club.wait()

    def _newest_first(self):
        backend = self.club.backend
        public = (each for each in reversed(backend.messages[self.id].values()) if not each.is_ephemeral)
        own = (each for each in public if each.author_id == backend.bot_user.id)
        return (Seen(backend, each) for each in own if each.type != discord.MessageType.thread_created.value)

    def _newest(self, test):
        return next(filter(test, self._newest_first()), None)

    @property
    def messages(self):
        """The bot's public messages, oldest first."""
        return list(self._newest_first())[::-1]

    @property
    def lobby(self):
        return self._newest(lambda message: message.button("Start"))

    @property
    def board(self):
        return self._newest(lambda message: message.button("Join") and TURN_MARK in message)

    @property
    def scoreboard(self):
        return self._newest(lambda message: message.button("Play") or message.button("Resume"))

    @property
    def boards(self):
        return [message for message in self.messages if TURN_MARK in message]

    @property
    def ending(self):
        """The ending, if no other table has been opened since."""
        newest = self._newest(lambda message: message.button("Rematch") or message.button("Join"))
        return newest if newest is not None and newest.button("Rematch") else None

    @property
    def pings(self):
        return [message for message in self.messages if message.pinged]

    @property
    def on_turn(self):
        """The member whom the board names, or None for a computer."""
        line = self.board.turn_line
        named = [
            each for each in self.club.members if each.name[:13] in line and each.room.guild is self.guild
        ]
        return max(named, key=lambda member: len(member.name)).at(self) if named else None

    async def gather(self, game, host, *guests, computers=0, **options):
        await host.at(self).run(f"{game} start", **options)
        for guest in guests:
            await guest.at(self).press("Join")
        for _ in range(computers):
            await host.at(self).press("Add computer")

    async def start(self, game, host, *guests, **options):
        await self.gather(game, host, *guests, **options)
        await host.at(self).press("Start")

    async def play_turn(self):
        """Whoever is on turn throws once and stands; a computer, or a board on its way, is waited for."""
        if self.board is None or not (member := self.on_turn):
            return await self.club.wait(2)
        await member.press("Roll")
        if (board := self.board) is not None and board.offers("Stand"):
            await member.press("Stand")
        return None

    async def play_until(self, done):
        for _ in range(1000):
            if done():
                return
            await self.play_turn()
        raise AssertionError(f"the match does not get there: {self.messages[-1]}")

    async def play_to_round(self, number):
        await self.play_until(lambda: self.board is not None and self.board.round == number)

    async def play_out(self):
        await self.play_until(lambda: self.ending is not None)
        return self.ending


class Member:
    """Each action gives the bot's answer: its new message, or else the one pressed, as it is now."""

    def __init__(self, club, actor, name, room):
        self.club, self.actor, self.name, self.room, self.id = club, actor, name, room, actor.id

    def __repr__(self):
        return self.name

    def __eq__(self, other):
        return other is not None and self.id == other.id

    def at(self, room):
        """The same person in another channel, joining its server if need be."""
        same = room.guild is self.room.guild
        actor = self.actor if same else room.guild.add_member(self.actor.user, nick=self.name)
        member = Member(self.club, actor, self.name, room)
        if not same:
            self.club.members.append(member)
        return member

    async def run(self, command, **options):
        given = {name: getattr(value, "actor", value) for name, value in options.items()}
        return await self._answer(await self.actor.slash(self.room.channel, command, **given))

    async def confirm(self, command, **options):
        return await self.press("Confirm", await self.run(command, **options))

    async def press(self, label, message=None):
        """Press a button of the given message as it was seen, or of the newest that has it."""
        await self._rest(label)
        if message is None:
            message = self.room._newest(lambda each: each.button(label))
        assert message is not None and message.offers(label), f"no {label} on {message}"
        return await self.press_id(message.button(label)["custom_id"], message, label=label)

    async def choose(self, label, message=None):
        """Pick from a menu, as `press` does for a button."""
        await self._rest()
        if message is None:
            message = self.room._newest(lambda each: each.choice(label))
        assert message is not None and message.choice(label), f"no {label} on {message}"
        custom_id, value = message.choice(label)
        return await self.press_id(custom_id, message, [value])

    async def press_id(self, custom_id, message, values=None, label=""):
        await self._rest(label)
        self.club.thumbs.note((self.id, self.room.id), label)
        return await self._answer(await self.club.press_as_drawn(self.actor, message, custom_id, values))

    async def _rest(self, label=""):
        if seconds := self.club.thumbs.wait_before((self.id, self.room.id), label):
            await self.club.wait(seconds)

    async def play(self, *controls, view=None):
        """Use these buttons or boxes of a run, which Play brings up unless a `view` is given."""
        view = await self.press("Play") if view is None else view
        for label in controls:
            view = await (self.press if view.button(label) else self.choose)(label, view)
        return view

    @property
    def private(self):
        """The private messages that they have in the channel."""
        backend = self.club.backend
        theirs = (each for each in backend.messages[self.room.id].values() if each.is_ephemeral)
        return [Seen(backend, each) for each in theirs if each.visible_to(self.id)]

    async def react(self, emoji, message=None, *, add=True):
        stored = (self.room.board if message is None else message).stored
        self.club.backend.set_reaction(stored.channel_id, stored.id, emoji, self.id, add)
        await self.club.wait()

    async def chat(self, lines=1):
        for _ in range(lines):
            await self.actor.send(self.room.channel, "nice throw")
        await self.club.wait()

    async def record(self, **options):
        return json.loads((await self.run("table record", **options)).file)

    async def _answer(self, result):
        await self.club.wait()
        assert result.acknowledged
        answer = next(reversed(result.followups), result.response)
        backend = self.club.backend
        stored = answer and backend.messages[answer.channel_id].get(answer.id)
        return stored and Seen(backend, stored)
