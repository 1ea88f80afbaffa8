"""Wald, Wilson and credible intervals for a rate, and how often each of them holds the truth."""

import math
from functools import partial
from typing import Annotated

import numpy as np

import probsite as ps
from probsite.maths import beta, normal
from probsite.maths.discrete import binomial_pmf, pmf_of_sum

from .intervals import coverage, covers, wald, wilson
from .routes import Marks, area, cut

Weight = Annotated[ps.Number, ps.Field(ge=0.5, le=1000)]

NAMES = {"wald": "Wald", "wilson": "Wilson", "credible": "Credible"}
MOST_TERMS = 12  # of a sum that is written out

listed = ps.Routes("closed form", "the list of marks")
looked_up = ps.Routes("the normal quantile", "the chi-squared quantile")
inverted = partial(ps.Routes("closed form", "inverting Pearson's test").__call__, tolerance=1e-11)
unrejected = partial(ps.Routes("closed form", "inverting Neyman's test").__call__, tolerance=1e-11)
integrated = partial(ps.Routes("the beta distribution", "quadrature").__call__, tolerance=1e-9)
tested = partial(
    ps.Routes("enumeration of intervals", "testing each count, without intervals").__call__,
    tolerance=1e-11,
)
convolved = partial(
    ps.Routes("closed form", "convolution").__call__, relative=1e-9, tolerance=1e-300
)


class Params(ps.Parameters):
    n: ps.Count = ps.Field(20, ge=1, le=1000)
    """The number of answers checked."""
    k: ps.Count = 2
    """How many of them were wrong."""
    level: ps.Number = ps.Field(0.95, ge=0.5, le=0.999)
    """The level of every interval."""
    prior: tuple[Weight, Weight] = (1, 1)
    """The Beta(a, b) prior of the credible interval."""
    other_prior: tuple[Weight, Weight] = (1, 99)
    """The prior of someone who knows more, by which the Wilson interval is judged."""
    theta: ps.Probability = 0.1
    """The true rate at which coverage is worked out."""
    repeats: ps.Count = ps.Field(50, ge=5, le=100)
    """How many simulated samples are drawn, each with its Wilson interval."""

    @ps.rule
    def errors_among_answers(self) -> None:
        if self.k > self.n:
            raise ps.Refusal(f"k is {self.k}, but only n = {self.n} answers were checked; lower k")


def compute(params: Params, rng: ps.Generator) -> ps.Result:
    n, k, level, (a, b) = params.n, params.k, params.level, params.prior
    tail = (1 - ps.exact(level)) / 2
    z = float(normal.quantile(float(1 - tail)))
    counts = np.arange(n + 1)
    # Each recipe is an interval for every count that could have been seen.
    recipes = {
        "wald": wald(counts / n, n, z),
        "wilson": wilson(counts / n, n, z),
        "credible": np.array(beta.central_interval(level, a + counts, b + n - counts)),
    }
    ours = {name: ends[:, k] for name, ends in recipes.items()}
    rate, stderr = k / n, math.sqrt(k * (n - k) / n**3)

    result, marks = ps.Result(), Marks(n, k, level)
    result.value("z", looked_up(z, math.sqrt(marks.limit)), style="2")
    result.value("z_squared", looked_up(z**2, marks.limit), style="2")
    result.add(rate=listed(rate, marks.wrong.mean()), right=listed(1 - rate, np.mean(~marks.wrong)))
    result.add(stderr=listed(stderr, marks.stderr), n_plus_one=listed(n + 1, len(counts)))
    result.value("margin", unrejected(z * stderr, np.ptp(marks.wald()) / 2), style="3")
    result.value("wald", unrejected(ours["wald"], marks.wald()), what="Wald interval", style="3")

    roots, radicand = marks.wilson(), k * (n - k) / n + z**2 / 4
    result.value("wilson", inverted(ours["wilson"], roots), what="Wilson interval", style="3")
    result.value("centre", inverted((k + z**2 / 2) / (n + z**2), roots.mean()), style="3")
    result.value("radicand", listed(radicand, n * marks.wrong.var() + marks.limit / 4), style="2")

    posterior, other = ((x + k, y + n - k) for x, y in (params.prior, params.other_prior))
    updated = [marks.update(prior) for prior in (params.prior, params.other_prior)]
    cuts = [cut(0.5 + side * level / 2, updated[0]) for side in (-1, 1)]
    beliefs = [np.ptp(beta.cdf(ours["wilson"], *shape)) for shape in (posterior, other)]
    result.add(posterior=listed(posterior, updated[0]))
    result.add(tail=integrated(tail, area(0, ours["credible"][0], updated[0]), tolerance=1e-7))
    result.value(
        "credible", integrated(ours["credible"], cuts), what="Credible interval", style="3"
    )
    result.value("upper", integrated(ours["credible"][1], cuts[1]), style="3")
    result.value(
        "beliefs", integrated(beliefs, [area(roots[0], roots[1], x) for x in updated]), style="1%"
    )
    result.plot("answers", posterior=posterior, n=n, ends=np.array([*ours.values()]), level=level)
    every_sample(result, params, recipes, rng)
    return result


def every_sample(
    result: ps.Result, params: Params, recipes: dict[str, ps.Array], rng: ps.Generator
) -> None:
    n, theta = params.n, params.theta
    pmf, law = binomial_pmf(n, theta), pmf_of_sum([1 - theta, theta], n)
    shares = {name: coverage(ends, theta) for name, ends in recipes.items()}
    covering = np.flatnonzero(covers(recipes["wald"], theta))
    drawn = recipes["wilson"][:, counts := rng.binomial(n, theta, params.repeats)]

    samples = [Marks(n, k, params.level) for k in range(n + 1)]
    walds, wilsons, _ = accepted = np.transpose([x.accept(theta, params.prior) for x in samples])
    for name, chosen in zip(NAMES, accepted, strict=True):
        what = ps.words("Coverage: {recipe}", recipe=NAMES[name])
        result.value(f"{name}_coverage", tested(shares[name], law @ chosen), what=what, style="1%")
    if covering.size or walds.any():
        result.add(covering=tested(covering, np.flatnonzero(walds)))
        result.add(terms=convolved(pmf[covering], law[walds]))
    else:
        result.add(covering=[], terms=[])
    result.add(few_terms=len(covering) <= MOST_TERMS)
    result.add(held=tested(covers(drawn, theta).sum(), wilsons[counts].sum()))

    low, high = first = recipes["wald"][:, :MOST_TERMS]
    lows, highs = again = np.transpose([x.wald() for x in samples[:MOST_TERMS]])
    columns = {"Lower end": unrejected(low, lows), "Upper end": unrejected(high, highs)}
    result.add(first_intervals=unrejected(first.T, again.T))
    result.table(
        "intervals", {"$k$": range(len(low)), **columns}, styles=dict.fromkeys(columns, "3")
    )

    here = {"theta": theta, "shares": [shares["wald"], shares["wilson"]], "wald": recipes["wald"]}
    every = inverted(recipes["wilson"], np.transpose([x.wilson() for x in samples]))
    result.plot(
        "repeats",
        ends=drawn,
        rates=listed(counts / n, [samples[k].wrong.mean() for k in counts]),
        theta=theta,
    )
    result.plot("ladder", pmf=pmf, wilson=every, **here)
    result.plot("coverage", wilson=recipes["wilson"], level=params.level, **here)
