"""Data from a file goes out only where the page shows it.

Sorted scores, or their deviations from the mean, give a class's marks away as surely as the column
itself. So on a page with such data, downloads and the checks panel withhold every list that was not
typed in the spec, and each single value that repeats a cell, such as a maximum, unless the prose
prints it.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

from probsite.base import limits
from probsite.base.inputs import Reads
from probsite.base.records import Computed, Data, Run, flat
from probsite.base.words import untranslated
from probsite.content.sources import Example
from probsite.content.spec import data_references

# Code, and what a library opens on some machines and not on others.
_NO_DATA = re.compile(
    r"\.(py|[ot]tf|ttc|afm)$|^/(etc|usr/share|System|Library)/|/\.(cache|config)/"
)


def data_behind(example: Example, reads: Reads) -> list[bytes]:
    data = [file.data for file in example.data.values()]
    for kind, name in reads:
        if kind == "file" and not _NO_DATA.search(name):
            with suppress(OSError):
                if Path(name).is_file():
                    with Path(name).open("rb") as stream:
                        data.append(stream.read(limits.CSV_BYTES))
    return data


def marked(computed: Computed, example: Example, data: list[bytes]) -> Computed:
    text = b"\n".join(data).replace(b"\0", b"").decode(errors="ignore")
    cells = set(map(_digits, _cells(text)))
    # In a workbook, a database or a file too long to search, any value may be a cell.
    is_sealed = any(len(x) >= limits.CSV_BYTES or re.search(rb"[\x01-\x08]", x) for x in data)
    spec = example.document.data
    routes = [route for route, _ in data_references(spec)]
    read = {str(step) for route in routes for step in route}
    if "slider" in read:
        read |= {part for slider in example.spec.slider for part in slider.param.split(".")}

    def mark(run: Run) -> Run:
        # A parameter of a page with data in a file is typed, unless a reference names it.
        given = {name: x for name, x in run.parameters.items() if read & set(name.split("."))}
        known = cells | set(map(_digits, _numbers([value.data for value in given.values()])))

        def is_private(data: Data) -> bool:
            if isinstance(data, str):
                return untranslated(data) in text
            return isinstance(data, list) or any(_digits(x) in known for x in _numbers(data))

        echoes = (name for name, value in run.values.items() if is_sealed or is_private(value.data))
        return run._replace(withheld=frozenset([*given, *echoes]))

    states = [
        state._replace(runs={name: mark(run) for name, run in state.runs.items()})
        for state in computed.states
    ]
    return computed._replace(states=states)


def _digits(number: float) -> str:
    """The same for 61.8 and 0.618, since code may read a cell as a percentage or in another unit."""
    return f"{abs(number):.11e}".partition("e")[0]


def _cells(text: str) -> Iterator[float]:
    """Each number that the text may hold, with either decimal mark, and with or without thousands."""
    for mark, group in (".,", ",."):
        plain = rf"\d+(?:[{mark}]\d+)?(?:[eE][-+]?\d+)?"
        grouped = rf"(?<!\d)\d{{1,3}}(?:[{group}'’ \xa0\u202f]\d{{3}})+(?:[{mark}]\d+)?"
        ungrouped = (re.sub(rf"[^\d{mark}]", "", x) for x in set(re.findall(grouped, text)))
        for number in {*re.findall(plain, text), *ungrouped}:
            yield float(number.replace(mark, "."))


def _numbers(data: Data) -> set[float]:
    """Each once, since a long column repeats itself."""
    found = set[float]()
    for entry in flat(data):
        if isinstance(entry, float):
            found.add(entry)
        elif isinstance(entry, int | Fraction) and not isinstance(entry, bool):
            try:
                found.add(float(entry))
            except OverflowError:
                continue
    return found
