"""Second routes: from a mark for each answer, by tests and areas, with no formula for an end."""

import math

import numpy as np
from scipy.optimize import brentq
from scipy.special import chdtri, expit, log_expit, logit

import probsite as ps
from probsite.maths import beta, neyman
from probsite.maths.quadrature import nodes

from .intervals import TIE

Shape = tuple[float, float]


class Marks:
    """A sample of n answers, of which k are wrong."""

    def __init__(self, n: int, k: int, level: float) -> None:
        self.wrong, self.level = np.arange(n) < k, level
        self.counts = int(self.wrong.sum()), int(np.sum(~self.wrong))
        self.stderr = self.wrong.std() / math.sqrt(n)
        self.limit = float(chdtri(1, 1 - level))  # of a chi-squared statistic

    def wald(self) -> ps.Array:
        return neyman.accepted(*self.counts, self.limit)

    def excess(self, theta: float) -> float:
        """By how much Pearson's Σ (seen − expected)²/expected passes its limit, at this rate."""
        expected = len(self.wrong) * theta, len(self.wrong) * (1 - theta)
        cells = zip(self.counts, expected, strict=True)
        return sum((seen - e) ** 2 / max(e, 1e-100) for seen, e in cells) - self.limit

    def wilson(self) -> ps.Array:
        """The rates at which Pearson's test is just about to reject the sample."""
        rate = self.wrong.mean()
        return np.array(
            [end if rate == end else brentq(self.excess, end, rate, xtol=1e-14) for end in (0, 1)]
        )

    def update(self, prior: Shape) -> Shape:
        return prior[0] + self.counts[0], prior[1] + self.counts[1]

    def accept(self, theta: float, prior: Shape) -> tuple[bool, bool, bool]:
        """Whether Neyman's test, Pearson's test and the posterior's tails let this rate pass."""
        below = float(beta.cdf(theta, *self.update(prior)))
        return (
            neyman.statistic(*self.counts, theta) <= self.limit,
            self.excess(theta) <= 0,
            abs(below - 0.5) <= self.level / 2 + TIE,
        )


def area(low: float, high: float, shape: Shape) -> float:
    """The share of prior × likelihood between two rates, over log-odds, where it has no spikes."""
    a, b = shape
    edges = math.log(a / b) + math.sqrt(1 / a + 1 / b) * np.linspace(-40, 40, 41)
    start, end = np.clip(logit([low, high]), edges[0], edges[-1])
    u, weights = nodes(np.sort(np.r_[edges, start, end]))
    heights = a * log_expit(u) + b * log_expit(-u)
    masses = weights * np.exp(heights - heights.max())
    return float(masses[(start < u) & (u < end)].sum() / masses.sum())


def cut(share: float, shape: Shape) -> float:
    return float(expit(brentq(lambda u: area(0, expit(u), shape) - share, -40, 40)))
