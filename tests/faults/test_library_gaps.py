"""Where discord.py leaves the bot to look after itself."""

import pytest

from bot.demo.loopback.rate_limits import PER_CHANNEL, too_many_requests

from .rig.network import ALWAYS, BAN, GLOBAL_LIMIT, LOST_ANSWER, LOST_REQUEST, Hitch
from .rig.party import Party


def test_no_view_is_kept_for_any_message(night, aces):
    aces.play_out()
    views = night.bot.client._connection._view_store
    assert not (views._views or views._synced_message_views or views._dynamic_items)


@pytest.mark.parametrize("custom_id", ["d1:play:1:1:roll", "d1:unheard-of:1", "from-another-release"])
def test_a_button_that_its_message_no_longer_has_is_answered(night, aces, custom_id):
    press = aces.host.press_id(aces.board, custom_id)
    night.wait(1)
    assert press.reply.private


def test_a_press_whose_handler_breaks_is_answered_and_logged(night, aces, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr("bot.tables.steps.match.move", lambda *_, **__: 1 / 0)
        press = aces.tap("Roll")
    assert "went wrong" in press.reply.text
    assert "ZeroDivisionError" in night.errors[0]
    night.log.clear()


def test_an_event_that_comes_twice_is_served_once(night, aces):
    night.bot.link.delays = lambda event: (0, 0, 2)
    pressed = night.now
    aces.tap("Auto", aces.host)
    night.wait(2)
    assert aces.stored.seats[0].auto
    assert len(aces.calls("callback", since=pressed)) == 1


@pytest.mark.parametrize(
    "hitch",
    [Hitch(500), Hitch(503), Hitch(429), LOST_REQUEST, LOST_ANSWER, Hitch(way_back=600)],
    ids=["500", "503", "429", "lost request", "lost answer", "no answer"],
)
def test_a_board_is_posted_once_however_its_calls_fail(night, aces, hitch):
    night.network.spoil("send", hitch, times=6)
    aces.board.delete()
    night.wait(120)
    assert aces.is_up_to_date


def test_a_long_global_limit_does_not_hang_later_calls(night, aces):
    night.network.spoil("send", Hitch(429, answer=too_many_requests(45, is_global=True)))
    aces.board.delete()
    night.wait(50)
    assert aces.is_up_to_date
    assert Party(night).begin("aces").is_up_to_date


def test_presses_are_answered_during_a_global_limit(night, aces):
    other = Party(night).begin("aces")
    night.network.spoil("send", GLOBAL_LIMIT, ALWAYS)
    other.board.delete()
    night.wait(0.5)
    assert aces.tap("Roll").answered
    assert aces.is_up_to_date


def test_nothing_is_sent_for_a_while_after_cloudflare_shuts_the_address_out(night, aces):
    night.network.spoil("send", BAN)
    aces.board.delete()
    night.wait(1)
    banned = night.now
    night.wait(25)
    assert aces.calls(since=banned) == []
    night.wait(15)
    assert aces.is_up_to_date


def test_no_channels_bucket_is_emptied_as_that_call_would_sleep(night, poker):
    poker.tap("Roll")
    night.wait(15 * 60)  # Past the press's token.
    for _ in range(40):
        poker.tap_reaction(poker.on_turn, poker.board, "A")
        night.wait(0.3)
    size, seconds = PER_CHANNEL["edit"]
    edits = [call.at for call in poker.calls("edit")]
    assert len(edits) > size
    assert all(late - early > seconds for early, late in zip(edits, edits[size - 1 :], strict=False))


def test_a_deferred_press_is_shown_by_an_edit_as_a_follow_up_could_double(night, aces):
    night.disk.commit_seconds = 2
    night.network.spoil("edit_reply", LOST_ANSWER)
    press = aces.tap("Roll")
    night.wait(5)
    assert aces.is_up_to_date
    assert press.replies == []


@pytest.mark.parametrize("name", ["<#1234>", "<t:1:R>", "<@1234>", "https://example.com", "1. first"])
def test_markup_that_discord_py_does_not_escape_is_escaped(night, name):
    party = Party(night)
    party.members[1].name = name
    party.begin("aces")
    assert party.is_up_to_date
    assert name not in party.board.text
