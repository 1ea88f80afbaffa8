"""One draw from several outcomes, the counts of many draws, and softmax."""

import math
from fractions import Fraction
from string import ascii_uppercase
from typing import Annotated

import numpy as np

import probsite as ps
from probsite.maths.discrete import pmf_of_sum
from probsite.maths.extremes import from_log
from probsite.maths.information import log

from .stepwise import Chances, joint_of_two, outcome_by_outcome

MOST_DRAWS = 100  # beyond this the discs of the triangle are too small to see

by_odds = ps.Routes("softmax", "the odds against each outcome")
placed = ps.Routes("closed form", "placing one outcome at a time")
added = ps.Routes("closed form", "adding one draw at a time")


class Params(ps.Parameters):
    p: ps.Distribution = [0.5, 0.3, 0.2]
    """The probability of each outcome at temperature 1."""
    logits: list[Annotated[ps.Number, ps.Field(ge=-100, le=100)]] = []
    """A score for each outcome. If these are given, their softmax takes the place of `p`."""
    temperature: ps.Number = ps.Field(1, ge=0.1, le=10)
    """Divides the logits before the softmax."""
    counts: list[ps.Count] = ps.Field([5, 3, 2], min_length=2, max_length=12)
    """The tally that is asked about. Its sum is the number of draws."""
    outcomes: ps.Labels = []
    """A label for each outcome. They are lettered if this is left out."""

    @ps.rule
    def one_count_an_outcome(self) -> None:
        scores = {"logits": self.logits} if self.logits else {"p": self.p}
        ps.same_length(**scores, counts=self.counts, outcomes=self.outcomes)
        if not 1 <= sum(self.counts) <= MOST_DRAWS:
            raise ps.Refusal(f"the counts must add up to between 1 and {MOST_DRAWS} draws")


def compute(params: Params, rng: ps.Generator) -> ps.Result:
    counts = params.counts
    outcomes = params.outcomes or list(ascii_uppercase[: len(counts)])
    result = ps.Result()
    result.add(outcomes=outcomes, size=len(counts), one_hot=np.eye(len(counts), dtype=int))
    p = softmax(result, params, outcomes)
    one_tally(result, counts, p)
    marginals(result, counts, p, outcomes)
    result.plot("draws", counts=counts, outcomes=outcomes)
    return result


def softmax(result: ps.Result, params: Params, outcomes: list[str]) -> Chances:
    t = params.temperature
    with np.errstate(divide="ignore"):  # an impossible outcome has the logit −∞
        z = np.array(params.logits) if params.logits else np.log(np.array(params.p, dtype=float))
    shifted = z - z.max()
    weights = np.exp(shifted / t)
    total = weights.sum()
    as_typed = t == 1 and not params.logits
    p = [ps.exact(chance) for chance in params.p] if as_typed else (weights / total).tolist()

    # The odds against an outcome need neither a shift nor a common denominator.
    with np.errstate(over="ignore"):
        q = np.array([1 / np.exp((z - own) / t).sum() if own > -np.inf else 0 for own in z])
    result.value("p", by_odds(p, q), what="$p_i$")
    pairwise = ps.Routes("the shift by the largest logit", "adding two terms at a time")
    log_total = pairwise(z.max() / t + math.log(total), np.logaddexp.reduce(z / t))
    result.value("logsumexp", log_total, what=r"$\operatorname{logsumexp}(z/T)$")
    result.add(
        logits=z,
        as_typed=as_typed,
        first_p=by_odds(p[0], q[0]),
        shifted=by_odds(shifted, [min(own - z) if own > -np.inf else own for own in z]),
        weights=by_odds(weights, q / q.max()),
        total_weight=by_odds(total, 1 / q.max()),
    )
    # These are raised to powers, so a reader needs more of their digits to redo the product.
    result.value("factors", by_odds(p, q), style="" if as_typed else "5")
    result.value("others", by_odds(sum(p[1:]), 1 - q[0]), style="" if as_typed else "5")
    result.plot("softmax", logits=z, weights=weights, p=p, outcomes=outcomes)
    result.plot("temperature", logits=z, temperature=t, outcomes=outcomes)
    return p


def one_tally(result: ps.Result, counts: list[int], p: Chances) -> None:
    n = sum(counts)
    ways = math.factorial(n) // math.prod(map(math.factorial, counts))
    # In fractions: a sequence can be too unlikely for a double, where all of them together are not.
    powers = (Fraction(chance) ** k for chance, k in zip(p, counts, strict=True))
    each = math.prod(powers, start=Fraction(1))

    orders, chance = outcome_by_outcome(counts, p)
    tally = placed(rounded(ways * each), chance, relative=1e-9)
    result.value("chance", tally, what="The chance of the tally")
    result.value("ways", placed(ways, orders), what="The number of sequences")
    result.add(
        one_sequence=placed(rounded(each), chance / orders, relative=1e-9),
        tallies=placed(math.comb(n + len(p) - 1, n), pmf_of_sum(np.ones(n + 1), len(p))[n]),
    )


def rounded(chance: Fraction) -> float | Fraction:
    """A double, unless that would turn the chance into 0."""
    return float(chance) if chance > 1e-300 else from_log(log(chance, "nats"))


def marginals(result: ps.Result, counts: list[int], p: Chances, outcomes: list[str]) -> None:
    n = sum(counts)
    # The others are added up, since 1 − p is 0 in doubles when one outcome is nearly certain.
    shares = [Fraction(chance) for chance in p]
    binomials = [
        math.comb(n, k) * share**k * (sum(shares) - share) ** (n - k)
        for share, k in zip(shares, counts, strict=True)
    ]
    alone = [rounded(chance) for chance in binomials]

    steps = np.arange(n + 1)
    joints = [joint_of_two(n, p, i, (i + 1) % len(p)) for i in range(len(p))]
    rows = np.array([joint.sum(axis=1) for joint in joints])
    means, summed = rows @ steps, rows[np.arange(len(p)), counts]
    covariance = added(-n * p[0] * p[1], (steps - means[0]) @ joints[0] @ (steps - means[1]))
    result.value("first_alone", added(alone[0], summed[0]), what="$P(N_1 = k_1)$")
    result.value("covariance", covariance, what=r"$\operatorname{Cov}(N_1, N_2)$")
    result.add(
        n=added(n, means.sum()),
        rest=added(n - counts[0], sum(counts[1:])),
        means=added([n * chance for chance in p], means),
        alone=added(alone, summed),
        as_if_independent=added(rounded(math.prod(binomials, start=Fraction(1))), summed.prod()),
    )
    corners = outcomes if len(p) <= 3 else [*outcomes[:2], ps.words("the rest")]
    result.plot("triangle", joint=joints[0], asked=counts[:2], corners=corners)
