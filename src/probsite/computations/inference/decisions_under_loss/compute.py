"""From a probability to an action: the threshold that a loss matrix sets, and the reject option."""

from fractions import Fraction
from typing import Annotated, Any

import numpy as np

import probsite as ps
from probsite.maths import beta

from .routes import best_cut, by_quadrature

Cost = Annotated[ps.Number, ps.Field(ge=0.01, le=10_000)]
Shape = Annotated[ps.Integer, ps.Field(ge=1, le=6)]

counted = ps.Routes("the loss matrix", "counting payments")
searched = ps.Routes("closed form", "a search over thresholds")
integrated = ps.Routes("the beta CDF", "quadrature")


class Params(ps.Parameters):
    p: ps.Probability = 0.3
    """The model's probability that this payment is a fraud."""
    false_alarm: Cost = 10
    """The loss from blocking an honest payment."""
    miss: Cost = 40
    """The loss from allowing a fraud."""
    review: Cost = 6
    """The cost of asking a person, who always gets it right."""
    scores: tuple[Shape, Shape] = (1, 3)
    """Over all payments, the model's probabilities are calibrated and follow this Beta(a, b)."""
    draws: ps.Draws = 20_000
    """The number of simulated payments that check the expected losses."""


def compute(params: Params, rng: ps.Generator) -> ps.Result:
    p, false_alarm, miss, review = map(
        ps.exact, (params.p, params.false_alarm, params.miss, params.review)
    )
    matrix = np.array([[0, miss], [false_alarm, 0], [review, review]])  # columns: honest, fraud
    risks = matrix @ np.array([1 - p, p])
    threshold = false_alarm / (false_alarm + miss)
    worst = threshold * miss
    band = (review / miss, 1 - review / false_alarm) if review < worst else (threshold, threshold)

    frauds, payments = p.as_integer_ratio()
    honest = payments - frauds
    bills = [bill / payments for bill in (frauds * miss, honest * false_alarm, payments * review)]
    allow, block, ask = matrix
    cut = best_cut(allow, block, params.scores)
    low = min(cut, best_cut(allow, ask, params.scores))
    high = max(cut, best_cut(ask, block, params.scores))
    chosen = bills[0 if p <= low else 1 if p >= high else 2]
    slack = 1e-9 * (false_alarm + miss)  # a cut is found to within 1e-9

    result = ps.Result()
    result.value("risks", counted(risks, bills), what="Expected loss of each action")
    result.value("least", searched(min(risks), chosen, tolerance=slack), what="Least expected loss")
    result.value("threshold", searched(threshold, cut, tolerance=1e-9), what="The threshold")
    result.value(
        "band", searched(band, [low, high], tolerance=1e-9), what="Ends of the review band"
    )
    result.add(
        honest=counted(1 - p, Fraction(honest, payments)),
        worst=searched(worst, (1 - cut) * false_alarm, tolerance=slack),
        review_helps=review < worst,
    )
    paid = matrix.astype(float).T[(rng.random(params.draws) < params.p).astype(int)]
    seen = ps.average(paid, span=np.ptp(matrix.astype(float), axis=1))
    result.check("risks", seen, by=("the loss matrix", "simulation"), tolerance=1e-9 * review)
    compare(result, params, np.array([(0.5, 0.5), (threshold, threshold), band], dtype=float))

    allow, block, ask = matrix.astype(float).tolist()
    lines, cuts = {"allow": allow, "block": block}, sorted(set(map(float, band)))
    result.plot("lines", lines=lines, cuts=[float(threshold)], p=params.p)
    result.plot("review", lines=lines | {"review": ask}, cuts=cuts, p=params.p)
    return result


def outcomes(low: Any, high: Any, a: int, b: int) -> ps.Array:
    """The shares of misses, false alarms and reviews, under a rule that reviews from low to high.

    Weighting Beta(a, b) by p gives Beta(a + 1, b) for frauds, and by 1 − p gives Beta(a, b + 1).
    """
    missed = a / (a + b) * beta.cdf(low, a + 1, b)
    false_alarms = b / (a + b) * beta.cdf(1 - high, b + 1, a)
    return np.array([missed, false_alarms, beta.cdf(high, a, b) - beta.cdf(low, a, b)]).T


def compare(result: ps.Result, params: Params, rules: ps.Array) -> None:
    """What each rule does to all the payments."""
    costs, cuts = np.array([params.miss, params.false_alarm, params.review]), np.linspace(0, 1, 101)
    shares = outcomes(rules[:, 0], rules[:, 1], *params.scores)
    losses, curve = shares @ costs, outcomes(cuts, cuts, *params.scores) @ costs

    areas = np.array([by_quadrature(low, high, *params.scores) for low, high in rules])
    loss = integrated(losses, areas @ costs, tolerance=1e-10)
    result.value("losses", loss, what="Average losses", style="2")
    result.value("shares", integrated(shares, areas), style="5")
    result.value("errors", integrated(shares[:, 0] + shares[:, 1], areas @ [1, 1, 0]), style="1%")
    headings = ("Misses", "False alarms", "Reviews")
    columns = {name: integrated(shares[:, i], areas[:, i]) for i, name in enumerate(headings)}
    result.table(
        "rules",
        {"Rule": ["Threshold ½", "Threshold $t$", "With review"], **columns, "Loss": loss},
        styles=dict.fromkeys(columns, "1%") | {"Loss": "2"},
    )
    result.plot("average", cuts=cuts, curve=curve, best=rules[1, 0], losses=losses[:2])
