"""The z-test, and what it does over all shuffles, all pairs of counts and all looks."""

import math
from fractions import Fraction

import numpy as np
from scipy.special import bdtr, bdtrc, gammaln, logsumexp

from probsite import Array
from probsite.maths import beta, normal
from probsite.maths.discrete import binomial_log_pmf, binomial_pmf
from probsite.maths.extremes import NEARLY_CERTAIN, all_but, from_log_odds
from probsite.maths.quadrature import nodes

MOST_COUNTS = 1000


def z_score(n: int, a: int | Array, b: int | Array) -> Array:
    """The difference of the rates over its pooled standard error, or 0 if nothing varies."""
    pooled = (a + b) / (2 * n)
    return np.asarray((b - a) / n / np.sqrt(np.maximum(2 * pooled * (1 - pooled) / n, 1e-300)))


def shuffled(n: int, marked: int) -> tuple[Array, Array]:
    """How many of the marked fall in one of two random groups of n, and ln of the chance of each."""
    k = np.arange(max(0, marked - n), min(n, marked) + 1)
    log_ways = -sum(gammaln(x + 1) + gammaln(n - x + 1) for x in (k, marked - k))
    return k, np.asarray(log_ways - logsumexp(log_ways))


def share(log_pmf: Array, event: Array) -> float | Fraction:
    """The event's probability, which is 1 only when nothing lies outside it."""
    if event.all():
        return 1.0
    return from_log_odds(logsumexp(log_pmf[event]) - logsumexp(log_pmf[~event]))


def chance_b_wins(n: int, rate_a: float, rate_b: float, critical: float) -> float:
    """The exact power in B's favour. Where A's likely counts are too many, evenly spaced ones."""
    mean, reach = n * rate_a, 8 * math.sqrt(n * rate_a * (1 - rate_a)) + 8
    step = math.ceil(2 * reach / MOST_COUNTS)
    a = np.arange(max(0, int(mean - reach)), min(n, int(mean + reach)) + 1.0, step)
    _, last = _not_rejected(n, a, critical)
    above = np.where(last < n, beta.cdf(rate_b, last + 1, np.maximum(n - last, 1)), 0)
    return float(np.average(above, weights=beta.pdf(rate_a, a + 1, n - a + 1)))  # ∝ P(a)


def exact_power(n: int, rate_a: float, rate_b: float, critical: float) -> float | Fraction:
    pmf = binomial_pmf(n, rate_a)
    a = np.flatnonzero(pmf > 1e-18)
    first, last = _not_rejected(n, a, critical)
    below = np.where(first > 0, bdtr(np.maximum(first - 1, 0), n, rate_b), 0)
    power = round(float(np.average(below + bdtrc(last, n, rate_b), weights=pmf[a])), 12)
    return power if 1 - power > NEARLY_CERTAIN else all_but(_log_miss(n, rate_a, rate_b, critical))


def _not_rejected(n: int, a: Array, critical: float) -> tuple[Array, Array]:
    """The least and greatest b for each a: z² ≤ c² is a quadratic in a + b, true between its roots."""
    c2 = critical**2
    reach = critical * np.sqrt(c2 + 8 * a * (n - a) / n)
    low, high = n * (4 * a + c2 + np.array([-reach, reach])) / (2 * n + c2) - a
    first, last = np.clip([np.ceil(low - 1e-9), np.floor(high + 1e-9)], 0, n).astype(int)
    return first, last


def _log_miss(n: int, rate_a: float, rate_b: float, critical: float) -> float:
    """ln(1 − power). A miss needs a low count of B, so its lower tail keeps the digits."""
    log_a, log_b = binomial_log_pmf(n, rate_a), binomial_log_pmf(n, rate_b)
    below = np.concatenate([[-np.inf], np.logaddexp.accumulate(log_b)])  # ln P(b < index)
    first, last = _not_rejected(n, np.arange(n + 1), critical)
    inside = -np.expm1(below[first] - below[last + 1])
    return float(logsumexp(log_a + below[last + 1], b=inside))


def ever_crossed(looks: int, critical: float) -> Array:
    """Carry the law of the running sum from look to look, dropping what has crossed the line."""
    x, mass, crossed = np.zeros(1), np.ones(1), []
    for look in range(1, looks + 1):
        bound = critical * math.sqrt(look)
        y, weights = nodes(np.linspace(-bound, bound, math.ceil(bound / 2) + 1))
        x, mass = y, weights * np.sum(normal.pdf(y[:, None] - x) * mass, axis=1)
        crossed.append(1 - mass.sum())
    return np.array(crossed)
