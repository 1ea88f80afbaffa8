"""The cross-entropy loss: for one day, for a logbook of days, and as gradient descent lowers it."""

import math
from fractions import Fraction
from typing import Annotated

import numpy as np
from scipy.special import log_softmax, softmax

import probsite as ps
from probsite.maths.information import cross_entropy, entropy, kl
from probsite.maths.long_runs import cost, excess
from probsite.maths.printing import numbered

from .routes import reweighted, slope, three_optima

SHOWN_STEPS = 30

multiplied = ps.Routes("the definition", "multiplying out a long message")
stepped = ps.Routes("steps on the logits", "reweighting the probabilities")
nudged = ps.Routes(r"$q - \hat p$", "numerical differentiation")


class Record(ps.Parameters):
    confidence: ps.Number = ps.Field(0.7, gt=0.5, le=0.999999)
    """The probability that this forecaster always gives to its choice of rain or dry."""
    right: ps.Count = ps.Field(8, le=1000)
    """The days on which its choice was right."""
    wrong: ps.Count = ps.Field(2, le=1000)
    """The days on which its choice was wrong."""

    @ps.rule
    def has_days(self) -> None:
        if not self.right + self.wrong:
            raise ps.Refusal("a record needs at least one day, right or wrong")


class Params(ps.Parameters):
    counts: Annotated[
        list[Annotated[ps.Count, ps.Field(le=10_000)]], ps.Field(min_length=2, max_length=12)
    ] = [8, 4, 2, 2]
    """How many days in the logbook had each outcome."""
    outcomes: ps.Labels = []
    """A label for each outcome. They are numbered if this is left out."""
    logits: list[Annotated[ps.Number, ps.Field(ge=-20, le=20)]] = [0, 1.3863, 0.6931, 0]
    """The model's score for each outcome, before training."""
    observed: ps.Count = 0
    """The outcome of the single day that is worked out, counted from 0."""
    steps: ps.Integer = ps.Field(0, ge=0, le=200)
    """The steps of gradient descent taken so far."""
    rate: ps.Number = ps.Field(0.5, gt=0, le=2)
    """The learning rate. Up to this limit, every step lowers the loss."""
    bold: Record = Record(confidence=0.999, right=9, wrong=1)
    """A rain-or-dry forecaster that is very sure of itself."""
    careful: Record = Record(confidence=0.7, right=8, wrong=2)
    """A rain-or-dry forecaster that is less sure."""

    @ps.rule
    def has_an_optimum(self) -> None:
        ps.same_length(counts=self.counts, logits=self.logits or [0], outcomes=self.outcomes)
        if 0 in self.counts:
            raise ps.Refusal(
                "the best logit for a count of 0 is −∞; leave that outcome out, or add 1"
            )
        if self.observed >= len(self.counts):
            raise ps.Refusal(f"observed counts from 0, so it must be below {len(self.counts)}")


def compute(params: Params, rng: ps.Generator) -> ps.Result:
    counts, days, y, steps = params.counts, sum(params.counts), params.observed, params.steps
    empirical = [Fraction(count, days) for count in counts]
    p, path = np.array(empirical, dtype=float), [np.array(params.logits, dtype=float)]
    for _ in range(max(SHOWN_STEPS, steps + 1)):
        path.append(path[-1] - params.rate * (softmax(path[-1]) - p))
    z = path[steps]
    q, surprises, floor = softmax(z), -log_softmax(z), entropy(empirical, "nats")

    other, following = (reweighted(params.logits, p, params.rate, n) for n in (steps, steps + 1))
    # The gradient sums to zero, so training leaves the mean of the logits where it was.
    other_z, following_z = (
        np.log(x) - np.log(x).mean() + path[0].mean() for x in (other, following)
    )
    other_q, numeric = other.tolist(), slope(lambda forecast: -p @ np.log(forecast), z)
    each = [cost([1], [b], "nats") for b in other_q]
    logits, forecast = stepped(z, other_z, tolerance=1e-11), stepped(q, other_q)
    slopes, losses = nudged(q - p, numeric), multiplied(surprises, each)

    result = ps.Result()
    mean = multiplied(
        cross_entropy(empirical, q.tolist(), "nats"), cost(empirical, other_q, "nats")
    )
    result.value("loss", mean, what="The mean loss", unit="nats")
    result.value(
        "day_loss", multiplied(surprises[y], each[y]), what="The loss of one day", unit="nats"
    )
    result.value(
        "floor",
        multiplied(floor, cost(empirical, empirical, "nats")),
        what=r"$H(\hat p)$",
        unit="nats",
    )
    gap = multiplied(kl(empirical, q.tolist(), "nats"), excess(empirical, other_q, "nats"))
    result.value("kl", gap, what=r"$D(\hat p\|q)$", unit="nats")
    result.value("surprises", losses, unit="nats")
    result.value("slopes", slopes, what="The gradient")
    result.value("empirical", empirical, what="The best forecast", style="frac")
    for route, best in three_optima(counts).items():
        result.check("empirical", best, by=("counting", route), tolerance=1e-6)
    outcomes = params.outcomes or numbered(len(counts))
    result.add(
        outcomes=outcomes,
        days=days,
        z=logits,
        q=forecast,
        exp_sum=stepped(np.exp(z).sum(), math.exp(other_z[y]) / other_q[y]),
        log_likelihood=multiplied(-float(counts @ surprises), -cost(counts, other_q, "nats")),
        gradient=nudged((q - p).round(4), numeric, tolerance=5e-5),
    )
    add_record(result, "bold", "The bold forecaster", params.bold)
    add_record(result, "careful", "The careful forecaster", params.careful)

    shares = [ps.Ratio(count, days) for count in counts]
    result.table(
        "diary",
        {
            "Outcome": outcomes,
            "Days": counts,
            r"$\hat p$": shares,
            "$q$": forecast,
            r"$-\ln q$": losses,
        },
        styles={"$q$": "4", r"$-\ln q$": "4"},
    )
    after = stepped(path[steps + 1], following_z, tolerance=1e-11)
    step = {"$z$": logits, r"$q - \hat p$": slopes, "Next $z$": after}
    result.table("step", {"Outcome": outcomes, **step}, styles=dict.fromkeys(step, "4"))
    result.plot("penalty", bold=params.bold.confidence, careful=params.careful.confidence)
    curve = [cross_entropy(empirical, softmax(x).tolist(), "nats") for x in path]
    result.plot("training", outcomes=outcomes, p=p, q=q, losses=curve, floor=floor, step=steps)
    result.plot("objectives", outcome=outcomes[y], share=p[y], days=days, floor=floor)
    return result


def add_record(result: ps.Result, name: str, what: str, record: Record) -> None:
    """The binary loss of a forecaster that always has the same confidence."""
    c, days = ps.exact(record.confidence), record.right + record.wrong
    hit, miss = -math.log(c), -math.log(1 - c)
    loss = (record.right * hit + record.wrong * miss) / days
    said = [c] * record.right + [1 - c] * record.wrong
    by_product = cost([1 / len(said)] * len(said), said, "nats")
    result.value(f"{name}_loss", multiplied(loss, by_product), what=what, unit="nats")
    one_miss = cost([1], [1 - c], "nats")
    result.value(f"{name}_miss", multiplied(miss, one_miss), unit="nats")
    result.add(
        **{f"{name}_doubt": multiplied(float(1 - c), math.exp(-one_miss)), f"{name}_days": days}
    )
