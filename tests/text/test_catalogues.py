"""Every catalogue is complete, and keeps what the code and Discord depend on."""

import re
from functools import cache

import pytest
from babel import numbers
from babel.messages import pofile

from bot.chat.publishing.extras_writer import is_ping
from bot.pictures.canvas import drawable
from bot.text import catalogues, codes, language_for, number, say, speaking
from bot.text.catalogues import FOLDER
from bot.text.extraction import template

pytestmark = pytest.mark.parametrize("code", codes()[1:])
wanted = cache(template)


@cache
def messages_of(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return [message for message in pofile.read_po(file) if message.id]


def forms(words):
    return [words] if isinstance(words, str) else list(words)


def differing(code, pattern, but=()):
    """The translations in which the pattern finds other things than in the English."""
    return {
        translated
        for message in messages_of(code)
        for translated in forms(message.string)
        if {*re.findall(pattern, translated), *but} != {*re.findall(pattern, forms(message.id)[-1]), *but}
    }


def test_it_has_every_message_and_no_other(code):
    translated = {
        message.id for message in messages_of(code) if all(forms(message.string)) and not message.fuzzy
    }

    assert translated == {message.id for message in wanted() if message.id}


def test_it_keeps_fields_and_whatever_is_typed(code):
    assert differing(code, r"\{[\w ]*\}?|\}", but=["{count}"]) == set()
    assert differing(code, r"`[^`]*`") == set()


def test_only_a_singular_may_leave_its_count_out(code):
    for message in messages_of(code):
        assert ("{count}" in forms(message.string)[-1]) == ("{count}" in forms(message.id)[-1]), message.id
        assert all("{count}" in forms(message.id)[-1] for each in forms(message.string) if "{count}" in each)


def test_it_keeps_headings_links_and_bold_marks_whole(code):
    assert differing(code, r"(?m)^#+ |^-# |\]\(\{link\}\)|▶") == set()
    assert [
        each for message in messages_of(code) for each in forms(message.string) if each.count("**") % 2
    ] == []


def test_it_writes_numbers_as_its_readers_do(code):
    with speaking(language_for(code)):
        assert number(12345.6, 1) == numbers.format_decimal(12345.6, locale=code.replace("-", "_"))


def test_it_reads_the_same_as_a_windows_editor_saves_it(code, tmp_path, monkeypatch):
    clean, loaded = language_for(code), catalogues._loaded.__wrapped__
    saved = (FOLDER / f"{code}.po").read_text("utf-8")
    (tmp_path / f"{code}.po").write_text(saved, "utf-8-sig", newline="\r\n")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)

    assert loaded(code).catalogue._catalog == clean.catalogue._catalog


def test_a_turn_ping_can_be_found_again(code):
    with speaking(language_for(code)):
        assert is_ping("<@1> " + say("it's [your turn]({link}).", link="https://discord.com/channels/1/2/3"))


def test_the_pictures_font_has_its_letters(code):
    said = {char for message in messages_of(code) for char in "".join(message.string) if char.isalpha()}

    words = "".join(said) + language_for(code).thousands + "0"
    assert drawable(words).split() == words.split()
