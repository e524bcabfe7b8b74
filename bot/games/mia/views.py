"""What a Mia player sees in private: their dice with the claims to make, the order of values, and a hint."""

from bot.errors import Refusal
from bot.games.bluffing import wording as shared
from bot.games.mia.rules import MiaState, claim_move
from bot.games.mia.values import DOUBLES, MIA, PLAIN, above, is_below, value_of, ways_to_beat
from bot.games.mia.wording import ORDER, TITLE, named
from bot.games.page import Button, Choice, Look, Menu, Page, Row, lines, require_hints
from bot.text import later, percent, say


def view(state: MiaState, seat: int | None, name: str, look: Look) -> Page:
    """Each view takes the last one's place, so both have a thrower's dice and claims."""
    dice, is_claiming = shared.dice_of(state, seat), state.must_claim and seat == state.turn
    if name == shared.PEEK and not dice:
        shared.require_seat_in_round(state, seat)
        why = later("Nothing to see in round {round}: only whoever threw the dice last may look.")
        raise Refusal(say(why, round=state.round))
    if not dice:
        return Page((lines(f"-# {shared.title(TITLE, state)}", _order(state)),))
    truth = value_of(dice)
    shown = shared.own_dice(
        TITLE, state, look, tuple(sorted(dice, reverse=True)), _remark(state, truth, is_claiming)
    )
    claims = _claims(state, truth) if is_claiming else ()
    if name != shared.PEEK:
        return Page((shown, _order(state)), claims)
    return Page((lines(shown, f"-# {say(ORDER)}" if is_claiming and shared.is_new(state) else ""),), claims)


def _remark(state: MiaState, truth: int, is_claiming: bool) -> str:
    if truth == MIA:
        return say("🔥 **{Mia}!** Nothing beats it.")
    if not is_claiming or state.claimed is None:
        return say("You have **{value}**.", value=truth)
    if is_below(state.claimed, truth):
        return say("You have **{value}**, which beats {claim}.", value=truth, claim=state.claimed)
    return say(
        "You have **{value}**, which doesn't beat {claim}. You must lie.", value=truth, claim=state.claimed
    )


def _claims(state: MiaState, truth: int) -> tuple[Row, ...]:
    allowed = above(state.claimed)
    labels = {truth: say("Claim {value}: true", value=named(truth))} if truth in allowed else {}
    if lie := next((value for value in allowed if is_below(truth, value)), None):
        labels[lie] = say("Claim {value}: a lie", value=named(lie))
    buttons = tuple(
        Button(label, claim_move(value), "main" if value == truth else "plain")
        for value, label in labels.items()
    )
    lies, a_lie, modest = above(truth), say("A lie"), say("Less than you have: safe from a doubt")
    others = tuple(
        Choice(named(value), str(value), a_lie if value in lies else modest)
        for value in allowed
        if value not in labels
    )
    return (buttons, Menu(say("Another claim"), "claim", others)) if others else (buttons,)


def _order(state: MiaState) -> str:
    def listing(values: tuple[int, ...]) -> str:
        return " ".join(f"**[{value}]**" if value == state.claimed else str(value) for value in values)

    return lines(
        say(
            "**From lowest to highest**\n{plain}\nDoubles: {doubles}\n{Mia}: {mia}",
            plain=listing(PLAIN),
            doubles=listing(DOUBLES),
            mia=listing((MIA,)),
        ),
        f"-# {say('The standing claim is in brackets.')}" if state.claims else "",
    )


def hint(state: MiaState, look: Look) -> Page:
    require_hints(state.options.hints)
    if state.claimed is None:
        raise Refusal(say("There's no claim to beat yet."))
    ways = ways_to_beat(state.claimed)
    words = say(
        "A new throw beats {value} in {ways} ways out of 36: **{chance}**.",
        value=named(state.claimed),
        ways=ways,
        chance=percent(ways / 36, 1),
    )
    return Page((words,))
