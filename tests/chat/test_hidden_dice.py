"""Hidden dice through the commands: another server, with other dice, gives everyone else the same answers."""

import logging
import re

import pytest
from prometheus_client import REGISTRY

IDS_AND_TIMES = re.compile(r"\d{4}-\d\d-\d\dT[\d:+]+|\b[0-9a-f]{32}\b|\d{10,}")
# Ana opens and loses round 1. In round 2 she holds one of two hands, and Ben is on turn.
GAMES = {
    "mia": ({}, "61 31", ("21", "43"), "Roll, Claim 32, Doubt, Roll, 53"),
    "liarsdice": ({"dice": 3}, "61 333 444", ("11 555", "26 555"), "Raise, Doubt, Raise"),
}


def as_read(message):
    files = [each if name.endswith(".png") else each.decode() for name, each in message.files.items()]
    words = [message.markdown, str(message.buttons), str(message.alt_texts), *files]
    return [IDS_AND_TIMES.sub("#", each) if isinstance(each, str) else each for each in words]


def counts():
    families = (each for each in REGISTRY.collect() if each.name.startswith("dicenight"))
    samples = (each for family in families for each in family.samples)
    return {
        (each.name, str(each.labels)): each.value
        for each in samples
        if each.name.endswith(("_total", "_count"))
    }


async def play(room, moves):
    view = None
    for label in moves.split(", "):
        member, message = room.on_turn, view or room.board
        answer = await (member.press if message.button(label) else member.choose)(label, message)
        view = answer if answer is not None and answer.private and answer.buttons else None


async def all_that_others_get(club, room, game, caplog):
    ana, ben = club.member("Ana", room), club.member("Ben", room)
    onlooker = club.member("Max", room, manage_guild=True)
    options, _, _, moves = GAMES[game]
    caplog.clear()
    counted = counts()
    await room.start(game, ana, ben, **options)
    await play(room, moves)
    assert room.board.round == 2 and room.on_turn == ben
    own = (await ana.press("Peek")).dice

    answers = [await member.press(label) for member in (ben, onlooker) for label in ("Peek", "Hint")]
    answers += [await onlooker.press("Doubt"), await onlooker.run("stats", member=ana)]
    answers += [await onlooker.run(command) for command in ("standings", "settings export", "table record")]
    answers += [await ana.run("privacy export"), await ana.run("table pause"), await ben.run("table show")]
    logged = [each.getMessage() for each in caplog.records if each.name.startswith("bot")]
    return own, {
        "answers": [as_read(each) for each in answers if each is not None],
        "channel": [as_read(each) for each in room.messages],
        "log": [IDS_AND_TIMES.sub("#", each) for each in logged],
        "metrics": {name: grown for name, now in counts().items() if (grown := now - counted.get(name, 0))},
    }


@pytest.mark.parametrize("game", GAMES)
async def test_commands_logs_and_metrics_do_not_depend_on_a_hidden_die(club, game, load_dice, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    _, first_round, hands, _ = GAMES[game]
    own, known = [], []
    for hand in hands:
        load_dice(first_round + hand)
        dice, answers = await all_that_others_get(club, await club.new_server(), game, caplog)
        own.append(dice)
        known.append(answers)

    assert own == [hand[:2] for hand in hands]
    assert known[0] == known[1] and known[0]["metrics"]


async def test_dice_that_were_believed_count_only_when_the_match_ends(club, room, load_dice, ana, ben):
    load_dice("61 43 55")
    await room.start("mia", ana, ben)
    await play(room, "Roll, Claim 43, Roll, Claim 55, Doubt")

    assert (await ben.run("stats", member=ana)).thrown == [0, 0, 0, 0, 0, 1]
    assert (await ana.run("stats", member=ben)).thrown == [1, 0, 0, 0, 2, 0]
    await ben.run("table leave")
    assert (await ben.run("stats", member=ana)).thrown == [0, 0, 1, 1, 0, 1]
