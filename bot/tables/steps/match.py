"""Playing a match: moves, the rounds that they settle, and the ending."""

from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.dice import Cup
from bot.games.moves import computer_turn, make_move, time_out, verb_of
from bot.games.state import State
from bot.tables.model import places
from bot.tables.model.log import RoundEnded, Thrown, Uncounted
from bot.tables.model.players import is_computer
from bot.tables.model.table import AnyTable, Ending, IdleTap, Notice, Result, Undo
from bot.tables.steps import luck, racers, rights, screen
from bot.text import say

NOTICE_TURNS = 4


def start(table: AnyTable, now: int, player: int, message: int, copy: int) -> AnyTable:
    """Start from the lobby's newest copy, whose message id becomes the salt."""
    rights.require_lobby(table)
    rights.require_seat(table, player)
    if table.split == "asked" and player != table.host:  # Who may tire of waiting for Discord.
        raise Refusal(say("This lobby is being split. It will link to your table in a moment."))
    if copy != table.screen.copy or table.screen.message not in (None, message):
        raise Refusal(say("This lobby has moved down the channel. Press {Start} on its newest copy."))
    if len(table.seats) not in table.manners.seats_for(table.game):
        raise Refusal(say("It takes two. Wait for someone to join, or press {Add computer}."))
    table = replace(
        table,
        salt=str(message),
        seats=tuple(
            replace(seat, dealt_in=True, seen_at=now if seat.auto else seat.seen_at) for seat in table.seats
        ),
        screen=replace(table.screen, message=message),
        notices=(),
        left_out=(),
        champions=(),
    )
    if table.manners.is_race:
        return racers.set_off(table, now)
    cup = cup_for(table)
    return advance(table, now, table.game.start(table.options, len(table.seats), cup), cup)


def move(table: AnyTable, now: int, player: int, move: str, step: int | None) -> AnyTable:
    """Make the player's move. Their button was drawn for `step`."""
    state, cup, game = rights.require_turn(table, player, step), cup_for(table), table.game
    moved = make_move(game, state, move, cup)
    if move in game.adjustments:
        return table if moved == state else replace(table, state=moved, idle_tap=None, missed_reactions=False)
    if table.seats[state.turn].timeouts:
        table = table.with_seat(state.turn, timeouts=0)
    decided = replace(
        table,
        step=table.step + 1,
        waiting_since=now,
        delayed=0,
        turn_begun=True,
        idle_tap=None,
        missed_reactions=False,
        notices=table.notices if moved.turns_played == state.turns_played else _notices_after_turn(table),
    )
    after = advance(decided, now, moved, cup)
    return _revocably(table, after, now) if verb_of(move) in game.revocable else after


def _revocably(before: AnyTable, after: AnyTable, now: int) -> AnyTable:
    """A move that ends the match, or has led to a throw, is final."""
    state = rights.require_match(before)
    if after.in_play is None or after.drawn != before.drawn:
        return after
    previous = None if after.in_play.round == state.round else before.previous
    entries = len(after.unsaved) - len(before.unsaved)
    return replace(after, undo=Undo(state, previous, before.waiting_since, before.delayed, now, entries))


def react(table: AnyTable, now: int, player: int, message: int, emoji: str, added: bool) -> AnyTable:
    """A reaction names no decision, so it counts only on the current round's board."""
    state = rights.require_match(table)
    # A board's id may reach its players before it reaches the bot.
    if screen.page_kind(table) != "board" or table.screen.message not in (None, message):
        raise Refusal(say("That is not the current board."))
    hold, release = table.game.reactions[emoji]
    wanted = hold if added else release
    if added and table.game.one_board and table.seat_of(player) == state.turn:
        table = screen.lit(table)
    too_early = bool(table.paused) or wanted not in table.game.moves(state)
    if too_early and table.seat_of(player) == state.turn:
        return _explaining(table, IdleTap(emoji, added, too_early=True))
    moved = move(table, now, player, wanted, None)
    return _explaining(table, IdleTap(emoji, added, too_early=False)) if moved is table else moved


def _explaining(table: AnyTable, tap: IdleTap) -> AnyTable:
    return table if tap == table.idle_tap else replace(table, idle_tap=tap)


def note_missed_reactions(table: AnyTable, now: int) -> AnyTable:
    """Discord never tells of reactions that were made while the bot was away, so the board must."""
    return replace(table, missed_reactions=True) if may_miss_reactions(table) else table


def may_miss_reactions(table: AnyTable) -> bool:
    if (state := table.in_play) is None or table.missed_reactions or not table.screen.has_reactions:
        return False
    return not table.game.adjustments.isdisjoint(table.game.moves(state))


def play_for_seat(table: AnyTable, now: int) -> AnyTable:
    """End the turn on the clock, on Auto or for a computer."""
    state, cup = rights.require_match(table), cup_for(table)
    seat = table.seats[state.turn]
    notices = _notices_after_turn(table)
    if seat.auto:  # A member asked for this turn, so the table is not idle.
        table = replace(table, last_press=now)
    elif not seat.automatic:
        table = table.with_seat(state.turn, timeouts=seat.timeouts + 1)
        notices += (Notice(state.turn, "away" if table.seats[state.turn].away else "timed out"),)
    play = computer_turn if is_computer(seat.player) else time_out
    return pause_if_all_away(advance(replace(table, notices=notices), now, play(table.game, state, cup), cup))


def _notices_after_turn(table: AnyTable) -> tuple[Notice, ...]:
    """A notice outlasts one turn, which on Auto is two seconds, but never its player's next."""
    turn = rights.require_match(table).turn
    kept = (each for each in table.notices if each.turns_shown + 1 < NOTICE_TURNS and each.seat != turn)
    return tuple(replace(notice, turns_shown=notice.turns_shown + 1) for notice in kept)


def cup_for(table: AnyTable) -> Cup:
    return Cup.sealed(table.secret, table.salt, table.drawn, table.state.turns_played if table.state else 0)


def advance(table: AnyTable, now: int, state: State, cup: Cup) -> AnyTable:
    """Take on a game's new state, and go on until someone must be waited for."""
    before = _turn_of(table)
    table = _follow(record_step(table, state, cup), now)
    while (playing := table.in_play) and _only_computers_play(table):
        cup, results = cup_for(table), table.results
        table = _follow(record_step(table, computer_turn(table.game, playing, cup), cup), now)
        table = replace(table, results=results)  # Of rounds played out, only the ending is shown.
    if before == _turn_of(table):
        return table
    return replace(
        table,
        step=table.step + 1,
        turn_number=table.turn_number + 1,
        turn_begun=False,
        waiting_since=now,
        delayed=0,
        idle_tap=None,
        missed_reactions=False,
        # Where points come in mid-round, stopping early goes back to the last round.
        previous=table.previous if table.game.one_board or _still_recalled(table) else None,
    )


def _still_recalled(table: AnyTable) -> bool:
    """Until everyone has had a turn at which to read it."""
    state, previous = table.state, table.previous
    if state is None or previous is None:
        return False
    return state.turns_played - previous.turns_played < max(len(state.playing), NOTICE_TURNS)


def record_step(table: AnyTable, state: State, cup: Cup) -> AnyTable:
    """Take on the state and log its throws and moves, and its verdict if it has a new one."""
    table = replace(table, state=state)
    if cup.throws or cup.moves:
        drawn = table.drawn + sum([len(throw.dice) for throw in cup.throws])
        table = replace(table, drawn=drawn).logging(Thrown(tuple(cup.throws), tuple(cup.moves)))
    table = luck.count(table, state, (*table.unrevealed, *cup.throws))
    if state.verdict is None or state.winners is not None:
        return table
    scored = tuple(sorted({*state.playing, *state.verdict.losers}))
    table = table.logging(RoundEnded(state.verdict, scored, state.scores))
    table = replace(
        table, previous=state, rounds_called_off=table.rounds_called_off + state.verdict.called_off
    )
    if table.game.one_board:
        return table
    fresh = tuple(notice for notice in table.notices if not notice.turns_shown)
    return replace(table, results=(*table.results, Result(state, fresh)))


def _follow(table: AnyTable, now: int) -> AnyTable:
    """After a settled round, deal the next or finish the match."""
    state = rights.require_match(table)
    if state.verdict is None:
        return table
    cup, entering = cup_for(table), table.entering
    state = table.game.after_round(state, entering, cup)
    table = record_step(table, state, cup)
    if state.winners is not None:
        return finish(table, Ending(now, "finished", state.winners))
    for number in entering:
        table = table.with_seat(number, dealt_in=True)
    return screen.wiped(table, now) if table.game.one_board else table


def _turn_of(table: AnyTable) -> tuple[int, int, int] | None:
    state = table.state
    return (state.round, state.turn, state.turns_played) if state else None


def _only_computers_play(table: AnyTable) -> bool:
    playing = rights.require_match(table).playing
    return not any(table.seats[number].is_member for number in playing) and not table.entering


def all_away(table: AnyTable) -> bool:
    """Whether members are in play and every one of them is away."""
    seats = [table.seats[number] for number in rights.require_match(table).playing]
    return {seat.away for seat in seats if seat.is_member} == {True}


def pause_if_all_away(table: AnyTable) -> AnyTable:
    return replace(table, paused="away") if table.on_turn and all_away(table) else table


def finish(table: AnyTable, ending: Ending) -> AnyTable:
    """A seat that does not count decides nothing for anyone."""
    winners = places.winners_who_count(table, ending.winners)
    if winners == ending.winners:
        return close(table, ending)
    ending = Ending(ending.at, "uncounted") if winners is None else replace(ending, winners=winners)
    return close(table.logging(Uncounted(places.sleepers(table))), ending)


def close(table: AnyTable, ending: Ending) -> AnyTable:
    """Close the table, unless it is over already. The ending replaces the board of an unfinished round."""
    if table.ending:
        return table
    if screen.page_kind(table) == "board" and table.screen.message and not ending.quiet:
        table = screen.move_down(table, ending.at, table.screen.message)
    return luck.count_the_rest(racers.gathered(table)).ended(ending)
