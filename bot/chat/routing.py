"""Every command and button that the bot offers, and which code serves each."""

import logging
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat import command_sync
from bot.chat.commands import (
    closing,
    corrections,
    daily,
    evening,
    games,
    help,
    pings,
    privacy,
    records,
    roll,
    schedule,
    settings,
    standings,
    stats,
    stopping,
    table,
)
from bot.chat.inbound import calling, opening, presses, race_presses
from bot.chat.inbound.call import Call
from bot.chat.pages.buttons import read_button_id, read_choice
from bot.chat.translator import Descriptions
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.text import say

log = logging.getLogger(__name__)

BUTTONS: dict[str, presses.ButtonHandler] = presses.BUTTONS | {
    "race": race_presses.play,
    "run": race_presses.move,
    "field": race_presses.show_everyone,
    "daily": daily.play,
    "sheet": daily.move,
    "days": daily.show_standings,
    "day-field": daily.show_everyone,
    "day-record": daily.send_record,
    "rematch": opening.rematch,
    "next": opening.next_game,
    "call": calling.call_players,
    "notify": calling.notify_me,
    "stop-calls": calling.stop_calls,
    "standings": standings.from_ending,
    "page": standings.show_page,
    "record": records.record_from_ending,
    "end": stopping.confirm_end,
    "kick": stopping.confirm_kick,
    "void": corrections.confirm_void,
    "close": closing.confirm_end,
    "awards": closing.show_awards,
    "season": settings.confirm_season,
    "evenings": evening.turn_history,
    "evening": evening.open_evening,
    "champions": evening.turn_champions,
    "stop-night": schedule.stop,
    "help": help.turn_help,
    "chapter": help.turn_rules,
    "race-chapter": partial(help.turn_rules, is_race=True),
    "forget-me": privacy.confirm_forget,
    "forget": settings.confirm_forget,
    "erase": settings.confirm_erase,
}
MOVES = (
    "play",
    "private",
    "run",
    "sheet",
)  # Their step makes them count once, which spares each a second commit.


async def route_press(call: Call) -> None:
    data: Any = call.interaction.data
    id, picked = data["custom_id"], data.get("values")
    pressed = read_choice(id, picked[0]) if picked else read_button_id(id)
    if pressed is None or pressed.action not in BUTTONS:
        raise Refusal(say(presses.UNKNOWN_BUTTON))
    if pressed.action not in MOVES:
        await call.claim()
    await BUTTONS[pressed.action](call, pressed.subject, pressed.details)


class Commands(app_commands.CommandTree[Any]):
    def __init__(self, client: discord.Client) -> None:
        super().__init__(
            client,
            fallback_to_global=False,  # Another bot's leftover /roll has other options than ours.
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        fixed: tuple[Any, ...] = (
            games.play,
            daily.daily,
            roll.roll,
            help.show_help,
            standings.command(),
            stats.stats,
            pings.pings,
        )
        for command in (
            *map(games.group_for, GAMES.values()),
            *fixed,
            table.group,
            evening.group,
            privacy.group,
            settings.group,
        ):
            self.add_command(command)

    async def sync_if_changed(self) -> None:
        if not self.translator:
            await self.set_translator(Descriptions())
        await command_sync.sync_if_changed(self)

    async def on_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError, /
    ) -> None:
        """Reached when discord.py cannot match a command or its options, before any handler runs."""

        async def refuse(call: Call) -> None:
            if "guild_id" in (interaction.data or {}):  # Dice Night registers no command for one server.
                raise Refusal(
                    say(
                        "That command is left over from an earlier bot, and no longer works. A server "
                        "manager can turn it off in Server Settings, Integrations. `/help` shows mine."
                    )
                )
            if isinstance(error, app_commands.TransformerError):
                raise Refusal(
                    say("One of those options has a value that I don't offer. Pick one from its list.")
                )
            raise Refusal(say("That command has changed. Restart Discord to see the current ones."))

        if interaction.type is discord.InteractionType.autocomplete:  # It cannot be answered with a message.
            return
        log.warning("A command could not be read: %s", type(error).__name__)
        await interaction.client.dispatcher.serve(interaction, refuse)
