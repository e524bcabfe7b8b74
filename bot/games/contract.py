"""What a game provides. It knows seat numbers, never members."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from bot.errors import Refusal
from bot.games.dice import Chance, Cup, Move, Throw
from bot.games.page import Chapter, Look, Page, hearts
from bot.games.solo import AnySolo
from bot.games.state import Measure, OptionsT, Seats, StateT, left_of
from bot.text import as_on_boards, later, say


class Variant(NamedTuple):
    """Ready-made options for the menu of games."""

    key: str  # It goes in menus that outlive the process.
    title: str  # Marked with `later`. It starts with the game's own.
    given: Mapping[str, Any]


class Game(ABC, Generic[OptionsT, StateT]):
    """Subclass this, and add it to the catalog.

    Every method is pure, and all dice come from the cup. A move is a verb and arguments: `bid:4:5`.
    A method that draws a page or picks a move is given only the dice that its reader or mover may see.
    """

    # What every game writes. All that follows has a default.

    key: ClassVar[str]  # The slash command, and the game's name in storage and records.
    title: ClassVar[str]  # This and the next two are marked with `later`.
    pitch: ClassVar[str]
    shortcut: ClassVar[str]  # How to make a long match shorter.
    max_seats: ClassVar[int]
    default_clock: ClassVar[int]
    seconds_a_turn: ClassVar[int]
    options_type: type[OptionsT]
    state_type: type[StateT]

    @abstractmethod
    def start(self, options: OptionsT, seats: int, cup: Cup) -> StateT: ...

    @abstractmethod
    def moves(self, state: StateT) -> tuple[str, ...]:
        """Every move that is open to the seat on turn."""

    @abstractmethod
    def play(self, state: StateT, move: str, cup: Cup) -> StateT:
        """Make a move for the seat on turn, or raise a Refusal before drawing any die."""

    @abstractmethod
    def remove_seat(self, state: StateT, seat: int, cup: Cup) -> StateT:
        """Take a seat out of play; at least one other is playing."""

    @abstractmethod
    def after_round(self, state: StateT, entering: Seats, cup: Cup) -> StateT:
        """Deal the next round, with the latecomers in it, or name the match's winners."""

    @abstractmethod
    def measure(self, options: OptionsT) -> Measure:
        """The part of a score that decides the match."""

    @abstractmethod
    def usual_turns(self, options: OptionsT, seats: int) -> float:
        """Roughly how many turns the median match takes."""

    @abstractmethod
    def describe(self, options: OptionsT) -> str:
        """The options in plain words."""

    @abstractmethod
    def rulebook(self, options: OptionsT, look: Look) -> Sequence[Chapter]:
        """The first chapter, "Basics", says how to win and what to do on a turn."""

    @abstractmethod
    def board(self, state: StateT, look: Look) -> Page: ...

    @abstractmethod
    def result(self, state: StateT, look: Look) -> Page:
        """What a settled round's board turns into."""

    # Choices.

    offers_auto: ClassVar[bool] = False  # With nothing to choose, members may have their turns played.
    thinks: ClassVar[bool] = False  # A computer's turn is worth a thread.
    recorded: ClassVar[frozenset[str]] = frozenset()  # The verbs of moves that the throws do not show.
    revocable: ClassVar[frozenset[str]] = frozenset()  # The verbs that Undo takes back.

    def move_on_the_clock(self, state: StateT) -> str:
        """The next move for a seat that is not playing its turn."""
        return self.moves(state)[0]

    def computers_move(self, state: StateT, chance: Chance) -> str:
        return self.move_on_the_clock(state)

    def hint(self, state: StateT, look: Look) -> Page:
        raise Refusal(say("{game} has no hints.", game=self.name))

    def given_away(self, throws: Sequence[Throw], moves: Sequence[Move]) -> Mapping[int, float]:
        """The points that each seat's choices cost against best play. It is worked out in a thread."""
        return {}

    # Holds, which `HoldingGame` fills in.

    adjustments: ClassVar[frozenset[str]] = frozenset()  # Moves that leave the decision open.
    reactions: ClassVar[Mapping[str, tuple[str, str]]] = {}  # The moves for adding and removing each.

    def adjustments_before(self, state: StateT, throws: Sequence[Throw]) -> tuple[str, ...]:
        """For replaying a record: the adjustments that lead to the first of its next two throws."""
        return ()

    # Private views.

    views: ClassVar[Mapping[str, str]] = {}  # By name, with the label of each one's button.
    dealt_view: ClassVar[str | None] = None  # The view that each player is shown unasked after a deal.

    def view(self, state: StateT, seat: int | None, name: str, look: Look) -> Page:
        """One of the `views`, for a seat or an onlooker. Its controls make moves, like the board's."""
        raise Refusal(say("There is nothing to see here."))

    def opens(self, action: str) -> str | None:
        """The view that a control opens for the player on turn, instead of making a move."""
        return None

    def view_after(self, move: str) -> str | None:
        """The view that whoever made this move is shown, if the round goes on."""
        return None

    # Setting up, joining late and stopping early.

    min_seats: ClassVar[int] = 2  # Alone, a match is practice and counts for nothing.
    variants: ClassVar[Sequence[Variant]] = ()
    fittings: ClassVar[
        Sequence[Mapping[str, Any]]
    ] = ()  # Options that a menu tries in turn, to suit a group.

    def complete_options(self, given: dict[str, Any]) -> OptionsT:
        """Fill in what the given options imply, and refuse those that conflict."""
        return self.options_type(**given)

    def turns_sat_out(self, options: OptionsT, seats: int) -> float:
        """Roughly how many are played after the first seat has gone out."""
        return 0

    def is_often_shared(self, options: OptionsT, seats: int) -> bool:
        """Whether a third of matches, or more, may end with no single winner where one was sought."""
        return False

    def advice(self, options: OptionsT, seats: int) -> str:
        """For a lobby whose options do not suit its size."""
        return ""

    def latecomer_terms(self, state: StateT) -> str | None:
        """When and with what a latecomer would start, or None if they must wait for the next match."""
        return None

    def without_open_round(self, state: StateT, settled: StateT | None) -> StateT:
        """Take back whatever has been scored since the last round was `settled`, if any was."""
        return state

    # Races and the daily.

    solo: ClassVar[AnySolo | None] = None  # How it is played as a run, if it can be.

    # Presentation.

    one_board: ClassVar[bool] = False  # For the whole match, instead of a board and a result each round.
    best_face: ClassVar[int] = 6  # The one that a lucky player throws.
    lives_chart: ClassVar[str] = later("Lives after each round")

    @property
    def name(self) -> str:
        return as_on_boards(self.title)

    def lives(self, count: int, /) -> str:
        """What a seat has left, for the ending and the standings."""
        return hearts(count)

    def up_next(self, state: StateT) -> int | None:
        """The seat that plays after this turn, as things stand."""
        return left_of(state.turn, state.playing)

    def recall(self, state: StateT, look: Look) -> str:
        """A settled round in a line, for the next board and the ending."""
        return ""

    def called_off(self, state: StateT, look: Look) -> Page:
        """What the board of a round that was called off turns into."""
        return Page((say("Round {round} was called off, and costs nobody anything.", round=state.round),))

    def loser(self, state: StateT) -> int | None:
        """The seat that the ending names before the winners, if the match was played to find one."""
        return None

    def decider(self, state: StateT, look: Look) -> str:
        """The throws, if any, that settled the match after its last round."""
        return ""

    def summary(self, state: StateT, look: Look) -> str:
        """What an ending shows above its outcome, in place of the results that one board has not left."""
        return ""


AnyGame = Game[Any, Any]
