"""Distributions on 0, 1, 2, …, as arrays of probabilities."""

import math

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln, xlog1py, xlogy

from probsite.contract.estimates import Array


def binomial_pmf(n: int, p: float) -> Array:
    """C(n, k) pᵏ (1 − p)ⁿ⁻ᵏ for k = 0 … n, through logarithms so that nothing overflows."""
    return np.asarray(np.exp(binomial_log_pmf(n, p)))


def binomial_log_pmf(n: int, p: float) -> Array:
    k = np.arange(n + 1.0)
    ways = gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1)
    return np.asarray(ways + xlogy(k, p) + xlog1py(n - k, -p))


def poisson_pmf(counts: ArrayLike, mean: float) -> Array:
    """λᵏ exp(−λ) / k!."""
    k = np.asarray(counts, dtype=float)
    return np.asarray(np.exp(xlogy(k, mean) - mean - gammaln(k + 1)))


def pmf_of_sum(pmf: ArrayLike, n: int) -> Array:
    """The law of the sum of n independent copies, by convolution and repeated squaring."""
    total, power = np.ones(1), np.asarray(pmf, dtype=float)
    while n:
        if n % 2:
            total = np.convolve(total, power)
        n //= 2
        if n:
            power = np.convolve(power, power)
    return total


def moments(pmf: Array) -> tuple[float, float, float]:
    """The mean, the variance and the third absolute moment about the mean."""
    pmf = pmf / math.fsum(pmf)  # a large mean would magnify the rounding of the total
    mean = math.fsum(pmf * np.arange(len(pmf)))
    distance = np.abs(np.arange(len(pmf)) - mean)
    return mean, math.fsum(pmf * distance**2), math.fsum(pmf * distance**3)
