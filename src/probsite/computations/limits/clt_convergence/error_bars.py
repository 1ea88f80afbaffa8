"""How often mean ± 1.96 standard errors holds μ, with the source's σ and with the sample's s."""

import math

import numpy as np
from scipy.special import stdtr, stdtrit

import probsite as ps

from .measures import ROUNDING, Row, simulated
from .sources import Summand

REACH = 1.96
READINGS = 600_000  # the most that are drawn
FRESH = 4000  # the most batches that are drawn again, as a check
SHOWN = 350

recounted = ps.Routes("the ends of each error bar", "the same batches' t statistics")
scaled = ps.Routes("each batch's average", "its total")
repeated = ps.Routes("the ends of each error bar", "t-tests of fresh batches")


def try_error_bars(result: ps.Result, x: Summand, row: Row, rng: ps.Generator) -> None:
    """Each outcome is a list of three chances: too low, holds μ, too high. Here μ = 0 and σ = 1."""
    n = row.n
    batches = x.readings((min(row.draws, READINGS // n), n), rng)
    means, trials = batches.mean(axis=1), len(batches)

    low, high = np.maximum(row.law.tails(REACH), 0)
    known = simulated(
        [low, 1 - low - high, high], ps.frequency(outcomes(means, REACH / math.sqrt(n)), trials)
    )
    if row.second:
        again = np.diff(row.second.cdf(np.array([-REACH, REACH])), prepend=0, append=1)
        known = ps.Routes(*x.routes)(known, again, tolerance=ROUNDING)
    result.value("with_sigma", known, what=r"Error bars with $\sigma$", style="1%")
    if n == 1:  # one reading has no s
        result.add(with_s=None, with_t=None, coverage_with_s=None, coverage_with_t=None)
        return

    s = batches.std(axis=1, ddof=1)
    # The law of the t statistic has no closed form for these sources, so the second route is a
    # second simulation. It can confirm the coverage; the rare misses it can only be consistent with.
    fresh = x.readings((min(trials, FRESH), n), rng)
    for name, reach, same, others in zip(
        "st", (REACH, stdtrit(n - 1, 0.975)), t_tests(batches), t_tests(fresh), strict=True
    ):
        counts, symbol = outcomes(means, reach * s / math.sqrt(n)), ps.literal(name)
        shares = repeated(ps.frequency(counts, trials), ps.frequency(others, len(fresh)))
        result.value(f"with_{name}", shares, style="1%")
        held = repeated(ps.frequency(counts[1], trials), ps.frequency(others[1], len(fresh)))
        what = ps.words("Coverage with ${name}$", name=symbol)
        result.value(f"coverage_with_{name}", held, what=what, style="1%")
        what = ps.words("Error bars with ${name}$, counted", name=symbol)
        result.value(f"counts_with_{name}", recounted(counts, same), what=what, method="numeric")
    z = scaled(
        means[:SHOWN] * math.sqrt(n), batches[:SHOWN].sum(axis=1) / math.sqrt(n), tolerance=1e-6
    )
    result.plot("error_bars", z=z, s=s[:SHOWN])


def t_tests(batches: ps.Array) -> list[ps.Array]:
    """The three counts with no error bar: t against 1.96, and then against Student's law."""
    n = batches.shape[1]
    total, squares = batches.sum(axis=1), np.einsum("ij,ij->i", batches, batches)
    t = total / np.sqrt(np.maximum(n * squares - total**2, 1e-12) / (n - 1))
    sides = np.digitize(t, [-REACH, REACH]), np.digitize(stdtr(n - 1, t), [0.025, 0.975])
    return [np.bincount(side, minlength=3) for side in sides]


def outcomes(means: ps.Array, reach: ps.Array | float) -> ps.Array:
    low, high = means - reach, means + reach
    return np.asarray(np.sum([high < 0, (low <= 0) & (high >= 0), low > 0], axis=1))
