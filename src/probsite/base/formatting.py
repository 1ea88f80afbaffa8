"""The one place where a number becomes text, for prose, maths, tables and figures alike."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from probsite.base import digits, limits
from probsite.base.digits import WIDE, to_places
from probsite.base.digits import Real as Real
from probsite.base.errors import Refusal
from probsite.base.marks import ENGLISH, Marks
from probsite.base.numbers import Ratio, exact

_LARGE = 10**15  # from here on, a power of ten is shown
_MOST_EXTRA = 60
_LARGEST_DENOMINATOR = 100_000  # beyond this a fraction tells a reader less than its decimal
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Style(NamedTuple):
    """How to show a number. Authors write it as `2`, `%`, `1%` or `frac`."""

    places: int | None = None
    percent: bool = False
    fraction: bool = False
    full: bool = False  # every digit, because the number is an input
    least: int = 0  # at least so many places, so that a column lines up
    extra: int = 0  # more digits, so that arithmetic works out as printed

    def changed(self, written: str) -> "Style":
        if not written:
            return self
        if written == "frac":
            return self._replace(fraction=True, places=None, percent=False)
        match = re.fullmatch(r"(\d{0,2})(%?)", written)
        if not match or int(match[1] or 0) > limits.DIGITS:
            raise Refusal(
                f"unknown format '{written}'; use a number of places up to {limits.DIGITS}, "
                "'%', both as in '1%', or 'frac'"
            )
        places = int(match[1]) if match[1] else None
        return self._replace(places=places, percent=bool(match[2]), fraction=False)


class Shown(NamedTuple):
    text: str
    tex: str
    rounded: bool = False
    decimal: Decimal | None = None  # what a reader would add up, if it is a plain decimal
    number: Decimal | Fraction | float = math.nan  # what the text says, in any style: 25% is 0.25

    def marked(self, marks: Marks) -> "Shown":
        if marks == ENGLISH:
            return self
        return self._replace(text=marks.text(self.text), tex=marks.tex(self.tex))


def show(x: Real, style: str = "") -> str:
    """A number as plain text, for a figure's label."""
    return shown(x, Style().changed(style)).text


@lru_cache(maxsize=4096, typed=True)
def shown(x: Real, style: Style) -> Shown:
    if isinstance(x, float) and not math.isfinite(x):
        if math.isnan(x):
            raise Refusal("NaN cannot be shown as a number")
        return Shown("∞", r"\infty", number=x) if x > 0 else Shown("−∞", r"-\infty", number=x)
    if style.places is None and not style.percent and (fraction := _as_fraction(x, style)):
        sign, top, bottom = "-" * (x < 0), abs(fraction.numerator), fraction.denominator
        text, tex = _minus(f"{sign}{top}/{bottom}"), rf"{sign}\frac{{{top}}}{{{bottom}}}"
        return Shown(text, tex, number=fraction)
    found = _as_decimal(x, style)
    if not style.percent:
        return found
    number = Fraction(found.number) / 100
    return found._replace(text=found.text + "%", tex=found.tex + r"\%", number=number)


@lru_cache(maxsize=4096, typed=True)
def significant(x: Real, figures: int) -> Shown:
    """To so many significant figures, unless it is whole."""
    if not -math.inf < x < math.inf or x == round(x):
        return shown(x, Style())
    power = digits.as_decimal(x).adjusted()
    if power < -4:
        return shown(x, Style(extra=max(0, figures - 3)))
    return shown(x, Style(places=max(0, figures - 1 - power)))


def cut_by(stderr: float, style: Style) -> Style:
    """The style of a simulated value, which stops where its digits stop meaning anything."""
    if style.places is None and 0 < stderr < math.inf:
        places = max(0, 1 - digits.as_decimal(stderr).adjusted() - 2 * style.percent)
        return style._replace(places=places if places <= 6 else None)
    return style


def with_stderr(x: Real, stderr: float, style: Style) -> tuple[Shown, Shown]:
    style = cut_by(stderr, style)
    return shown(x, style), shown(stderr, style)


def extra_to_tell_apart(a: Real, style_a: Style, b: Real, style_b: Style) -> int:
    """The least `extra`, for both, with which they print in their true order. 0 if they are equal."""
    if math.inf in (abs(a), abs(b)) or a == b:
        return 0
    has_noise = digits.is_double(a) or digits.is_double(b)
    if has_noise and digits.without_noise(a) == digits.without_noise(b):
        return 0
    for extra in range(_MOST_EXTRA):
        first = shown(a, style_a._replace(extra=extra)).number
        second = shown(b, style_b._replace(extra=extra)).number
        if first != second and (first < second) == (exact(a) < exact(b)):
            return extra
    return 0


def half_up(x: Real, places: int) -> Decimal:
    return to_places(_value(x, places), places)


def adds_up(terms: Sequence[Decimal], total: Decimal) -> bool:
    """Would a reader who adds the printed terms get the printed total?"""
    return to_places(sum(terms, Decimal(0)), digits.places(total)) == total


def within_rounding(terms: Sequence[Decimal], total: Decimal) -> bool:
    """Can rounding alone explain the gap between the printed terms and their printed total?"""
    slack = sum(Decimal(5).scaleb(-1 - digits.places(number)) for number in [*terms, total])
    return abs(sum(terms, Decimal(0)) - total) <= slack


def _as_fraction(x: Real, style: Style) -> Fraction | None:
    if isinstance(x, Ratio):
        fraction = x.fraction
    elif style.fraction and -_LARGE < x < _LARGE and exact(x).denominator <= _LARGEST_DENOMINATOR:
        fraction = exact(x)
    else:
        return None
    return fraction if fraction.denominator > 1 else None


def _value(x: Real, places: int) -> Decimal:
    """What is rounded to so many places. A double keeps its noise if the places reach that far."""
    value = digits.without_noise(x)
    if value.adjusted() + places < 12:
        return value
    return Decimal(x) if isinstance(x, float) and digits.is_cut_short(x) else digits.as_decimal(x)


def _as_decimal(x: Real, style: Style) -> Shown:
    shift = 2 * style.percent
    value = (digits.as_decimal(x) if style.full else digits.without_noise(x)).scaleb(shift, WIDE)
    size, certain = value.copy_abs(), 10**shift
    if size >= _LARGE:
        return _scientific(x, shift, style)
    places = _usual_places(size, style) if style.places is None else style.places
    if size and not to_places(size, places):
        places = 1 - size.adjusted()  # a tiny number is never shown as 0
    if size and size.adjusted() < -4 and places > (style.places or 0):
        return _scientific(x, shift, style)
    if size < certain and to_places(size, places) == certain:  # nor a near-certain one as 1
        places = -digits.as_decimal((1 - abs(exact(x))) * certain).adjusted()
        if places > (17 if style.full else 8):
            return _nearly_certain(x, shift, style)
    places = max(places + style.extra, style.least)
    if not style.full:
        if digits.is_cut_short(x) and size.adjusted() + places >= 15:
            places = min(places, max(0, digits.places(digits.as_decimal(x)) - shift))
        value = _value(x, places + shift).scaleb(shift, WIDE)
    result = to_places(value, places)
    if result == value and style.places is None:
        result = to_places(
            value, max(digits.places(value.normalize(WIDE)), min(style.least, places))
        )
    unsigned = result.copy_abs()
    signed = "-" * (result < 0) + format(unsigned, ",f" if unsigned >= 10_000 else "f")
    return Shown(_minus(signed), signed.replace(",", "{,}"), result != value, result, result)


def _usual_places(size: Decimal, style: Style) -> int:
    if style.full and digits.figures(size) <= 17:
        return digits.places(size.normalize(WIDE))
    if not size:
        return 1 if style.percent else 4
    three_figures = 2 - size.adjusted()
    return max(three_figures, 1 if style.percent else 4 if size < 10 else 2 if size < 1000 else 1)


def _nearly_certain(x: Real, shift: int, style: Style) -> Shown:
    """As 1 less its gap, which a row of nines would hide."""
    gap, certain = _scientific(1 - abs(exact(x)), shift, style), 10**shift
    start = f"({certain} - " if x > 0 else f"(-{certain} + "
    number = (certain - Fraction(gap.number)) * (1 if x > 0 else -1)
    rounded = gap.rounded or digits.is_cut_short(x)
    return Shown(f"{_minus(start)}{gap.text})", f"{start}{gap.tex})", rounded, None, number)


def _scientific(x: Real, shift: int, style: Style) -> Shown:
    value = digits.as_decimal(x)
    is_typed = style.full and digits.figures(value) <= 17
    figures = 17 if is_typed else 3 + style.extra
    if digits.is_cut_short(x) and not is_typed:
        figures = min(figures, digits.figures(value))
        value = _value(x, figures - 1 - value.adjusted())
    result = digits.to_figures(value, figures)
    power = result.adjusted()
    mantissa = result.scaleb(-power, WIDE)
    written = f"{mantissa.normalize(WIDE) if result == value else mantissa:f}"
    text = f"{_minus(written)}×10{str(power + shift).translate(_SUPERSCRIPT)}"
    tex = rf"{written}\times 10^{{{power + shift}}}"
    return Shown(text, tex, result != value, None, result.scaleb(shift, WIDE))


def _minus(text: str) -> str:
    return text.replace("-", "−")
