"""Whatever happens at a table, its record verifies; whatever is then changed in it is named."""

from copy import deepcopy
from random import Random

import pytest

from bot.games.catalog import GAMES
from tests.replay.matches import random_record

pytestmark = pytest.mark.parametrize("key", [*GAMES, "race", "guess"])


def test_a_genuine_record_is_sound(key, fault_in):
    for seed in range(20):
        assert fault_in(random_record(key, seed)) == "", seed


def other_winner(record, chance):
    record["winners"] = [] if record["winners"] else [0]
    return "the match is recorded as won by"


def other_verdict(record, chance):
    number = chance.randrange(len(record["rounds"]))
    round, side = record["rounds"][number], chance.choice(("winners", "losers"))
    round[side] = [] if round[side] else [0]
    return f"round {number + 1} is recorded as"


def round_added(record, chance):
    record["rounds"].append(record["rounds"][-1])
    return f"round {len(record['rounds'])} is in `rounds`"


def round_cut(record, chance):
    record["rounds"].pop()
    return f"round {len(record['rounds']) + 1} is missing"


def throw_with(**changes):
    def tamper(record, chance):
        number = chance.randrange(len(record["throws"]))
        record["throws"][number] |= changes
        return f"throw {number + 1} ("

    return tamper


def other_die(record, chance):
    number = chance.randrange(len(record["throws"]))
    dice = record["throws"][number]["dice"]
    dice[-1] = dice[-1] % 6 + 1
    return f"die {sum(len(throw['dice']) for throw in record['throws'][: number + 1]) - 1}, in throw"


def called_abandoned(record, chance):
    record["ended"] = "abandoned"
    return "but by the rules it was finished"


def leaver_after_the_end(record, chance):
    record["changes"].append({"after_throw": len(record["throws"]) + 1, "seat": 0, "what": "left"})
    return "change 1 (seat 0 left) comes after the end"


def never_dealt_in(record, chance):
    record["never_dealt_in"] = [0]
    return "`never_dealt_in` lists seat 0"


def other_scores(record, chance):
    record["scores"] = [points + 1 for points in record.get("scores", [0])]
    return "`scores`"


TAMPERINGS = (
    *(other_winner, other_verdict, round_added, round_cut, other_die, called_abandoned),
    *(leaver_after_the_end, never_dealt_in, other_scores),
    *(throw_with(seat=30), throw_with(round=0), throw_with(kept=[7])),
)


def test_each_change_to_a_finished_match_is_named(key, fault_in):
    for seed in range(2):
        genuine, chance = random_record(key, seed, unrest=0), Random(seed)
        for tamper in TAMPERINGS:
            record = deepcopy(genuine)
            assert tamper(record, chance) in fault_in(record), (seed, tamper.__name__)
        for kept in (0, len(genuine["throws"]) // 2):
            assert fault_in(genuine | {"throws": genuine["throws"][:kept]})


def test_the_winner_of_a_troubled_match_cannot_be_changed(key, fault_in):
    for seed in range(15):
        record = random_record(key, seed, unrest=0.2)
        assert other_winner(record, None) in fault_in(record), seed


def test_no_nonsense_ends_in_a_traceback(key, fault_in):
    chance, faults = Random(1), []
    for seed in range(8):
        genuine = random_record(key, seed, unrest=0.2)
        for _ in range(15):
            record = deepcopy(genuine)
            part = record[chance.choice(("throws", "moves", "rounds", "changes"))]
            entry = chance.choice([record, record["options"] or record, *part[:4]])
            entry[chance.choice(list(entry))] = chance.choice((0, 1, 2, 99, [], [0], [99], "left", "bid:"))
            faults.append(fault_in(record))
    assert any(faults) and all(fault.isprintable() for fault in faults)
