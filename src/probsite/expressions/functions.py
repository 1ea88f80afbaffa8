"""The arithmetic of single numbers: exact where it can be, and otherwise to 40 digits.

Doubles would not do: they make 1 - Phi(10) zero, and overflow in exp(-800) * 800^800 / 800!.
A function that cannot be exact returns its result together with a bound on its error.
"""

import math
from collections.abc import Callable
from decimal import Context, Decimal
from fractions import Fraction
from typing import TypeAlias

from probsite.base import limits
from probsite.base.errors import Refusal

Real: TypeAlias = Fraction | float  # the only floats are the two infinities
Outcome: TypeAlias = Real | tuple[Fraction, Fraction]

_DIGITS = Context(prec=60, Emin=-(10**9), Emax=10**9)
_ERROR = Fraction(1, 10**40)
_EXACT_BITS = 150_000


def add(a: Real, b: Real) -> Real:
    if isinstance(a, float) and isinstance(b, float) and a != b:
        raise Refusal("is ∞ − ∞, which is undefined")
    return a if isinstance(a, float) else b if isinstance(b, float) else a + b


def subtract(a: Real, b: Real) -> Real:
    return add(a, -b)


def multiply(a: Real, b: Real) -> Real:
    if not a or not b:
        return Fraction(0)  # 0 × ∞ too, so that 0 log 0 is 0
    if isinstance(a, float) or isinstance(b, float):
        return math.inf if (a > 0) == (b > 0) else -math.inf
    return a * b


def divide(a: Real, b: Real) -> Real:
    if not b:
        raise Refusal("divides by zero")
    if isinstance(a, float) and isinstance(b, float):
        raise Refusal("is ∞ / ∞, which is undefined")
    return multiply(a, Fraction(0) if isinstance(b, float) else 1 / b)


def power(a: Real, b: Real) -> Outcome:
    if isinstance(a, Fraction) and isinstance(b, Fraction):
        top, degree = b.as_integer_ratio()
        if abs(top) * (bits(a) - 2) <= _EXACT_BITS and (root := _root(a, degree)):
            return root**top
    if not b or a == 1:
        return Fraction(1)
    if not a:
        return Fraction(0) if b > 0 else divide(Fraction(1), a)
    if a < 0:
        if isinstance(b, float) or b.denominator > 1:
            raise Refusal("takes a root of a negative number")
        size, sign = power(-a, b), -1 if b % 2 else 1
        return (sign * size[0], size[1]) if isinstance(size, tuple) else sign * size
    if isinstance(a, float) or isinstance(b, float):
        return math.inf if (a > 1) == (b > 0) else Fraction(0)
    return exp(b * _ln(a))


def exp(x: Real) -> Outcome:
    if isinstance(x, float) or not x:
        return math.inf if x > 0 else Fraction(0 if x else 1)
    if abs(x) > limits.EXPRESSION_DIGITS * math.log(10):
        raise too_far()
    if abs(x) < 1e-15:
        return 1 + x + x * x / 2 + x**3 / 6, abs(x) * _ERROR
    return _about(Fraction(_DIGITS.exp(_decimal(x))))


def logarithm(base: int | None) -> Callable[[Real], Outcome]:
    unit = _ln(Fraction(base)) if base else 1

    def log(x: Real) -> Outcome:
        if x < 0:
            raise Refusal("takes the logarithm of a negative number")
        if isinstance(x, float) or not x:
            return math.inf if x else -math.inf
        result = _ln(x) / unit
        whole = round(result)
        return (
            Fraction(whole) if x == 1 or (base and x == Fraction(base) ** whole) else _about(result)
        )

    return log


def normal_cdf(x: Real) -> Outcome:
    if isinstance(x, float) or not x:
        return Fraction(1 + (x > 0) - (x < 0), 2)
    if x > 400:
        return Fraction(1), _ERROR
    if abs(x) < 30:
        tail = Fraction(math.erfc(abs(x) / math.sqrt(2))) / 2
    else:  # where a double runs out, the asymptotic series is as good
        density = exp(-x * x / 2)
        assert isinstance(density, tuple)
        series = sum(math.prod(range(-1, -2 * k, -2)) / float(x) ** (2 * k) for k in range(8))
        tail = density[0] / abs(x) * Fraction(series / math.sqrt(math.tau))
    return 1 - tail if x > 0 else tail, tail * Fraction(float(1 + x * x) * 3e-16)


def factorial(n: Real) -> Real:
    if n > limits.FACTORIAL:
        raise Refusal(f"is too large; the limit is factorial({limits.FACTORIAL})")
    return Fraction(math.factorial(_count(n)))


def comb(n: Real, k: Real) -> Real:
    whole = _count(n)
    if not 0 <= k <= whole:
        return Fraction(0)
    fewer = min(_count(k), whole - _count(k))
    if fewer > _EXACT_BITS or (
        fewer and fewer * (math.log10(whole) - math.log10(fewer)) > limits.EXPRESSION_DIGITS
    ):
        raise too_far()
    return Fraction(math.comb(whole, fewer))


def floor(x: Real) -> Real:
    return x if isinstance(x, float) else Fraction(math.floor(x))


def ceil(x: Real) -> Real:
    return -floor(-x)


def bits(x: Fraction) -> int:
    return x.numerator.bit_length() + x.denominator.bit_length()


def shortened(x: Fraction) -> tuple[Fraction, Fraction]:
    """A fraction too long to be worth carrying exactly."""
    scale = Fraction(2) ** (200 - x.numerator.bit_length() + x.denominator.bit_length())
    return round(x * scale) / scale, 1 / scale


def too_far() -> Refusal:
    return Refusal(
        f"is too large or too small to work out; the limit is 10^±{limits.EXPRESSION_DIGITS}"
    )


def _count(n: Real) -> int:
    if isinstance(n, float) or n < 0 or n.denominator > 1:
        raise Refusal("needs whole numbers, from 0 up")
    return n.numerator


def _root(x: Fraction, degree: int) -> Fraction | None:
    """The root, if it is a fraction."""
    if degree == 1:
        return x
    if x < 0 or bits(x) > 300 or degree > 300:
        return None
    top, bottom = (
        round(_DIGITS.power(n, _DIGITS.divide(1, degree))) if degree > 2 else math.isqrt(n)
        for n in x.as_integer_ratio()
    )
    return Fraction(top, bottom) if Fraction(top, bottom) ** degree == x else None


def _ln(x: Fraction) -> Fraction:
    if abs(gap := x - 1) < 1e-15:
        return gap - gap**2 / 2 + gap**3 / 3
    return Fraction(_DIGITS.ln(_decimal(x)))


def _decimal(x: Fraction) -> Decimal:
    return _DIGITS.divide(x.numerator, x.denominator)


def _about(x: Fraction) -> tuple[Fraction, Fraction]:
    return x, abs(x) * _ERROR


OPERATORS: dict[str, Callable[[Real, Real], Outcome]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
}
ENTRY_BY_ENTRY: dict[str, Callable[..., Outcome]] = {
    "sqrt": lambda x: power(x, Fraction(1, 2)),
    "exp": exp,
    "ln": logarithm(None),
    "log2": logarithm(2),
    "log10": logarithm(10),
    "abs": abs,
    "floor": floor,
    "ceil": ceil,
    "comb": comb,
    "factorial": factorial,
    "Phi": normal_cdf,
}
STEPWISE = (floor, ceil, comb, factorial)  # they have no slope by which to scale a small error
FUNCTIONS = (*ENTRY_BY_ENTRY, "min", "max", "sum", "len", "matrix_power")
