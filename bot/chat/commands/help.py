"""`/help`."""

from discord import app_commands

from bot.chat.commands.serving import served
from bot.chat.inbound.call import Call
from bot.chat.transport import messages
from bot.games.catalog import GAMES
from bot.games.page import TURN_MARK, Page

_EXAMPLE = f"""**For example:** you open a table, your friends press **Join**, and anyone seated presses \
**Start**. When {TURN_MARK} is by your name, press **Roll**. Alone? Press **Add computer**."""
_MANNERS = """- When your clock runs out I end your turn. Twice running, and you're away until you press.
- Latecomers press **Join** on the board and play from the next round. Leaving a match is final.
- The dice are sealed before the first throw, and every match can be checked afterwards."""
_COMMANDS = """`/table show` brings the board down
`/table leave`, `pause`, `resume` if you're seated
`/table kick`, `host`, `end` for the host
`/table record` for every throw of a match
`/standings` and `/stats` for who's ahead
`/pings` for when I nudge you
`/privacy` to export or erase your data
`/settings` for server managers"""


@app_commands.command(name="help", description="How Dice Night works")
@served
async def show_help(call: Call) -> None:
    games = "\n".join(
        f"**{game.title}**: {game.pitch.lower()}\n`/{game.key} start` · `/{game.key} rules`"
        for game in GAMES.values()
    )
    await call.reply.send(
        messages.card(Page((f"### Dice Night\n{games}", f"{_EXAMPLE}\n{_MANNERS}", _COMMANDS)))
    )
