"""The second routes: a game of guessing the source, and a search through all plans."""

from bisect import bisect_left
from itertools import accumulate

import numpy as np
from scipy.optimize import linprog

from probsite.contract.estimates import Array
from probsite.contract.parameters import Unit
from probsite.maths.information import Pmf
from probsite.maths.long_runs import cost


def told_by_reading(heads: Pmf, tails: Pmf, unit: Unit) -> float:
    """A fair coin chooses the source. What does it save, when the coin is heads, to see the reading?

    This is D(heads‖m) with no mixture and no logarithm in it.
    """
    posterior = [a / (a + b) if a else 0 for a, b in zip(heads, tails, strict=True)]
    return cost([1], [0.5], unit) - cost(heads, posterior, unit)


def matched_quantiles(truth: Pmf, forecast: Pmf) -> list[tuple[int, int]]:
    """Each quantile of the forecast, with the same quantile of the truth."""
    f_p, f_q = list(accumulate(truth)), list(accumulate(forecast))
    levels = sorted(x for x in {*f_p, *f_q} if 0 < x <= min(f_p[-1], f_q[-1]))
    return [(bisect_left(f_q, level), bisect_left(f_p, level)) for level in levels]


def cheapest_crossings(truth: Pmf, forecast: Pmf) -> Array:
    """What the cheapest plan carries over each fence, by a linear program that knows no CDFs."""
    p, q = np.array([truth, forecast], dtype=float)
    sources, targets = np.flatnonzero(q), np.flatnonzero(p)
    sent = np.kron(np.eye(len(sources)), np.ones(len(targets)))
    received = np.kron(np.ones(len(sources)), np.eye(len(targets)))
    best = linprog(
        np.abs(sources[:, None] - targets).ravel(),
        # The last constraint follows from the others, and rounding could make it contradict them.
        A_eq=np.vstack([sent, received[:-1]]),
        b_eq=np.r_[q[sources], p[targets][:-1]],
        options={"primal_feasibility_tolerance": 1e-10, "presolve": False},
    )
    start, end = sources[:, None], targets
    fences = np.arange(max(len(p) - 1, 1))[:, None, None] + 0.5
    crosses = (start < fences) != (end < fences)
    # If the solver finds no plan, an impossible one makes the check fail.
    plan = np.full(crosses[0].size, -1.0) if best.x is None else best.x
    return np.asarray(crosses.reshape(len(fences), -1) @ plan)
