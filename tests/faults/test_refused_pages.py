"""Discord refuses a body: only the part at fault is given up, only while it is, and never in silence."""

import pytest

from .rig.network import BAD_EMOJI, Hitch
from .rig.party import Party


def has_emoji(message):
    return "<:" in message.text


@pytest.mark.parametrize("refusal", [BAD_EMOJI, Hitch(400, 50035)], ids=["explained", "unexplained"])
def test_an_emoji_refused_once_costs_one_drawing_its_emoji_and_nobody_their_name(night, poker, refusal):
    night.network.spoil("callback", refusal)
    assert poker.tap("Roll").latency < 0.3
    assert poker.is_up_to_date and "Ana" in poker.board.text and not has_emoji(poker.board)
    poker.tap("A")
    assert has_emoji(poker.board)


def test_emoji_that_discord_no_longer_knows_are_looked_up_and_uploaded_again(night, poker):
    gone = {night.world.emoji.pop(f"p{face}")["id"] for face in range(1, 7)}
    night.network.spoil("callback", BAD_EMOJI)
    poker.tap("Roll")
    night.wait(3)
    poker.tap("A")
    assert "<:p" in poker.board.text and not any(id in poker.board.text for id in gone)


def test_a_blocked_name_costs_no_emoji_is_tried_rarely_and_comes_back(night, poker):
    poker.channel.guild.blocked_word, member = "Ana", poker.on_turn
    for label in ("Roll", *"ABCD"):
        poker.tap(label, member)
    assert has_emoji(poker.board) and "Player 1" in poker.board.text
    assert len([call for call in night.world.calls if call.code == 200000]) == 2
    poker.channel.guild.blocked_word = None
    night.wait(30)
    poker.tap("A", member)
    assert "Ana" in poker.board.text


def test_a_board_that_is_refused_in_every_form_comes_back_with_the_next_change(night, poker):
    poker.tap("Roll")
    poker.channel.guild.blocked_word = "Round"
    poker.tap("A")
    assert not poker.board.button("Roll 4")
    poker.channel.guild.blocked_word = None
    poker.tap("B")
    assert poker.board.button("Roll 3")


def test_a_refused_picture_costs_the_ending_nothing_else(night):
    poker = Party(night).begin("pokerdice", clock=0, rounds=2)
    while poker.stored.state.round == 1:
        poker.tap("Stand" if poker.board.button("Stand") else "Roll")
    night.wait(1)
    night.network.spoil("send", Hitch(413, 40005))
    poker.play_out()
    assert "Ana" in poker.ending.text and not poker.ending.files


@pytest.mark.parametrize("commit_seconds", [0.004, 2], ids=["as the answer", "after a deferral"])
def test_a_refused_lobby_is_logged_and_told_and_frees_the_channel(night, commit_seconds):
    party = Party(night)
    party.channel.guild.blocked_word, night.disk.commit_seconds = "Aces", commit_seconds
    command = party.type("aces start")
    night.wait(10)
    assert "200000" in command.replies[-1].text and command.replies[-1].private
    assert "code 200000: Blocked by automod" in night.log[0].getMessage()
    night.disk.mend()
    assert party.type("pokerdice start").reply.button("Start")
