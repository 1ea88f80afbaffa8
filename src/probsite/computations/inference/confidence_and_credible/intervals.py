"""Intervals for one rate, and their coverage."""

import numpy as np

from probsite.contract.estimates import Array
from probsite.maths.discrete import binomial_pmf

TIE = 1e-12  # an end that equals θ on paper holds it, whichever way the last bit falls


def wald(rate: Array, n: int, z: float) -> Array:
    """A row of lower ends and a row of upper ends, with a column for each observed rate."""
    margin = z * np.sqrt(rate * (1 - rate) / n)
    return np.array([rate - margin, rate + margin])


def wilson(rate: Array, n: int, z: float) -> Array:
    """The roots of (rate − θ)² = z² θ(1 − θ)/n, laid out as `wald` does."""
    margin = z * np.sqrt(rate * (1 - rate) / n + z**2 / (4 * n**2))
    low, high = (rate + z**2 / (2 * n) + np.array([-margin, margin])) / (1 + z**2 / n)
    return np.array([np.where(rate == 0, 0, low), np.where(rate == 1, 1, high)])


def covers(ends: Array, theta: float) -> Array:
    return np.asarray((ends[0] * (1 - TIE) <= theta) & (theta <= ends[1] * (1 + TIE)))


def coverage(ends: Array, theta: float) -> float:
    """P(the interval holds θ), with the probability taken over the count."""
    pmf = binomial_pmf(ends.shape[1] - 1, theta)
    return float(pmf[covers(ends, theta)].sum() / pmf.sum())
