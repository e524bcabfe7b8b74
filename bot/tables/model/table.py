"""A table as an immutable value. Times are epoch milliseconds."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Literal

from msgspec import field
from msgspec.structs import replace

from bot.durations import MINUTE, SECOND
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame, Game
from bot.games.dice import Throw
from bot.games.solo import RACE_SEATS
from bot.games.state import OptionsT, Seats, State, StateT, Value, put
from bot.tables.model.log import Entry
from bot.tables.model.names import Named, shown_apart
from bot.tables.model.players import Player, is_computer, is_forgotten, mark_of, stand_in_name
from bot.tables.model.run import AnyRun, Course
from bot.text import as_on_boards

AWAY_AFTER_TIMEOUTS = 2
AUTOMATIC_TURN = 2 * SECOND
TIME_TO_UNDO = 4 * SECOND  # Before an automatic turn.
TIME_TO_AGREE = 2 * MINUTE
LOBBY_PAGE = 0
NOBODY = 0  # The host of a scheduled lobby, until someone joins.
MOST_SEATS = 63  # Leavers' included. The history has a bit for each.
NO_FACES = (0, 0, 0, 0, 0, 0)

HouseRules = dict[str, dict[str, Any]]
"""A server's remembered options, by game."""


class Manners(Value, frozen=True):
    """The options that belong to the table, whatever its game."""

    clock: int  # Seconds for each decision, or 0 for none.
    pace: Literal["press", "auto", "together"] = "press"
    minutes: int = 0  # For the whole of a race.

    @property
    def is_race(self) -> bool:
        return self.pace == "together"

    def title_of(self, game: AnyGame) -> str:
        return as_on_boards(game.solo.title) if game.solo and self.is_race else game.name

    def seats_for(self, game: AnyGame) -> range:
        """How many may play."""
        return RACE_SEATS if self.is_race else range(game.min_seats, game.max_seats + 1)


class Race(State, frozen=True, kw_only=True):
    """The state of a race. It says who is in play, and has the runs' scores once they are gathered in."""

    pauses: Seats = ()  # Who has asked for each.


class Seat(Value, frozen=True, omit_defaults=True):
    player: int
    name: str
    dealt_in: bool = False
    left: bool = False
    auto: bool = False
    timeouts: int = 0  # In a row.
    faces: tuple[int, ...] = NO_FACES  # How often the seat has thrown each.
    removed: bool = False  # They left by someone else's will.
    unasked: bool = False  # Carried over, and has pressed nothing. While it lasts, nothing counts for them.
    left_at: tuple[int, int] = (0, 0)  # The round, and how many had left before.
    seen_at: int = 0  # Roughly their latest press that changed nothing or, on Auto, their latest of all.

    in_a_row: int = 0  # How many matches its player had just played without a break.
    unshown: tuple[int, ...] = NO_FACES  # Faces that only they saw, which count once the match is over.

    @property
    def as_player(self) -> Player:
        return Player(self.player, self.name)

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


class Undo(Value, Generic[StateT], frozen=True):
    """How things stood before a move that can still be taken back."""

    state: StateT
    previous: StateT | None  # Kept only if the move settled a round.
    waiting_since: int
    delayed: int
    made_at: int
    entries: int  # Those that the move added to the log.


class Motion(Value, frozen=True):
    """A request to finish the match as they stand."""

    at: int
    agreed: Seats  # The asker first.

    @property
    def lapses_at(self) -> int:
        return self.at + TIME_TO_AGREE


class Night(Value, frozen=True):
    """That a schedule has opened the lobby."""

    opened_at: int
    role: int | None  # It is called beside the subscribers.
    owes_call: bool = True


class SideTable(Value, frozen=True):
    """One of the lobbies into which a crowd was split."""

    id: int
    thread: int
    seats: Seats  # In the crowd's lobby, its host's first.


class Ending(Value, frozen=True):
    at: int
    why: Literal[
        "finished",
        "ended",
        "idle",
        "deserted",
        "too few",
        "removal",
        "uncounted",
        "gone",
        "restored",
        "split",
    ]
    winners: Seats = ()
    by: Player | None = None  # Who ended it.
    stopped: Literal["conceded", "ended", "agreed", "time"] | None = None  # How it came to be cut short.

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
    offer: str | None = None  # The choice from a menu that its game was, if it was one.
    champions: tuple[Player, ...] = ()  # Those who reign, in an evening's first lobby.
    parent: int | None = None  # For a public thread, the channel whose evening it shares.
    changes: int = 0  # How often the lobby has been given another game or other options.
    refits: int = 0  # How often it has fitted its options to other players.
    house_rules: HouseRules = field(default_factory=dict)  # As the lobby found them, for its menus' lengths.
    barred: tuple[int, ...] = ()  # Removed by the host.
    forgotten: tuple[str, ...] = ()  # The marks of erased members, who get no second seat.
    may_call: bool = True  # Not in a private thread, where a mention would bring its member in.
    may_split: bool = False  # Only in a text channel, which can have threads.
    split: Literal["asked", "refused"] | None = None  # Asked by the host, or refused by Discord.
    side_tables: tuple[SideTable, ...] = ()
    night: Night | None = None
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
    paused_at: int = 0
    previous: StateT | None = None  # The last settled round, while it is needed.
    undo: Undo[StateT] | None = None
    motion: Motion | None = None
    notices: tuple[Notice, ...] = ()
    idle_tap: IdleTap | None = None
    missed_reactions: bool = False  # The bot could not hear for a while, during this throw.
    ending: Ending | None = None

    results: tuple[Result[StateT], ...] = ()
    screen: Screen = Screen()
    runs: tuple[AnyRun, ...] = ()  # A race's, by seat. Each is stored in a row of its own, and not here.
    unsaved: tuple[Entry, ...] = ()  # What a step has added to the log; empty once committed.

    def __repr__(self) -> str:
        # The default would put the secret into any log line or traceback that shows a table.
        return f"<Table {self.id} in {self.channel} at step {self.step}>"

    @property
    def game(self) -> Game[OptionsT, StateT]:
        return GAMES[self.game_key]

    @property
    def title(self) -> str:
        return self.manners.title_of(self.game)

    @property
    def course(self) -> Course:
        return Course(self.game, self.options, self.secret, self.salt)

    @property
    def max_seats(self) -> int:
        return self.manners.seats_for(self.game)[-1]

    @property
    def is_full(self) -> bool:
        """A leaver's place can be taken, up to twice the game's seats in one match."""
        limit = self.max_seats
        return sum(not seat.left for seat in self.seats) >= limit or len(self.seats) >= min(
            2 * limit, MOST_SEATS
        )

    @property
    def reactions(self) -> Mapping[str, tuple[str, str]]:
        """A private view can have none."""
        return {} if self.manners.is_race else self.game.reactions

    @property
    def is_racing(self) -> bool:
        """Whether a race has started and not ended."""
        return bool(self.runs)

    @property
    def names(self) -> tuple[str, ...]:
        """The names of `everyone`, as pages show them."""
        return shown_apart(self.everyone)

    @property
    def everyone(self) -> tuple[Named, ...]:
        """The seats in order, then the queue, then those who were left out, then the champions."""
        others = [(player.id, player.name) for player in (*self.queued, *self.left_out, *self.champions)]
        seated = [
            (seat.player, stand_in_name(seat.player) if is_forgotten(seat.player) else seat.name)
            for seat in self.seats
        ]
        return (*seated, *others)

    @property
    def setups_shown(self) -> int:
        """It goes in the id of Start, so that nobody starts a game that their lobby did not show."""
        return self.changes + self.refits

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
    def contenders(self) -> Seats:
        """The seats of the members who get a result, even those who are out or have left."""
        return tuple(
            number
            for number, seat in enumerate(self.seats)
            if seat.dealt_in and not seat.unasked and not is_computer(seat.player)
        )

    @property
    def is_contested(self) -> bool:
        """Whether one member could lose to another."""
        return len(self.contenders) > 1

    @property
    def finished_rounds(self) -> int:
        state = self.state
        return state.round - (state.verdict is None) - self.rounds_called_off if state else 0

    @property
    def in_play(self) -> StateT | None:
        """The state of a match that has started and not ended."""
        return None if self.ending else self.state

    @property
    def on_turn(self) -> Seat | None:
        """The seat that the table is waiting for, if it is running. A race waits for nobody."""
        if self.state is None or self.ending or self.paused or self.runs:
            return None
        return self.seats[self.state.turn]

    @property
    def deadline(self) -> int | None:
        """When the bot ends the turn itself."""
        if (seat := self.on_turn) is None:
            return None
        wait = self.manners.clock * SECOND
        if seat.automatic:
            wait = TIME_TO_UNDO if self.undo else AUTOMATIC_TURN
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

    def was_dealt_in(self, player: int) -> bool:
        """Having oneself forgotten makes nobody an onlooker."""
        return self.seat_of(player) in self.contenders or self.mark_of(player) in self.forgotten

    def is_unasked(self, player: int) -> bool:
        """Whether the player is still here only by having been carried over."""
        seated = any(seat.unasked and seat.player == player and not seat.left for seat in self.seats)
        return seated or any(other.unasked and other.id == player for other in self.queued)

    def is_away(self, player: int) -> bool:
        return any(seat.player == player and seat.away for seat in self.seats)

    def has_conceded(self, number: int) -> bool:
        """Whether the seat gave the match up by ending it, and so is still at the table for the next."""
        ending, player = self.ending, self.seats[number].player
        return bool(ending and ending.stopped == "conceded" and ending.by and ending.by.id == player)

    def mark_of(self, player: int) -> str:
        return mark_of(self.secret, player)

    def with_seat(self, number: int, **changes: Any) -> "Table[OptionsT, StateT]":
        return replace(self, seats=put(self.seats, number, replace(self.seats[number], **changes)))

    def vacating(self, number: int) -> "Table[OptionsT, StateT]":
        moment = self.state.round if self.state else 0, sum(seat.left for seat in self.seats)
        return self.with_seat(number, left=True, left_at=moment)

    def ended(self, ending: Ending) -> "Table[OptionsT, StateT]":
        return replace(self, ending=ending, paused=None, undo=None, motion=None, forgotten=())

    def logging(self, entry: Entry) -> "Table[OptionsT, StateT]":
        """Whatever is logged makes the move before it final."""
        return replace(self, unsaved=(*self.unsaved, entry), undo=None)


AnyTable = Table[Value, State]
Intent = Callable[[AnyTable, int], AnyTable]
"""A pure step from a table and the time to the next table. It may raise a Refusal."""
