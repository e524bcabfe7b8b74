"""The registry of measures, and the figures that they report.

A measure is a function under `@measure` in any module of this package, plain or async. It takes the
`--database` URL (None for SQLite) and returns or yields figures. Its docstring is its heading.
"""

from dataclasses import dataclass

MEASURES = {}


def measure(function):
    MEASURES[function.__name__] = function
    return function


@dataclass(frozen=True)
class Figure:
    label: str
    value: float
    unit: str = ""
    under: float | None = None
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self):
        return (
            (self.under is None or self.value < self.under)
            and (self.at_most is None or self.value <= self.at_most)
            and (self.at_least is None or self.value >= self.at_least)
        )

    def __str__(self):
        bounds = {"under": self.under, "at most": self.at_most, "at least": self.at_least}
        target = ", ".join(f"{words} {bound:g}" for words, bound in bounds.items() if bound is not None)
        verdict = f"{'ok' if self.met else 'MISSED':<7}{target}" if target else ""
        number = f"{self.value:,}" if isinstance(self.value, int) else f"{self.value:,.2f}"
        return f"  {self.label:<52}{number:>10} {self.unit:<6}{verdict}".rstrip()


def percentile(values, percent):
    ordered = sorted(values)
    return ordered[min(len(ordered) * percent // 100, len(ordered) - 1)]
