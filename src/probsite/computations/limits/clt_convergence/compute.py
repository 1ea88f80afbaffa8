"""How the standardised mean of n draws becomes normal, from the exact law of their sum."""

import math
from typing import Annotated

import numpy as np

import probsite as ps
from probsite.maths import normal
from probsite.maths.deviations import least_size
from probsite.maths.quadrature import integral

from .curves import FAR, heights_from_cdf, outline, trace
from .enough import find_enough
from .error_bars import try_error_bars
from .finite_sums import Finite
from .measures import Row, paired, row_of
from .rate import berry_esseen, describe_gap, describe_limit, describe_sizes
from .sources import Source, Summand

DICE = (1, 2, 3, 10)
Size = Annotated[ps.Count, ps.Field(ge=1, le=10_000)]

binned = ps.Routes("adding up the outcomes in each bar", "the rise of the CDF across it")
searched = ps.Routes("the normal quantile", "bisection")


class Params(ps.Parameters):
    source: Source = Source()
    """The distribution of one draw: `die`, `uniform`, `{distribution: exponential, rate: 1}`,
    `{distribution: bernoulli, p: 0.3}` or `{distribution: finite, values: …, probabilities: …}`."""
    sizes: list[Size] = ps.Field([1, 2, 5, 10, 30, 100, 300, 1000], min_length=1, max_length=30)
    """The numbers of draws whose means are compared with the normal."""
    n: ps.Count = ps.Field(30, ge=1, le=1000)
    """The size that is worked in detail. It need not be one of `sizes`."""
    promised: ps.Number = ps.Field(0.001, ge=0.0001, le=0.25)
    """The probability that the normal gives to each tail."""
    target: ps.Number = ps.Field(0.01, ge=0.0001, le=1)
    """A distance from the normal that is small enough."""
    within: Annotated[ps.Number, ps.Field(ge=0.01, le=0.5)] | None = None
    """By what share a tail may differ from `promised`. Give it to search for the n that is enough."""
    draws: ps.Draws = ps.Field(10_000, le=20_000)
    """How many means are simulated at each size."""


def compute(params: Params, rng: ps.Generator) -> ps.Result:
    x, n, promised = params.source.summand(), params.n, params.promised
    kind, z = params.source.distribution, -float(normal.quantile(promised))
    rows = {m: row_of(x, m, z, x.sample(m, params.draws, rng)) for m in sorted({*params.sizes, n})}

    result = ps.Result()
    result.add(rounded=any(row.is_rounded for row in rows.values()))
    describe_source(result, params.source, x)
    set_the_alarm(result, x, n, z, promised)
    try_the_alarm(result, x, rows[n], promised)
    berry_esseen(result, x, rows[n], params.target)
    describe_gap(result, x, rows[n])
    describe_sizes(result, x, kind, [rows[m] for m in params.sizes], promised)
    describe_limit(result, x)
    try_error_bars(result, x, rows[n], rng)
    if params.within:
        find_enough(result, x, z, promised, params.within, params.target)

    result.plot("dice", dice=DICE)
    rising = sorted(set(params.sizes))
    shown = sorted({*rising[:5], rising[-1]})
    result.plot("shapes", sizes=shown, outlines=[outline(rows[m].law) for m in shown])
    atoms = [(float(value), float(p)) for value, p in params.source.pmf().items()]
    mu, sigma, _, _ = x.moments
    bars = outline(rows[n].law)
    again = heights_from_cdf(rows[n].law, bars)
    mean = bars if again is bars else binned(bars, again, tolerance=1e-4)
    result.plot("zoom", n=n, mu=mu, sigma=sigma, kind=kind, atoms=atoms, mean=mean)
    return result


def describe_source(result: ps.Result, source: Source, x: Summand) -> None:
    pmf = source.pmf()
    result.add(kind=source.distribution, step=x.step)
    result.add(outcomes=[float(value) for value in pmf], chances=[float(p) for p in pmf.values()])
    by = ("the definition", "sums of tail probabilities") if pmf else ("closed form", "quadrature")
    names = {"mu": r"$\mu$", "sigma": r"$\sigma$", "skewness": r"$\gamma$", "ratio": r"$\beta$"}
    for (name, symbol), value, again in zip(
        names.items(), x.moments, x.moments_again(), strict=True
    ):
        result.value(name, ps.Routes(*by)(value, again), what=symbol)
    if source.distribution == "bernoulli":
        result.check("mu", source.p, by=("the definition", "closed form"))
    if isinstance(x, Finite) and len(pmf) <= 3:  # few enough to do one draw on paper
        phi, tops = normal.cdf(x.z), np.cumsum(x.p)
        feet = np.r_[0, tops[:-1]]
        areas = np.array([0.5 + integral(normal.pdf, 0, z) for z in np.clip(x.z, -10, 10)])
        integrated = ps.Routes("the normal CDF", "quadrature")
        result.add(standardised=x.z, phi=integrated(phi, areas))
        gaps = integrated(np.maximum(phi - feet, tops - phi), np.abs([feet, tops] - areas).max(0))
        columns = {"$z$": x.z, r"$\Phi(z)$": phi, "Foot": feet, "Top": tops, "Wider gap": gaps}
        result.table("jumps", columns)


def set_the_alarm(result: ps.Result, x: Summand, n: int, z: float, promised: float) -> None:
    """Where the normal puts the alarm. The second route works with the total of the n draws."""
    stderr = x.moments.sigma / math.sqrt(n)
    threshold = x.moments.mu + z * stderr

    again = least_size(lambda k: math.erfc(k * 1e-12 / math.sqrt(2)) / 2 <= promised) * 1e-12
    mu, sigma, _, _ = x.moments_again()
    spread = math.sqrt(n * sigma**2)
    result.add(stderr=ps.Routes("closed form", "the variance of the total")(stderr, spread / n))
    result.value("z_alarm", searched(z, again), what="The alarm's $z$")
    # A negative mean can cancel the threshold's leading digits.
    level = searched(threshold, (n * mu + again * spread) / n, tolerance=1e-9 * stderr)
    result.value("threshold", level, what="The alarm level")


def try_the_alarm(result: ps.Result, x: Summand, row: Row, promised: float) -> None:
    method = row.method
    result.value("distance", paired(x, row, "distance"), what="$D_n$", method=method)
    result.value("low_tail", paired(x, row, "low"), what="The lower tail", method=method, style="%")
    high, excess = paired(x, row, "high"), paired(x, row, "high", unit=promised)
    result.value("high_tail", high, what="The upper tail", method=method, style="%")
    result.value("excess", excess, method=method, style="1")
    # No CDF has a larger standard error at any point than 1/(2√draws).
    noise = ps.frequency(row.draws / 2, row.draws).stderr
    result.value("sampled_distance", ps.Estimate(row.sampled.distance, noise))

    z, below = trace(row.law, 0, FAR)
    real, z_alarm = round(row.found.high, 10), row.z_alarm
    result.plot(
        "tail", n=row.n, z=z, above=1 - below, z_alarm=z_alarm, promised=promised, real=real
    )
