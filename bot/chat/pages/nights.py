"""A channel's weekly night."""

from collections.abc import Sequence

from bot.chat.pages.buttons import button_id
from bot.chat.transport import messages
from bot.chat.transport.messages import Message
from bot.daily.calendar import USUAL_ZONE
from bot.durations import SECOND
from bot.games.page import Button, Page, dotted, lines
from bot.nights import weekly
from bot.nights.typed import WEEKDAYS
from bot.store.organising.schedules import Schedule
from bot.text import say

MOST_LISTED = 5


def example() -> str:
    return f"`/evening schedule day: {say(WEEKDAYS[4])} time: 20:00`"


def scheduled(schedule: Schedule, now: int, may_stop: bool) -> Message:
    channel = f"<#{schedule.channel_id}>"
    calls = say("I'll open a lobby in {channel}, and call those who pressed {Notify me}.", channel=channel)
    if schedule.role_id:
        calls = say(
            "I'll open a lobby in {channel}, and call {role} and those who pressed {Notify me}.",
            channel=channel,
            role=messages.role_mention(schedule.role_id, schedule.guild_id),
        )
    no_zone = say("This server has no time zone, so I go by UTC. `/settings timezone` sets one.")
    blocks = (
        lines(f"### {say('Dice night')}", f"-# {_weekly(schedule)}"),
        lines(_next(schedule, now), calls),
        "" if schedule.zone else no_zone,
    )
    stop = Button(say("Stop"), button_id("stop-night", 0, schedule.weekday, schedule.minute), "danger")
    buttons = (Button(say("Notify me"), button_id("notify", 0)), *([stop] if may_stop else []))
    small_print = say("It stops by itself after three nights in a row with no match.")
    return messages.card(Page(blocks, (buttons,), small_print), messages.GREEN)


def _weekly(schedule: Schedule) -> str:
    hour, minute = divmod(schedule.minute, 60)
    return dotted(
        say(WEEKDAYS[schedule.weekday]), f"{hour:02}:{minute:02}", f"`{schedule.zone or USUAL_ZONE}`"
    )


def _next(schedule: Schedule, now: int) -> str:
    night = weekly.next_night(schedule, now) // SECOND
    return say("The next is on **{date}**, {when}.", date=f"<t:{night}:F>", when=f"<t:{night}:R>")


def listing(held: Sequence[Schedule], now: int) -> str:
    title = f"**{say('Dice night')}**"
    return lines(
        *(
            lines(dotted(title, f"<#{each.channel_id}>", _weekly(each)), f"-# {_next(each, now)}")
            for each in held[:MOST_LISTED]
        )
    )


def farewell() -> Message:
    words = say(
        "Nobody has played on the last three dice nights, so I've stopped opening them. "
        "`/evening schedule` starts them again."
    )
    return messages.card(Page((words,))).flagged(messages.SILENT)
