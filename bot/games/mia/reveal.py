"""The cup is lifted: a round's result."""

from bot.games.bluffing import wording as shared
from bot.games.mia.rules import MiaState
from bot.games.mia.values import MIA, value_of
from bot.games.mia.wording import TITLE, named, trail
from bot.games.page import Look, Page, hearts, lines
from bot.text import later, say


def result(state: MiaState, look: Look) -> Page:
    claim = state.claims[-1]
    story = later("**{claimer}** claimed **{value}**. **{doubter}** doubted.")
    if state.gave_up:
        story = later("**{claimer}** claimed **{value}**. **{doubter}** gave up.")
    elif claim.passed:
        story = later("**{claimer}** passed the cup on as **{value}**. **{doubter}** doubted.")
    names = {"claimer": look.short(claim.seat), "doubter": look.short(state.turn)}
    told = say(story, value=named(claim.value), **names)
    verdict = f"**{say(_who_was_right(state), **names)}**"
    return Page(
        (
            lines(f"-# {shared.title(TITLE, state)}", trail(state.claims[:-1], look), told),
            lines(f"# {_dice(state, look)}", _reading(state, look), verdict, _payment(state, look)),
        )
    )


def _dice(state: MiaState, look: Look) -> str:
    return look.dice(tuple(sorted(state.dice, reverse=True)))


def _reading(state: MiaState, look: Look) -> str:
    """Whose the dice are, and how they rank: 11 beats 65, which a newcomer would not guess."""
    value, claimed = value_of(state.dice), state.claims[-1].value
    if value == claimed:
        words = later("{name} threw **{value}**, as claimed.")
    elif state.is_lie:
        words = later("{name} threw **{value}**, which ranks below {claim}.")
    else:
        words = later("{name} threw **{value}**, which even beats {claim}.")
    return say(words, name=look.short(state.thrower), value=named(value), claim=named(claimed))


def _who_was_right(state: MiaState) -> str:
    if state.gave_up and state.is_lie:
        return later("😈 {claimer}'s bluff worked!")
    if state.gave_up:
        return later("🔥 {doubter} was right to give up.")
    if state.is_lie:
        return later("🤥 Not true! {doubter} was right.")
    if state.claimed == MIA:
        return later("🔥 It really is Mia! {claimer} was right.")
    return later("😇 True! {claimer} was right.")


def _payment(state: MiaState, look: Look) -> str:
    assert state.verdict
    [loser] = state.verdict.losers
    name, lives = f"**{look.short(loser)}**", state.scores[loser].lives
    if not lives:
        return say("{name} is out.", name=name)
    if state.claimed == MIA and not (state.is_lie or state.gave_up):
        return say("{name} loses two lives: {hearts} left.", name=name, hearts=hearts(lives))
    if lives == 1:
        return say("{name} is down to a **last life** ♥", name=name)
    return say("{name} loses a life: {hearts} left.", name=name, hearts=hearts(lives))


def recall(state: MiaState, look: Look) -> str:
    claim = state.claims[-1]
    found = later("{name}'s {claim} was true.")
    if state.is_lie and state.gave_up:
        found = later("{name}'s {claim} was only {value}, but the bluff worked.")
    elif state.is_lie:
        found = later("{name} claimed {claim}, but the dice ranked lower: {value}.")
    words = say(found, name=look.short(claim.seat), claim=named(claim.value), value=value_of(state.dice))
    return f"{words} {_payment(state, look)}"


def called_off(state: MiaState, look: Look) -> Page:
    return shared.called_off(TITLE, state, lines(trail(state.claims, look), _under_the_cup(state, look)))


def _under_the_cup(state: MiaState, look: Look) -> str:
    if not state.hidden:
        return ""
    words = (
        later("{name} threw {dice}, and had yet to claim.")
        if state.must_claim
        else later("{name} threw {dice}")
    )
    return say(words, name=look.short(state.thrower), dice=_dice(state, look))
