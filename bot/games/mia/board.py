"""The Mia board. It is drawn without any dice, as everyone sees it."""

from bot.games.bluffing import wording as shared
from bot.games.mia.rules import MiaState
from bot.games.mia.values import MIA, above
from bot.games.mia.wording import ORDER, TITLE, named, trail
from bot.games.page import Button, Look, Page, Row, dotted, hearts, lines
from bot.text import say


def board(state: MiaState, look: Look) -> Page:
    heading = f"**{shared.title(TITLE, state)}**\n-# {shared.seats_in_play(state, look, hearts)}"
    return Page((heading, _claims(state, look), _turn(state, look)), _controls(state, look))


def _claims(state: MiaState, look: Look) -> str:
    if not state.claims:
        aim = say(
            "Throw two dice in secret, and claim a value: true or not. "
            "Whoever is wrong about a claim loses a life."
        )
        return lines(aim if state.round == 1 else "", shared.why_they_open(state, look))
    *earlier, claim = state.claims
    return lines(
        trail(earlier, look),
        say("## {name} claims {value}", name=look.short(claim.seat), value=named(claim.value)),
        _passed_on(state, look) if claim.passed else "",
        f"-# {say(ORDER)}" if shared.is_new(state) and not state.must_claim else "",
    )


def _passed_on(state: MiaState, look: Look) -> str:
    thrower = next(claim.seat for claim in reversed(state.claims) if not claim.passed)
    return say("{name}'s dice, passed on without a look.", name=look.short(thrower))


def _turn(state: MiaState, look: Look) -> str:
    is_needed = shared.is_new(state) or state.must_claim or state.claimed == MIA
    advice = [f"-# {line}" for line in _advice(state)] if is_needed else []
    return lines(look.on_turn(state.turn, _task(state)), *advice)


def _task(state: MiaState) -> str:
    if state.claimed is None:
        return say("must claim") if state.must_claim else say("to roll")
    if state.must_claim:
        return say("must claim more than {value}", value=named(state.claimed))
    return say("Mia, or a bluff?") if state.claimed == MIA else say("believe it?")


def _advice(state: MiaState) -> list[str]:
    if state.must_claim:
        return [say("The dice are thrown. **{Peek}** has them and the claims, for their thrower alone.")]
    if state.claimed is None:
        return [say("**{Roll}** throws two dice that only you see.")]
    if state.claimed == MIA:
        return [
            say("**{Give up}**: believe it, and lose one life."),
            say("**{Doubt}**: show the dice. If they are Mia you lose **two lives**, and otherwise none."),
        ]
    return [
        say("**{Roll}**: believe it, throw again and claim more."),
        say("**{Pass}**: claim {value} for the same dice, unseen.", value=_next_up(state)),
        say("**{Doubt}**: show the dice. Whoever is wrong about them loses a life."),
    ]


def _next_up(state: MiaState) -> str:
    return named(above(state.claimed)[0])


def _controls(state: MiaState, look: Look) -> tuple[Row, ...]:
    whose = look.label(state.turn)
    roll = Button(dotted(say("Roll"), whose), "roll", "main", enabled=not state.must_claim)
    if state.must_claim or state.claimed is None:
        return ((roll,),)
    doubt = shared.doubt_row(state.options.hints)
    if state.claimed == MIA:
        return (Button(dotted(say("Give up"), whose), "give_up"),), doubt
    return (roll, Button(say("Pass as {value}", value=_next_up(state)), "pass")), doubt
