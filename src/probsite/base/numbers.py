"""Numbers as authors type them: 0.25, .25, 1/4, 25%, 2.5e-1, 10_000."""

import math
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from typing import Self

from probsite.base.errors import Refusal

# The lengths are bounded so that no exponent asks for an enormous integer.
_DECIMAL = r"[+-]?(?:\d[\d_]{0,40}\.?\d{0,60}|\.\d{1,60})(?:[eE][+-]?\d{1,3})?"
_PLAIN = re.compile(r"-?[0-9]{1,40}(?:\.[0-9]{1,60})?")
_NUMBER = re.compile(rf"({_DECIMAL})\s*(?:/\s*({_DECIMAL})|(%))?")


class Ratio(float):
    """A float that was typed as a fraction, and is therefore shown as one."""

    fraction: Fraction

    def __new__(cls, numerator: int, denominator: int) -> Self:
        ratio = super().__new__(cls, numerator / denominator)
        ratio.fraction = Fraction(numerator, denominator)
        return ratio

    def __reduce__(self) -> tuple[type[Self], tuple[int, int]]:
        return type(self), self.fraction.as_integer_ratio()


def exact(x: float | Fraction) -> Fraction:
    """The rational number that the author typed: exact(0.1) is 1/10, not the nearest double."""
    if isinstance(x, Ratio):
        return x.fraction
    if isinstance(x, float) and math.isfinite(x):
        return Fraction(*Decimal(repr(float(x))).as_integer_ratio())  # quicker than from text
    return Fraction(repr(x) if isinstance(x, float) else x)


def parse_number(typed: str) -> float:
    if _PLAIN.fullmatch(typed):  # nearly every cell of a CSV
        return float(typed) + 0.0
    return _parsed(typed)[0]


def parse_whole(typed: str) -> int | float:
    """As an int if it is whole, since a float would lose the last digits of a long one."""
    number = parse_number(typed)
    if not number.is_integer():
        return number
    value = Fraction(number) if abs(number) < 2**53 else _parsed(typed)[1]
    return int(value) if value.denominator == 1 else number


def _parsed(typed: str) -> tuple[float, Fraction]:
    if re.search("[⁰¹²³⁴-⁹]|\\d[¼-¾⅐-⅞]", typed):  # NFKC would turn 10² into 102
        raise Refusal(f"'{typed}' is not a plain number; write it like 100, 1e2 or 3/2")
    text = unicodedata.normalize("NFKC", typed).strip().replace("−", "-").replace("⁄", "/")
    text = re.sub(r"(?<=\d) (?=\d{3}(?![\d/]))", "", text)  # 10 000
    match = _NUMBER.fullmatch(text)
    if not match:
        raise Refusal(f"'{typed}' is not a number; {_advice(typed)}")
    top, bottom, percent = match.groups()
    try:
        value = Fraction(top) / Fraction(bottom or (100 if percent else 1))
        number = Ratio(*value.as_integer_ratio()) if bottom else float(value)
    except (ZeroDivisionError, OverflowError, ValueError):
        raise Refusal(f"'{typed}' is not a finite number") from None
    if value and math.fabs(number) < 1e-300:
        raise Refusal(f"'{typed}' is too small; the limit is 1e-300")
    return number, value


def _advice(typed: str) -> str:
    if wide := re.search("[，、；]", typed):
        return f"it holds the full-width comma '{wide[0]}', so type ',' between numbers"
    if "," in typed:
        return "use a point for decimals, no comma between thousands, and [a, b] for a list"
    return "write it like 0.25, 1/4, 25% or 2e-4"
