"""The plug-in estimate of mutual information, averaged over all samples of n independent pairs."""

import math
from fractions import Fraction

import numpy as np
from scipy.special import entr, rel_entr

import probsite as ps
from probsite.maths.discrete import binomial_pmf
from probsite.maths.information import BASE
from probsite.maths.joint import (
    Joint,
    cells,
    from_counts,
    marginals,
    mutual_information,
    product_of_marginals,
)

SAMPLES = 8_000
LONG = 5_000  # days in a logbook long enough to check the rule for the bias
LENGTHS = [5, 7, 10, 14, 20, 30, 50, 70, 100, 200, 500]

by_one_day = ps.Routes("binomial sums", "the mean error in one day's term")
simulated = ps.Routes("binomial sums", "simulation")
scaled = ps.Routes("closed form", "the exact bias of a long logbook, scaled")


def add_bias(result: ps.Result, joint: Joint, n: int, unit: ps.Unit, rng: ps.Generator) -> None:
    useless, truth = product_of_marginals(joint), mutual_information(joint, unit)
    lengths = sorted({*LENGTHS, n})
    marked = lengths.index(n)
    curves = [[expected_estimate(t, k, unit) for k in lengths] for t in (joint, useless)]
    error, useless_error = (bias_of_one_pair(t, n, unit) for t in (joint, useless))
    for name, table, curve, second, what in (
        ("estimate", joint, curves[0], truth + error, "the mean estimate"),
        (
            "useless_estimate",
            useless,
            curves[1],
            useless_error,
            "the mean estimate under independence",
        ),
    ):
        mean = by_one_day(curve[marked], second, tolerance=1e-9)
        drawn = simulated_estimate(table, n, unit, rng)
        result.value(name, simulated(mean, drawn), unit=unit, what=what)
    checked = by_one_day(curves[0][marked] - truth, error, tolerance=1e-9)
    result.value("bias", checked, unit=unit, what="the bias")

    # For large n the bias is the same for every table of r × c cells that can all occur.
    r, c = len(joint), sum(map(bool, marginals(joint)[1]))
    rule = (r - 1) * (c - 1) / (2 * n * math.log(BASE[unit]))
    long = expected_estimate(from_counts([[1] * c] * r), LONG, unit) * LONG / n
    next_term = rule * (r + 1) * (c + 1) / (5 * LONG)  # just above that of the series
    checked = scaled(rule, long, tolerance=next_term)
    result.value("rule", checked, unit=unit, what="the rule for the bias")
    result.add(height=r, width=c)

    result.plot("bias", lengths=lengths, estimates=curves, truth=truth, marked=marked, unit=unit)


def expected_estimate(joint: Joint, n: int, unit: ps.Unit) -> float:
    """The mean of Ĥ(X) + Ĥ(Y) − Ĥ(X, Y): each count is binomial."""
    p_x, p_y = marginals(joint)
    term = entr(np.arange(n + 1) / n)
    mean = {p: float(np.sum(binomial_pmf(n, float(p)) * term)) for p in {*p_x, *p_y, *cells(joint)}}
    nats = math.fsum([mean[p] for p in p_x + p_y] + [-mean[p] for p in cells(joint)])
    return max(0.0, nats) / math.log(BASE[unit])


def simulated_estimate(joint: Joint, n: int, unit: ps.Unit, rng: ps.Generator) -> ps.Estimate:
    """Draw samples of n, and average the divergence of each table from its own marginals."""
    p = np.array(joint, dtype=float)
    tables = rng.multinomial(n, p.ravel(), size=SAMPLES).T.reshape(*p.shape, SAMPLES) / n
    by_chance = tables.sum(axis=1, keepdims=True) * tables.sum(axis=0, keepdims=True)
    estimates = rel_entr(tables, by_chance).sum(axis=(0, 1)) / math.log(BASE[unit])
    return ps.average(estimates, span=math.log(min(p.shape), BASE[unit]))


def bias_of_one_pair(joint: Joint, n: int, unit: ps.Unit) -> float:
    """The mean error in the PMI of the first pair, whose every count is 1 + Binomial(n − 1, p)."""

    def overrated(p: Fraction) -> float:
        errors = np.log(np.arange(1, n + 1) / float(n * p))
        return float(p) * float(np.sum(binomial_pmf(n - 1, float(p)) * errors))

    p_x, p_y = marginals(joint)
    terms = [overrated(p) for p in cells(joint) if p] + [-overrated(p) for p in p_x + p_y if p]
    return math.fsum(terms) / math.log(BASE[unit])
