"""The distance from the normal as n grows: where it is widest, its bound, and its limit."""

import math
from functools import cache

import numpy as np

import probsite as ps
from probsite.maths import normal
from probsite.maths.deviations import least_size
from probsite.maths.quadrature import integral

from .curves import EDGE, trace
from .finite_sums import Finite
from .measures import ROUNDING, Row, law_of, paired
from .sources import Source, Summand
from .standardised import Smooth

C = 0.4748  # for identically distributed terms
# Shevtsova (2011) proved Dₙ√n ≤ 0.33554 (β + 0.415). Since β ≥ 1, C is this at β = 1, rounded up.
DERIVED = 0.33554 * (1 + 0.415)

derived = ps.Routes("the published constant", "Shevtsova's inequality, and the terms' moments")
added = ps.Routes("closed form", "the cumulants of the total")
holds = ps.Routes("closed form", "the exact distance")


def bound_at(x: Summand, n: ps.Array | int) -> tuple[ps.Array, ps.Array]:
    """Cβ/√n, and again as a multiple of Lyapunov's ratio for the sum."""
    _, sigma, _, beta = x.moments_again()
    lyapunov = n * beta * sigma**3 / (n * sigma**2) ** 1.5
    return C * x.moments.ratio / np.sqrt(n), DERIVED * lyapunov


def berry_esseen(result: ps.Result, x: Summand, row: Row, target: float) -> None:
    bound, again = bound_at(x, row.n)
    result.value("constant", derived(C, DERIVED, relative=1e-4), what="$C$")
    checked = holds(derived(bound, again, relative=1e-4), ps.Between(low=row.found.distance))
    result.value("bound", checked, what="The bound")

    at_one, allowed = ps.exact(C) * ps.exact(x.moments.ratio), ps.exact(target)
    searched = least_size(lambda n: again**2 * row.n / n <= target**2)
    needed = derived(math.ceil((at_one / allowed) ** 2), searched, relative=2e-4, tolerance=1)
    result.value("needed", needed, what="The size that the bound needs")


def describe_gap(result: ps.Result, x: Summand, row: Row) -> None:
    law, (at, height, distance) = row.law, row.gap
    if isinstance(law, Smooth):  # a smooth peak fixes its place to fewer digits than its height
        at = round(at, 3)
        height = float(law.cdf(np.array([at]))[0])
    phi, area = float(normal.cdf(at)), 0.5 + integral(normal.pdf, 0, at)
    digits = str(max(5, 3 - math.floor(math.log10(distance))))  # one more than the distance
    result.value("gap_z", at, method="numeric")
    result.value("gap_height", height, method="numeric", style=digits)
    result.value("gap_phi", phi, method="numeric", style=digits)
    result.check("gap_phi", area, by=("the normal CDF", "quadrature"))
    if row.again:
        beside = area + math.copysign(row.again.distance, height - phi)
        result.check("gap_height", beside, by=x.routes, tolerance=distance / 1000)

    z, heights = trace(law, -EDGE, EDGE)
    place, lean = np.searchsorted(z, at), x.moments.skewness / (6 * math.sqrt(row.n))
    z, heights = np.insert(z, place, at), np.insert(heights, place, height).round(10)
    _, sigma, skewness, _ = x.moments_again()
    of_total = row.n * skewness * sigma**3 / (row.n * sigma**2) ** 1.5  # cumulants add
    leaning = added(lean, of_total / 6, relative=1e-4, tolerance=1e-6)
    result.plot("gap", n=row.n, z=z, heights=heights, gap=(at, height, distance), lean=leaning)


def describe_sizes(
    result: ps.Result, x: Summand, kind: str, rows: list[Row], promised: float
) -> None:
    sizes = [row.n for row in rows]
    method = max(row.method for row in rows)  # numeric, if any is
    found = np.array([row.found.distance for row in rows])
    distances, highs = paired(x, rows, "distance"), paired(x, rows, "high")
    bounds = holds(derived(*bound_at(x, np.array(sizes)), relative=1e-4), ps.Between(low=found))
    result.value("ks_distance", distances, what="$D_n$ at each size", method=method)
    result.value("high_tails", highs, what="Alarms at each size", method=method, style="%")
    result.value("berry_esseen", bounds, what="The bound at each size")

    scaled: object = found * np.sqrt(sizes)
    if len(roots := [math.sqrt(r.n * r.again.distance**2) for r in rows if r.again]) == len(rows):
        scaled = ps.Routes(*x.routes)(scaled, roots, tolerance=100 * ROUNDING)
    columns = {"$n$": sizes, "$D_n$": distances, "Bound": bounds, r"$D_n\sqrt{n}$": scaled}
    styles = {"Alarms": "2%" if promised >= 0.001 else "3%", "Bound": "3"}
    result.table("distances", columns | {"Alarms": highs}, styles=styles)
    describe_slope(result, x, kind, sorted({row.n: row for row in rows}.values()))


def describe_slope(result: ps.Result, x: Summand, kind: str, rows: list[Row]) -> None:
    """The slope of the distance on logarithmic axes, between the two largest sizes."""
    sizes = [row.n for row in rows]
    distances = [row.found.distance for row in rows]
    run = math.log(sizes[-1] / sizes[-2]) if sizes[1:] else 0
    slope = math.log(distances[-1] / distances[-2]) / run if run else None
    result.add(last_sizes=sizes[-2:])
    result.value("last_distances", paired(x, rows[-2:], "distance"), method="numeric")
    result.value("slope", slope, method="numeric", style="2")
    # A simulation is too noisy to give a slope, so only a second exact law can check it.
    if len(ends := [row.again.distance for row in rows[-2:] if row.again]) == 2:
        fitted = np.polyfit(np.log(sizes[-2:]), np.log(ends), 1)[0]
        slack = 2 * ROUNDING / min(ends) / run
        result.check("slope", fitted, what="The slope", by=x.routes, tolerance=slack)

    names = [name for name in ("exponential", "die", "uniform") if name != kind]
    others = {name: known_distances(name, tuple(sizes)) for name in names}
    bound = derived(*bound_at(x, 1), relative=1e-4)
    result.plot("rate", sizes=sizes, distances=distances, others=others, bound=bound, slope=slope)


@cache
def known_distances(name: str, sizes: tuple[int, ...]) -> list[float]:
    x = Source.model_validate(name).summand()
    return [law_of(x, n).widest_gap().distance for n in sizes]


def describe_limit(result: ps.Result, x: Summand) -> None:
    """Where √n Dₙ is heading."""
    _, sigma, skewness, beta = x.moments
    result.value("limit", (abs(skewness) + 3 * x.step / sigma) / (6 * math.sqrt(2 * math.pi)))
    # A fine lattice or a rare value reaches the limit only at sizes that cannot be worked out.
    if not isinstance(x, Finite) or (x.places[-1] <= 20 and x.p.min() >= 0.01):
        result.check(
            "limit",
            math.sqrt(x.far) * law_of(x, x.far).widest_gap().distance,
            what=r"The limit of $D_n\sqrt{n}$",
            by=("Esseen's formula", ps.words("the exact law at $n = {n}$", n=x.far)),
            tolerance=0.1 * beta**2 / math.sqrt(x.far),
        )
