"""What every game provides: its rules, and its prose. A game knows seat numbers, never members."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from bot.errors import Refusal
from bot.games.dice import Cup, Move, Throw
from bot.games.page import HINT, Look, Page, hearts
from bot.games.state import (
    Measure,
    OptionsT,
    Score,
    Seats,
    State,
    StateT,
    Value,
    Verdict,
    left_of,
    put,
    right_of,
    seen_by,
    with_latecomers,
    without,
)
from bot.text import as_on_boards, later, say

__all__ = [
    "HINT",
    "AnyGame",
    "Chapter",
    "Game",
    "Measure",
    "OptionsT",
    "Prose",
    "Rules",
    "Score",
    "Seats",
    "State",
    "StateT",
    "Value",
    "Variant",
    "Verdict",
    "left_of",
    "put",
    "right_of",
    "with_latecomers",
    "without",
]


class Rules(ABC, Generic[OptionsT, StateT]):
    """Every method is pure, and all dice come from the cup. A move is a verb and arguments: `bid:4:5`."""

    key: ClassVar[str]  # The slash command, and the game's name in storage and records.
    min_seats: ClassVar[int] = 2  # Alone, a match is practice and counts for nothing.
    max_seats: ClassVar[int]
    default_clock: ClassVar[int]
    has_choices: ClassVar[bool] = True
    best_face: ClassVar[int] = 6  # The one that a lucky player throws.
    adjustments: ClassVar[frozenset[str]] = frozenset()  # Moves that leave the decision open.
    recorded: ClassVar[frozenset[str]] = frozenset()  # The verbs of moves that the throws do not show.
    revocable: ClassVar[frozenset[str]] = frozenset()  # The verbs that Undo takes back.
    reactions: ClassVar[Mapping[str, tuple[str, str]]] = {}  # The moves for adding and removing each.
    options_type: type[OptionsT]
    state_type: type[StateT]

    @property
    def offers_auto(self) -> bool:
        """Whether members may have their turns played for them, and so whether there is a `pace`."""
        return not self.has_choices

    @property
    def thinks(self) -> bool:
        """Whether a computer's turn is worth a thread."""
        return self.has_choices

    def complete_options(self, given: dict[str, Any]) -> OptionsT:
        """Fill in what the given options imply, and refuse those that conflict."""
        return self.options_type(**given)

    @abstractmethod
    def measure(self, options: OptionsT) -> Measure:
        """The part of a score that decides the match."""

    def merit(self, options: OptionsT, score: Score) -> tuple[int, ...]:
        """The finishing order below the winners: the greater, the better."""
        measure = self.measure(options)
        # Where lives are what is left, a latecomer has lost fewer without being any better off.
        return getattr(score, measure), score.out_after, 0 if measure == "lives" else -score.lives_lost

    @abstractmethod
    def mean_turns(self, options: OptionsT, seats: int) -> float:
        """Roughly how many turns a match takes."""

    @abstractmethod
    def start(self, options: OptionsT, seats: int, cup: Cup) -> StateT: ...

    def movers(self, state: StateT) -> Seats:
        """The seats that may move now. The clock runs for the seat on turn alone."""
        return (state.turn,)

    @abstractmethod
    def moves(self, state: StateT) -> tuple[str, ...]:
        """The moves open to the seat on turn."""

    def up_next(self, state: StateT) -> int | None:
        """The seat that plays after this turn, as things stand."""
        return left_of(state.turn, state.playing)

    @abstractmethod
    def play(self, state: StateT, move: str, cup: Cup) -> StateT:
        """Make a move for the seat on turn, or raise a Refusal before drawing any die."""

    def play_as(self, state: StateT, seat: int, move: str, cup: Cup) -> StateT:
        """Make a move for any of the movers."""
        return self.play(state, move, cup)

    def adjustments_before(self, state: StateT, throws: Sequence[Throw]) -> tuple[str, ...]:
        """For replaying a record: the adjustments that lead to the first of its next two throws."""
        return ()

    @abstractmethod
    def time_out(self, state: StateT, cup: Cup) -> StateT:
        """End the turn of a seat that is not playing it."""

    def computer_turn(self, state: StateT, cup: Cup) -> StateT:
        """Play the whole turn as well as possible."""
        return self.time_out(state, cup)

    @abstractmethod
    def remove_seat(self, state: StateT, seat: int, cup: Cup) -> StateT:
        """Take a seat out of play; at least one other is playing."""

    @abstractmethod
    def after_round(self, state: StateT, entering: Seats, cup: Cup) -> StateT:
        """Deal the next round, with the latecomers in it, or name the match's winners."""

    def without_open_round(self, state: StateT, settled: StateT | None) -> StateT:
        """Take back whatever has been scored since the last round was `settled`, if any was."""
        return state

    def given_away(self, throws: Sequence[Throw], moves: Sequence[Move]) -> Mapping[int, float]:
        """The points that each seat's choices cost against best play. It is worked out in a thread."""
        return {}

    # A game calls these two, and does not override them.

    def make_move(self, state: StateT, seat: int, move: str, cup: Cup) -> StateT:
        """The one way in for a move, whoever or whatever makes it."""
        if verb_of(move) in self.recorded:
            cup.note(seat, move)
        return self.play_as(state, seat, move, cup)

    def finish_turn(self, state: StateT, cup: Cup, choose: Callable[[StateT], str]) -> StateT:
        """Make the moves that `choose` picks, from what the seat on turn can see, until its turn is over."""
        turns_played = state.turns_played
        while state.turns_played == turns_played:
            state = self.make_move(state, state.turn, choose(seen_by(state, state.turn)), cup)
        return state


class Variant(NamedTuple):
    """Ready-made options for the menu of games."""

    key: str  # It goes in menus that outlive the process.
    title: str  # Marked with `later`. It starts with the game's own.
    given: Mapping[str, Any]


class Chapter(NamedTuple):
    """A part of the rules or of the help, short enough for a phone's screen."""

    title: str  # It labels a button.
    text: str


class Prose(ABC, Generic[OptionsT, StateT]):
    """What a game says. Each state that it is given holds only the dice that the reader may see."""

    title: ClassVar[str]  # This and the next two are marked with `later`.
    pitch: ClassVar[str]
    shortcut: ClassVar[str]  # How to make a long match shorter.
    seconds_a_turn: ClassVar[int]
    lives_chart: ClassVar[str] = later("Lives after each round")
    variants: ClassVar[Sequence[Variant]] = ()
    one_board: ClassVar[bool] = False  # For the whole match, instead of a board and a result each round.
    views: ClassVar[Mapping[str, str]] = {}  # Private views by name, and the label of each one's button.
    dealt_view: ClassVar[str | None] = None  # The view that each player is shown unasked after a deal.

    @property
    def name(self) -> str:
        return as_on_boards(self.title)

    @abstractmethod
    def describe(self, options: OptionsT) -> str:
        """The options in plain words."""

    def lives(self, count: int, /) -> str:
        """What a seat has left, for the ending and the standings."""
        return hearts(count)

    def advice(self, options: OptionsT, seats: int) -> str:
        """For a lobby whose options do not suit its size."""
        return ""

    @abstractmethod
    def rulebook(self, options: OptionsT, look: Look) -> str:
        """How to win and what to do on a turn, on one phone screen."""

    def further_rules(self, options: OptionsT, look: Look) -> Sequence[Chapter]:
        """The rest of the rules, each chapter a press away."""
        return ()

    @abstractmethod
    def latecomer_terms(self, state: StateT) -> str | None:
        """When and with what a latecomer would start if the match goes on, or None if no round can follow."""

    @abstractmethod
    def board(self, state: StateT, look: Look) -> Page: ...

    @abstractmethod
    def result(self, state: StateT, look: Look) -> Page:
        """What a settled round's board turns into."""

    def recall(self, state: StateT, look: Look) -> str:
        """A settled round in a line, for the next board and the ending."""
        return ""

    def called_off(self, state: StateT, look: Look) -> Page:
        """What the board of a round that was called off turns into."""
        return Page((say("Round {round} was called off, and costs nobody anything.", round=state.round),))

    def decider(self, state: StateT, look: Look) -> str:
        """The throws, if any, that settled the match after its last round."""
        return ""

    def summary(self, state: StateT, look: Look) -> str:
        """What an ending shows above its outcome, in place of the results that one board has not left."""
        return ""

    def hint(self, state: StateT, look: Look) -> str:
        raise Refusal(say("{game} has no hints.", game=self.name))

    def hint_page(self, state: StateT, look: Look) -> Page:
        """The hint, with any buttons that follow it."""
        return Page((self.hint(state, look),))

    def view(self, state: StateT, seat: int | None, name: str, look: Look) -> Page:
        """One of the `views`, for a seat or an onlooker. Its controls make moves, like the board's."""
        raise Refusal(say("There is nothing to see here."))

    def opens(self, action: str) -> str | None:
        """The view that a control opens for the player on turn, instead of making a move."""
        return None

    def view_after(self, move: str) -> str | None:
        """The view that whoever made this move is shown, if the round goes on."""
        return None


class Game(Rules[OptionsT, StateT], Prose[OptionsT, StateT]):
    """Subclass this, and add it to the catalog."""


AnyGame = Game[Any, Any]


def verb_of(move: str) -> str:
    return move.partition(":")[0]
