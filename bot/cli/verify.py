"""`dicenight verify`: check a record's seal and every die, and replay it by the rules."""

import os
from collections import Counter
from itertools import count
from pathlib import Path
from typing import Annotated, BinaryIO

import msgspec
from msgspec import Meta, Raw, Struct

from bot.decoding import UNREADABLE, text_of
from bot.errors import SetupError
from bot.games.dice import seal_of, sealed_face
from bot.history import run_records
from bot.tables.replay.all_runs import replay_runs
from bot.tables.replay.claims import Claims, Fault, Record
from bot.tables.replay.comparing import name_throw, wrong_die
from bot.tables.replay.run_claims import DailyClaims, RaceClaims, RunClaims
from bot.tables.replay.search import replay

MAX_BYTES = 16 * 1024 * 1024  # A full daily, saved as UTF-16, takes about 9 MiB.
MAX_TABLE_CHARACTERS = 4 * 1024 * 1024  # No count of seats or rounds bounds the work for format 1.
MAX_QUOTED = 200
ADVICE = "Use the file that the Record button or /table record gives."


class Header(Struct):
    """What a record of any format starts with."""

    format: Annotated[int, Meta(ge=1, le=1_000_000)]


class _Results(Struct):
    """The keys that say how a match went. A file with none of them has only its dice to check."""

    rounds: Raw = Raw()
    ended: Raw = Raw()
    winners: Raw = Raw()
    scores: Raw = Raw()
    moves: Raw = Raw()
    runs: Raw = Raw()


def verify(path: Path) -> None:
    """Confirm that the record is sound, or refuse with the first thing wrong."""
    try:
        record = _parse(_read(path))
        _check(record)
    except (SetupError, Fault) as fault:
        raise SetupError(_printable(f"{path}: {fault}")) from None
    print(_of_dice(record), _of_rules(record), _what_to_compare(record), sep="\n")


def _of_dice(record: Record | RunClaims) -> str:
    parts = record.runs if isinstance(record, RunClaims) else [record]
    sizes = [len(throw.dice) for part in parts for throw in part.throws]
    return (
        "Sound: the secret fits the seal, and every die follows from it "
        f"(dice: {sum(sizes):,}, throws: {len(sizes):,})."
    )


def _of_rules(record: Record | RunClaims) -> str:
    if isinstance(record, RunClaims):
        return "Played again by the rules, the runs give the scores and the result that are recorded."
    if isinstance(record, Claims):
        return "Played again by the rules, the match gives the rounds and the result that are recorded."
    return f"The rules were NOT checked: this file has no rounds or result. {ADVICE}"


def _what_to_compare(record: Record | RunClaims) -> str:
    if isinstance(record, DailyClaims):
        message, salt = f"the daily's scoreboard for {record.date}", "shown beside the seal"
    else:
        message, salt = "the match's lobby message", "the last number in the message's link"
    return f"Now compare these with {message}:\n  seal  {record.seal.lower()}\n  salt  {record.salt} ({salt})"


def _check(record: Record | RunClaims) -> None:
    if seal_of(bytes.fromhex(record.secret)) != record.seal.lower():
        raise SetupError("the secret does not fit the seal.")
    if isinstance(record, RunClaims):
        replay_runs(record)
    elif isinstance(record, Claims):
        replay(record)
    else:
        _check_dice(record)


def _check_dice(record: Record) -> None:
    secret, numbers = bytes.fromhex(record.secret), count()
    hands: dict[int, tuple[int, ...]] = {}
    for index, throw in enumerate(record.throws):
        where = name_throw(index, throw)
        if throw.seat >= len(record.seats):
            raise SetupError(f"{where} is by a seat that the record does not list.")
        if throw.kept and not Counter(throw.kept) <= Counter(hands.get(throw.seat, ())):
            raise SetupError(f"{where} keeps dice that the seat did not have after its previous throw.")
        for face, number in zip(throw.dice, numbers, strict=False):
            if face != (sealed := sealed_face(secret, record.salt, number)):
                raise SetupError(wrong_die(number, where, face, sealed))
        hands[throw.seat] = throw.kept + throw.dice


def _parse(text: str) -> Record | RunClaims:
    if not text:
        raise SetupError(f"the file is empty. {ADVICE}")
    try:
        version = msgspec.json.decode(text, type=Header).format
        if version > run_records.FORMAT:
            raise SetupError(
                f"the record has format {version}, newer than this release reads. Upgrade Dice Night."
            )
        if version == run_records.FORMAT:
            claims: RunClaims = msgspec.json.decode(text, type=RaceClaims | DailyClaims)
            return claims
        if len(text) > MAX_TABLE_CHARACTERS:
            raise SetupError(f"over the limit of {MAX_TABLE_CHARACTERS >> 20} MiB for format 1. {ADVICE}")
        has_results = msgspec.json.decode(text, type=_Results) != _Results()
        return msgspec.json.decode(text, type=Claims if has_results else Record)
    except msgspec.ValidationError as error:
        raise SetupError(f"not a match record: {_brief(str(error))}. {ADVICE}") from None
    except msgspec.DecodeError as error:
        raise SetupError(f"not valid JSON: {error}. {ADVICE}") from None
    except RecursionError:
        raise SetupError(f"nested too deeply to be a match record. {ADVICE}") from None


def _brief(text: str) -> str:
    """The decoder quotes a wrong value whole, and then says where it is."""
    return text if len(text) <= MAX_QUOTED else f"{text[: MAX_QUOTED // 2]}...{text[-MAX_QUOTED // 2 :]}"


def _read(path: Path) -> str:
    try:
        if path.is_dir():
            raise SetupError(f"this is a directory. {ADVICE}")
        with _open(path) as file:
            data = file.read(MAX_BYTES + 1)  # A pipe or a device has no size to ask for.
    except OSError as error:
        raise SetupError(f"cannot be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise SetupError(f"over the limit of {MAX_BYTES >> 20} MiB for a match record. {ADVICE}")
    if (text := text_of(data)) is None:
        raise SetupError(f"cannot be read: {UNREADABLE}")
    return text.strip().strip("\x1a")


def _open(path: Path) -> BinaryIO:
    if not path.is_fifo():
        return path.open("rb")
    # Opened in the usual way, a pipe that nobody writes to would wait for ever.
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return os.fdopen(descriptor, "rb")


def _printable(text: str) -> str:
    """The text without anything that a terminal would obey."""
    return "".join(character if character.isprintable() else "?" for character in text)
