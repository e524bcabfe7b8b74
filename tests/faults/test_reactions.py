"""The reactions that hold dice, and what else is in the channel."""

import pytest

from bot.chat.publishing.extras_writer import is_ping_message
from bot.demo.loopback.permissions import Permission

from .rig.party import Party

LETTERS = list("🇦🇧🇨🇩🇪")
WAYS_TO_CLEAR = {
    "all": lambda board: board.clear_reactions(),
    "one emoji": lambda board: board.clear_reactions("🇨"),
    "the bot's own": lambda board: board.world.bot.unreact(board, "🇨"),
}


@pytest.mark.parametrize("way", WAYS_TO_CLEAR)
def test_cleared_reactions_are_put_back(night, poker, way):
    WAYS_TO_CLEAR[way](poker.board)
    night.wait(3)
    assert sorted(poker.board.reactions) == LETTERS


def test_reactions_cleared_while_the_bot_was_down_are_put_back(night, poker):
    night.kill()
    poker.board.clear_reactions()
    night.restart()
    night.wait(3)
    assert sorted(poker.board.reactions) == LETTERS


def test_a_bot_that_keeps_clearing_causes_no_loop(night, poker):
    night.network.after_request.append(lambda route: route == "react" and poker.board.clear_reactions())
    poker.board.clear_reactions()
    night.wait(3600)
    assert len(poker.calls("react")) <= 5 * len(LETTERS)
    night.network.after_request.clear()
    poker.tap("Roll")
    poker.tap("Stand")
    night.wait(3)
    assert sorted(poker.board.reactions) == LETTERS


def test_reactions_come_when_their_permission_does(night):
    party = Party(night)
    party.channel.deny(Permission.ADD_REACTIONS)
    party.begin("pokerdice", clock=0)
    party.channel.allow()
    night.wait(3)
    assert sorted(party.board.reactions) == LETTERS


@pytest.mark.parametrize(("emoji", "burst"), [("🇦", True), ("🇦\ufe0f", False), ("🅰\ufe0f", False)])
def test_any_kind_of_reaction_with_the_letter_holds_and_releases(night, poker, emoji, burst):
    poker.tap("Roll")
    poker.on_turn.react(poker.board, emoji, burst=burst)
    night.wait(1)
    assert poker.board.button("Roll 4")
    poker.on_turn.unreact(poker.board, emoji, burst=burst)
    night.wait(1)
    assert not poker.board.button("Roll 4")


def test_a_process_that_lags_applies_no_hold_to_a_later_throw(night, poker):
    night.start_another().link.delays = lambda event: (3,)
    night.wait(8)  # Its catching up with the database falls between the throw and the old reactions.
    for _ in range(2):
        poker.tap("Roll")
        night.wait(0.5)
        poker.tap_reaction(poker.on_turn, poker.board, "A")
        night.wait(0.2)
        poker.tap("A")
        poker.tap("Roll")
        state = poker.stored.state
        night.wait(4)
        assert poker.stored.state == state and poker.is_up_to_date
        poker.tap("Stand")


def test_a_hold_that_crosses_with_a_roll_is_not_applied_to_its_throw(night, poker):
    poker.tap("Roll")
    night.wait(1)
    poker.on_turn.press(poker.board, "Roll")
    poker.tap_reaction(poker.on_turn, poker.board, "A")
    night.wait(1)
    assert len(poker.throws) == 2 and not poker.board.button("Roll 4")


def test_the_bots_own_public_answers_bury_a_board(night, poker):
    board = poker.board
    for _ in range(8):
        assert not poker.type("standings").reply.private
    poker.tap("Roll")
    poker.tap("Stand")
    night.wait(1)
    assert board.deleted and poker.is_up_to_date


def test_only_a_turn_ping_passes_for_one(night, aces):
    [ping] = night.until(lambda: aces.pings, seconds=20)
    payload = ping.message.payload()
    assert is_ping_message(payload)
    for other in (
        {"content": "<@1> threw 3 and 4: **7**"},
        {"content": f"{payload['content']} <@1>"},
        {"components": [{"type": 1}]},
        {"webhook_id": "1"},
    ):
        assert not is_ping_message(payload | other)


def test_a_card_emojis_name_gives_its_face(night):
    poker = Party(night).begin("pokerdice", faces="cards")
    poker.tap("Roll")
    poker.tap("A")
    names = ("nine", "ten", "jack", "queen", "king", "ace")
    first, second, *_ = (names[face - 1] for face in poker.throws[0]["dice"])
    assert f"<:{first}_held:" in poker.board.text and f"<:{second}:" in poker.board.text


def test_release_1s_card_emoji_are_kept_for_its_messages(night):
    old = night.world.emoji["c5"] = {"id": str(night.world.new_id()), "name": "c5"}
    night.restart()
    night.wait(5)
    assert night.world.emoji["c5"] is old


def test_the_board_says_that_letters_tapped_while_the_bot_was_down_did_not_count(night, poker):
    poker.tap("Roll")
    night.kill()
    poker.on_turn.react(poker.board, "🇦")
    night.restart()
    night.wait(3)
    assert "did not count" in poker.board.text and poker.stored.state.held == ()

    poker.tap("A")
    assert "did not count" not in poker.board.text
