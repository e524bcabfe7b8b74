"""An ending's match number and recap picture, from the stored match."""

from functools import partial

from bot.chat.pages.table import Recap
from bot.chat.publishing.resources import Resources
from bot.chat.transport.messages import File
from bot.pictures.recap import draw_recap
from bot.store import history
from bot.tables import record
from bot.tables.table import AnyTable
from bot.text import later, say

_TITLES = {
    "lives": later("Lives after each round"),
    "points": later("Points after each round"),
    "round_wins": later("Round wins after each round"),
}


async def recap_of(resources: Resources, table: AnyTable, with_picture: bool) -> Recap:
    past = await history.by_id(resources.database, table.guild, table.id)
    if past is None:  # The server's data has just been erased.
        return Recap()
    measure = table.game.measure(table.options)
    progress = await resources.make(partial(record.progress_of, past, measure))
    if not with_picture or len(progress[0]) < 2:
        return Recap(past.match.number)
    words = say(_TITLES[measure])
    finals = "; ".join(
        say("player {seat} with {score}", seat=seat, score=scored[-1])
        for seat, series in enumerate(progress, 1)
        if (scored := [score for score in series if score is not None])
    )
    alt_text = say("{title}. At the end: {finals}.", title=words, finals=finals)
    picture = await resources.make(partial(draw_recap, progress, words))
    return Recap(past.match.number, File("recap.png", picture, alt_text))
