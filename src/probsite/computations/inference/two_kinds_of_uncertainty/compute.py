"""The variance of a prediction as noise plus ignorance, in Bayesian regression on a noisy sine."""

import math
from statistics import NormalDist
from typing import Annotated

import numpy as np
from scipy.special import erf, erfinv

import probsite as ps
from probsite.maths import normal

from . import routes
from .model import CENTRES, Model

MOST_READINGS = 1000
MOST_SIMULATED = 10_000_000
PERIOD = 12
GOLDEN = (math.sqrt(5) - 1) / 2
LEVEL = 0.95
Z = NormalDist().inv_cdf((1 + LEVEL) / 2)
DOUBLINGS = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256]

Hour = Annotated[ps.Number, ps.Field(ge=0, le=24)]
Scale = Annotated[ps.Number, ps.Field(ge=0.01, le=10)]
Repeats = Annotated[ps.Count, ps.Field(ge=1, le=1_000_000)]
Mean = Annotated[ps.Number, ps.Field(ge=-1000, le=1000)]
Variance = Annotated[ps.Number, ps.Field(ge=0, le=1000)]

integrated = ps.Routes("closed form", "quadrature")
stepped = ps.Routes("all readings at once", "one reading at a time")
summed = ps.Routes("the law of total variance", "adding up the sources of error")
inverted = ps.Routes("the normal quantile", "the error function")
turned = ps.Routes("the sine", "quarter turns of a circle")
listed = ps.Routes("the law of total variance", "enumeration")


class Params(ps.Parameters):
    noise: Scale = 0.4
    """The standard deviation of a reading about the true level."""
    prior_sd: Scale = 1
    """The standard deviation of the level before any reading."""
    repeats: list[Repeats] = ps.Field([4, 400], min_length=2, max_length=2)
    """Two numbers of readings of one fixed level, to work by hand."""
    n: ps.Count = ps.Field(16, le=MOST_READINGS)
    """The number of readings of the curve."""
    last_hour: ps.Number = ps.Field(15, ge=1, le=24)
    """The readings are spread from hour 0 to this one."""
    hours: list[Hour] = ps.Field([6, 21], min_length=2, max_length=2)
    """Where to predict: one hour among the readings, and one beyond them."""
    member_means: list[Mean] = ps.Field([1, 2, 3], min_length=2, max_length=10)
    """What each model of an ensemble predicts."""
    member_variances: list[Variance] = ps.Field([1, 1, 1], min_length=2, max_length=10)
    """The variance of the noise, according to each of them."""
    draws: ps.Draws = 4000
    """The number of simulated worlds."""

    @ps.rule
    def sizes_fit(self) -> None:
        ps.same_length(member_means=self.member_means, member_variances=self.member_variances)
        if max(self.n, len(CENTRES)) * self.draws > MOST_SIMULATED:
            raise ps.Refusal(f"the simulation may hold {MOST_SIMULATED:,} numbers; lower draws")


def tide(hour: ps.Array) -> ps.Array:
    return np.asarray(np.sin(2 * np.pi * hour / PERIOD))


def compute(params: Params, rng: ps.Generator) -> ps.Result:
    result, model = ps.Result(), Model(params.prior_sd, params.noise)
    one_level(result, params, model)
    whole_curve(result, params, model, rng)
    ensemble(result, params)
    return result


def one_level(result: ps.Result, params: Params, model: Model) -> None:
    aleatoric, prior = ps.exact(params.noise) ** 2, ps.exact(params.prior_sd) ** 2
    epistemic = [1 / (1 / prior + n / aleatoric) for n in params.repeats]
    total = [aleatoric + variance for variance in epistemic]

    level, reading = np.transpose([routes.one_level(model, n) for n in params.repeats])
    result.value(
        "level_epistemic", integrated(epistemic, level), what="Epistemic variance of one level"
    )
    result.value("level_total", integrated(total, reading), what="Total variance at one level")
    result.add(
        level_sd=integrated([*map(math.sqrt, total)], reading**0.5),
        aleatoric=integrated(aleatoric, np.mean(reading - level)),
        prior_variance=integrated(prior, routes.one_level(model, 0)[0]),
    )


def whole_curve(result: ps.Result, params: Params, model: Model, rng: ps.Generator) -> None:
    times = params.last_hour * ((0.5 + GOLDEN * np.arange(MOST_READINGS)) % 1)  # even at every n
    levels = rng.normal(tide(times), params.noise)
    x, y = times[: params.n], levels[: params.n]
    at, day = np.array(params.hours, float), np.linspace(0, 24, 97)
    aleatoric, epistemic = params.noise**2, model.epistemic(x, at)
    total = aleatoric + epistemic
    coverage = 2 * normal.cdf(Z * np.sqrt(epistemic / total)) - 1

    (_, doubt), miss = routes.stepwise(model, x, y, at), routes.squared_miss(model, x, at)
    columns = {
        "Aleatoric": summed([aleatoric] * len(at), miss - doubt, tolerance=1e-6 * miss),
        "Epistemic": stepped(epistemic, doubt, relative=1e-6),
        "Total": summed(total, miss, relative=1e-6),
    }
    result.table("split", {"Hour": params.hours, **columns}, styles=dict.fromkeys(columns, "3"))
    result.value("epistemic", columns["Epistemic"], what="Epistemic variance")
    result.value("total", columns["Total"], what="Variance of the next reading")
    caught = summed(coverage, erf(erfinv(LEVEL) * np.sqrt(doubt / miss)), relative=1e-6)
    result.value("coverage", caught, what="Readings in the inner band", style="0%")
    result.value("level", inverted(LEVEL, erf(Z / math.sqrt(2))), style="%")
    result.value("bump_count", len(CENTRES), what="Number of bumps")
    errors = routes.misses(model, x, at, params.draws, rng)
    squares = ps.average(errors**2, span=4 * errors.var(axis=0))
    result.check("total", squares, by=("the law of total variance", "simulation"))
    within = np.sum(np.abs(errors) <= Z * np.sqrt(doubt), axis=0)
    result.check("coverage", ps.frequency(within, params.draws), by=("closed form", "simulation"))

    mean, doubt = routes.stepwise(model, x, y, day)
    result.plot(
        "bands",
        readings=np.array([x, y]),
        tide=turned(tide(day).round(12), np.imag(1j ** (4 * day / PERIOD)), tolerance=1e-9),
        mean=stepped((model.influence(x, day) @ y).round(6), mean, tolerance=1e-4),
        epistemic=stepped(model.epistemic(x, day), doubt, relative=1e-6),
        aleatoric=aleatoric,
        last_hour=params.last_hour,
    )
    shrinking = np.transpose([model.epistemic(times[:n], at) for n in DOUBLINGS])
    result.plot("budget", epistemic=shrinking, aleatoric=aleatoric, hours=params.hours)


def ensemble(result: ps.Result, params: Params) -> None:
    means, variances = (
        np.array([*map(ps.exact, x)]) for x in (params.member_means, params.member_variances)
    )
    centre, within = means.mean(), variances.mean()
    squares = (means - centre) ** 2
    between = squares.mean()

    # A member's mean, plus or minus its standard deviation, has that member's mean and variance.
    outcomes = np.array(params.member_means) + np.outer([-1, 1], np.sqrt(params.member_variances))
    gaps = np.subtract.outer(params.member_means, params.member_means)
    result.value(
        "ensemble_total", listed(within + between, outcomes.var()), what="Variance of an ensemble"
    )
    result.add(
        members=len(means),
        centre=listed(centre, outcomes.mean(), tolerance=1e-10),
        squares=listed(squares, gaps.mean(axis=1) ** 2, tolerance=1e-9),
        within=listed(within, outcomes.var(axis=0).mean()),
        between=listed(between, np.mean(gaps**2) / 2),
    )
