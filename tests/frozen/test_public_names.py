"""Each function, class and method that a release offered is at its old path, and takes its old arguments."""

import re
from functools import reduce
from importlib import import_module
from inspect import signature
from pathlib import Path

import pytest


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


@pytest.mark.parametrize(("release", "at_least"), [(1, 500), (2, 300)])
def test_the_names_of_a_release_still_work(release, at_least):
    offered = Path(__file__).with_name(f"release-{release}-names.txt").read_text().splitlines()

    assert len(offered) > at_least
    assert {line: trouble for line in offered if (trouble := trouble_with(line))} == {}
