"""Friends at one table, who play any game by the ▶ line and the controls that they are shown."""

import asyncio
import json
import random
import re
from collections import deque

from .controls import Control, decision_on, is_board, moves_on, race_on, views_on
from .thumbs import Thumbs
from .waiting import PATIENCE, answer_to, reply_to, until

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Edda", "Finn", "Gita", "Hugo", "Ines", "Joel", "Kemi", "Liam")
HOLD_REACTIONS = dict(zip("ABCDE", "🇦🇧🇨🇩🇪", strict=True))
HASTY = ("Stand", "Doubt")  # They bring a match nearer to its end.


class Players:
    def __init__(self, channel, count=2, seed=0):
        self.channel, self.world = channel, channel.world
        names = (*NAMES, *(f"Guest {number}" for number in range(len(NAMES), count)))
        self.members = [self.world.add_member(name) for name in names[:count]]
        self.host = self.members[0]
        self.random = random.Random(seed)
        self.opened_after = 0  # Messages up to this id belong to earlier matches.
        self.thumbs = Thumbs(self.world.clock)
        self._used = deque(maxlen=4)  # The latest presses, whose answers may be private views.

    def showing(self, label):
        """This match's messages that have such a button, oldest first."""
        messages = self.channel.messages.values()
        return [message for message in messages if message.id > self.opened_after and message.button(label)]

    def newest(self, label):
        return self._newest(lambda message: message.button(label))

    def _newest(self, fits):
        for message in reversed(self.channel.messages.values()):
            if message.id > self.opened_after and fits(message):
                return message
        return None

    @property
    def board(self):
        return self._newest(is_board)

    @property
    def scoreboard(self):
        return self._newest(race_on)

    @property
    def ending(self):
        return self.newest("Rematch")

    @property
    def on_turn(self):
        """The member whom the board names. None between boards, or on a computer's turn."""
        if not (board := self.board):
            return None
        (line,) = [line for line in board.text.splitlines() if "▶" in line]
        words = re.findall(r"[A-Za-z]+", line)
        return next((member for member in self.members if member.name in words), None)

    async def until(self, look, what, seconds=PATIENCE):
        return await until(look, what, channel=self.channel, seconds=seconds)

    async def command(self, words, member=None, **options):
        await until(lambda: self.world.commands, "the bot to register its commands")
        return await reply_to((member or self.host).command(self.channel, words, **options))

    async def rest(self, member, label=""):
        """Wait until the member's next press would be no slip."""
        while seconds := self.thumbs.wait_before(member, label):
            await asyncio.sleep(seconds)

    async def press(self, member, label):
        await self.rest(member, label)
        message = await self.until(lambda: self.newest(label), f"a {label} button")
        press = member.press(message, label)
        self.thumbs.note(member, label)
        return await answer_to(press)

    async def open(self, game, *, computers=0, **options):
        """Open a lobby, seat everyone and start."""
        self.opened_after = self.world.new_id()
        await self.command(f"{game} start", **options)
        for member in self.members[1:]:
            await self.press(member, "Join")
        for _ in range(computers):
            await self.press(self.host, "Add computer")
        await self.press(self.host, "Start")

    async def next_up(self, seconds=PATIENCE):
        """Wait for a member's turn and return them, or None once the match has ended."""
        await self.until(lambda: self.on_turn or self.ending, "a member's turn or the ending", seconds)
        return self.on_turn

    async def move(self, label="Roll"):
        await self.next_up()
        return await self.make(Control(self.board, label, self.board.button(label)))

    async def make(self, control):
        """Use it for whoever is on turn, and wait until the decision has left the board or a view opens."""
        await self.rest(self.on_turn)
        decision, before = decision_on(self.board), control.message.body
        press = await answer_to(self.use(self.on_turn, control))

        def is_shown():
            body = control.message.body  # A pick's first answer is an update that changes nothing.
            if control.message.private and (body != before if control.value else body is not before):
                return True
            return decision_on(self.board) != decision or decision in map(decision_on, press.replies)

        await self.until(is_shown, f"the board to show {press}")
        return press

    async def hold(self, letter, *, by_reaction=False):
        """Hold the die at this letter, or release it, and wait until the board shows that."""
        member, board = await self.next_up(), self.board
        before = board.body["components"]
        if by_reaction:
            await self.until(lambda: board.reactions, "the bot's reactions")
            self.tap_reaction(member, board, letter)
        else:
            await self.press(member, letter)
        await self.until(lambda: board.body["components"] != before, f"the board to show {letter}")

    def tap_reaction(self, member, board, letter):
        emoji = HOLD_REACTIONS[letter]
        board.set_reaction(member, emoji, member.id not in board.reactions.get(emoji, ()))

    def use(self, member, control):
        self._used.append(control.use(member))
        self.thumbs.note(member, control.label)
        return self._used[-1]

    def _open_view(self, member, board):
        """The member's private view, if it offers moves for the board's decision."""
        presses = (press for press in reversed(self._used) if press.member is member)
        seen = (message for press in presses for message in (*press.replies, press.source))
        views = (message for message in seen if message.private and not message.deleted)
        return next((view for view in views if decision_on(view) == decision_on(board)), None)

    def choose(self, hurry=False):
        """A random control for the player on turn: a move if they see one, or else the board's first view."""
        board = self.board
        moves, view = moves_on(board, self.random), self._open_view(self.on_turn, board)
        if view and (not moves or self.random.random() < 0.8):
            moves = moves_on(view, self.random)
        if hurry:
            decisions = [move for move in moves if move.word not in HOLD_REACTIONS]
            boxes = [move for move in moves if move.custom_id.endswith(":score")]
            moves = [move for move in moves if move.word in HASTY] or boxes or decisions
        weights = [2 if move.word in HOLD_REACTIONS else 5 for move in moves]
        return self.random.choices(moves, weights)[0] if moves else views_on(board)[0]

    async def play_once(self):
        control = self.choose()
        await (self.hold(control.word) if control.word in HOLD_REACTIONS else self.make(control))

    async def finish(self):
        while await self.next_up():
            await self.play_once()

    async def record(self, **options):
        reply = await self.command("table record", **options)
        assert reply.files, f"/table record gave no file: {reply}"
        (content,) = reply.files.values()
        return json.loads(content)
