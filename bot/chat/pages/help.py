"""What `/help` says."""

from functools import partial

from bot.chat.pages import chapters
from bot.chat.pages.buttons import button_id
from bot.chat.transport import messages
from bot.games.catalog import GAMES
from bot.games.page import TURN_MARK, Chapter, dotted, lines
from bot.text import later, say

_FIRST_STEPS = later("""Play dice games right in this channel:
1. `/play` opens a table. Pick a game from its menu.
2. Your friends press **{Join}**. Alone? Press **{Add computer}**.
3. Press **{Start}**.
4. It's your turn when {mark} is by your name. **{Rules}** explains the game.""")
_COMMANDS = later("""`/table show` moves the board below the chat
`/table pause`, `resume` for a break
`/table kick`, `host`, `end` for the host
`/table record` to check a match's dice
`/standings`, `/stats`: who's ahead
`/evening end` crowns tonight's champion
`/evening schedule`: the weekly night
`/daily`: one sheet of Yacht a day
`/roll` throws any dice, such as `2d6`
`/pings`: when I may mention you
`/privacy` exports or erases your data
`/settings` for server managers""")


def help_sheet(chapter: int = 0) -> messages.Message:
    starts = ", ".join(f"`/{key} start`" for key in GAMES)
    basics = lines(
        say(_FIRST_STEPS, mark=TURN_MARK), "-# " + say("To set a game's options: {commands}", commands=starts)
    )
    games = (
        lines(dotted(f"**{game.name}**", f"`/{game.key} rules`"), f"-# {say(game.pitch)}")
        for game in GAMES.values()
    )
    every_chapter = (
        Chapter(say("Basics"), basics),
        Chapter(say("Games"), lines(*games)),
        chapters.at_the_table(),
        Chapter(say("Commands"), say(_COMMANDS)),
    )
    return chapters.open_at(chapter, say("Dice Night"), every_chapter, partial(button_id, "help"))
