"""A made-up match of a game, played through the pure steps and never stored, to try its pages on Discord."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.pages.table import Recap
from bot.chat.transport.messages import File
from bot.games.contract import AnyGame
from bot.games.options import read_options
from bot.pictures.recap import draw_recap
from bot.tables.model.players import Player, computer
from bot.tables.model.table import AnyTable
from bot.tables.steps import match, screen, seating, stopping
from bot.tables.steps.setups import read_manners

# The computer sees that the match ends even in a game where a turn on the clock scores nothing.
_PLAYERS = (Player(1, "Ana"), Player(2, "Ben"), computer(1))
_MOST_TURNS = 2000


class Sample(Struct, frozen=True):
    """The table at each kind of page."""

    lobby: AnyTable
    heading: AnyTable
    board: AnyTable
    next_board: AnyTable
    result: AnyTable | None  # A game may go straight to its ending.
    ending: AnyTable
    recap: Recap


def sample_of(game: AnyGame, id: int, guild: int, channel: int, now: int) -> Sample:
    options, manners = read_options(game, {}), read_manners(game, {})
    lobby = seating.new_lobby(id, guild, channel, game, options, manners, _PLAYERS, now)
    heading = match.start(lobby, now, lobby.host, id, lobby.screen.copy)
    table = screen.turn_page(heading, now, heading.screen.page)
    boards, results = [], []
    for _ in range(_MOST_TURNS):
        if (kind := screen.page_kind(table)) == "ending":
            break
        if kind == "result":
            results.append(table)
            table = screen.turn_page(table, now, table.screen.page)
        else:
            boards.append(table)
            table = _after_turn(table, now)
    ending = replace(stopping.end(table, now, table.host, True), results=()) if table.in_play else table
    states = [each.results[0].state for each in results] or [state for state in [ending.state] if state]
    first, *others = boards or [ending]
    following = others[0] if others and others[0].screen.page == first.screen.page else first
    return Sample(lobby, heading, first, following, next(iter(results), None), ending, _recap(ending, states))


def _after_turn(table: AnyTable, now: int) -> AnyTable:
    """On Auto, so that nobody times out and the table never pauses."""
    seats = tuple(replace(seat, auto=seat.is_member) for seat in table.seats)
    return match.play_for_seat(replace(table, seats=seats), now)


def _recap(table: AnyTable, states: list[Any]) -> Recap:
    measure = table.game.measure(table.options)
    progress = [[getattr(state.scores[seat], measure) for state in states] for seat in range(len(_PLAYERS))]
    picture = draw_recap(progress, measure.replace("_", " "))
    return Recap(1, File("recap.png", picture, "The scores of a sample match, round by round."))
