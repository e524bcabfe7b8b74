"""`dicenight verify`, and the check that the docs offer a sceptic."""

import json
import os
import re
from itertools import count, islice
from pathlib import Path

import pytest

from bot.cli.verify import MAX_BYTES, MAX_TABLE_CHARACTERS, verify
from bot.errors import SetupError
from bot.games.dice import seal_of, sealed_face
from bot.history.record import as_file
from tests.replay.races import daily_record, random_race

PAGE = Path(__file__).parents[2] / "docs" / "fair-dice.md"
FILE = Path("record.json")
SECRET = bytes(range(32))
SALT = "1234567890123456789"
needs_pipes = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and devices")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def record():
    """Seat 0 throws three times, holding two dice and then four; seat 1 throws once."""
    faces = (sealed_face(SECRET, SALT, number) for number in count())
    first, second, third, other = (list(islice(faces, size)) for size in (5, 3, 1, 5))
    return {
        "format": 1,
        "game": "pokerdice",
        "seal": seal_of(SECRET),
        "secret": SECRET.hex(),
        "salt": SALT,
        "seats": ["Zoë", "Former player"],
        "throws": [
            {"round": 1, "seat": 0, "why": "turn", "dice": first},
            {"round": 1, "seat": 0, "why": "turn", "dice": second, "kept": first[:2]},
            {"round": 1, "seat": 0, "why": "turn", "dice": third, "kept": first[:2] + second[:2]},
            {"round": 1, "seat": 1, "why": "turn", "dice": other, "kept": []},
        ],
    }


def saved(content):
    FILE.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return FILE


def refusal_of(path):
    with pytest.raises(SetupError) as refusal:
        verify(path)
    return str(refusal.value)


def test_a_sound_record_is_confirmed_with_what_to_compare(record, capsys):
    verify(saved(record))
    said = capsys.readouterr().out
    assert "dice: 14, throws: 4" in said and record["seal"] in said and SALT in said


def test_a_file_of_dice_alone_says_that_no_rules_were_checked(record, capsys):
    verify(saved(record))
    assert "The rules were NOT checked" in capsys.readouterr().out
    assert "missing required field" in refusal_of(saved(record | {"winners": [0]}))


def test_a_match_abandoned_before_any_throw_is_sound(record, capsys):
    verify(saved(record | {"throws": []}))
    assert "dice: 0" in capsys.readouterr().out


def test_unknown_games_and_keys_are_fine(record, capsys):
    record["throws"][0]["spin"] = True
    verify(saved(record | {"game": "pig", "weather": {"rain": [1]}}))
    assert "Sound" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_reads_the_same_however_it_was_saved(record, encoding, capsys):
    text = json.dumps(record, indent="\t", ensure_ascii=False).replace("\n", " \r\n")
    verify(saved(f"\r\n {text}\xa0\r\n".encode(encoding)))
    assert "dice: 14" in capsys.readouterr().out


def test_an_altered_die_is_named(record):
    dice = record["throws"][1]["dice"]
    true, dice[1] = dice[1], dice[1] % 6 + 1
    assert refusal_of(saved(record)) == (
        f"record.json: die 6, in throw 2 (round 1, seat 0), is recorded as {dice[1]} "
        f"but the secret gives {true}."
    )


def test_a_throw_cannot_be_left_out(record):
    del record["throws"][2]
    assert "in throw 3 (round 1, seat 1)" in refusal_of(saved(record))


def test_a_die_cannot_be_kept_more_often_than_it_was_thrown(record):
    first, second = record["throws"][:2]
    face = first["dice"][0]
    second["kept"] = [face] * (first["dice"].count(face) + 1)
    assert "throw 2 (round 1, seat 0) keeps dice" in refusal_of(saved(record))


def test_another_seats_dice_cannot_be_kept(record):
    record["throws"][3]["kept"] = record["throws"][2]["dice"]
    assert "throw 4 (round 1, seat 1) keeps dice" in refusal_of(saved(record))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"secret": "00" * 32}, "the secret does not fit the seal"),
        ({"salt": "1"}, "but the secret gives"),
        ({"seats": ["Zoë"]}, "throw 4 (round 1, seat 1) is by a seat that the record does not list"),
        ({"format": 3, "throws": "otherwise"}, "format 3, newer than this release"),
        ({"format": True}, "$.format"),
        ({"secret": None}, "$.secret"),
        ({"seal": "\x1b[2J"}, "$.seal"),
        ({"throws": [{"why": "x" * 9999}]}, "xxx...xxx"),
        ({"salt": "0" + SALT}, "$.salt"),
        ({"salt": 12}, "$.salt"),
        ({"salt": "1" * 21}, "$.salt"),
        ({"throws": [{"round": 1, "seat": 0}]}, "missing required field `dice`"),
        ({"throws": [{"round": 1, "seat": 0, "dice": [10**400]}]}, "$.throws[0].dice[0]"),
    ],
)
def test_a_wrong_field_is_named(record, change, message):
    refusal = refusal_of(saved(record | change))
    assert message in refusal and refusal.isprintable()


BROKEN = {
    "blank": (b" \r\n", "empty"),
    "cut short": (b'{"format": 1, "seal": "ab', "not valid JSON"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0", "may be binary"),
    "mixed encodings": (b"{}" + "\r\n".encode("utf-16-le"), "mix encodings"),
    "half a character": (b'{"format": 1, "seats": ["\\ud83c"]}', "not valid JSON"),
    "a list": (b"[]", "not a match record"),
    "endless number": (b'{"format": ' + b"9" * 100_000 + b"}", "$.format"),
    "deeply nested": (b'{"extra": ' + b"[" * 500_000, "nested too deeply"),
    "oversized for a table": (b'{"format": 1' + b" " * MAX_TABLE_CHARACTERS + b"}", "4 MiB for format 1"),
    "oversized": (b" " * (MAX_BYTES + 1), "16 MiB"),
}


@pytest.mark.parametrize("way", BROKEN)
def test_a_broken_file_is_refused_with_the_cause(way):
    content, message = BROKEN[way]
    assert message in refusal_of(saved(content))


def test_a_missing_file_and_a_directory_are_refused():
    assert refusal_of(Path("gone\x1b[2J.json")).startswith("gone?[2J.json: cannot be read")
    assert "directory" in refusal_of(Path.cwd())


@needs_pipes
def test_an_endless_device_and_a_silent_pipe_are_refused():
    os.mkfifo("pipe")
    assert "empty" in refusal_of(Path("pipe"))
    assert "16 MiB" in refusal_of(Path("/dev/zero"))


def run_the_snippet_in_the_docs(heading="Check a match"):
    section = PAGE.read_text(encoding="utf-8").partition(f"## {heading}\n")[2].partition("\n## ")[0]
    (snippet,) = re.findall(r"```python\n(.*?)```", section, re.DOTALL)
    exec(snippet, {})


def test_the_snippet_in_the_docs_accepts_a_sound_record(record, capsys):
    saved(record)
    run_the_snippet_in_the_docs()
    assert capsys.readouterr().out == f"14 dice follow from seal {record['seal']} and salt {SALT}\n"


def test_the_snippet_in_the_docs_catches_another_secret_and_an_altered_die(record):
    saved(record | {"secret": "00" * 32})
    with pytest.raises(AssertionError, match="does not fit the seal"):
        run_the_snippet_in_the_docs()
    record["throws"][1]["dice"][1] += 1
    saved(record)
    with pytest.raises(AssertionError, match="die 6 was altered"):
        run_the_snippet_in_the_docs()


@pytest.fixture
def race():
    return random_race("pokerdice", seed=1, unrest=0)


def dice_in(record):
    return sum(len(throw["dice"]) for run in record["runs"] for throw in run["throws"])


def test_a_race_is_to_be_compared_with_its_lobby(race, capsys):
    verify(saved(race))
    said = capsys.readouterr().out
    assert f"dice: {dice_in(race)}," in said and "the runs give the scores" in said
    assert "lobby message" in said and race["seal"] in said and f"{race['salt']} (the last number" in said


def test_a_daily_is_to_be_compared_with_its_scoreboard(capsys):
    verify(saved(daily := daily_record([13])))
    said = capsys.readouterr().out
    assert "scoreboard for 2026-12-31" in said and f"{daily['salt']} (shown beside the seal)" in said
    assert "lobby" not in said and "link" not in said


def test_the_longest_daily_is_within_the_limit_however_it_was_saved():
    throw = {"round": 13, "seat": 999, "why": "turn", "dice": [6], "kept": [6] * 4}
    move = {"after_throw": 39, "seat": 999, "move": "score:three_of_a_kind"}
    run = {"throws": [throw] * 39, "moves": [move] * 13, "finished": True}
    of_one = as_file(daily_record([0]) | {"seats": ["🎲" * 32], "runs": [run]})
    assert 1000 * len(of_one.decode().replace("\n", "\r\n").encode("utf-16")) < MAX_BYTES


def test_the_snippet_for_a_race_accepts_a_sound_record(race, capsys):
    saved(race)
    run_the_snippet_in_the_docs("Check a race or a daily")
    said = capsys.readouterr().out
    assert said == f"{dice_in(race)} dice follow from seal {race['seal']} and salt {race['salt']}\n"


def test_the_snippet_for_a_race_catches_another_secret_and_an_altered_die(race):
    saved(race | {"secret": "00" * 32})
    with pytest.raises(AssertionError, match="does not fit the seal"):
        run_the_snippet_in_the_docs("Check a race or a daily")
    race["runs"][1]["throws"][1]["dice"][0] += 1
    saved(race)
    with pytest.raises(AssertionError, match="die 5 of seat 1 was altered"):
        run_the_snippet_in_the_docs("Check a race or a daily")
