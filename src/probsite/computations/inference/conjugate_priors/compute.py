"""Priors whose update is an addition: beta, gamma and Dirichlet, with their predictions."""

import math
from fractions import Fraction
from functools import partial
from typing import Annotated

import numpy as np

import probsite as ps
from probsite.maths.printing import numbered

from .integrals import Rate, Share, share_of_ones

Tally = Annotated[ps.Count, ps.Field(le=100_000)]
Pair = Annotated[list[Tally], ps.Field(min_length=2, max_length=2)]
Pseudo = Annotated[ps.Number, ps.Field(ge=0.1, le=1000)]

integrated = partial(
    ps.Routes("adding counts", "prior × likelihood, integrated").__call__, relative=1e-7
)
listed = ps.Routes("dividing counts", "the mean of a list of 0s and 1s")


class Params(ps.Parameters):
    likes: Pair = [4, 45]
    """The likes of the new plugin and of the old one."""
    votes: Pair = [4, 50]
    """All the votes on each of them."""
    prior_mean: ps.Number = ps.Field(0.7, ge=0.01, le=0.99)
    """The share of likes that a typical plugin gets."""
    strength: Pseudo = 10
    """How many votes the prior is worth."""
    streak: ps.Count = ps.Field(5, ge=2, le=8)
    """The length of the run of likes that is predicted for the new plugin."""
    crashes: list[Tally] = ps.Field([3, 5, 4], min_length=1, max_length=30)
    """The number of crashes on each day."""
    prior_crashes: Pseudo = 2
    """The shape of the gamma prior."""
    prior_days: Pseudo = 1
    """The rate of the gamma prior."""
    reports: list[Tally] = ps.Field([6, 3, 1, 0], min_length=2, max_length=20)
    """The number of bug reports of each kind."""
    kinds: ps.Labels = []
    """A label for each kind. They are numbered if this is left out."""
    alpha: ps.Number = ps.Field(1, ge=0.001, le=1000)
    """The pseudo-count of each kind in the Dirichlet prior."""

    @ps.rule
    def counts_agree(self) -> None:
        ps.same_length(reports=self.reports, kinds=self.kinds)
        if any(k > n for k, n in zip(self.likes, self.votes, strict=True)):
            raise ps.Refusal("a plugin cannot have more likes than votes")
        if not all(self.votes) or not any(self.reports):
            raise ps.Refusal("give each plugin a vote, and count a report, so that shares exist")


def compute(params: Params, rng: ps.Generator) -> ps.Result:
    result = ps.Result()
    beta_binomial(result, params)
    gamma_poisson(result, params)
    dirichlet_categorical(result, params)
    return result


def beta_binomial(result: ps.Result, params: Params) -> None:
    strength, mean = ps.exact(params.strength), ps.exact(params.prior_mean)
    k, n = (np.array([*map(Fraction, counts)]) for counts in (params.likes, params.votes))
    a, b, dislikes = strength * mean, strength * (1 - mean), n - k
    a_after, b_after, totals = a + k, b + dislikes, strength + n
    means, weight = a_after / totals, strength / totals

    prior = Share(params.prior_mean, params.strength)
    after = Share(params.prior_mean, params.strength, params.likes, params.votes)
    result.value("means", integrated(means, after.mean), what="The posterior share of likes")
    result.value("prior_weight", integrated(weight, after.pull()), style="0%")
    result.add(a=integrated(a, prior.a), b=integrated(b, prior.b))
    result.add(a_after=integrated(a_after, after.a), b_after=integrated(b_after, after.b))
    result.add(
        totals=integrated(totals, after.total),
        shares=listed(k / n, [*map(share_of_ones, params.likes, params.votes)]),
    )
    for figure in ("beliefs", "votes"):
        result.plot(
            figure, a=float(a), b=float(b), likes=params.likes, dislikes=dislikes.astype(int)
        )

    # Each predicted vote is counted before the next one is predicted.
    m = params.streak
    new = Share(params.prior_mean, params.strength, params.likes[0], params.votes[0])
    tops, against, bottoms = ([x[0] + i for i in range(m)] for x in (a_after, b_after, totals))
    law = [
        math.comb(m, j) * math.prod(tops[:j] + against[: m - j]) / math.prod(bottoms)
        for j in range(m + 1)
    ]
    ahead = params.likes[0] + np.arange(m), params.votes[0] + np.arange(m)
    run = Share(params.prior_mean, params.strength, *ahead)
    result.add(tops=integrated(tops, run.a), bottoms=integrated(bottoms, run.total))
    result.add(plugged_in=integrated(means[0] ** m, new.mean**m))
    result.value("all_likes", integrated(law[m], new.predict(m)[m]), what="A run of likes")
    result.plot(
        "predictive", law=integrated(law, new.predict(m)), mean=integrated(means[0], new.mean)
    )


def gamma_poisson(result: ps.Result, params: Params) -> None:
    days, total = len(params.crashes), sum(params.crashes)
    shape, rate = ps.exact(params.prior_crashes) + total, ps.exact(params.prior_days) + days

    after = Rate(params.prior_crashes, params.prior_days, params.crashes)
    result.value("crash_rate", integrated(shape / rate, after.mean), what="Crashes a day")
    result.add(shape=integrated(shape, after.shape), rate=integrated(rate, after.rate))
    result.add(days=integrated(days, after.rate - params.prior_days, tolerance=1e-6))
    result.add(total_crashes=integrated(total, after.shape - params.prior_crashes, tolerance=1e-6))


def dirichlet_categorical(result: ps.Result, params: Params) -> None:
    counts, alpha = np.array([*map(Fraction, params.reports)]), ps.exact(params.alpha)
    size, n = len(counts), sum(params.reports)
    padded, padded_total = counts + alpha, n + size * alpha

    # Under the Dirichlet prior, one kind against all the rest has a beta prior.
    each = Share(1 / size, math.fsum([params.alpha] * size), params.reports, n)
    smoothed, kinds = integrated(padded / padded_total, each.mean), params.kinds or numbered(size)
    result.value("smoothed", smoothed, what="The smoothed shares")
    result.add(kinds=kinds, rarest=integrated(int(counts.argmin()), each.mean.argmin()))
    result.value("size", size, what="Kinds of report")
    result.value("total_reports", n, what="Reports in all")
    result.table(
        "kinds",
        {
            "Kind": kinds,
            "Count": params.reports,
            "Share": listed(counts / n, [share_of_ones(k, n) for k in params.reports]),
            r"Count $+\,\alpha$": integrated(padded, each.a),
            "Smoothed": smoothed,
        },
        total=[
            "Total",
            n,
            1,
            integrated(padded_total, each.total[0]),
            integrated(1, each.mean.sum()),
        ],
        styles={"Share": "3", "Smoothed": "3"},
    )
