"""One stream of random arrivals, seen as counts and as gaps."""

import math
from collections.abc import Callable
from typing import Annotated

import numpy as np
from scipy.special import pdtrc

import probsite as ps
from probsite.maths.discrete import binomial_pmf, moments, pmf_of_sum, poisson_pmf
from probsite.maths.quadrature import integral

from .streams import Stream, from_slots, measured, scattered, slot_error

Slots = Annotated[ps.Count, ps.Field(ge=1, le=10_000)]

SHOWN_SECONDS = 8

by_slots = ps.Routes("closed form", "tiny slots, convolved")
by_stream = ps.Routes("closed form", "a simulated stream")
convolved = ps.Routes("closed form", "convolution")
integrated = ps.Routes("closed form", "quadrature")
summed = ps.Routes("closed form", "summing the PMF")


class Params(ps.Parameters):
    rate: ps.Number = ps.Field(2, ge=0.1, le=50)
    """The mean number of arrivals in a second."""
    k: ps.Count = ps.Field(3, le=100)
    """The count that is asked about."""
    wait: ps.Number = ps.Field(1, ge=0, le=60)
    """The length of silence that is asked about."""
    waited: ps.Number = ps.Field(0.5, ge=0, le=60)
    """How long the silence has lasted already."""
    slots: list[Slots] = ps.Field([10, 100, 1000], min_length=1, max_length=8)
    """Into how many slots a second is cut, for the binomial. Any below `rate` or `k` are skipped."""
    busy_rate: ps.Number = ps.Field(10, ge=0.1, le=500)
    """The rate at the busiest time."""
    capacity: ps.Count = ps.Field(15, le=1000)
    """How many arrivals can be handled in a second."""
    risk: ps.Number = ps.Field(0.001, ge=1e-9, le=0.5)
    """The share of seconds that may be overloaded."""

    @ps.rule
    def within_reach(self) -> None:
        if max(self.slots) < max(self.rate, self.k):
            raise ps.Refusal(
                "a slot holds one arrival, so give more slots than the rate and than k"
            )
        if self.rate * (self.wait + self.waited) > 500:
            raise ps.Refusal("so long a silence is too unlikely to compute; shorten wait or waited")


def compute(params: Params, rng: ps.Generator) -> ps.Result:
    rate, stream = params.rate, scattered(params.rate, rng)
    sizes = sorted({n for n in params.slots if n >= max(rate, params.k)})
    result = ps.Result()
    count_arrivals(result, rate, params.k, sizes, stream)
    measure_gaps(result, rate, params.wait, params.waited, stream)
    plan_capacity(result, params.busy_rate, params.capacity, params.risk)

    shown = stream.times[stream.times < SHOWN_SECONDS]
    result.plot("arrivals", times=shown)
    result.plot("stream", times=shown, rate=rate, **measured(stream, rate))
    result.plot("slots", times=shown, sizes=sizes)
    result.plot("laws", rate=rate)
    return result


def count_arrivals(result: ps.Result, rate: float, k: int, sizes: list[int], seen: Stream) -> None:
    limit = poisson_pmf([0, k], rate)
    binomials = np.array([binomial_pmf(n, rate / n)[[0, k]] for n in sizes]).T

    law, slotted = from_slots(rate, k), slots_for(rate, k)
    sums = np.array([pmf_of_sum([1 - rate / n, rate / n], n)[[0, k]] for n in sizes]).T
    result.add(approximations=convolved(binomials, sums, relative=1e-9))
    columns: dict[str, object] = {"Slots": [*map(ps.show, sizes), "∞"]}
    for i, (name, count, what) in enumerate(
        [("empty", 0, "$P(N = 0)$"), ("exactly", k, "$P(N = k)$")]
    ):
        result.value(name, slotted(limit[i], law[count]), what=what)
        result.check(
            name, ps.frequency(np.sum(seen.counts == count), len(seen.counts)), by=by_stream
        )
        columns[what] = slotted([*binomials[i], limit[i]], [*sums[i], law[count]])
    result.table("limit", columns)


def measure_gaps(result: ps.Result, rate: float, t: float, s: float, seen: Stream) -> None:
    total = ps.exact(s) + ps.exact(t)
    longer, unconditional = math.exp(-rate * t), math.exp(-rate * total)
    still_longer = unconditional / math.exp(-rate * s)

    # A silence is a run of empty slots, and each stretch of it is independent of the last.
    before, ahead = (from_slots(rate * span, 0)[0] for span in (s, t))
    slotted = slots_for(rate * total, 0)
    for name, chance, second, start, given, what in (
        ("longer", longer, ahead, t, 0, "$P(T > t)$"),
        ("unconditional", unconditional, before * ahead, s + t, 0, "$P(T > s + t)$"),
        ("still_longer", still_longer, ahead, s + t, s, r"$P(T > s + t \mid T > s)$"),
    ):
        result.value(name, slotted(chance, second), what=what)
        if trials := np.sum(seen.gaps > given):
            result.check(name, ps.frequency(np.sum(seen.gaps > start), trials), by=by_stream)
    area = integral(lambda x: x * rate * np.exp(-rate * x), 0, 45 / rate)
    result.value("mean_gap", integrated(1 / ps.exact(rate), area), what=r"$\mathbb{E}[T]$")
    result.add(
        total_wait=by_slots(total, -math.log(before * ahead) / rate, relative=1e-4, tolerance=1e-6)
    )
    result.plot("memory", rate=rate, wait=t, waited=s)


def plan_capacity(result: ps.Result, rate: float, capacity: int, risk: float) -> None:
    counts = np.arange(max(capacity, math.ceil(rate)) + math.ceil(10 * math.sqrt(rate)) + 40)
    pmf, overloaded = poisson_pmf(counts, rate), pdtrc(counts, rate)  # P(N = c) and P(N > c)
    average, enough = math.ceil(rate), int(np.argmax(overloaded <= risk))

    law, slotted = from_slots(rate, counts[-1]), slots_for(rate, capacity)
    overload = slotted(overloaded[capacity], law[capacity + 1 :].sum())
    result.value("overload", overload, what="The chance of overload")
    too_small = np.sum(np.cumsum(pmf[:0:-1]) > risk)
    result.value("enough", summed(enough, too_small), what="The capacity needed")
    result.add(
        average=summed(average, np.sum(counts < rate)),
        busy_sd=summed(math.sqrt(rate), math.sqrt(moments(pmf)[1])),
        overload_at_average=slotted(overloaded[average], law[counts > average].sum()),
        busy_terms=slotted(pmf[: capacity + 1], law[counts <= capacity]),
    )
    result.plot("capacity", rate=rate, capacity=capacity, overload=overloaded[capacity])


def slots_for(mean: float, k: int) -> Callable[[object, object], object]:
    """The check by tiny slots, allowing for their error at counts up to about k."""
    return lambda value, second: by_slots(value, second, relative=slot_error(mean, k))
