"""The header and rows of a CSV file as people save it, with no row lost."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from probsite.base import limits
from probsite.base.errors import Place, unknown
from probsite.content.files import File

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_UNCLOSED = "a quote that opens in this row is not closed in it; close it, or remove it"


class Row(NamedTuple):
    line: int
    cells: list[str]
    after_blank: bool


class Header(NamedTuple):
    separator: str
    line: int
    headings: tuple[str, ...]

    def column(self, name: str) -> int:
        return self.headings.index(_heading(name))


def read_header(file: File, wanted: list[str], asked_at: Place) -> Header:
    """The widest row near the top that holds every wanted column, and the separator that gives it."""
    name, lines = file.name, _lines(file)
    tops = [header for separator in _SEPARATORS for header in _top(lines, separator)]
    headings = set(map(_heading, wanted))
    fitting = [header for header in tops if headings <= set(header.headings)]
    header = max(fitting or tops, key=lambda found: len(found.headings), default=Header(",", 1, ()))
    for column in wanted:
        if _heading(column) not in header.headings:
            # An open quote may have swallowed the header.
            list(islice(_records(name, lines, header.separator, 0), _ROWS_ABOVE_HEADER))
            known = filter(None, header.headings)
            raise asked_at.error(f"{name}: " + unknown("column", column, known))
        if header.headings.count(_heading(column)) > 1:
            raise Place(name, header.line).error(f"two columns are called '{column}'; rename one")
    return header


def read_rows(file: File, header: Header) -> list[Row]:
    """Those below the header."""
    lines, separator, width = _lines(file), header.separator, len(header.headings)
    rows: list[Row] = []
    after_blank = False
    for line, cells in _records(file.name, lines, separator, width):
        # In a file of one column, "" is how a program writes a gap.
        is_blank = not any(cells) and (width > 1 or lines[line - 1].strip() != '""')
        if line <= header.line or is_blank or _repeats(cells, header.headings):
            after_blank = is_blank
            continue
        if len(rows) == limits.CSV_ROWS:
            message = f"the file is past the limit of {limits.CSV_ROWS:,} rows"
            raise Place(file.name, line).error(message)
        if len(cells) > width and any(cells[width:]):
            raise Place(file.name, line).error(
                f"this row has more cells than the header; quote a cell that holds '{separator}'"
                + ", such as a number with a decimal comma" * (separator == ",")
            )
        rows.append(Row(line, cells, after_blank))
        after_blank = False
    if not rows:
        raise Place(file.name, header.line).error("there are no rows below this header")
    return rows


def _lines(file: File) -> list[str]:
    return [f"{line}\n" for line in file.text().split("\n")]


def _top(lines: list[str], separator: str) -> Iterator[Header]:
    """The first rows, each read as a header."""
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    with suppress(csv.Error):  # it may be the wrong separator; the right one will report it
        for cells in islice(reader, _ROWS_ABOVE_HEADER):
            yield Header(separator, line, _headings(cells))
            line = reader.line_num + 1


def _records(
    name: str, lines: list[str], separator: str, width: int
) -> Iterator[tuple[int, list[str]]]:
    """The cells of each record, after the line on which it starts."""
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            end = reader.line_num
            if end > line and _swallows_rows(lines[line - 1 : end], separator, width):
                raise Place(name, line).error(_UNCLOSED)
            if line == end == len(lines) and cells and cells[-1].endswith("\n"):
                raise Place(name, line).error(_UNCLOSED)
            yield line, list(map(str.strip, cells))
            line = end + 1
    except csv.Error as error:
        said = _UNCLOSED if reader.line_num > line else f"this is not CSV: {error}"
        raise Place(name, line).error(said) from None


def _swallows_rows(spanned: list[str], separator: str, width: int) -> bool:
    """A cell may hold line breaks, but not if its quote ends badly or every line is a whole row."""
    try:
        next(csv.reader(spanned, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    return width > 1 and all(line.count(separator) == width - 1 for line in spanned if line.strip())


def _repeats(cells: list[str], header: tuple[str, ...]) -> bool:
    return _heading(cells[0]) == header[0] and _headings(cells) == header


def _headings(cells: list[str]) -> tuple[str, ...]:
    headings = [_heading(cell) for cell in cells]
    while headings and not headings[-1]:
        headings.pop()
    return tuple(headings)


def _heading(cell: str) -> str:
    return " ".join(cell.replace("_", " ").casefold().split())
