"""The mean squared error of an estimator, as its squared bias plus its variance."""

from fractions import Fraction
from typing import Annotated

import numpy as np

import probsite as ps

from .curves import fit_curves
from .definitions import Error, of_divisors, of_shrunken_mean, terms

Measurement = Annotated[ps.Number, ps.Field(ge=-1e4, le=1e4)]

DIVISORS = ["$n-1$", "$n$", "$n+1$"]
MOST_MEASUREMENTS = 10_000_000

integrated = ps.Routes("closed form", "quadrature")
paired = ps.Routes("distances from the mean", "differences between pairs")


class Params(ps.Parameters):
    sample: list[Measurement] = ps.Field([18, 23, 20, 24, 15], min_length=2, max_length=50)
    """One set of measurements, to work by hand."""
    mu: Measurement = 20
    """The true mean of the normal distribution that measurements come from."""
    sigma: ps.Number = ps.Field(3, ge=0.01, le=1000)
    """Its true standard deviation."""
    n: ps.Count = ps.Field(5, ge=2, le=1000)
    """The number of measurements in each repetition of the experiment."""
    shrink: ps.Probability = 0.9
    """The factor by which a shrunken estimator multiplies the sample mean."""
    draws: ps.Draws = 6000
    """The number of simulated repetitions."""

    @ps.rule
    def fits_in_memory(self) -> None:
        if self.n * self.draws > MOST_MEASUREMENTS:
            raise ps.Refusal(f"n × draws may be at most {MOST_MEASUREMENTS:,}; lower draws")


def error_of(divisor: int, n: int, truth: Fraction) -> Error:
    """For Q/divisor, from E[Q] = (n − 1)σ² and, for normal data, Var(Q) = 2(n − 1)σ⁴."""
    bias = (n - 1) * truth / divisor - truth
    variance = 2 * (n - 1) * truth**2 / divisor**2
    return Error(bias, variance, bias**2 + variance)


def compute(params: Params, rng: ps.Generator) -> ps.Result:
    result = ps.Result()
    result.plot("targets", shots=rng.standard_normal((2, 4, 20)))
    fit_curves(result, rng)
    one_sample(result, params.sample)
    six_divisors(result, params, rng)
    shrunken_mean(result, params)
    return result


def one_sample(result: ps.Result, sample: list[float]) -> None:
    size, x = len(sample), [ps.exact(entry) for entry in sample]
    mean = sum(x, Fraction(0)) / size
    squares = [(entry - mean) ** 2 for entry in x]
    total = sum(squares, Fraction(0))

    # Half the squared difference of two measurements estimates σ² without using any mean.
    gaps = np.subtract.outer(sample, sample)
    halves, others = gaps**2 / 2, ~np.eye(size, dtype=bool)
    result.value("over_n", paired(total / size, halves.mean()), what="$Q/n$")
    unbiased = paired(total / (size - 1), halves[others].mean())
    result.value("over_n_less_one", unbiased, what="$Q/(n-1)$")
    result.add(
        size=size,
        size_less_one=paired(size - 1, others[0].sum()),
        sample_mean=paired(mean, sample[0] - gaps[0].mean(), tolerance=1e-10),
        squares=paired(squares, gaps.mean(axis=1) ** 2, tolerance=1e-10),
        total=paired(total, halves.mean(axis=0).sum()),
    )


def six_divisors(result: ps.Result, params: Params, rng: ps.Generator) -> None:
    n, truth = params.n, ps.exact(params.sigma) ** 2
    divisors = list(range(n - 1, n + 5))
    bias, variance, mse = np.transpose([error_of(d, n, truth) for d in divisors])

    expected, summed = of_divisors(n, params.sigma)
    three = Error(*(
        integrated(first[:3].tolist(), second[:3], tolerance=1e-11 * params.sigma**2)
        for first, second in zip((bias, variance, mse), summed, strict=True)
    ))  # fmt: skip
    result.add(
        truth=integrated(truth, expected[0]),
        divisors=integrated(divisors[:3], (n - 1) * expected[0] / expected[:3]),
        expected=integrated([truth + b for b in bias[:3]], expected[:3]),
        relative_mse=integrated(list(mse / mse[0]), summed.mse / summed.mse[0]),
    )
    squared = integrated(list(bias[:3] ** 2), summed.bias[:3] ** 2)
    columns = {"Bias": three.bias, "Bias²": squared, "Variance": three.variance, "MSE": three.mse}
    result.table("errors", {"Divisor": DIVISORS, **columns})
    result.plot(
        "trade",
        squared_bias=integrated((bias**2 / mse[0]).astype(float), summed.bias**2 / summed.mse[0]),
        variance=integrated((variance / mse[0]).astype(float), summed.variance / summed.mse[0]),
    )

    # Drawn measurement by measurement, so that a larger n extends the same experiments.
    x = rng.normal(params.mu, params.sigma, (n, params.draws))
    estimates = np.transpose([x.var(axis=0, ddof=ddof) for ddof in (1, 0, -1)])
    seen = terms(estimates, np.ones(params.draws), float(truth))
    for name, what, value, each in zip(
        Error._fields, ("Bias", "Variance", "MSE"), three, seen, strict=True
    ):
        sampled = ps.average(each, span=np.ptp(each, axis=0) / 2)
        result.value(name, ps.Routes("closed form", "simulation")(value, sampled), what=what)
    result.plot("sampling", n=n, truth=float(truth), estimates=estimates[:40, :2])


def shrunken_mean(result: ps.Result, params: Params) -> None:
    c, mu = ps.exact(params.shrink), ps.exact(params.mu)
    plain = ps.exact(params.sigma) ** 2 / params.n
    bias, variance = (c - 1) * mu, c**2 * plain
    summed, whole = (of_shrunken_mean(k, params.mu, params.sigma, params.n) for k in (float(c), 1))
    result.add(
        plain_mse=integrated(plain, whole.mse, tolerance=1e-10),
        shrunk_bias=integrated(bias, summed.bias, tolerance=1e-10),
        shrunk_variance=integrated(variance, summed.variance, tolerance=1e-10),
        shrunk_mse=integrated(bias**2 + variance, summed.mse, tolerance=1e-10),
    )
