"""A press on a run's view, whether the run is a race's or a day's."""

from collections.abc import Callable

from bot.chat.inbound.call import Call
from bot.chat.inbound.presses import number_in
from bot.chat.pages import run as pages
from bot.chat.pages.run import Frame
from bot.games.page import Page
from bot.tables.model.run import AnyRun
from bot.tables.running import run_keeper
from bot.tables.running.run_keeper import Owner
from bot.tables.steps import runs
from bot.text import speaking, spoken


async def press_run(
    call: Call, owner: Owner, details: list[str], frame_of: Callable[[AnyRun], Frame], slot: str
) -> None:
    """Make the move, and answer with the run as it then is. An old view is only brought up to date."""
    step, action = number_in(details), ":".join(details[1:])
    course, look = owner.course, pages.look_of(call.resources.emoji.pictures)
    aside: Page | None = None

    def intent(run: AnyRun) -> AnyRun:
        nonlocal aside
        owner.require_running(now := call.resources.clock())
        runs.require_current(run, step)
        with speaking(spoken().on_its_own()):
            aside = pages.aside_for(course, run, action, look)
            return run if aside or action == pages.BACK else runs.move(run, now, course, action, step)

    # One press at a time, to the end of its answer, or two quick holds could be drawn in the wrong order.
    async with call.inbox.turns:
        try:
            run, note = await run_keeper.play(owner, call.interaction.id, intent, call.service.is_shared), ""
        except runs.Outdated as outdated:
            run, note = owner.current(), str(outdated)
        call.made_a_move = not note and run.step != step
        if run.is_finished:
            call.inbox.let_stay(slot)
        await call.reply.update(pages.view(course, run, frame_of(run), look, aside, note))
