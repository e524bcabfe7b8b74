"""The moves that a message offers, whatever its game."""

import re
from datetime import UTC, datetime
from typing import NamedTuple

from bot.demo.loopback.bodies import BUTTON, flatten
from bot.demo.loopback.messages import Message
from bot.nights.typed import WEEKDAYS

MOVE = re.compile(r"d1:(?:play|private):(\d+:\d+):(?!hint$)")


class Control(NamedTuple):
    """A button, or one choice of a menu, as it was when it was seen."""

    message: Message
    label: str
    custom_id: str
    value: str | None = None

    @property
    def word(self):
        return re.search(r"\w+|$", self.label)[0]

    def use(self, member):
        if self.value is None:
            return member.press_id(self.message, self.custom_id)
        return member.choose_id(self.message, self.custom_id, self.value)


def is_board(message):
    """One that is in play, and not paused."""
    return "▶" in message.text and message.button("Join") and not message.button("Resume")


def race_on(message):
    """The id of the race whose scoreboard this is, unless that is paused."""
    play = message.button("Play") or ""
    return int(play.split(":")[2]) if play.startswith("d1:race:") else None


def day_on(message):
    """The id of the day whose scoreboard this is, open or final."""
    is_one = not message.private and (message.button("Play") or "").startswith("d1:daily:")
    return int(re.search(r"Salt (\d+)", message.text)[1]) if is_one else None


def is_live(message):
    """Whether it is a table's lobby, board or scoreboard, paused or not."""
    has_a_way_in = message.button("Join") or message.button("Resume") or race_on(message)
    return bool(has_a_way_in) and not is_call_or_podium(message)


def is_call_or_podium(message):
    return bool(message.button("Notify me")) and not message.button("Start")


def _moves(message):
    return (part for part in flatten(message.body["components"]) if MOVE.match(part.get("custom_id", "")))


def decision_on(message):
    """The table and step for which its moves were drawn, even if none can be pressed."""
    part = message and next(_moves(message), None)
    return part and MOVE.match(part["custom_id"])[1]


def pick(message, part, chance):
    if part["type"] == BUTTON:
        return Control(message, part.get("label", ""), part["custom_id"])
    option = chance.choice(part["options"])
    return Control(message, option["label"], part["custom_id"], option["value"])


def moves_on(message, chance):
    """Each button that makes a move or leads to one, and a choice from each such menu."""
    live = [part for part in _moves(message) if not part.get("disabled")]
    if not message.button("A") and message.button("Roll"):  # Before a throw, Yacht's menu is only refused.
        live = [part for part in live if ":score#" not in part["custom_id"]]
    return [pick(message, part, chance) for part in live]


def views_on(board):
    return [Control(board, label, id) for label, id in board.buttons.items() if id.startswith("d1:view:")]


def schedule_for(moment):
    """The options of `/evening schedule` for that minute, in a server that goes by UTC."""
    then = datetime.fromtimestamp(moment, UTC)
    return {"day": WEEKDAYS[then.weekday()], "time": f"{then:%H:%M}"}
