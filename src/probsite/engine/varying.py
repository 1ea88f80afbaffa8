"""Draw an exercise's sets of numbers from the ranges and lists of its `vary`."""

import math
import random
from collections.abc import Callable, Iterator
from decimal import Decimal, localcontext
from fractions import Fraction
from typing import NamedTuple

from probsite.base.errors import located, unknown
from probsite.base.numbers import Ratio, exact, parse_whole
from probsite.content.document import Document

_RANGE_KEYS = ("from", "to", "step")


class _Axis(NamedTuple):
    """The values of one parameter. A range is never written out, so it may be of any length."""

    length: int
    value: Callable[[int], Document]


class Grid:
    """Every combination of the values in a `vary`."""

    def __init__(self, vary: Document) -> None:
        self._axes = {name: _axis(vary.part(x, name)) for name, x in sorted(vary.data.items())}
        self.size = math.prod(axis.length for axis in self._axes.values())

    def shuffled(self, seed: str) -> Iterator[dict[str, Document]]:
        """Each combination once: the Fisher–Yates shuffle, which stores only what it has moved."""
        generator, moved = random.Random(seed), dict[int, int]()
        for turn in range(self.size):
            chosen = generator.randrange(turn, self.size)
            yield self._combination(moved.get(chosen, chosen))
            moved[chosen] = moved.get(turn, turn)

    def _combination(self, index: int) -> dict[str, Document]:
        combination = {}
        for name, axis in self._axes.items():
            index, digit = divmod(index, axis.length)
            combination[name] = axis.value(digit)
        return combination


def _axis(values: Document) -> _Axis:
    if isinstance(values.data, dict):
        return _range(values)
    if not values.data:
        raise values.error((), "this list is empty; give the values to draw from")
    return _Axis(len(values.data), lambda index: values.part(values.data[index], index))


def _range(written: Document) -> _Axis:
    typed = {"step": "1"} | {key.lower(): text for key, text in written.data.items()}
    for key in typed.keys() - set(_RANGE_KEYS):
        raise written.error((key,), unknown("key", key, _RANGE_KEYS))
    if len(typed) < len(_RANGE_KEYS):
        raise written.error((), "write a range like {from: 20, to: 90, step: 5}")
    with located(written.place()):
        numbers = [parse_whole(typed[key]) for key in _RANGE_KEYS]
    first, last, step = map(exact, numbers)
    if step <= 0 or last < first + step:
        message = "a range needs a positive step (1 by default), and room for one before 'to'"
        raise written.error((), message)
    spell = str if any(isinstance(x, Ratio) for x in numbers) else _decimal
    return _Axis(
        (last - first) // step + 1, lambda index: written.part(spell(first + index * step))
    )


def _decimal(x: Fraction) -> str:
    with localcontext(prec=400):
        return f"{Decimal(x.numerator) / x.denominator:f}"
