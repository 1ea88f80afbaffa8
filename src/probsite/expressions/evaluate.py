"""The value of an expression's tree."""

import math
import operator
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from functools import partial, reduce
from itertools import repeat
from typing import NamedTuple

from probsite.base import limits
from probsite.base.errors import Refusal
from probsite.base.records import Data, Value
from probsite.expressions import functions, matrices
from probsite.expressions.compare import as_number, compared, same
from probsite.expressions.names import CONSTANTS, names_in, refuse_call, unknown_value
from probsite.expressions.parse import Node, typed_number
from probsite.expressions.quantity import (
    Quantity,
    Result,
    applied,
    gathered,
    leaves,
    read,
    with_stderr,
)

_PI = Quantity(Fraction("3.141592653589793238462643383279502884197169399"), Fraction(1, 10**44))


class Undefined(Refusal):
    """A `none` where only a number or a flag will do."""


class Turns(NamedTuple):
    """What the turns of an \\each have in common, such as the sum in w[i] / sum(w), is done once."""

    indices: frozenset[str]
    shared: dict[str, Result]


def entry(value: Value, index: int) -> Value:
    assert isinstance(value.data, list)
    stderr = value.stderr[index] if isinstance(value.stderr, list) else value.stderr
    return value._replace(data=value.data[index], stderr=stderr)


def entries(value: Value) -> list[Value]:
    assert isinstance(value.data, list)
    return [entry(value, index) for index in range(len(value.data))]


@contextmanager
def blaming(node: Node) -> Iterator[None]:
    """Arithmetic says what is wrong, as in "divides by zero"; this says with what."""
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)(f"'{node.source[:200]}' {refusal}") from None


class Evaluation:
    """One expression's worth of work, which is counted so that none takes long."""

    def __init__(self, names: Mapping[str, Value], turns: Turns | None = None) -> None:
        self.names, self.turns, self.steps = names, turns, 0

    def named(self, node: Node) -> tuple[Value, str] | None:
        """What a name or an entry of it refers to, untouched, and what that is called."""
        if node.kind == "name" and node.word in self.names:
            return self.names[node.word], node.word
        if node.kind != "index" or not (found := self.named(node.parts[0])):
            return None
        index = self._index(node, found[0].data)
        return entry(found[0], index), f"{found[1]}[{index}]"

    def result(self, node: Node) -> Result:
        if not (self.turns and self.turns.indices and node.parts) or self.turns.indices & names_in(
            node.source
        ):
            return self._result(node)
        if node.source not in self.turns.shared:
            self.turns.shared[node.source] = self._result(node)
        return self.turns.shared[node.source]

    def _result(self, node: Node) -> Result:
        if node.kind == "name" and node.word in ("inf", "none"):
            return Quantity(math.inf) if node.word == "inf" else None
        if found := self.named(node):
            value, source = found
            return self._read(value, value.data, value.stderr, (source,))
        match node.kind:
            case "name" if node.word not in CONSTANTS:
                raise unknown_value(node.word, self.names)
            case "name":
                return _PI if node.word == "pi" else node.word == "true"
            case "number":
                return Quantity(typed_number(node.source))
            case "text":
                return node.word
            case "index":
                whole = self.result(node.parts[0])
                index = self._index(node, whole)
                assert isinstance(whole, list)
                return whole[index]
            case "not" | "and" | "or":
                return self.truth(node)
            case "call":
                refuse_call(node)
                whole_list = self.named(node.parts[0]) if node.word == "len" else None
                if whole_list and isinstance(whole_list[0].data, list):  # without reading it all
                    return Quantity(Fraction(len(whole_list[0].data)))
        parts = [self.result(part) for part in node.parts]
        with blaming(node):
            return self._combined(node, parts)

    def truth(self, node: Node) -> bool:
        match node.kind:
            case "not":
                return not self.truth(node.parts[0])
            case "and" | "or":
                return (all if node.kind == "and" else any)(map(self.truth, node.parts))
            case "comparison":
                pairs = zip(node.signs, node.parts, node.parts[1:], strict=False)
                return all(self._decided(node, *pair) for pair in pairs)
        flag = self.result(node)
        if not isinstance(flag, bool):
            raise (Undefined if flag is None else Refusal)(
                f"'{node.source}' is not a comparison; "
                "put one of < <= == != >= > between two names or numbers"
            )
        return flag

    def _decided(self, node: Node, sign: str, *sides: Node) -> bool:
        left, right = map(self.result, sides)
        if sign in ("==", "!="):
            return same(left, right) == (sign == "==")
        if not isinstance(left, Quantity | bool) or not isinstance(right, Quantity | bool):
            kind = Undefined if left is None or right is None else Refusal
            raise kind(f"'{node.source}' needs two numbers")
        return bool(compared(sign, left, right))

    def _combined(self, node: Node, parts: list[Result]) -> Result:
        match node.kind:
            case "list":
                return parts
            case "minus":
                return self._apply(operator.neg, *parts)
            case "matrices":
                return reduce(lambda a, b: matrices.product(a, b, self._dot), parts)
            case "power" if matrices.is_stochastic(parts[0]):
                base, exponent = (part.source for part in node.parts)
                raise Refusal(
                    "would raise each entry of a transition matrix by itself; write "
                    f"matrix_power({base}, {exponent}), or multiply the entries with *"
                )
            case "power":
                return self._apply(functions.power, *parts)
            case "call":
                return self._called(node.word, parts)
            case "comparison":
                pairs = zip(node.signs, parts, parts[1:], strict=False)
                flags = [self._each(partial(compared, sign), a, b) for sign, a, b in pairs]
                return self._each(lambda *links: None if None in links else all(links), *flags)
        total = parts[0]
        if _is_typed_fraction(node) and isinstance(total, Quantity):
            total = total._replace(as_fraction=True)
        for sign, part in zip(node.signs, parts[1:], strict=True):
            total = self._apply(functions.OPERATORS[sign], total, part)
        return total

    def _called(self, name: str, parts: list[Result]) -> Result:
        if name == "matrix_power":
            return matrices.power(parts[0], parts[1], self._dot)
        if name in functions.ENTRY_BY_ENTRY:
            return self._apply(functions.ENTRY_BY_ENTRY[name], *parts)
        if len(parts) == 1:
            if parts[0] is None:
                return None
            if not isinstance(parts[0], list):
                raise Refusal("needs a list")
            if name == "len":
                return Quantity(Fraction(len(parts[0])))
            parts = list(leaves(parts[0]))
        if name == "sum":
            terms = gathered(parts)
            self._count(len(parts) - len(terms))
            return reduce(partial(self._apply, functions.add), [Quantity(Fraction(0)), *terms])
        if not parts:
            raise Refusal("needs a list that is not empty")
        return reduce(partial(self._apply, min if name == "min" else max), parts, parts[0])

    def _dot(self, row: list[Result], column: list[Result]) -> Result:
        return self._called("sum", [self._apply(functions.multiply, row, column)])

    def _apply(self, function: Callable[..., functions.Outcome], *parts: Result) -> Result:
        # Data repeats itself. `parts` keeps the inputs alive, so no id is used again.
        done: dict[tuple[int, ...], tuple[Quantity, int]] = {}

        def once(*inputs: Result) -> Result:
            key = tuple(map(id, inputs))
            if key not in done:
                if None in inputs:
                    return None
                number = applied(function, *map(as_number, inputs))
                done[key] = number, _further_steps(number)
            number, steps = done[key]
            if steps:
                self._count(steps)
            return number

        return self._each(once, *parts)

    def _each(self, function: Callable[..., Result], *parts: Result) -> Result:
        self._count(1)
        if list not in map(type, parts):
            return function(*parts)
        lists = [part for part in parts if isinstance(part, list)]
        if len(lengths := sorted({len(part) for part in lists})) > 1:
            raise Refusal(f"joins lists of {lengths[0]} and {lengths[1]} entries")
        if len({isinstance(part[0], list) for part in lists if part}) > 1:
            raise Refusal(
                "joins a table with a list; write @ for the matrix product, or take one row, as in P[0]"
            )
        columns = (part if isinstance(part, list) else repeat(part) for part in parts)
        return list(map(partial(self._each, function), *columns))

    def _read(self, of: Value, data: Data, stderr: Data, path: tuple[str | int, ...]) -> Result:
        """A part of a value. `path` is the value's name, and the indices that lead to the part."""
        self._count(1)
        if isinstance(data, list):
            if len(path) > limits.NESTING:
                raise Refusal(f"lists nest more than {limits.NESTING} deep")
            return [
                self._read(of, x, stderr[i] if isinstance(stderr, list) else stderr, (*path, i))
                for i, x in enumerate(data)
            ]
        if data is None or isinstance(data, (bool, str)):
            return data
        if stderr and isinstance(stderr, int | float):
            source = str(path[0]) + "".join(f"[{index}]" for index in path[1:])
            return with_stderr(read(data, of), stderr, source)
        return read(data, of)

    def _index(self, node: Node, whole: object) -> int:
        index = self.result(node.parts[1])
        x = as_number(index).x if isinstance(index, Quantity | bool) else None
        if not isinstance(whole, list) or not isinstance(x, Fraction) or x.denominator > 1:
            kind = Undefined if whole is None or index is None else Refusal
            raise kind(f"'{node.source}' needs a list, and a whole number as its index")
        if not -len(whole) <= x < len(whole):
            raise Refusal(f"'{node.source}' is past the end: the {len(whole)} entries count from 0")
        return int(x) % len(whole)

    def _count(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.EXPRESSION_STEPS:
            raise Refusal("takes too many steps; work it out in compute.py")


def _further_steps(number: Quantity) -> int:
    """An inexact or very long result costs more than one step."""
    if isinstance(number.x, float):
        return 0
    return bool(number.noise) * 10 + (functions.bits(number.x) // 1000) ** 2


def _is_typed_fraction(node: Node) -> bool:
    """Does it start like 1/6?"""
    return node.signs[:1] == ("/",) and all(part.source.isdigit() for part in node.parts[:2])
