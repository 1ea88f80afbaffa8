"""What "How these numbers were checked" tells a reader."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from probsite.base.formatting import Real, significant
from probsite.base.records import Check, Control, Data, Run, Value, flat
from probsite.base.words import literal, words
from probsite.expressions.symbols import symbol
from probsite.html.writer import Writer

_ROUNDING = 1e-8  # a smaller allowance is not worth a reader's notice
_MOST_ENTRIES = 6  # of a list, in a line that only has to identify it


class Row(NamedTuple):
    what: str
    note: str
    first: str
    second: str
    is_simulated: bool


class Group(NamedTuple):
    """The checks that compare the same two routes."""

    routes: str
    rows: list[Row]


class Section(NamedTuple):
    parameters: Markup | None  # None for the page's own run
    confirmed: list[Group]
    consistent: list[Group]
    unchecked: list[Markup]


def panel(
    runs: Mapping[str, Run],
    shown: set[str],
    read: int,
    passed_over: int,
    writer: Writer,
    symbols: Mapping[str, str] | None = None,
    controls: Iterable[Control] = (),
) -> dict[str, Any]:
    """The context of parts/checks.html, but for the download `numbers`.

    `shown` names what the page shows: values as `x` or `run.x`, and tables as `tab:x` or
    `tab:run.x`. `symbols` gives the TeX for the names of `let`.
    """
    labels = {x.param: x.label for x in controls if x.label != literal(x.param)}
    sections = [
        Section(
            _parameters(run, runs[""], labels, symbols or {}, writer) if name else None,
            _groups(run, writer, is_route=True),
            _groups(run, writer, is_route=False),
            list(_unchecked(run, name and f"{name}.", shown, symbols or {}, writer)),
        )
        for name, run in runs.items()
    ]
    checks = [check for run in runs.values() for check in run.checks]
    confirmed = sum(check.is_route for check in checks)
    return {
        "sections": [x for x in sections if x.confirmed or x.consistent or x.unchecked],
        "speak": writer.spoken,
        "confirmed": confirmed,
        "consistent": len(checks) - confirmed,
        "read": read,
        "passed_over": passed_over,
    }


def _groups(run: Run, writer: Writer, *, is_route: bool) -> list[Group]:
    # The steps on the way need no names of their own, so long as some result has one.
    has_names = any(check.what for check in run.checks if check.name in run.values)
    by_routes: dict[tuple[str, str], list[Check]] = {}
    for check in run.checks:
        if check.is_route == is_route:
            if not (check.what or has_names) and check.name in run.values:
                check = check._replace(what=_spoken(check.name))
            by_routes.setdefault(check.routes, []).append(check)
    return [
        Group(
            words("{first}, against {second}", first=first, second=second),
            list(_rows(checks, run, writer)),
        )
        for (first, second), checks in by_routes.items()
    ]


def _rows(checks: list[Check], run: Run, writer: Writer) -> Iterator[Row]:
    rows = [check for check in checks if check.what]
    if steps := [check for check in checks if not check.what]:
        worst = max(steps, key=lambda check: (check.difference / check.allowed, abs(check.first)))
        entries = sum(check.entries for check in steps)
        rows.append(worst._replace(what="Steps on the way", entries=entries))
    for check in rows:
        if _is_private(check.name, run):
            yield Row(check.what, writer.say("the data is not published"), "✓", "✓", False)
        else:
            yield _row(check, writer)


def _row(check: Check, writer: Writer) -> Row:
    def number(x: Real, figures: int) -> str:
        return significant(x, figures).marked(writer.marks).text

    notes = [writer.say("worst of {count}", count=check.entries)] * (check.entries > 1)
    if check.is_bound:
        notes.append(writer.say("the nearer bound"))
    elif check.allowed > _ROUNDING * max(check.first, -check.first, 1e-4):
        notes.append(writer.say("may differ by {allowed}", allowed=number(check.allowed, 1)))
    figures = 6 if check.stderr is None else 4
    second = number(check.second, figures)
    if check.stderr is not None:
        second += f" ± {number(check.stderr, 2)}"
    note, first = writer.say(", ").join(notes), number(check.first, figures)
    return Row(check.what, note, first, second, check.stderr is not None)


def _unchecked(
    run: Run, prefix: str, shown: set[str], symbols: Mapping[str, str], writer: Writer
) -> Iterator[Markup]:
    confirmed = {check.name for check in run.checks if check.is_route}
    for name, value in run.values.items():
        is_given = name in run.parameters and value.data == run.parameters[name].data
        if (
            prefix + name in shown
            and name not in confirmed
            and _has_numbers(value.data)
            and not is_given
        ):
            label = value.what or _called(name, symbols, writer)
            yield writer.html(label) if _is_private(name, run) else _stated(label, value, writer)
    given = [value.data for value in run.parameters.values()]
    known = given + [value.data for name, value in run.values.items() if name in confirmed]
    for name, table in run.tables.items():
        # The first column names the rows, and another may repeat what is known already.
        for number, (heading, cells, _) in enumerate(table[1:], 2):
            is_known = f"table {name}, column {number}" in confirmed or cells.data in known
            if f"tab:{prefix}{name}" in shown and _has_numbers(cells.data) and not is_known:
                yield writer.html(words("the column “{heading}”", heading=heading))


def _parameters(
    run: Run, main: Run, labels: Mapping[str, str], symbols: Mapping[str, str], writer: Writer
) -> Markup:
    """Those that differ from the page's own, by the names that the reader knows from the page."""

    def called(name: str) -> str:
        group, _, member = name.rpartition(".")
        if group and name not in labels and name not in symbols:
            return called(group) + literal(" ") + called(member)
        return labels.get(name) or _called(name, symbols, writer)

    return Markup("; ").join(
        _stated(called(name), value, writer)
        for name, value in run.parameters.items()
        if value != main.parameters.get(name)
        and value.data not in (None, [])
        and name not in run.withheld
    )


def _stated(label: str, value: Value, writer: Writer) -> Markup:
    numbers: list[Data] = [x for x in flat(value.data) if x is not None]
    short = value._replace(data=numbers[:_MOST_ENTRIES], stderr=None)
    more = writer.say(", ") + "…" if len(numbers) > _MOST_ENTRIES else ""
    stated = writer.value_html(short if isinstance(value.data, list) else value)
    return Markup("{}: {}{}").format(writer.html(label), stated, more)


def _is_private(name: str, run: Run) -> bool:
    """Whether it may hold cells of a data file that the site does not publish."""
    is_single = name in run.values and not isinstance(run.values[name].data, list)
    return bool(run.withheld) and (name in run.withheld or not is_single)


def _has_numbers(data: Data) -> bool:
    return any(not isinstance(x, str | bool | None) for x in flat(data))


def _called(name: str, symbols: Mapping[str, str], writer: Writer) -> str:
    """Its symbol, or its words, which a locale file may translate."""
    spoken = name.replace("_", " ")
    if name not in symbols and spoken in writer.language.translations:
        return spoken
    return literal(f"${symbol(name, symbols)}$")


def _spoken(name: str) -> str:
    return literal(name.replace("_", " ").replace(".", " "))
