"""The lobby that a record's match started from."""

from msgspec import Raw, ValidationError, json
from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.options import Rules, least_given, read_options
from bot.games.state import Value
from bot.tables.model.players import Player
from bot.tables.model.table import AnyTable, Manners
from bot.tables.replay.claims import Claims, Fault
from bot.tables.steps import match, seating

NOW = 0  # A replay has no clock.
MAX_OPTIONS_BYTES = 10_000


def player_at(seat: int) -> Player:
    """Computers sit as members too, so that their turns come from the record and not from a strategy."""
    return Player(seat + 1, f"seat {seat}")


def game_called(key: str) -> AnyGame:
    if key not in GAMES:
        raise Fault(
            f'this release has no game called "{key}", so it cannot replay the match. '
            "If the record is from a newer one, upgrade Dice Night."
        )
    return GAMES[key]


def started(claims: Claims) -> AnyTable:
    game = game_called(claims.game)
    players = [player_at(seat) for seat in range(_first_seats(claims, game))]
    options = possible_options(claims.options, game, f"{game.title} match")
    lobby = seating.new_lobby(0, 0, 0, game, options, Manners(clock=0), players, NOW)
    lobby = replace(lobby, secret=bytes.fromhex(claims.secret))
    return match.start(lobby, NOW, lobby.host, int(claims.salt), lobby.screen.copy)


def _first_seats(claims: Claims, game: AnyGame) -> int:
    seats = len(claims.seats) - sum(change.what == "joined" for change in claims.changes)
    if not game.min_seats <= seats <= game.max_seats:
        raise Fault(
            f"`seats` lists {seats} besides the latecomers in `changes`, "
            f"but {game.title} starts with {game.min_seats} to {game.max_seats}."
        )
    if claims.computers and not set(claims.computers) < set(range(seats)):
        raise Fault("`computers` must list seats that the match started with, and leave one for a member.")
    return seats


def possible_options(recorded: Raw, rules: Rules, what: str) -> Value:
    wrong = f"`options` are not those of any {what}"
    if len(recorded) > MAX_OPTIONS_BYTES:
        raise Fault(f"{wrong}: they are far too long.")
    try:
        options: Value = json.decode(recorded, type=rules.options_type)
        possible = read_options(rules, least_given(rules, options))
    except (ValidationError, Refusal) as error:
        raise Fault(f"{wrong}: {str(error).rstrip('.')}.") from None
    if possible != options:
        raise Fault(f"{wrong}: one is set that the others leave no use for.")
    return options
