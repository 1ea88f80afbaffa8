"""The most entropy for K outcomes, for a given mean and for a given variance."""

import math

import numpy as np
from scipy.optimize import brentq
from scipy.special import entr, softmax

import probsite as ps
from probsite.maths import normal
from probsite.maths.information import entropy
from probsite.maths.long_runs import cost, excess

from .routes import best_shape, by_quadrature, flattest_die, most_entropy, rounded_by_quadrature

FAHRENHEIT = 1.8  # degrees Fahrenheit in one degree Celsius
FACES = np.arange(1.0, 7.0)
NAMES = {"normal": "normal", "laplace": "Laplace", "uniform": "uniform"}
# exp(h) for a variance of 1
WIDTHS = {
    "normal": math.sqrt(2 * math.pi * math.e),
    "laplace": math.sqrt(2) * math.e,
    "uniform": math.sqrt(12),
}

integrated = ps.Routes("closed form", "quadrature")
climbed = ps.Routes("closed form", "numerical optimisation")
multiplied = ps.Routes("the definition", "multiplying out a long message")
binned = ps.Routes("the CDF, in Celsius", "quadrature, in Fahrenheit")


class Params(ps.Parameters):
    p: ps.Distribution = [ps.Ratio(1, 2), ps.Ratio(1, 4), ps.Ratio(1, 8), ps.Ratio(1, 8)]
    """A finite distribution, to set beside the uniform one."""
    mean: ps.Number = ps.Field(15, ge=-1000, le=1000)
    """The mean temperature, in degrees Celsius."""
    sd: ps.Number = ps.Field(1, ge=0.01, le=100)
    """The standard deviation of the temperature, in degrees Celsius."""
    step: ps.Number = ps.Field(0.25, ge=0.05, le=10)
    """The width of the bins to which a reading is rounded. One bin is centred on the mean."""
    die_mean: ps.Number = ps.Field(4.5, ge=1.5, le=5.5)
    """The average roll of a loaded die."""


def compute(params: Params, rng: ps.Generator) -> ps.Result:
    p, size, mean, sd, step = params.p, len(params.p), params.mean, params.sd, params.step
    result = ps.Result()
    own, ceiling, even = entropy(p, "nats"), math.log(size), [ps.Ratio(1, size)] * size
    shortfall = 0.0 if p == even else max(0.0, ceiling - own)
    top = climbed(ceiling, most_entropy(size), tolerance=1e-9)
    result.value("ceiling", top, what="The greatest $H$", unit="nats")
    result.value("entropy", multiplied(own, cost(p, p, "nats")), what="$H(p)$", unit="nats")
    result.value("shortfall", multiplied(shortfall, excess(p, even, "nats")), unit="nats")

    tilt = brentq(lambda t: softmax(t * FACES) @ FACES - params.die_mean, -2, 2, xtol=1e-15)
    die, found = softmax(tilt * FACES), flattest_die(FACES, params.die_mean)
    result.value(
        "die", climbed(die, found, tolerance=1e-6), what="The die's chances", method="numeric"
    )
    ratio = climbed(math.exp(tilt), found[3] / found[2], tolerance=1e-4)
    result.value("die_ratio", ratio, method="numeric")

    widths = {name: sd * width for name, width in WIDTHS.items()}
    h = {name: math.log(width) for name, width in widths.items()}
    areas = {name: by_quadrature(name, mean, sd) for name in WIDTHS}
    for name, area in areas.items():
        what = ps.words("$h$, {shape}", shape=NAMES[name])
        result.value(name, integrated(h[name], area, tolerance=1e-9), what=what, unit="nats")
        result.value(f"{name}_width", integrated(widths[name], math.exp(area)))
    by = ("closed form", "the best of a family of shapes")
    result.check("normal", best_shape(sd), what="The greatest $h$", by=by, tolerance=1e-9)

    shift, in_fahrenheit = math.log(FAHRENHEIT), (32 + FAHRENHEIT * mean, FAHRENHEIT * sd)
    stretched = by_quadrature("normal", *in_fahrenheit)
    in_steps = by_quadrature("normal", 0, sd / step)
    rounded = rounded_entropy(sd, step)
    summed = rounded_by_quadrature(*in_fahrenheit, FAHRENHEIT * step)
    for name, what, routes, value, second in (
        ("fahrenheit", "$h$ in Fahrenheit", integrated, h["normal"] + shift, stretched),
        ("estimate", r"$h - \ln\Delta$", integrated, h["normal"] - math.log(step), in_steps),
        ("rounded", "The entropy of the rounded reading", binned, rounded, summed),
    ):
        result.value(name, routes(value, second, tolerance=1e-9), what=what, unit="nats")
    result.add(
        size=size,
        scale=ps.Routes("the definition", "from freezing to boiling")(FAHRENHEIT, (212 - 32) / 100),
        shift=integrated(shift, stretched - areas["normal"], tolerance=1e-9),
        zero_sd=integrated(1 / WIDTHS["normal"], math.exp(-by_quadrature("normal", 0, 1))),
    )

    formulas = [r"$\sigma\sqrt{2\pi e}$", r"$\sigma e\sqrt{2}$", r"$\sigma\sqrt{12}$"]
    result.table(
        "shapes",
        {
            "Density": list(NAMES.values()),
            "$e^h$": formulas,
            "in °C": integrated(list(widths.values()), np.exp(list(areas.values()))),
            "$h$, in nats": integrated(list(h.values()), list(areas.values()), tolerance=1e-9),
        },
    )
    result.plot("triangle")
    result.plot("shapes", h=list(h.values()))
    result.plot("units", step=step, now=[sd, h["normal"], round(rounded, 9)])
    result.plot("die", chances=die.round(9), mean=params.die_mean)
    return result


def rounded_entropy(sd: float, step: float) -> float:
    """The entropy of a normal reading rounded to bins. Tails keep their digits; the CDF does not."""
    edges = (np.arange(math.ceil(10 * sd / step) + 1) + 0.5) * step  # from the middle bin up
    tails = normal.cdf(-edges / sd)
    middle = -(1 - 2 * tails[0]) * math.log1p(-2 * tails[0])
    return float(middle + 2 * entr(-np.diff(tails)).sum())
