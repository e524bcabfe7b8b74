"""The menu of games on a lobby and an ending, with what each would be for these players."""

from bot.chat.pages.buttons import button_id
from bot.games.page import Choice, Menu, dotted
from bot.games.solo import RACE_PITCH
from bot.tables.model.table import AnyTable
from bot.tables.steps import lengths, offers
from bot.tables.steps.lengths import Group
from bot.tables.steps.offers import Offer
from bot.tables.steps.setups import Setup
from bot.text import as_on_boards, number, say, say_count

MOST_IN_A_DESCRIPTION = 100


def menu(table: AnyTable, placeholder: str, action: str) -> Menu:
    group = Group.at(table)
    choices = [
        Choice(as_on_boards(offer.title), offer.key, _description(offer, group))
        for offer in offers.offers(table.house_rules, group)
    ]
    return Menu(placeholder, button_id(action, table.id), tuple(choices))


def _description(offer: Offer, group: Group) -> str:
    game, _, manners = offer.setup
    seats = say("seats {count}", count=manners.seats_for(game)[-1])
    length = in_words(lengths.minutes_of(offer.setup, group))
    return dotted(length, seats, *what_was_fitted(offer) or [pitch_of(offer.setup)])[:MOST_IN_A_DESCRIPTION]


def what_was_fitted(offer: Offer) -> list[str]:
    fitted, usual = (
        offer.setup.game.describe(each.options).split(" · ") for each in (offer.setup, offer.usual)
    )
    return [phrase for phrase in fitted if phrase not in usual]


def pitch_of(setup: Setup) -> str:
    return say(RACE_PITCH if setup.manners.is_race else setup.game.pitch)


def in_words(minutes: float) -> str:
    """Rounding never moves it by much more than a tenth, once it is over a minute."""
    if 1 < (halves := round(2 * minutes) / 2) < 4 and halves % 1:
        return say("about {minutes} minutes", minutes=number(halves, 1))
    rounded = max(round(minutes), 1) if minutes < 25 else 5 * round(minutes / 5)
    return say_count("about {count} minute", "about {count} minutes", rounded)
