"""The Mia board. It is drawn without any dice, as everyone sees it."""

from bot.games.bluffing import wording as shared
from bot.games.mia.rules import MiaState, moves
from bot.games.mia.values import MIA, above
from bot.games.mia.wording import ORDER, TITLE, named, trail
from bot.games.page import Button, Look, Page, dotted, hearts, lines
from bot.text import say


def board(state: MiaState, look: Look) -> Page:
    heading = f"**{shared.title(TITLE, state)}**\n-# {shared.seats_in_play(state, look, hearts)}"
    may_doubt = "doubt" in moves(state)
    rows = (_buttons(state, look), shared.doubt_row(may_doubt, state.options.hints, may_hint=may_doubt))
    return Page((heading, _claims(state, look), _turn(state, look)), rows)


def _claims(state: MiaState, look: Look) -> str:
    if not state.claims:
        aim = say(
            "Throw two dice in secret, and claim a value: true or not. "
            "Whoever is wrong about a claim loses a life."
        )
        return lines(aim if state.round == 1 else "", shared.why_they_open(state, look))
    *earlier, claim = state.claims
    fields = {"name": look.short(claim.seat), "value": named(claim.value)}
    if claim.passed:
        standing = say("## {name} claims {value}\nPassed on, without a look at the dice.", **fields)
    else:
        standing = say("## {name} claims {value}", **fields)
    return lines(trail(earlier, look), standing, f"-# {say(ORDER)}" if state.round == 1 else "")


def _turn(state: MiaState, look: Look) -> str:
    if state.must_claim:
        task = (
            say("must claim more than {value}", value=named(state.claimed))
            if state.claimed
            else say("must claim")
        )
        advice = say("The dice are thrown. **Peek** has them and the claims, for their thrower alone.")
    elif state.claimed is None:
        task, advice = say("to roll"), ""
    elif state.claimed == MIA:
        task = say("Mia, or a bluff?")
        advice = say("🔥 Doubting a true Mia costs **two lives**. Giving up costs one.")
    else:
        task = say("believe it?")
        advice = say("**Roll** believes it, and you must claim more. **Doubt** lifts the cup.")
    is_needed = advice and (state.round <= 2 or state.must_claim or state.claimed == MIA)
    return lines(look.on_turn(state.turn, task), f"-# {advice}" if is_needed else "")


def _buttons(state: MiaState, look: Look) -> tuple[Button, ...]:
    allowed, whose = moves(state), look.label(state.turn)
    if "give_up" in allowed:
        return (Button(dotted(say("Give up"), whose), "give_up"),)
    passing = (
        say("Pass as {value}", value=named(above(state.claimed)[0])) if "pass" in allowed else say("Pass")
    )
    return (
        Button(dotted(say("Roll"), whose), "roll", "main", enabled="roll" in allowed),
        Button(passing, "pass", enabled="pass" in allowed),
    )
