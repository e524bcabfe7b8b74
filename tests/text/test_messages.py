"""Sentences, plurals and catalogues."""

import ast
import re
from pathlib import Path

import pytest

import bot
from bot.text import catalogues, extraction, listed, number, say, say_count, speaking
from bot.text.extraction import template
from tests.text.made_up import known

SOURCE = Path(bot.__file__).parent
MEMBER_FACING = [
    file
    for package in ("chat", "games", "pictures", "tables")
    for file in sorted((SOURCE / package).rglob("*.py"))
]
# Where a literal would be shown as it is.
SHOWING = {
    "Refusal",
    "Button",
    "Choice",
    "Menu",
    "Page",
    "tell",
    "text",
    "ask_first",
    "confirmed",
    "dotted",
    "lines",
}
MARKING = {"say", "say_count", "later"}


def name_of(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def calls_in(file, names):
    return [
        node
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.Call) and name_of(node) in names
    ]


def bare_literals(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not isinstance(node, ast.Call | ast.Compare | ast.Subscript):
        for child in ast.iter_child_nodes(node):
            yield from bare_literals(child)


def test_no_literal_words_are_shown_without_a_catalogue():
    shown = [
        (file.name, words)
        for file in MEMBER_FACING
        for call in calls_in(file, SHOWING)
        for argument in call.args
        for words in bare_literals(argument)
        if re.search(r"[A-Z][a-z]|[a-z] [a-z]", re.sub("`[^`]*`?", "", words))
    ]
    assert shown == []


def test_each_message_is_whole_and_is_collected():
    for file in MEMBER_FACING:
        for message in (call.args[0] for call in calls_in(file, MARKING)):
            assert not isinstance(message, ast.JoinedStr | ast.BinOp), (
                f"{file.name}:{message.lineno} is spliced"
            )
            assert not isinstance(message, ast.Constant) or message.value in known(), (
                f"{file.name}:{message.lineno}"
            )


@pytest.fixture
def polish(tmp_path, monkeypatch):
    """A catalogue begun and filled in as a translator would, for a language with three plural forms."""
    for module in (catalogues, extraction):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    assert extraction.update("pl") > 100
    text = (tmp_path / "pl.po").read_text()
    for english, words in {
        "{others} and {last}": "{others} i {last}",
        "{thousands},{units}": "{thousands}\u00a0{units}",
        "{whole}.{fraction}": "{whole},{fraction}",
    }.items():
        text = text.replace(f'"{english}"\nmsgstr ""', f'"{english}"\nmsgstr "{words}"')
    forms = 'msgstr[0] "{count} kość"\nmsgstr[1] "{count} kości"\nmsgstr[2] "{count} kostek"'
    (tmp_path / "pl.po").write_text(
        re.sub(r'(?<=msgid_plural "\{count\} dice"\n)(msgstr.*\n){3}', f"{forms}\n", text)
    )
    catalogues.codes.cache_clear()
    yield catalogues.language_for("pl-PL")
    catalogues.codes.cache_clear()
    catalogues.language_for.cache_clear()


def test_a_catalogue_brings_its_own_plurals_lists_and_numbers(polish):
    with speaking(polish):
        counts = [say_count("{count} die", "{count} dice", count) for count in (1, 3, 5)]
        assert counts == ["1 kość", "3 kości", "5 kostek"]
        assert (listed("ABC"), number(1234.5, 1), say("Join")) == ("A, B i C", "1\u00a0234,5", "Join")
    assert (listed("AB"), number(1234)) == ("A and B", "1,234")
    assert catalogues.language_for("ja") is None


def test_a_name_with_braces_stays_text():
    assert say("{name} left.", name="{name} {0}") == "{name} {0} left."


def test_a_sentence_names_a_control_only_by_a_field():
    """Or a member would be told to press a word that is on no button of their server."""
    messages = [each.id for each in template() if isinstance(each.id, str)]
    controls = "|".join({name for each in messages for name in re.findall(r"\{([A-Z][\w ]*)\}", each)})

    assert "Join" in controls
    assert [each for each in messages if re.search(rf"[Pp]ress [A-Z]|\*\*({controls})\*\*", each)] == []
