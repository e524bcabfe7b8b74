"""The menu of games on a lobby and an ending, with how long each would take these players."""

from bot.chat.pages.buttons import button_id
from bot.games.page import Choice, Menu, dotted
from bot.games.solo import RACE_PITCH
from bot.tables.model.players import is_computer
from bot.tables.model.table import AnyTable
from bot.tables.steps import offers
from bot.tables.steps.setups import Setup
from bot.text import say, say_count

MOST_IN_A_DESCRIPTION = 100


def menu(table: AnyTable, placeholder: str, action: str) -> Menu:
    choices = [
        Choice(offer.title, offer.key, _description(table, offer.setup))
        for offer in offers.offers(table.house_rules)
    ]
    return Menu(placeholder, button_id(action, table.id), tuple(choices))


def _description(table: AnyTable, setup: Setup) -> str:
    return dotted(in_words(minutes_for(table, setup)), pitch_of(setup))[:MOST_IN_A_DESCRIPTION]


def pitch_of(setup: Setup) -> str:
    return say(RACE_PITCH if setup.manners.is_race else setup.game.pitch)


def minutes_for(table: AnyTable, setup: Setup) -> int:
    computers = sum(is_computer(seat.player) for seat in table.seats)
    members = sum(seat.is_member for seat in table.seats) + len(table.queued)
    return max(round(offers.minutes_of(setup, members, computers)), 1)


def in_words(minutes: int) -> str:
    rounded = minutes if minutes < 15 else 5 * round(minutes / 5)
    return say_count("about {count} minute", "about {count} minutes", rounded)
