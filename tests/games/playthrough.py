"""A short seeded match of each game, as the text that its players read.

After a change to rules or wording, run `python -m tests.games.playthrough` and read the diff.
"""

from contextlib import suppress
from pathlib import Path
from random import Random

from bot.chat.pages import private
from bot.chat.pages.table import draw
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.page import KEYCAPS
from bot.tables.model.players import computer
from bot.tables.steps import match, screen, stopping
from tests.tables.limits import BUTTON, MENU, ROW, TEXT
from tests.tables.playing import ANA, BEN, NOW, lobby, move, start

FOLDER = Path(__file__).with_name("playthroughs")
SHORT_MATCH = {
    "aces": {"lives": 1, "dice": 2},
    "pokerdice": {"rounds": 2},
    "mia": {"lives": 1},
    "liarsdice": {"dice": 2},
}
ENOUGH_LINES = 280  # A match that is still going by then is conceded.
TURNS_WITH_VIEWS = 4
_STYLES = {1: " (main)", 2: "", 3: " (lit)", 4: " (danger)"}


def playthrough(key):
    table = lobby(key, ANA, BEN, computer(1), id=7, **SHORT_MATCH.get(key, {}))
    told, chance = [_page(table)], Random(key)
    table = start(table)
    while not table.screen.done:
        told.append(_page(table))
        if not screen.is_live(table):
            table = screen.turn_page(table, NOW, table.screen.page)
        elif "".join(told).count("\n") > ENOUGH_LINES:
            told.append(">>> Ana ends the match\n")
            table = stopping.end(table, NOW, ANA.id, False, ANA.name)
        elif table.on_turn.automatic:
            told.append(f">>> {table.on_turn.name} plays\n")
            table = match.play_for_seat(table, NOW)
        else:
            told += _private_pages(table) if table.state.turns_played < TURNS_WITH_VIEWS else []
            picked = _some_move(table, chance)
            told.append(f">>> {table.on_turn.name}: {picked}\n")
            table = move(table, name=picked)
    return "\n".join(told)


def _some_move(table, chance):
    """Each verb is as likely as the next, however many arguments it takes."""
    by_verb = {}
    for each in table.game.moves(table.state):
        by_verb.setdefault(each.partition(":")[0].rstrip("ABCDE"), []).append(each)
    by_verb.pop("release", None)
    return chance.choice(chance.choice(list(by_verb.values()))[:6])


def _private_pages(table):
    player = table.on_turn.name
    for name in table.game.views:
        with suppress(Refusal):
            yield _text(f"{name}, for {player}", private.view(table, table.state.turn, name, KEYCAPS))
    with suppress(Refusal):
        yield _text(f"hint, for {player}", private.hint(table, KEYCAPS))


def _page(table):
    return _text(screen.page_kind(table), draw(table, KEYCAPS))


def _text(title, message):
    [card] = message.body["components"]
    return "\n".join((f"=== {title}", *map(_part, card["components"]), ""))


def _part(part):
    kind = part["type"]
    if kind == TEXT:
        return part["content"]
    if kind == ROW:
        return " ".join(map(_part, part["components"]))
    if kind == BUTTON:
        state = _STYLES[part["style"]] + " (disabled)" * part.get("disabled", False)
        return f"[{_label(part)}{state} → {part['custom_id']}]"
    if kind == MENU:
        choices = " | ".join(f"{_label(each)} → {each['value']}" for each in part["options"])
        return f"<{part['placeholder']} → {part['custom_id']}> {choices}"
    return "---"


def _label(control):
    words = control.get("emoji", {}).get("name"), control["label"], control.get("description")
    return " / ".join(filter(None, words))


if __name__ == "__main__":
    for key in GAMES:
        (FOLDER / f"{key}.txt").write_text(playthrough(key), "utf-8", newline="\n")
