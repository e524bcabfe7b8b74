"""A table as an immutable value. Times are epoch milliseconds."""

from collections.abc import Callable
from typing import Annotated, Any, Generic, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from bot.games.catalog import GAMES
from bot.games.contract import Game
from bot.games.dice import Throw
from bot.games.state import OptionsT, Seats, State, StateT, Value, put
from bot.tables.log import Entry
from bot.tables.names import Named, shown_apart
from bot.tables.players import Player, is_computer, is_forgotten, stand_in_name
from bot.text import later

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

AWAY_AFTER_TIMEOUTS = 2
AUTOMATIC_TURN = 2 * SECOND
LOBBY_PAGE = 0

HouseRules = dict[str, dict[str, Any]]
"""A server's remembered options, by game."""


class Manners(Value, frozen=True):
    """The options that belong to the table, whatever its game."""

    clock: Annotated[
        int, Meta(ge=0, le=600, description=later("Seconds for each decision: 10-600, or 0 for none"))
    ]
    pace: Annotated[
        Literal["press", "auto"], Meta(description=later("press (default), or auto: everyone starts on Auto"))
    ] = "press"


class Seat(Value, frozen=True, omit_defaults=True):
    player: int
    name: str
    dealt_in: bool = False
    left: bool = False
    auto: bool = False
    timeouts: int = 0  # In a row.
    faces: tuple[int, ...] = (0, 0, 0, 0, 0, 0)  # How often the seat has thrown each.
    removed: bool = False  # They left by someone else's will.
    unasked: bool = False  # Carried over, and has pressed nothing. While it lasts, nothing counts for them.
    left_at: tuple[int, int] = (0, 0)  # The round, and how many had left before.
    seen_at: int = 0  # Their latest press that changed nothing, roughly.

    @property
    def is_member(self) -> bool:
        """Whether a member sits here now."""
        return not self.left and not is_computer(self.player)

    @property
    def dropped(self) -> bool:
        return self.left and self.unasked

    @property
    def away(self) -> bool:
        return self.timeouts >= AWAY_AFTER_TIMEOUTS

    @property
    def automatic(self) -> bool:
        return self.auto or self.away or is_computer(self.player)


class Notice(Value, frozen=True):
    """Something that the board tells for a few turns."""

    seat: int
    what: Literal["timed out", "away", "left", "removed", "dropped", "host"]
    turns_shown: int = 0


class IdleTap(Value, frozen=True):
    """A reaction by the player on turn that changed no hold. It has no answer, so the board explains."""

    emoji: str
    added: bool
    too_early: bool  # No die can be held just now.


class Result(Value, Generic[StateT], frozen=True):
    """A settled round that the channel has yet to see."""

    state: StateT
    notices: tuple[Notice, ...]


class Ending(Value, frozen=True):
    at: int
    why: Literal["finished", "ended", "idle", "deserted", "too few", "removal", "gone"]
    winners: Seats = ()
    by: Player | None = None  # Who ended it.

    @property
    def quiet(self) -> bool:
        """Nobody is there to be told, so the ending takes the board's place instead of being posted."""
        return self.why in ("idle", "deserted", "gone")


class Screen(Value, frozen=True, omit_defaults=True):
    """The table's messages. Its pages are the lobby, then one for each round, then the ending."""

    page: int = LOBBY_PAGE  # The first that has not been left in its final form.
    copy: int = 0  # How often a page has been given up to be posted again.
    message: int | None = None  # The page's message, once posted.
    has_reactions: bool = False
    litter: tuple[int, ...] = ()  # Messages to delete.
    pinged_turn: int | None = None
    ping: int | None = None
    done: bool = False  # The last page is final, or beyond reach.
    is_lit: bool = False  # A player has added a reaction, which the bot cannot take off again.
    call: int | None = None  # The lobby's call for players.


class Table(Value, Generic[OptionsT, StateT], frozen=True, kw_only=True):
    id: int
    guild: int
    channel: int
    game_key: str
    options: OptionsT
    manners: Manners
    secret: bytes
    host: int
    seats: tuple[Seat, ...]
    last_press: int
    language: str = "en"  # That of its pages.
    queued: tuple[Player, ...] = ()  # For the rematch.
    left_out: tuple[Player, ...] = ()  # Of the last match's players, until this one starts.
    changes: int = 0  # How often the lobby has been given another game or other options.
    house_rules: HouseRules = field(default_factory=dict)  # As the lobby found them, for its menus' lengths.
    barred: tuple[int, ...] = ()  # Removed by the host.
    handled: tuple[int, ...] = ()  # The latest interactions, which Discord may deliver again.

    salt: str = ""
    drawn: int = 0
    state: StateT | None = None
    unrevealed: tuple[Throw, ...] = ()  # Hidden throws, which count for no seat's luck until they are shown.
    rounds_called_off: int = 0
    step: int = 0  # Counts decisions, and goes in button ids.
    turn_number: int = 0  # Counts changes of turn, and resumptions.
    turn_begun: bool = False
    waiting_since: int = 0  # When the open decision's clock started.
    delayed: int = 0  # How long its player had kept the decision open before that.
    paused: Literal["asked", "away", "blocked"] | None = None
    paused_by: int | None = None  # A seat.
    previous: StateT | None = None  # The last settled round, while pages recall it.
    notices: tuple[Notice, ...] = ()
    idle_tap: IdleTap | None = None
    ending: Ending | None = None

    results: tuple[Result[StateT], ...] = ()
    screen: Screen = Screen()
    unsaved: tuple[Entry, ...] = ()  # What a step has added to the log; empty once committed.

    def __repr__(self) -> str:
        # The default would put the secret into any log line or traceback that shows a table.
        return f"<Table {self.id} in {self.channel} at step {self.step}>"

    @property
    def game(self) -> Game[OptionsT, StateT]:
        return GAMES[self.game_key]

    @property
    def names(self) -> tuple[str, ...]:
        """The names of `everyone`, as pages show them."""
        return shown_apart(self.everyone)

    @property
    def everyone(self) -> tuple[Named, ...]:
        """The seats in order, then the queue, then those who were left out."""
        others = [(player.id, player.name) for player in (*self.queued, *self.left_out)]
        seated = [
            (seat.player, stand_in_name(seat.player) if is_forgotten(seat.player) else seat.name)
            for seat in self.seats
        ]
        return (*seated, *others)

    @property
    def is_lobby(self) -> bool:
        return self.state is None and self.ending is None

    @property
    def is_practice(self) -> bool:
        """Alone, a player has no result and no evening."""
        return self.state is not None and len(self.seats) == 1

    @property
    def is_contest(self) -> bool:
        """Whether a match has started that is part of an evening."""
        return self.state is not None and not self.is_practice

    @property
    def in_play(self) -> StateT | None:
        """The state of a match that has started and not ended."""
        return None if self.ending else self.state

    @property
    def on_turn(self) -> Seat | None:
        """The seat that the table is waiting for, if it is running."""
        return None if self.state is None or self.ending or self.paused else self.seats[self.state.turn]

    @property
    def deadline(self) -> int | None:
        """When the bot ends the turn itself."""
        if (seat := self.on_turn) is None:
            return None
        wait = AUTOMATIC_TURN if seat.automatic else self.manners.clock * SECOND
        return self.waiting_since + wait if wait else None

    @property
    def entering(self) -> Seats:
        """The latecomers who wait for the next deal."""
        return tuple(number for number, seat in enumerate(self.seats) if not (seat.dealt_in or seat.left))

    @property
    def attended(self) -> bool:
        """Whether anyone plays by hand, and so waits for each board."""
        return any(not (seat.automatic or seat.left) for seat in self.seats)

    @property
    def retired(self) -> bool:
        """Whether nothing is left to play, show or tidy."""
        screen = self.screen
        return screen.done and not screen.litter and screen.ping is None and screen.call is None

    def last_seen(self, besides: int | None = None) -> int:
        """When anyone last played, or showed that they are there."""
        return max([self.last_press, *[seat.seen_at for seat in self.seats if seat.player != besides]])

    def seat_of(self, player: int) -> int | None:
        """The player's latest seat, even one that they have left. Only the dropped can have had another."""
        for number in range(len(self.seats) - 1, -1, -1):
            if self.seats[number].player == player:
                return number
        return None

    def is_seated(self, player: int) -> bool:
        number = self.seat_of(player)
        return number is not None and not self.seats[number].left

    def is_unasked(self, player: int) -> bool:
        """Whether the player is still here only by having been carried over."""
        seated = any(seat.unasked and seat.player == player and not seat.left for seat in self.seats)
        return seated or any(other.unasked and other.id == player for other in self.queued)

    def is_away(self, player: int) -> bool:
        return any(seat.player == player and seat.away for seat in self.seats)

    def with_seat(self, number: int, **changes: Any) -> "Table[OptionsT, StateT]":
        return replace(self, seats=put(self.seats, number, replace(self.seats[number], **changes)))

    def logging(self, entry: Entry) -> "Table[OptionsT, StateT]":
        return replace(self, unsaved=(*self.unsaved, entry))


AnyTable = Table[Value, State]
Intent = Callable[[AnyTable, int], AnyTable]
"""A pure step from a table and the time to the next table. It may raise a Refusal."""
