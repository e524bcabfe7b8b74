"""Collecting the messages from the source, and bringing the catalogues up to date with them."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, pofile

from bot.text.catalogues import FOLDER

_SOURCE = Path(__file__).parent.parent
_CONTROL = re.compile(r"\{([A-Z][\w ]*)\}")
_FORMS = {"say": 1, "later": 1, "say_count": 2}  # How many of a call's first arguments are the message.


def template() -> Catalog:
    """Every message, with the files that say it."""
    messages = Catalog(project="Dice Night", fuzzy=False)
    for file in sorted(_SOURCE.rglob("*.py")):
        for forms in _messages_in(file):
            messages.add(
                forms if forms[1:] else forms[0], locations=[(file.relative_to(_SOURCE).as_posix(), 0)]
            )
    return messages


def _messages_in(file: Path) -> Iterator[tuple[str, ...]]:
    """Babel's own extractor does not look inside f-strings before Python 3.12."""
    calls = (node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: call.lineno):
        given = call.args[: _FORMS.get(getattr(call.func, "id", ""), 0)]
        if forms := tuple(str(each.value) for each in given if isinstance(each, ast.Constant)):
            yield forms
            yield from ((name,) for name in _CONTROL.findall(forms[0]))


def update(code: str) -> int:
    """Add new messages to a catalogue, or begin it, and drop old ones. Gives how many await translation."""
    path = FOLDER / f"{code}.po"
    unsigned: dict[str, Any] = dict.fromkeys(
        ("header_comment", "version", "msgid_bugs_address", "last_translator", "language_team"), " "
    )
    catalogue = Catalog(code.replace("-", "_"), project="Dice Night", fuzzy=False, **unsigned)
    if path.exists():
        with path.open("rb") as file:
            catalogue = pofile.read_po(file)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    FOLDER.mkdir(exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    return sum(
        not all(each.string) if isinstance(each.string, tuple | list) else not each.string
        for each in catalogue
    )
