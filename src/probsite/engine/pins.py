"""An example's numbers.json: every number as last accepted, one to a line."""

import json
import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from probsite.base.errors import Place, Problem
from probsite.base.records import Computed, Data, Run
from probsite.base.words import untranslated
from probsite.content.files import File

FORMAT = 1
# Raised by a release whose built-in computations gain values or draw other figures.
EDITION = 2
MAIN = "main"
_ACCEPT = "`probsite check --accept`"


class Pin(NamedTuple):
    """A number as stored, and how far another processor may move it."""

    data: Any
    relative: float
    absolute: float


class Stored(NamedTuple):
    name: str
    text: str
    runs: dict[str, dict[str, Any]]
    is_of_an_earlier_edition: bool


class Difference(NamedTuple):
    problem: Problem
    is_new: bool  # it adds pins, and changes none


Pins = dict[str, dict[str, Pin]]


def pins_of(computed: Computed) -> Pins:
    """Runs by name. Away from the published state, a run lists only what a control changes."""
    whole = {
        state.at: {name: _pins(run) for name, run in state.runs.items()}
        for state in computed.states
    }
    start = computed.states[computed.start].at
    pins = {_run_name(name): run for name, run in whole.pop(start).items()}
    published = {name: pins[_run_name(name)] for name in computed.states[0].runs}
    for at, runs in whole.items():
        moved = [number for number in range(len(at)) if at[number] != start[number]]
        # It is compared with the state in which the last of the moved controls is put back.
        before = whole.get(at[: moved[-1]] + start[moved[-1] :], published)
        # A control at rest is not named, so adding a control leaves the old pins as they are.
        controls = ((computed.controls[number], at[number]) for number in moved)
        where = ", ".join(f"{x.param} = {x.settings[index].name}" for x, index in controls)
        for name, run in runs.items():
            pins[f"{_run_name(name)} at {where}"] = _changes(before[name], run)
    for name, sets in computed.exercises.items():
        for number, one_set in enumerate(sets, 1):
            # An exercise draws no figure.
            pins[f"exercise {name}, set {number}"] = _pins(one_set._replace(plot_summaries={}))
    return pins


def _run_name(name: str) -> str:
    return f"run {name}" if name else MAIN


def _changes(before: dict[str, Pin], now: dict[str, Pin]) -> dict[str, Pin]:
    with_gone = dict.fromkeys(before, Pin(None, 0, 0)) | now
    return {
        key: pin
        for key, pin in with_gone.items()
        if key not in before or not _agree(before[key].data, pin)
    }


def written(pins: Pins, is_built_in: bool = False) -> str:
    def block(name: str, run: dict[str, Pin]) -> str:
        lines = ",\n".join(f"      {_json(key)}: {_json(pin.data)}" for key, pin in run.items())
        return f"    {_json(name)}: {{\n{lines}\n    }}" if run else f"    {_json(name)}: {{}}"

    runs = ",\n".join(block(name, run) for name, run in pins.items())
    edition = f',\n  "edition": {EDITION}' * is_built_in
    return f'{{\n  "format": {FORMAT},\n  "runs": {{\n{runs}\n  }}{edition}\n}}\n'


def differences(file: Stored, pins: Pins, is_upgraded: bool = False) -> Iterator[Difference]:
    """What an upgrade added to a built-in computation, or redrew, is no change of the author's."""
    text, stored = file.text, file.runs
    known = {key for run in stored.values() for key in run}
    for name in dict.fromkeys([*pins, *stored]):
        block = max(0, text.find(f"{_json(name)}: {{"))
        if name not in stored or name not in pins:
            message = "has no pins" if name in pins else "is pinned, but no longer computed"
            place = Place(file.name, text.count("\n", 0, block) + 1)
            yield Difference(Problem(place, f"{name} {message}"), name in pins)
            continue
        old, new = stored[name], pins[name]
        for key in dict.fromkeys([*new, *old]):
            if is_upgraded and (key.startswith("figure ") or key not in known):
                continue
            if key not in old or key not in new or not _agree(old[key], new[key]):
                line = text.count("\n", 0, max(block, text.find(f"{_json(key)}:", block))) + 1
                was = _json(old[key]) if key in old else "not pinned"
                now = _json(new[key].data) if key in new else "gone"
                message = f"{key} ({name}): old {was}, new {now}"
                # A state lists only what differs, so a known name that joins it has changed.
                is_new = key not in known
                yield Difference(Problem(Place(file.name, line), message), is_new)


def read_pins(file: File) -> Stored:
    name, text = file.name, file.text()
    try:
        stored = json.loads(text)
    except json.JSONDecodeError as error:
        raise Place(name, error.lineno).error(
            f"{error.msg}; mend it, or delete the file and run {_ACCEPT}"
        ) from None
    runs = (
        stored.get("runs") if isinstance(stored, dict) and stored.get("format") == FORMAT else None
    )
    if not isinstance(runs, dict) or not all(isinstance(run, dict) for run in runs.values()):
        raise Place(name, 1).error(
            f"these are not pins of format {FORMAT}; upgrade probsite, or delete the file and run {_ACCEPT}"
        )
    return Stored(name, text, runs, stored.get("edition") != EDITION)


def _pins(run: Run) -> dict[str, Pin]:
    pins = {}
    for name, value in run.values.items():
        tolerance = (1e-5, 1e-7) if value.method == "numeric" else (1e-8, 1e-13)
        pins[name] = Pin(_stored_form(value.data), *tolerance)
        if value.method == "simulated":
            pins[f"{name} stderr"] = Pin(_stored_form(value.stderr, 6), 1e-4, 1e-9)
    for name, table in run.tables.items():
        for number, (_, cells, total) in enumerate(table, 1):
            column = (
                [*cells.data, total.data] if total and isinstance(cells.data, list) else cells.data
            )
            pins[f"table {name}, column {number}"] = Pin(_stored_form(column, 8), 1e-6, 1e-9)
    for name, summary in run.plot_summaries.items():
        scale = max((abs(x) for x in summary[len(summary) == 5 :] if math.isfinite(x)), default=0)
        pins[f"figure {name}"] = Pin(_stored_form(list(summary), 7), 1e-5, 1e-5 * scale + 1e-9)
    return pins


def _stored_form(data: Data, figures: int = 10) -> Any:
    if isinstance(data, list):
        return [_stored_form(entry, figures) for entry in data]
    if isinstance(data, str):
        return untranslated(data)
    if isinstance(data, float | Fraction):
        return str(float(data)) if math.isinf(data) else float(f"{float(data):.{figures}g}")
    return data


def _agree(old: Any, pin: Pin) -> bool:
    new = pin.data
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(
            _agree(a, pin._replace(data=b)) for a, b in zip(old, new, strict=True)
        )
    if isinstance(new, float) and isinstance(old, int | float):
        return math.isclose(old, new, rel_tol=pin.relative, abs_tol=pin.absolute)
    return bool(old == new)


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)
