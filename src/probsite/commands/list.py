"""`probsite list`."""

import ast
from argparse import Namespace
from collections.abc import Iterator, Mapping
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

from probsite.base.errors import Place
from probsite.base.words import first_paragraph, untranslated
from probsite.content.files import File
from probsite.content.package import computation_names, entry_of, package
from probsite.content.sources import read_folder
from probsite.content.yamlfile import one_line
from probsite.expressions.scope import as_text
from probsite.pipeline.workers import Workers

if TYPE_CHECKING:
    from probsite.engine.describing import Description


def run(arguments: Namespace) -> int:
    if not arguments.computation:
        found = summaries(read_folder(arguments.site.resolve(), "content/computations"))
        width = max(map(len, found))
        print("\n".join(f"{name:<{width}}  {about}".rstrip() for name, about in found.items()))
        return 0
    print("\n".join(_lines(described(arguments.computation, arguments.site))))
    return 0


def described(name: str, root: Path) -> "Description":
    with Workers() as workers:
        workers.start(1)  # so that it imports NumPy and pydantic while this process does
        from probsite.engine.describing import describe
        from probsite.pipeline.catalogue import catalogue

        return catalogue(describe, root, workers, name)[name]


def summaries(own: Mapping[str, File]) -> dict[str, str]:
    """The first paragraph of each computation's docstring, read without running its code."""
    found = {}
    for name in computation_names(own):
        files = own if entry_of(name, own) else package().computations
        file = files[entry_of(name, files) or ""]
        try:
            found[name] = first_paragraph(ast.get_docstring(ast.parse(file.data)))
        except SyntaxError as error:
            raise Place(file.name, error.lineno or 1).error(f"SyntaxError: {error.msg}") from None
    return found


def _lines(description: "Description") -> Iterator[str]:
    result = description.run
    checked = {check.name for check in result.checks if check.is_route}
    about = {check.name: check.what for check in result.checks}
    sections = {
        "parameters, with their defaults": [
            (f"{name}: {shorten(one_line(default), 70)}", meaning)
            for name, default, meaning in description.parameters
        ],
        "values, at the defaults": [
            (
                f"{name} = {shorten(as_text(value.data), 50)} {value.unit or ''}".strip(),
                ", ".join(
                    [untranslated(x) for x in [value.what or about.get(name)] if x]
                    + [value.method] * (value.method != "exact")
                    + ["checked"] * (name in checked)
                ),
            )
            for name, value in result.values.items()
        ],
        "tables": [
            (name, " | ".join(untranslated(c.heading) for c in table))
            for name, table in result.tables.items()
        ],
        "figures": list(description.figures.items()),
    }
    yield f"{description.name}: {description.summary}"
    for heading, rows in sections.items():
        yield from [f"  {heading}"] * bool(rows)
        yield from (f"    {left:<34}  {right}".rstrip() for left, right in rows)
