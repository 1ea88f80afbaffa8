"""A number inside an expression, with all that must follow it: its noise and its origin."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, Self, TypeAlias

from probsite.base import limits
from probsite.base.errors import Refusal
from probsite.base.formatting import Style
from probsite.base.numbers import Ratio, exact
from probsite.base.records import Data, Method, Value
from probsite.expressions.functions import STEPWISE, Outcome, Real, bits, shortened, too_far

_METHODS: tuple[Method, ...] = ("exact", "numeric", "simulated")
_ZERO = Fraction(0)
_LAST_BITS = Fraction(1, 2**52)
_SLIGHT = 0.001  # noise that leaves no doubt about a whole number
_LONGEST = 6000  # bits; Python refuses to print a much longer integer
_WIDEST = limits.EXPRESSION_DIGITS / math.log10(2)  # bits before or after the point


class Spread(NamedTuple):
    """Where a number lands if the simulated value behind it moves by a standard error each way."""

    sources: frozenset[str]
    ends: tuple[Fraction, ...] = ()  # none, if that is not known


class Quantity(NamedTuple):
    x: Real
    noise: Fraction = _ZERO  # about how far x may be from the truth; 0 if it is exact
    method: Method = "exact"
    as_fraction: bool = False
    spread: Spread | None = None


Result: TypeAlias = "Quantity | bool | str | list[Result] | None"


class Precise(float):
    """An inexact result that keeps its further digits, so that naming a step loses none."""

    digits: tuple[Fraction, Fraction]

    def __new__(cls, x: Fraction, noise: Fraction) -> Self:
        number = super().__new__(cls, x)
        number.digits = x, noise
        return number

    def __reduce__(self) -> tuple[type[Self], tuple[Fraction, Fraction]]:
        return type(self), self.digits


def read(data: float | Fraction, of: Value) -> Quantity:
    """One of a value's numbers, without its standard error."""
    if isinstance(data, Precise):
        return Quantity(*data.digits, of.method, of.style.fraction)
    if isinstance(data, Ratio):
        return Quantity(data.fraction, _ZERO, of.method, True)
    return _read(data, of.method, of.style.fraction, of.style.full)


def with_stderr(number: Quantity, stderr: float, source: str) -> Quantity:
    spread = Spread(frozenset([source]))
    if isinstance(number.x, Fraction) and math.isfinite(stderr):
        spread = spread._replace(ends=(number.x - exact(stderr), number.x + exact(stderr)))
    return number._replace(spread=spread)


def applied(function: Callable[..., Outcome], *inputs: Quantity) -> Quantity:
    if function in STEPWISE:
        inputs = tuple(map(_without_noise, inputs))
    xs = [given.x for given in inputs]
    x, noise = _outcome(function, xs)
    method, as_fraction = _METHODS[0], False
    for place, given in enumerate(inputs):
        if given.method != method:
            method = max(method, given.method, key=_METHODS.index)
        as_fraction |= given.as_fraction
        if given.noise and isinstance(x, Fraction):
            moved = _nearby(function, [*xs[:place], given.x + given.noise, *xs[place + 1 :]])
            noise += _ZERO if moved is None else abs(moved - x)
    if isinstance(x, Fraction):
        x, noise = _tidied(x, noise)
    spread = _spread(function, inputs) if method == "simulated" else None
    return Quantity(x, noise, method, as_fraction, spread)


def gathered(terms: list[Result]) -> list[Result]:
    """Fewer terms with the same sum: exact ones over one denominator add as whole numbers.

    A column of decimals has few denominators. Inexact terms stay, as their order decides the noise.
    """
    tops = defaultdict[tuple[int, Method, bool], int](int)
    for term in terms:
        if isinstance(term, bool):
            tops[1, "exact", False] += term
        elif isinstance(term, Quantity) and not (
            term.noise or term.spread or type(term.x) is float
        ):
            top, bottom = term.x.as_integer_ratio()
            tops[bottom, term.method, term.as_fraction] += top
        else:
            return terms
    return [
        Quantity(Fraction(top, bottom), _ZERO, method, as_fraction)
        for (bottom, method, as_fraction), top in tops.items()
    ]


def as_value(result: Result) -> Value:
    numbers = [x for x in leaves(result) if isinstance(x, Quantity)]
    method = max((x.method for x in numbers), key=_METHODS.index, default=_METHODS[0])
    fraction = any(x.as_fraction for x in numbers) and not any(x.noise for x in numbers)
    stderr = _mapped(_stderr, result) if method == "simulated" else None
    return Value(_mapped(_data, result), None, method, stderr, Style(fraction=fraction))


def leaves(result: Result) -> Iterator[Result]:
    for entry in result if isinstance(result, list) else [result]:
        if isinstance(entry, list):
            yield from leaves(entry)
        else:
            yield entry


@lru_cache(maxsize=limits.CSV_ROWS, typed=True)
def _read(data: float | Fraction, method: Method, as_fraction: bool, is_typed: bool) -> Quantity:
    """Equal numbers give one object, so that arithmetic on a column can tell its repeats."""
    if isinstance(data, float) and math.isinf(data):
        return Quantity(data, _ZERO, method, as_fraction)
    x = exact(data)
    # No one types 16 digits: such a parameter is a default that Python worked out, like 1 / 3.
    is_computed = type(data) is float and not (is_typed and float(f"{data:.15g}") == data)
    noise = abs(x) * _LAST_BITS if is_computed and (x % 1 or abs(x) > 2**53) else _ZERO
    return Quantity(x, noise, method, as_fraction)


def _outcome(function: Callable[..., Outcome], xs: list[Real]) -> tuple[Real, Fraction]:
    outcome = function(*xs)
    return outcome if isinstance(outcome, tuple) else (outcome, _ZERO)


def _nearby(function: Callable[..., Outcome], xs: list[Real]) -> Fraction | None:
    try:
        x = _outcome(function, xs)[0]
    except Refusal:
        return None
    return x if isinstance(x, Fraction) else None


def _tidied(x: Fraction, noise: Fraction) -> tuple[Fraction, Fraction]:
    top, bottom = x.numerator.bit_length(), x.denominator.bit_length()
    if abs(top - bottom) > _WIDEST:
        raise too_far()
    if noise and abs(x - round(x)) <= 2 * noise < _SLIGHT:
        x = Fraction(round(x))  # so that sqrt(2)^2 - 2 is 0, and has no floor of -1
    elif min(top, bottom) > _LONGEST:
        x, lost = shortened(x)
        noise += lost
    return x, shortened(noise)[0] if noise and bits(noise) > 1000 else noise


def _without_noise(number: Quantity) -> Quantity:
    """So that ceil(3.0000000000000004) is 3, and is not taken to be uncertain by a whole step."""
    if isinstance(number.x, float) or not 0 < 2 * number.noise < _SLIGHT:
        return number
    return number._replace(x=_tidied(number.x, number.noise)[0], noise=_ZERO)


def _spread(function: Callable[..., Outcome], inputs: tuple[Quantity, ...]) -> Spread | None:
    spreads = [given.spread for given in inputs if given.spread]
    if not spreads:
        return None
    sources = frozenset(sorted({source for spread in spreads for source in spread.sources})[:2])
    if len(sources) > 1 or not all(spread.ends for spread in spreads):
        return Spread(sources)
    moved = (
        _nearby(function, [given.spread.ends[end] if given.spread else given.x for given in inputs])
        for end in (0, -1)
    )
    return Spread(sources, tuple(_tidied(x, _ZERO)[0] for x in moved if x is not None))


def _mapped(change: Callable[[Result], Data], result: Result) -> Data:
    return [_mapped(change, x) for x in result] if isinstance(result, list) else change(result)


def _data(result: Result) -> Data:
    if not isinstance(result, Quantity):
        assert not isinstance(result, list)
        return result
    x, noise = result.x, result.noise
    if isinstance(x, float):
        return x
    if abs(x) > 10**308 or 0 < abs(x) * 10**1000 < 1:
        raise Refusal("is too large or too small to show, outside 1e-1000 to 1e308; take its log10")
    if x.denominator == 1 and noise < _SLIGHT:
        return x.numerator
    # A double would turn a tiny number into 0, and a near-certain one into 1.
    return Precise(x, noise) if noise and abs(x) > 1e-300 and not 0 < 1 - x < 1e-12 else x


def _stderr(result: Result) -> Data:
    if not isinstance(result, Quantity) or not result.spread:
        return None
    sources, ends = result.spread
    if len(sources) > 1:
        raise Refusal(
            f"combines the simulated {' and '.join(sorted(sources))}, whose errors may be linked, "
            "so its standard error is unknown; estimate it in the computation"
        )
    gaps = [abs(end - result.x) for end in ends] if isinstance(result.x, Fraction) else []
    if not gaps or max(gaps) > 10**308:
        raise Refusal("has no finite standard error; estimate it in the computation")
    return float(max(gaps))
