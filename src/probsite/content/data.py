"""Parameters that come from a CSV file beside the spec."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from probsite.base.errors import Place
from probsite.content.csvfile import Header, Row, read_header, read_rows
from probsite.content.document import Document, Gap, Route
from probsite.content.files import File
from probsite.content.site import Strict
from probsite.content.spec import data_references
from probsite.content.summaries import Labelled, ends_in_its_sum, labelled_rows, summary_row
from probsite.content.validation import validate

_MISSING = {"", "na", "n/a", "#n/a", "#nv", "nan", "null"}  # as R, pandas and spreadsheets write it
_EITHER = re.compile(r"[-+−]?[1-9]\d{0,2}([.,])\d{3}\s*%?")
_DECIMAL = re.compile(r"[-+−]?\d*([.,])\d+(?:[eE][-+]?\d+)?\s*%?")
_GROUPED = re.compile(r"[-+−]?[1-9]\d{0,2}([.,\s'’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?\s*%?")


@dataclass
class Reference(Strict):
    csv: str
    column: str | list[str]  # several columns give a list of rows


def with_data(params: Document, files: Mapping[str, File]) -> Document:
    """The parameters, with each reference to a file replaced by the cells that it names."""
    for route, written in list(data_references(params.data)):
        reference, _ = validate(Reference, params.part(written, *route))
        cells = read_columns(files[reference.csv], reference.column, params.place(*route))
        params = params.replaced(route, cells)
    return params


def read_columns(file: File, column: str | list[str], asked_at: Place) -> Document:
    """An empty cell is None, which the parameter's type then allows or refuses."""
    names = [column] if isinstance(column, str) else column
    if not names:
        raise asked_at.error("name at least one column")
    header = read_header(file, names, asked_at)
    rows, labelled, lines = _sheet(file, header)
    separator, wanted = header.separator, list(map(header.column, names))
    columns = [_with_points(file.name, rows, index, separator) for index in wanted]
    if row := summary_row(rows, labelled, columns):
        raise Place(file.name, row.line).error(
            f"this row looks like a total or an average, which would be counted as data: "
            f"'{separator.join(row.cells)[:60]}'; delete it, or if it is data, give it a name like the others"
        )
    if ends_in_its_sum(rows, columns):
        raise Place(file.name, rows[-1].line).error(
            "this row is the sum of those above it, so it may be a total, which would be counted as "
            "data; delete it, or if it is data, add a column that names or numbers each row"
        )
    places = lines | {(): asked_at}
    for number, (name, index, cells) in enumerate(zip(names, wanted, columns, strict=True)):
        gaps = {cell for cell in set(cells) if cell.casefold() in _MISSING}
        for i in (i for i, cell in enumerate(cells) if cell in gaps):
            if index >= len(rows[i].cells):
                raise places[i,].error(
                    f"'{name}' is empty here, as the row has fewer cells than the header; "
                    "complete or delete the row"
                )
            places[(i,) if isinstance(column, str) else (i, number)] = Gap.at(places[i,], name)
    table = [[cell or None for cell in cells] for cells in columns]
    data = table[0] if isinstance(column, str) else list(map(list, zip(*table, strict=True)))
    return Document(data, places)


@lru_cache(maxsize=1)
def _sheet(file: File, header: Header) -> tuple[list[Row], Labelled, dict[Route, Place]]:
    """What does not depend on the column. References to one file share it, and must not change it."""
    rows = read_rows(file, header)
    places: dict[Route, Place] = {(i,): Place(file.name, row.line) for i, row in enumerate(rows)}
    return rows, labelled_rows(rows), places


def _with_points(name: str, rows: list[Row], index: int, separator: str) -> list[str]:
    """A column's cells, with decimal points and no marks between thousands.

    1,125 can be read in two ways, so it follows the column's other cells, or is refused.
    """
    cells = [row.cells[index] if index < len(row.cells) else "" for row in rows]
    respelt, doubtful = dict[str, str](), list[str]()
    decimal, group = set[str](), set[str]()
    for cell in dict.fromkeys(cells):
        if _EITHER.fullmatch(cell):
            doubtful.append(cell)
        elif found := _DECIMAL.fullmatch(cell):
            decimal.add(found[1])
            respelt[cell] = cell.replace(",", ".")
        elif found := _GROUPED.fullmatch(cell):
            group.add(found[1])
            respelt[cell] = cell.replace(found[1], "").replace(",", ".")
    if separator != ";" and "," not in decimal:
        decimal.add(".")
    for cell in doubtful:
        mark = "," if "," in cell else "."
        thousands, with_point = cell.replace(mark, ""), cell.replace(",", ".")
        if (mark in decimal) == (mark in group):
            longer = re.sub(r"\.\d+", r"\g<0>0", with_point)
            raise Place(name, rows[cells.index(cell)].line).error(
                f"'{cell}' is ambiguous; write {thousands} or {longer.replace('.', mark)}"
            )
        respelt[cell] = with_point if mark in decimal else thousands
    return [respelt.get(cell, cell) for cell in cells]
