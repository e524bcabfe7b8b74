"""Whatever happens in a race, its record verifies; whatever is then changed in it is named."""

from copy import deepcopy
from functools import cache
from random import Random

import pytest

from tests.replay.races import RACES, daily_record, random_race


@cache
def played_out(name):
    return daily_record([13, 13]) if name == "daily" else random_race(name, seed=1, unrest=0)


@pytest.fixture(params=[*RACES, "daily"])
def genuine(request):
    return deepcopy(played_out(request.param))


@pytest.mark.parametrize("name", RACES)
def test_a_genuine_race_is_sound_and_has_no_other_winners(name, fault_in):
    seen = set()
    for seed in range(20):
        record = random_race(name, seed)
        assert fault_in(record) == "", seed
        assert "recorded as won by" in fault_in(record | {"winners": [] if record["winners"] else [0]}), seed
        seen |= {record["ended"], *(key for run in record["runs"] for key in run)}
        seen |= {"late" for name in record["seats"] if name.startswith("Member 2") and name != "Member 2"}
        seen |= {"cut short" if run["throws"] else "asleep" for run in record["runs"] if not run["finished"]}
    assert seen >= {"finished", "abandoned", "left", "removed", "late", "cut short", "asleep"}


def other_die(run, chance):
    number = chance.randrange(len(run["throws"]))
    dice = run["throws"][number]["dice"]
    dice[-1] = dice[-1] % 6 + 1
    return (
        f"die {sum(len(throw['dice']) for throw in run['throws'][: number + 1]) - 1}, in throw {number + 1} ("
    )


def entry_with(key, field, change):
    def tamper(run, chance):
        number = chance.randrange(len(run[key]))
        run[key][number][field] = change(run[key][number].get(field, []))
        return f"{key[:-1]} {number + 1} ("

    return tamper


def repeated_last(key):
    def tamper(run, chance):
        run[key].append(run[key][-1])
        return f"{key[:-1]} {len(run[key])} ("

    return tamper


def cut(key):
    """Not the last, as a run without its last throw may have stood instead."""

    def tamper(run, chance):
        del run[key][chance.randrange(len(run[key]) - 1)]
        return ""

    return tamper


def misdated(by):
    def tamper(run, chance):
        chance.choice(run["moves"])["after_throw"] += by
        return ""

    return tamper


def called_unfinished(run, chance):
    run["finished"] = False
    return "`"


OF_THROWS = (
    *(other_die, repeated_last("throws"), cut("throws")),
    entry_with("throws", "seat", lambda seat: seat + 1),
    entry_with("throws", "round", lambda round: 0),
    entry_with("throws", "round", lambda round: round + 2),
    entry_with("throws", "why", lambda why: "rolloff"),
    entry_with("throws", "kept", lambda kept: kept[1:] if kept else [1]),
    entry_with("throws", "kept", lambda kept: [*kept[1:], 7]),
    entry_with("throws", "dice", lambda dice: dice[:-1]),
    entry_with("throws", "dice", lambda dice: [*dice, 1]),
)
OF_MOVES = (
    *(repeated_last("moves"), cut("moves"), misdated(1), misdated(-1), called_unfinished),
    entry_with("moves", "seat", lambda seat: seat + 1),
    entry_with("moves", "move", lambda move: "score:nothing"),
    entry_with("moves", "move", lambda move: "undo"),
    entry_with("moves", "move", lambda move: "roll"),
)


def test_each_change_to_a_run_is_named(genuine, fault_in):
    assert fault_in(genuine) == ""
    chance = Random(0)
    for seat, run in enumerate(genuine["runs"]):
        for number, tamper in enumerate(OF_THROWS + (OF_MOVES if run["moves"] else ())):
            record = genuine | {"runs": [*genuine["runs"]]}
            record["runs"][seat] = deepcopy(run)
            place, fault = tamper(record["runs"][seat], chance), fault_in(record)
            assert fault.startswith(f"in the run of seat {seat}, ") and place in fault, (number, fault)


def test_each_change_to_the_whole_is_named(genuine, fault_in):
    runs, scores = genuine["runs"], genuine["scores"]
    for change, words in [
        ({"secret": "00" * 32}, "does not fit the seal"),
        ({"salt": "7"}, "but the secret gives"),
        ({"runs": runs[::-1]}, "should be by seat 0"),
        ({"runs": runs[1:]}, "`runs` has"),
        ({"runs": [runs[0] | {"throws": [], "moves": []}, *runs[1:]]}, "`finished` is true, but"),
        ({"scores": scores[1:]}, "`scores` has"),
        ({"scores": [*scores[:-1], scores[-1] + 1]}, f"seat {len(scores) - 1}, `scores` gives"),
        ({"winners": []}, "won by nobody, but"),
        ({"winners": genuine["winners"] * 2}, "is recorded as won by seats"),
        ({"ended": "abandoned"}, "has no winner"),
        ({"computers": [len(runs)]}, "`computers` must"),
        ({"game": "aces"}, "cannot be played in runs"),
        ({"game": "pig"}, 'no game called "pig"'),
        ({"options": genuine["options"] | {"luck": 1}}, "`options` are not"),
        ({"kind": "relay"}, "$.kind"),
        ({"kind": "race" if genuine["kind"] == "daily" else "daily"}, "missing required field"),
    ]:
        assert words in fault_in(genuine | change), change


def test_no_key_can_be_left_out(genuine, fault_in):
    for part in (genuine, genuine["runs"][0]):
        for key in list(part):
            value = part.pop(key)
            assert f"missing required field `{key}`" in fault_in(genuine)
            part[key] = value


def test_runs_cannot_pass_as_dice_alone(genuine, fault_in):
    bare = {key: genuine[key] for key in ("seal", "secret", "salt", "seats", "runs")} | {"throws": []}
    for version in (1, 2):
        assert "missing required field" in fault_in(bare | {"format": version})


def test_no_nonsense_ends_in_a_traceback(genuine, fault_in):
    chance, faults = Random(1), []
    for _ in range(60):
        run = chance.choice(genuine["runs"])
        entry = chance.choice([genuine, genuine["options"], run, *run["throws"][:3], *run["moves"][:1]])
        before = entry[key := chance.choice(list(entry))]
        entry[key] = chance.choice((0, 1, 2, 99, -1, None, True, [], [0], [99], [1] * 5, {}, "score:\x1b"))
        faults.append(fault_in(genuine))
        entry[key] = before
    assert any(faults) and all(fault.isprintable() for fault in faults)
