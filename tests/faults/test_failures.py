"""What a failed call tells the operator."""

from types import SimpleNamespace

import discord

from bot.chat.transport.failures import Cause, failure_from


def answered(status, body):
    return failure_from(discord.HTTPException(SimpleNamespace(status=status, reason="", headers={}), body))


def test_a_refusal_keeps_discords_code_and_words():
    field = {"_errors": [{"code": "BUTTON_COMPONENT_INVALID_EMOJI", "message": "Invalid emoji"}]}
    errors = {"components": {"0": {"emoji": field}}}
    failure = answered(400, {"code": 50035, "message": "Invalid Form Body", "errors": errors})
    assert (failure.cause, failure.status, failure.code) == (Cause.BAD_BODY, 400, 50035)
    assert failure.words == "Invalid Form Body In components.0.emoji: Invalid emoji"
    assert "50035" in str(failure) and failure.words in str(failure)


def test_an_error_page_gives_away_no_address_and_is_cut_short():
    page = "Cannot reach https://example.test/api/x/s3cret nor /webhooks/1/s3cret/messages " + "filler " * 900
    failure = answered(502, page)
    assert failure.words.startswith("Cannot reach") and len(failure.words) <= 500
    assert "s3cret" not in str(failure)
