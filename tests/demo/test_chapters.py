"""Every chapter of the help and the rules fits one phone screen, in every language and with any options."""

import pytest

from bot.chat.commands.games import OF_THE_TABLE, OTHER_OPTIONS
from bot.chat.pages.help import help_sheet
from bot.chat.pages.rules import rule_sheet
from bot.demo.drawing import draw
from bot.demo.loopback.bodies import flatten
from bot.games.catalog import GAMES
from bot.games.page import KEYCAPS
from bot.text import codes, language_for, say, speaking
from tests.games.every_option import every_option

HEIGHTS = """([id, drawings]) => drawings.map(html => {
    document.getElementById(id).outerHTML = html;
    return document.getElementById(id).offsetHeight;
})"""


def parts(sheet, key):
    return tuple(part[key] for part in flatten(sheet.body["components"]) if key in part)


def further(first):
    return range(1, len(parts(first, "label")) + 1)


def every_sheet():
    yield from map(help_sheet, (0, *further(help_sheet())))
    for game in GAMES.values():
        for options in every_option(game):
            for whose in (OF_THE_TABLE, OTHER_OPTIONS):
                first = rule_sheet(game, options, KEYCAPS, say(whose, game=game.key))
                yield first
            for number in further(first):
                yield rule_sheet(game, options, KEYCAPS, chapter=number)


async def test_every_chapter_fits(stage, phone):
    answer = await stage.command("pokerdice rules")
    real = await phone.measure(answer)

    def in_its_place(sheet):
        """Under the command's header and above the private note, as the real answer is."""
        answer.body = answer.body | {"components": sheet.body["components"]}
        return str(draw(answer, stage.members[0], stage.club))

    async def heights(sheets):
        return await phone.page.evaluate(HEIGHTS, [f"m{answer.id}", list(map(in_its_place, sheets))])

    poker = GAMES["pokerdice"]
    same = rule_sheet(poker, poker.options_type(), KEYCAPS, say(OTHER_OPTIONS, game=poker.key))
    assert await heights([same]) == [pytest.approx(real.height, abs=4)]

    too_tall = {}
    for code in codes():
        with speaking(language_for(code)):
            sheets = {parts(sheet, "content"): sheet for sheet in every_sheet()}
        measured = zip(sheets, await heights(sheets.values()), strict=True)
        too_tall |= {words: height for words, height in measured if height > real.room}
    assert too_tall == {}
