"""Compare a value with what a second route gave."""

import math
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from probsite.base.records import Check
from probsite.contract.estimates import STANDARD_ERRORS, Array, Estimate
from probsite.contract.plain import floats

RELATIVE, ABSOLUTE = 1e-9, 1e-13  # what floating-point arithmetic alone can explain
UNDERFLOW = 1e-300
TENTH = 0.1  # a second route must tell a value from one this much larger or smaller
NEAR_ZERO = 1e-6  # and zero, which has no tenth, from this


class Between(NamedTuple):
    """A check by bounds in place of a number."""

    low: Any = -math.inf
    high: Any = math.inf


class Routes(NamedTuple):
    """Two ways to a number, in a reader's words. Call it with what each of them gave."""

    first: str
    second: str

    def __call__(
        self, value: Any, second: Any, *, tolerance: Any = 0.0, relative: float | None = None
    ) -> "Paired":
        """A value with its check. It can stand wherever a Result takes a value or a column."""
        return Paired(value, SecondRoute("", second, "", self, tolerance, relative))


class Paired:
    def __init__(self, value: Any, route: "SecondRoute") -> None:
        self.value, earlier = unpaired(value)
        self.routes: list[SecondRoute] = [*earlier, route]


def unpaired(value: Any) -> "tuple[Any, list[SecondRoute]]":
    return (value.value, value.routes) if isinstance(value, Paired) else (value, [])


class SecondRoute(NamedTuple):
    name: str
    gave: Any
    what: str
    routes: tuple[str, str]
    tolerance: Any
    relative: float | None = None

    def compare(self, value: Any) -> Check:
        mine, is_bound = self._estimate(value), isinstance(self.gave, Between)
        first = mine.value
        other = self._estimate(self._nearest_bound(first) if is_bound else self.gave)
        second = other.value
        if first.shape != second.shape:
            raise ValueError(
                f"'{self.name}' has shape {first.shape}, and its second route {second.shape}"
            )
        if not first.size:
            raise ValueError(f"'{self.name}' is empty, so give it without a second route")
        undefined = np.isnan(first) & np.isnan(second)
        with np.errstate(invalid="ignore", over="ignore"):
            noise = STANDARD_ERRORS * np.hypot(mine.stderr, other.stderr) + mine.slack + other.slack
            allowed = np.full(first.shape, noise + self._allowance(value, first))
            strain = np.where(first == second, 0, np.abs(first - second) / allowed)
            if is_bound:
                strain = np.where(self._inside(first), 0, strain)
            told = _told_apart(first, second, allowed)
        # A NaN must fail, and so must a tolerance that nothing could exceed.
        strain = np.where(np.isnan(strain) | ~np.isfinite(allowed), np.inf, strain)
        # Of entries that agree equally well, the largest says most to a reader.
        order = np.lexsort((np.abs(first).ravel(), np.where(undefined, -1, strain).ravel()))
        worst, is_simulated = order[-1], isinstance(self.gave, Estimate)
        return Check(
            self.name,
            self.what,
            (self.routes[0], self.routes[1]),
            first=value if isinstance(value, Fraction) else first.item(worst),
            second=second.item(worst),
            allowed=allowed.item(worst),
            passed=bool(strain.item(worst) <= 1 or undefined.all()),
            is_bound=is_bound,
            stderr=np.full(first.shape, other.stderr).item(worst) if is_simulated else None,
            entries=first.size - int(np.count_nonzero(undefined)),
            is_route=not is_bound and bool((told | undefined).all()),
        )

    def _allowance(self, value: Any, first: Array) -> Array:
        size = np.where(np.isfinite(first), np.abs(first), 0)
        # A difference of floats that should be 0 is not, so small values get an absolute allowance.
        can_cancel = self.relative is None and not (_is_exact(value) and _is_exact(self.gave))
        rounding = (ABSOLUTE if can_cancel else UNDERFLOW) + RELATIVE * size
        return np.asarray(rounding + (self.relative or 0) * size + floats(self.tolerance))

    def _inside(self, first: Array) -> Array:
        low, high = map(floats, self.gave)
        return np.asarray((low <= first) & (first <= high))

    def _nearest_bound(self, first: Array) -> Array:
        low, high = map(floats, self.gave)
        with np.errstate(invalid="ignore"):
            return np.where(np.isinf(high) | (first - low < high - first), low, high)

    def _estimate(self, value: Any) -> Estimate:
        parts = value if isinstance(value, Estimate) else Estimate(value, 0.0)
        try:
            return Estimate(*map(floats, parts))
        except (TypeError, ValueError):
            raise ValueError(
                f"the check of '{self.name}' needs numbers, or lists of them, by both routes"
            ) from None


def _told_apart(first: Array, second: Array, allowed: Array) -> Array:
    """The entries at which the check would fail a value a tenth larger, and one a tenth smaller."""
    larger, smaller = (np.abs(first * (1 + x) - second) > allowed for x in (TENTH, -TENTH))
    return np.where(first == 0, allowed <= NEAR_ZERO, np.isinf(first) | (larger & smaller))


def _is_exact(value: object) -> bool:
    if isinstance(value, list):
        return all(map(_is_exact, value))
    return isinstance(value, int | Fraction)
