"""The people in one channel. They go by what the channel shows, and now and then by what it used to."""

import re
from collections import deque

from bot.demo.loopback.permissions import EVERYDAY, Permission
from bot.games.solo import RACE_SEATS
from tests.loopback.controls import is_call_or_podium, pick
from tests.loopback.players import HOLD_REACTIONS, Players

from .racers import Racers

SETUPS = (
    ("aces", {"dice": 2}),
    ("aces", {"dice": 1, "lives": 2}),
    ("aces", {"dice": 2, "lives": 1}),
    ("aces", {"dice": 2, "lives": 1, "pace": "auto"}),
    ("pokerdice", {"rounds": 1}),
    ("pokerdice", {"rounds": 2}),
    ("pokerdice", {"rounds": 2, "ties": "rolloff"}),
    ("pokerdice", {"rounds": 3, "mode": "chicago"}),
    ("mia", {"lives": 1}),
    ("mia", {"lives": 2}),
    ("mia", {"lives": 2, "until": "first"}),
    ("aces", {"dice": 1, "lives": 2, "until": "first"}),
    ("liarsdice", {"dice": 1, "ones": "plain"}),
    ("liarsdice", {"dice": 2}),
    ("yacht", {}),
)
RACES = (
    ("pokerdice", {"pace": "together"}),
    ("pokerdice", {"pace": "together", "rounds": 1}),
    ("pokerdice", {"minutes": 1, "rounds": 2, "hints": True}),
    ("pokerdice", {"minutes": 1, "mode": "chicago"}),
    ("yacht", {"minutes": 1}),
    ("yacht", {"minutes": 3, "hints": True}),
)
STRAY_BUTTONS = (
    *("Join", "Auto", "Roll", "Doubt", "Peek", "Hint"),
    *("Sheet", "Leave", "Start", "Remove computer"),
    *("Undo", "Undo", "Agree", "Agree", "Rules"),
)


def is_podium(message):
    return is_call_or_podium(message) and not message.button("Join")


class Friends(Players):
    def __init__(self, channel, seed, love_races=False, count=4):
        super().__init__(channel, count, seed)
        self._seats = self.random.choice((2, 2, 3))
        self._practises = self.random.random() < 0.4  # Starts Yacht alone.
        self._seen = deque(maxlen=6)  # Controls that a lagging screen may still show.
        self._love_races = love_races  # Any others come to a race only through a menu.
        self._racers = Racers(channel, self.random, self._seen.append)
        self._typed = None
        self.manager = self.world.add_member("Max", EVERYDAY | Permission.MANAGE_GUILD)
        self._absent = self.world.add_member("Zed")  # Wants calls, and never comes.

    @property
    def anyone(self):
        return self.random.choice(self.members)

    def retire(self, at):
        """A member stops coming, and a namesake takes their place among the friends."""
        gone = self.members[at]
        self.members[at] = self.world.add_member(gone.name)
        self.host, self._typed = self.members[0], None
        self._seen.clear()
        return gone

    def act(self):
        """Mostly move the game on, and sometimes do anything else that members do. Gives the next pause."""
        if self.channel.deleted or self.channel.locked or not self.channel.guild.available:
            return 1
        if self._typed and self._typed.reply and self._typed.reply.button("Confirm"):
            for _ in range(self.random.choice((1, 1, 2))):
                self._typed.member.press(self._typed.reply, "Confirm")
            self._typed = None
        elif self.random.random() < 0.3:
            self._stray()
        elif not self.play() and self.random.random() < 0.4:
            self._open()
        dawdles = self.random.random() < 0.06
        return self.random.uniform(6, 22) if dawdles else self.random.uniform(0.05, 2.5)

    def play(self, hurry=False):
        """Make a press that the table waits for. Gives whether the channel shows a table in play."""
        if paused := self.newest("Resume"):
            self.anyone.press(paused, "Resume")
        elif board := self.board:
            self._move(board, hurry)
        elif scoreboard := self.scoreboard:
            self._racers.play(self.members, scoreboard, hurry)
        elif lobby := self.newest("Start"):
            self._fill(lobby, hurry)
        else:
            return False
        return True

    def _move(self, board, hurry):
        if not (member := self.on_turn):
            return
        control = self.choose(hurry)
        if control.word in HOLD_REACTIONS and self.random.random() < 0.5 and not self.channel.archived:
            self.tap_reaction(member, board, control.word)
            return
        self._seen.append((member, control))
        for _ in range(2 if self.random.random() < 0.1 else 1):
            self.use(member, control)

    def _fill(self, lobby, hurry):
        listed = "".join(line for line in lobby.text.splitlines() if not line.startswith(("-#", "👑")))
        seated = [member for member in self.members if member.name in listed]
        is_alone = self._practises and "Yacht" in lobby.text and not self._is_for_a_race(lobby)
        seats = 1 if is_alone else self._seats
        if seated and not hurry and self.random.random() < 0.15:
            self.random.choice((self._call, self._call, self._change_game))(lobby, seated)
        elif len(seated) + lobby.text.count("🤖") >= seats:
            self.random.choice(seated).press(lobby, "Start")
        elif self.random.random() < 0.25:
            self.random.choice(seated or self.members).press(lobby, "Add computer")
        else:
            self.random.choice([each for each in self.members if each not in seated]).press(lobby, "Join")

    def _is_for_a_race(self, lobby):
        return str(RACE_SEATS[-1]) in re.findall(r"\w+", lobby.text)

    def _call(self, lobby, seated):
        self._absent.command(self.channel, "pings", calls=True)
        self.random.choice(seated).press(lobby, "Call")

    def _change_game(self, lobby, seated):
        """Only the host may, but any of them tries."""
        self._pick_a_game(self.random.choice(seated), lobby)

    def _pick_a_game(self, member, message):
        control = pick(message, message.menus[0], self.random)
        self._seen.append((member, control))
        control.use(member)

    def _open(self):
        ending, podium = self.ending, self._newest(is_podium)
        if ending and not (podium and podium.id > ending.id) and self.random.random() < 0.8:
            self._typed = self.anyone.command(self.channel, "evening end")
        elif ending and self.random.random() < 0.5:
            self.anyone.press(ending, "Rematch")
        elif ending and self.random.random() < 0.4:
            self._pick_a_game(self.anyone, ending)
        elif self._love_races and self.random.random() < 0.7:
            game, options = self.random.choice(RACES)
            self.anyone.command(self.channel, f"{game} start", **options)
        else:
            game, options = self.random.choice(SETUPS)
            clock = self.random.choice((0, 0, 10, 10, 30))
            self.anyone.command(self.channel, f"{game} start", clock=clock, **options)

    def _stray(self):
        deeds = {self._chat: 5, self._press_old: 4, self._press_any: 8, self._type: 5, self._open: 1}
        deeds |= {self._close_season: 2, self._roll: 1}
        self.random.choices(list(deeds), list(deeds.values()))[0]()

    def _close_season(self):
        name = f"Season {self.random.randrange(1000)}"
        self._typed = self.manager.command(self.channel, "settings season", name=name)

    def _roll(self):
        self.anyone.command(self.channel, "roll", dice=self.random.choice(("5", "3d8+2", "many")))

    def _chat(self):
        for _ in range(self.random.choice((1, 3, 7))):
            self.anyone.say(self.channel)

    def _press_old(self):
        if self._seen:
            member, control = self.random.choice(self._seen)
            if not (control.message.private and control.message.deleted):
                control.use(member)

    def _press_any(self):
        label = self.random.choice(STRAY_BUTTONS)
        if message := self.newest(label):
            self.anyone.press(message, label)

    def _type(self):
        word = self.random.choice((*("show", "pause") * 3, "resume", "leave", "end", "finish", "kick"))
        options = {"member": self.anyone} if word == "kick" else {}
        self._typed = self.anyone.command(self.channel, f"table {word}", **options)
