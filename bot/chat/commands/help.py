"""`/help`."""

from discord import app_commands

from bot.chat.commands.serving import served
from bot.chat.inbound.call import Call
from bot.chat.transport import messages
from bot.games.catalog import GAMES
from bot.games.page import TURN_MARK, Page
from bot.text import later, say

_EXAMPLE = later(
    "**For example:** you open a table with `/play`, your friends press **Join**, "
    "and anyone seated presses **Start**. "
    "When {mark} is by your name, press **Roll**. Alone? Press **Add computer**."
)
_MANNERS = later(
    "- When your clock runs out I end your turn. Twice running, and you're away until you press.\n"
    "- Latecomers press **Join** on the board and play from the next round. Leaving a match is final.\n"
    "- The dice are sealed before the first throw, and every match can be checked afterwards."
)
_COMMANDS = later("""`/table show` brings the board down
`/table leave`, `pause`, `resume` if you're seated
`/table kick`, `host`, `end` for the host
`/table record` for every throw of a match
`/standings` and `/stats` for who's ahead
`/evening end` crowns tonight's champion
`/roll` throws any dice, such as `2d6`
`/pings` for when I nudge you, or call you to a table
`/privacy` to export or erase your data
`/settings` for server managers""")


@app_commands.command(name="help", description=later("How Dice Night works"))
@served
async def show_help(call: Call) -> None:
    games = "\n".join(
        f"**{game.name}** · {say(game.pitch)}\n`/{game.key} start` · `/{game.key} rules`"
        for game in GAMES.values()
    )
    blocks = (
        f"### {say('Dice Night')}\n{games}",
        f"{say(_EXAMPLE, mark=TURN_MARK)}\n{say(_MANNERS)}",
        say(_COMMANDS),
    )
    await call.reply.send(messages.card(Page(blocks)))
