"""Each function, class and method that a release offered is at its old path, and takes its old arguments."""

import re
from functools import reduce
from importlib import import_module
from inspect import isclass, signature
from pathlib import Path

import pytest

from bot.old_paths import formerly


def trouble_with(line):
    module, name, parameters = re.fullmatch(r"(.+):([\w.]+)(?:\((.*)\))?", line).groups()
    try:
        offered = reduce(getattr, name.split("."), import_module(module))
    except (ImportError, AttributeError) as error:
        return str(error)
    if parameters is None or "*" in parameters:
        return None
    today = signature(offered)
    old_names = getattr(offered.__init__ if isclass(offered) else offered, "old_names", {})
    named = re.findall(r"(\w+)(=?)", parameters)
    for given in (named, [each for each in named if not each[1]]):
        names = [old_names.get(name, name) for name, _ in given]
        by_keyword = {name for name, each in today.parameters.items() if each.kind is each.KEYWORD_ONLY}
        try:
            bound = today.bind(
                *(name for name in names if name not in by_keyword),
                **{name: name for name in names if name in by_keyword},
            )
        except TypeError as error:
            return str(error)
        if strays := {name: taken_as for taken_as, name in bound.arguments.items() if name != taken_as}:
            return f"arguments have moved or been renamed: {strays}"
    return None


@pytest.mark.parametrize(("release", "at_least"), [(1, 500), (2, 300)])
def test_the_names_of_a_release_still_work(release, at_least):
    offered = Path(__file__).with_name(f"release-{release}-names.txt").read_text().splitlines()

    assert len(offered) > at_least
    assert {line: trouble for line in offered if (trouble := trouble_with(line))} == {}


def test_a_renamed_argument_is_taken_under_either_name():
    @formerly(venue="resources")
    def recap(table, resources):
        return table, resources

    assert recap(1, venue=2) == recap(1, resources=2) == recap(1, 2) == (1, 2)
