"""Each function, class and method that release 1 offered is at its old path, and takes its old arguments."""

import re
from functools import reduce
from importlib import import_module
from inspect import signature
from pathlib import Path

OFFERED = Path(__file__).with_name("release-1-names.txt").read_text().splitlines()


def trouble_with(line):
    module, name, parameters = re.fullmatch(r"(.+):([\w.]+)(?:\((.*)\))?", line).groups()
    try:
        offered = reduce(getattr, name.split("."), import_module(module))
    except (ImportError, AttributeError) as error:
        return str(error)
    if parameters is None or "*" in parameters:
        return None
    today, named = signature(offered), re.findall(r"\w+=?", parameters)
    by_keyword = {name for name, each in today.parameters.items() if each.kind is each.KEYWORD_ONLY}
    for given in (named, [name for name in named if not name.endswith("=")]):
        names = [name.rstrip("=") for name in given]
        try:
            today.bind(
                *(name for name in names if name not in by_keyword), **dict.fromkeys(by_keyword & {*names})
            )
        except TypeError as error:
            return str(error)
    return None


def test_release_1_names_still_work():
    assert len(OFFERED) > 500
    assert {line: trouble for line in OFFERED if (trouble := trouble_with(line))} == {}
