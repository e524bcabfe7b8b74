"""The Aces board and a round's result."""

from bot.games.aces import turns
from bot.games.aces.rules import AcesState
from bot.games.page import TURN_MARK, Button, Look, Page, dice_count, hearts, lines, roll_label
from bot.games.showdown import Showdown
from bot.text import later, say, say_count

LINES = 14  # For seats and throws together, so that the board fits a phone.
SMALL_TABLE = 4  # Up to this, two turns are told.
LARGE_TABLE = 6  # Beyond this, seats are small print.
STAKES = {
    "wins": later("The last ace wins"),
    "loses": later("The last ace loses"),
    "evening": later("The last ace costs a life"),
}


def board(state: AcesState, look: Look) -> Page:
    middle = say("{count} in the middle", count=state.middle)
    heading = f"**{_title(state)}**\n-# {say(STAKES[state.options.mode])} · {middle}"
    told = state.last_turns[-2 if len(state.playing) <= SMALL_TABLE else -1 :]
    # Computers play faster than anyone reads, so each seat keeps its own turn until its next.
    kept = {turn.seat: turns.in_brief(turn, look) for turn in state.last_turns if turn not in told}
    seats = lines(
        *[_seat_lines(state, seat, kept.get(seat, ""), look) for seat in state.playing],
        _bequest(state, look),
        _last_die(state, look),
    )
    most_throws = max((LINES - len(seats.splitlines())) // 2, 0)
    blocks = turns.told(told, look, look.room - len(heading) - len(seats), most_throws)
    roll = Button(roll_label(state.dice[state.turn], look.label(state.turn)), "roll", "main")
    return Page((heading, *(blocks or [_contest_for_the_start(state, look)]), seats), ((roll,),))


def result(state: AcesState, look: Look) -> Page:
    """It takes the board's place, so it keeps the turns that their players may not have read yet."""
    *earlier, last = state.last_turns
    before = lines(
        f"-# {_title(state)}",
        _starter_throws(state, look),
        *[f"-# **{look.short(turn.seat)}** · {turns.in_brief(turn, look)}" for turn in earlier],
    )
    verdict = recall(state, look)
    throws = turns.throw_lines(last, look, look.room - len(before) - len(verdict), len(last.throws))
    return Page((before, lines(*throws, verdict)))


def recall(state: AcesState, look: Look) -> str:
    seat = state.last_turns[-1].seat
    name, lives = f"**{look.short(seat)}**", state.scores[seat].lives
    if state.options.mode == "wins":
        return say("{name} threw the last ace and wins", name=name)
    if state.options.mode == "loses":
        return say("{name} threw the last ace and loses", name=name)
    if lives == 1:
        return say("{name} threw the last ace and is down to a **last life** ♥", name=name)
    if lives:
        return say(
            "{name} threw the last ace and loses a life: {hearts} left", name=name, hearts=hearts(lives)
        )
    return say("{name} threw the last ace and is out", name=name)


def _title(state: AcesState) -> str:
    return say("Aces · round {round}", round=state.round) if state.options.mode == "evening" else say("Aces")


def _seat_lines(state: AcesState, seat: int, last_turn: str, look: Look) -> str:
    lives, dice = state.scores[seat].lives, state.dice[seat]
    name = f"{TURN_MARK} **{look.short(seat)}**" if seat == state.turn else look.short(seat)
    if seat != state.turn and len(state.playing) > LARGE_TABLE:
        name = f"-# **{name}**"
    holding = dice_count(dice) if dice else say("no dice")
    return lines(
        f"{name} {hearts(lives)}".rstrip() + f" · {holding}{look.notes[seat]}",
        last_turn and f"-# {last_turn}",
    )


def _bequest(state: AcesState, look: Look) -> str:
    if (bequest := state.bequest) is None:
        return ""
    names = {"leaver": look.short(bequest.leaver), "heir": look.short(bequest.heir)}
    return "-# " + say_count(
        "{heir} got {leaver}'s {count} die.", "{heir} got {leaver}'s {count} dice.", bequest.dice, **names
    )


def _last_die(state: AcesState, look: Look) -> str:
    if sum(state.dice) != 1:
        return ""
    name = look.short(state.turn)
    if state.options.mode == "wins":
        return say("🔥 **The last die!** 1 in 6 that {name} wins with it.", name=name)
    if state.options.mode == "loses":
        return say("🔥 **The last die!** 1 in 6 that {name} loses with it.", name=name)
    if state.scores[state.turn].lives == 1:
        return say("🔥 **Last die, last life!** 1 in 6 that it puts {name} out.", name=name)
    return say("🔥 **The last die!** 1 in 6 that it costs {name} a life.", name=name)


def _contest_for_the_start(state: AcesState, look: Look) -> str:
    """Only its deciding pass, and only until play begins. The round's result keeps the rest."""
    if not state.starter_throws:
        return ""
    title = say("Best throw starts, after a tie") if state.starter_throws[1:] else say("Best throw starts")
    if state.options.starter == "poker":
        return Showdown(look).contest(title, state.starter_throws[-1:], most=2)
    best_first = sorted(state.starter_throws[-1], key=lambda throw: throw.dice, reverse=True)
    throws = [f"{look.dice(throw.dice)}\u2002{look.short(throw.seat)}" for throw in best_first[:3]]
    return lines(f"-# {title}", *throws)


def _starter_throws(state: AcesState, look: Look) -> str:
    if not state.starter_throws:
        return ""
    passes = [
        ", ".join([f"{look.short(throw.seat)}\u00a0{'-'.join(map(str, throw.dice))}" for throw in throws])
        for throws in state.starter_throws
    ]
    return "-# " + say("Starter throws: {throws}", throws=" → ".join(passes))
