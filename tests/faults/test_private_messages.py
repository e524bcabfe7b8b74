"""Private messages that replace one another, and presses on them."""

from functools import partial

import pytest

from bot.chat import routing
from bot.chat.transport import messages
from bot.games.page import Button, Page
from bot.tables.steps import manners

from .rig.network import Hitch


@pytest.fixture
def ask(night, aces, monkeypatch):
    """Presses a button that is answered with a private message in the given slot, and gives that message."""

    async def show(call, table, details):
        if details[1:] == ["late"]:
            await call.reply.finish()
        view = Page(("A view",), ((Button("Pause", f"d1:halt:{table}"),),))
        await call.reply.send(messages.card(view), replacing=True, slot=details[0])

    async def halt(call, table, details):
        runner = await call.service.find(table)
        with runner.watcher.answering(call.reply):
            await runner.press(call.interaction.id, call.member, partial(manners.pause, player=call.member))
            await call.reply.update(messages.card(Page(("Paused",))))

    monkeypatch.setitem(routing.BUTTONS, "show", show)
    monkeypatch.setitem(routing.BUTTONS, "halt", halt)

    def ask(slot, member=aces.host):
        press = member.press_id(aces.board, f"d1:show:{aces.stored.id}:{slot}")
        night.wait(1)
        return press.reply

    return ask


@pytest.mark.parametrize("slot", ["view", "view:late"], ids=["first answer", "follow-up"])
def test_a_private_message_replaces_only_its_readers_last_in_the_same_slot(aces, ask, slot):
    first, notice, others, second = ask(slot), ask("notice"), ask(slot, aces.members[1]), ask(slot)
    assert [each.deleted for each in (first, notice, others, second, aces.board)] == [True] + [False] * 4


def test_a_message_that_cannot_be_deleted_is_left_in_silence(night, aces, ask):
    ask("view")
    night.network.spoil("delete_reply", Hitch(404, 10008))
    assert ask("view").private
    night.wait(15 * 60)
    assert ask("view").private
    assert len(aces.calls("delete_reply")) == 1
    assert night.log == []


def test_a_press_on_a_private_message_redraws_the_board_through_its_latest_press(night, aces, ask):
    aces.tap("Auto", next(each for each in aces.members if each is not aces.on_turn))
    night.wait(0.5)
    view, pressed = ask("view"), night.now
    aces.host.press(view, "Pause")
    night.wait(0.3)
    assert "Paused" in view.text
    assert aces.newest("Resume")
    assert [call.route for call in aces.calls("edit", "edit_reply", since=pressed)] == ["edit_reply"]
