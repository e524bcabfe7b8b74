"""A game's options in every combination, with numbers at their limits."""

from contextlib import suppress
from itertools import product

from bot.errors import Refusal
from bot.games.options import options_of, read_options

LONGEST_TEXT = {"points": "1000 " * 8}


def values_of(option):
    if option.kind is bool:
        return (False,)
    return option.choices[1:] or option.limits or (LONGEST_TEXT[option.name],)


def every_option(game):
    declared, found = options_of(game.options_type), {}
    for values in product(*((None, *values_of(each)) for each in declared.values())):
        given = {name: value for name, value in zip(declared, values, strict=True) if value is not None}
        with suppress(Refusal):
            found[read_options(game, given)] = None
    return list(found)
