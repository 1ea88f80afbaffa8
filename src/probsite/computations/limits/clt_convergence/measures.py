"""How far the law at one size is from the normal: by two exact routes, and by sampling."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

import numpy as np

import probsite as ps
from probsite.maths import normal

from .finite_sums import Finite
from .sources import Summand
from .standardised import Atoms, Gap, Law, dkw_band, empirical

ROUNDING = 1e-10  # how far two exact routes to a probability may differ
RISK = 1e-7  # the chance that an honest simulation leaves the DKW band

simulated = ps.Routes("the exact law", "simulation")


class Measures(NamedTuple):
    """The distance from the normal, and the chances of a low and of a high alarm."""

    distance: float
    low: float
    high: float


class Row(NamedTuple):
    n: int
    z_alarm: float
    law: Law
    second: Law | None
    """A second exact law, if any can hold this size."""
    gap: Gap
    is_rounded: bool
    found: Measures
    again: Measures | None
    """By the second law."""
    sampled: Measures
    draws: int

    @property
    def method(self) -> Literal["exact", "numeric"]:
        return "numeric" if self.is_rounded else "exact"


def law_of(x: Summand, n: int) -> Law:
    if isinstance(x, Finite):
        return next(x.laws(n), None) or x.rounded_law(n)
    return next(x.laws(n))


def second_law(x: Summand, n: int) -> Law | None:
    laws: Iterator[Law] = x.laws(n)
    return next(islice(laws, 1, None), None)


def row_of(x: Summand, n: int, z: float, sample: ps.Array) -> Row:
    laws = x.laws(n)
    first, second = next(laws, None), next(laws, None)
    law, seen = first or law_of(x, n), empirical(sample)
    gap = law.widest_gap()
    again = measure_again(second, gap, z) if second else None
    found, sampled = measure(law, gap, z), measure(seen, seen.widest_gap(), z)
    return Row(n, z, law, second, gap, first is None, found, again, sampled, len(sample))


def measure(law: Law, gap: Gap, z: float) -> Measures:
    low, high = law.tails(z)
    return Measures(gap.distance, max(0.0, low), max(0.0, high))


def measure_again(law: Law, gap: Gap, z: float) -> Measures:
    """From the CDF alone. A smooth one is too slow to search with, so it is asked about the gap."""
    low, high = law.cdf(np.array([-z, z]))
    at = np.r_[law.z - 1e-12, law.z + 1e-12] if isinstance(law, Atoms) else np.array([gap.z])
    return Measures(float(np.abs(law.cdf(at) - normal.cdf(at)).max()), low, 1 - high)


def paired(x: Summand, rows: Row | list[Row], field: str, unit: float = 1) -> object:
    """A measure, at one size or several, with the checks that are to be had."""
    listed = rows if isinstance(rows, list) else [rows]

    def column(kind: str) -> ps.Array:
        cells = np.array([getattr(getattr(row, kind), field) for row in listed])
        return cells if isinstance(rows, list) else cells[0]

    value: object = column("found") / unit
    if all(row.again for row in listed):
        # A smooth lower tail can be tiny, and both routes keep its digits.
        slack = 0 if field == "low" and not x.step else ROUNDING / unit
        exact = ps.Routes(*x.routes)
        value = exact(value, column("again") / unit, tolerance=slack, relative=1e-7)
    draws = listed[0].draws
    if field == "distance":
        return simulated(value, column("sampled"), tolerance=dkw_band(draws, RISK))
    hits = column("sampled") * draws
    return simulated(value, ps.frequency(hits, draws).scaled(1 / unit))
