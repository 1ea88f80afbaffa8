"""Carry out one run: (computation, parameters, seed)."""

import pickle
import random
import re
from collections.abc import Callable, Iterator
from fractions import Fraction

import numpy as np
from pydantic import BaseModel

from probsite.base.cache import digest
from probsite.base.errors import Refusal, unknown
from probsite.base.formatting import Style
from probsite.base.glossary import Glossary, Plot
from probsite.base.numbers import Ratio
from probsite.base.records import Check, Column, Data, Run, Value, flat
from probsite.base.words import Labelled, packed, untranslated
from probsite.contract import Parameters, Result
from probsite.contract.plain import Moment, plain
from probsite.engine.loading import Computation
from probsite.engine.summaries import summaries

_SIMPLE_DENOMINATOR = 1000


def seed_of(slug: str, seed: int) -> int:
    """One seed for all of an example's runs, so that a slider moves without jitter."""
    return int(digest(slug, seed), 16)


def seed_global_generators(seed: int) -> None:
    """Code that ignores `rng` must still not depend on what a worker did before."""
    random.seed(seed)
    np.random.seed(seed % 2**32)  # noqa: NPY002
    # Where default_rng() with no seed asks the system for one.
    vars(np.random.bit_generator)["randbits"] = random.Random(seed).getrandbits


def run(computation: Computation, params: Parameters, seed: int) -> tuple[Run, dict[str, bytes]]:
    """The checked run, and each figure's data, pickled so that it can serve as a key."""
    glossary = Glossary(_labels(params))
    inputs = parameter_values(params)
    seed_global_generators(seed)
    result = computation.compute(params.model_copy(deep=True), np.random.default_rng(seed))
    if not isinstance(result, Result):
        raise Refusal(f"compute() in {computation.file} must return a Result")
    checks = result.checks()
    if failed := [check for check in checks if not check.passed]:
        raise Refusal("\n    ".join(_disagreement(computation, check) for check in failed))
    for name in (name for name in result.plots if name not in computation.figures):
        known = (f"draw_{figure}" for figure in computation.figures)
        raise Refusal(f"{computation.file}: " + unknown("function", f"draw_{name}", known))

    in_fractions = any(isinstance(x, Ratio) for value in inputs.values() for x in flat(value.data))
    pack = glossary.pack

    def finished(value: Value) -> Value:
        unit = value.unit and untranslated(value.unit)
        value = value._replace(data=_packed(value.data, pack), unit=unit, what=pack(value.what))
        return _as_fractions(value) if in_fractions else value

    values = {name: finished(value) for name, value in result.values.items()}
    tables = {
        name: [
            Column(pack(c.heading), finished(c.cells), c.total and finished(c.total)) for c in table
        ]
        for name, table in result.tables.items()
    }
    checks = [check._replace(what=pack(check.what)) for check in checks]
    pinned = {
        key: summary
        for figure, data in result.plots.items()
        for name, series in data.items()
        for key, summary in summaries(f"{figure}.{name}", series).items()
    }
    plots = {figure: pickle.dumps(Plot(data, glossary)) for figure, data in result.plots.items()}
    return Run(inputs, values, tables, checks, list(plots), pinned), plots


def parameter_values(params: BaseModel, prefix: str = "") -> dict[str, Value]:
    """The parameters under the names that prose gives them, such as `source.rate`."""
    values: dict[str, Value] = {}
    for name, given in params:
        if isinstance(given, BaseModel):
            values |= parameter_values(given, f"{prefix}{name}.")
        elif _is_plain(given):
            values[prefix + name] = Value(
                _packed(plain(given, name), packed), style=Style(full=True)
            )
    return values


def _labels(given: object) -> Iterator[Labelled]:
    if isinstance(given, Labelled):
        yield given
    elif isinstance(given, BaseModel | list | tuple | dict):
        for entry in given.items() if isinstance(given, dict) else given:
            yield from _labels(entry)


def _packed(data: Data, pack: Callable[[str], str]) -> Data:
    if isinstance(data, list):
        return [_packed(entry, pack) for entry in data]
    return pack(data) if isinstance(data, str) else data


def _is_plain(given: object) -> bool:
    if isinstance(given, list | tuple):
        return all(map(_is_plain, given))
    return given is None or isinstance(given, int | float | Fraction | str | Moment)


def _disagreement(computation: Computation, check: Check) -> str:
    first, second = map(untranslated, check.routes)
    is_bare_simulation = check.stderr is None and re.search("simul|sampl", second.lower())
    advice = "; give a simulated number as frequency(...) or average(...)"
    return (
        f"the check of '{check.name}' in {computation.name} failed: {float(check.first)!r} ({first}) "
        f"against {check.second!r} ({second}), where {check.allowed:.2g} is allowed"
        f"{advice if is_bare_simulation else ''}"
    )


def _as_fractions(value: Value) -> Value:
    """Where the inputs were fractions, so are the exact results, while they stay simple."""
    numbers = [x for x in flat(value.data) if not isinstance(x, int)]
    simple = all(isinstance(x, Fraction) and x.denominator <= _SIMPLE_DENOMINATOR for x in numbers)
    return (
        value._replace(style=Style(fraction=True)) if simple and value.style == Style() else value
    )
