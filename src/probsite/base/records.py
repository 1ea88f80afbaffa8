"""The plain data that computing and drawing hand to rendering."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from probsite.base.formatting import Style

Method = Literal["exact", "numeric", "simulated"]
Data: TypeAlias = "bool | int | float | Fraction | str | list[Data] | None"


class Value(NamedTuple):
    """A number, words, or a nested list of them. None means undefined for these parameters."""

    data: Data
    unit: str | None = None
    method: Method = "exact"
    stderr: Data = None
    style: Style = Style()
    what: str = ""  # the quantity, in a reader's words


class Operand(NamedTuple):
    """A value in a formula. Its digits and brackets are chosen once the whole formula is known."""

    value: Value
    bare: bool = False  # without its standard error


Formula: TypeAlias = list[str | Operand]  # TeX, with values in it


class Column(NamedTuple):
    heading: str
    cells: Value
    total: Value | None = None


class Check(NamedTuple):
    """One value against its second route. For a list, the entry that came closest to failing."""

    name: str  # of a value, or "table terms, column 2", or "figure curve.x"
    what: str
    routes: tuple[str, str]
    first: float | Fraction
    second: float
    allowed: float
    passed: bool
    is_bound: bool
    stderr: float | None  # of the second route, if that is simulated
    entries: int
    is_route: (
        bool  # it would fail a value a tenth larger or smaller; if not, it is only "consistent"
    )

    @property
    def difference(self) -> float:
        return 0.0 if self.first == self.second else abs(float(self.first) - self.second)


class Run(NamedTuple):
    """What one (computation, parameters, seed) gave."""

    parameters: dict[str, Value]
    values: dict[str, Value]
    tables: dict[str, list[Column]]
    checks: list[Check]
    figures: list[str]
    plot_summaries: dict[str, list[float]]
    withheld: frozenset[str] = frozenset()  # names that hold private data, for no download


class KeyEntry(NamedTuple):
    words: str
    colour: str
    mark: str


class Drawing(NamedTuple):
    """An SVG figure whose text is not yet in any language."""

    svg: str
    description: str
    key: list[KeyEntry]


class Listing(NamedTuple):
    code: str
    html: str  # the code, highlighted
    output: str
    runnable: bool = False  # in the browser
    translations: "Mapping[str, Listing]" = {}  # by language
    files: list[str] = []  # that it read, by their paths from its folder


class Setting(NamedTuple):
    name: str  # in the URL and in the pins
    label: str


class Control(NamedTuple):
    param: str
    label: str
    kind: Literal["number", "choice", "seed"]
    settings: list[Setting]
    start: int  # the setting that the author's own parameters give


class State(NamedTuple):
    """A page with each of its controls at one setting."""

    at: tuple[int, ...]  # the index of each control's setting
    label: str  # for messages: "n = 30, source = die"
    runs: dict[str, Run]  # the main run has the name ""
    drawings: dict[str, Drawing]
    listing: Listing | None


class Computed(NamedTuple):
    """Everything computed and drawn for one example."""

    controls: list[Control]
    states: list[State]  # one for each combination; the last control changes fastest
    start: int  # the state that is published
    exercises: dict[str, list[Run]]


def flat(data: Data) -> Iterator[Data]:
    """The entries of a nested list."""
    for entry in data if isinstance(data, list) else [data]:
        if isinstance(entry, list):
            yield from flat(entry)
        else:
            yield entry
