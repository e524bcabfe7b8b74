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
    told = say(
        story, claimer=look.short(claim.seat), value=named(claim.value), doubter=look.short(state.turn)
    )
    heading = lines(f"-# {shared.title(TITLE, state)}", trail(state.claims[:-1], look), told)
    return Page((heading, lines(f"# {_dice(state, look)}", f"### {_truth(state)}", _payment(state, look))))


def _dice(state: MiaState, look: Look) -> str:
    return look.dice(tuple(sorted(state.dice, reverse=True)))


def _truth(state: MiaState) -> str:
    value = value_of(state.dice)
    if state.is_lie and state.gave_up:
        return say("😈 A bluff, and it worked! Only {value}", value=value)
    if state.is_lie:
        return say("🤥 A lie! Only {value}", value=value)
    if value == MIA:
        return say("🔥 It really is Mia!")
    if value == state.claimed:
        return say("😇 True! It is {value}", value=value)
    return say("😎 Even better: {value}", value=value)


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
    found = (
        later("{name}'s {claim} was only {value}.") if state.is_lie else later("{name}'s {claim} was true.")
    )
    if state.is_lie and state.gave_up:
        found = later("{name}'s {claim} was only {value}, but the bluff worked.")
    words = say(found, name=look.short(claim.seat), claim=named(claim.value), value=value_of(state.dice))
    return f"{words} {_payment(state, look)}"


def called_off(state: MiaState, look: Look) -> Page:
    dice = say("Under the cup: {dice}", dice=_dice(state, look)) if state.hidden else ""
    return shared.called_off(TITLE, state, lines(trail(state.claims, look), dice))
