"""Find a row that sums up the others, such as a total or an average, and so is no data.

Words alone cannot tell: "Average" may be a grade and "Max" a student. Where they leave doubt,
the row's numbers decide.
"""

import re
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from itertools import takewhile

from probsite.content.csvfile import Row

Statistic = Callable[[list[float]], float]
Labelled = dict[tuple[int, int], list[int]]

_WORDS: dict[Statistic, str] = {
    sum: "(?:sub|sous-?)?total(?:s|es)?|totaux|sums?|somme|suma|(?:gesamt|zwischen)?summe|(?:ins)?gesamt"
    "|[合总總小共][计計]|总[和分数]|求和",
    statistics.fmean: "averages?|avg|mean|mittel(?:wert)?|(?:durch)?schnitt|ø|moyenne|promedio"
    "|平均[值分数]?|均[值分]",
    statistics.median: "median|médiane|mediana|中位数",
    max: "max|maximum|máximo|highest|最[大高][值分]?",
    min: "min|minimum|mínimo|lowest|最[小低][值分]?",
    len: "count|anzahl|[人个]数",
    statistics.stdev: "sd|std|stdev|standard deviation|standardabweichung|标准差",
    statistics.variance: "variance|varianz|varianza|方差",
}
_VAGUE = "all|overall|alle|ensemble|media|Σ|全部|全班"  # a sum or a mean
_MEANINGS: list[list[Statistic]] = [*([x] for x in _WORDS), [sum, statistics.fmean]]
_WORD = re.compile(
    f"(?<![a-zà-ÿ])(?:{'|'.join(f'({words})' for words in [*_WORDS.values(), _VAGUE])})(?![a-zà-ÿ])",
    re.IGNORECASE,
)
# What may stand around the word in a cell that is plainly such a label: "Class total (30):".
_TRIMMINGS = re.compile(
    r"[(（][^()（）]*[)）]"
    r"|\b(?:grand|class|overall|group|column|score|mark|point|count|général)s?\b"
    r"|\bof\b.*|班级|全班|[\W\d_]",
    re.IGNORECASE,
)
_LONGEST_LABEL = 60
_NUMBER = re.compile(r"[-+]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})")


def labelled_rows(rows: list[Row]) -> Labelled:
    """The rows that have a word of summary, by its column and its meaning."""
    meanings = {}
    for cell in {cell for row in rows for cell in row.cells}:
        if len(cell) <= _LONGEST_LABEL and not _NUMBER.fullmatch(cell) and _WORD.search(cell):
            # The first meaning listed wins: "Overall total" is a total.
            meanings[cell] = min(word.lastindex or 0 for word in _WORD.finditer(cell)) - 1
    found = defaultdict(list)
    for index, row in enumerate(rows if meanings else []):
        for column, cell in enumerate(row.cells):
            if cell in meanings:
                found[column, meanings[cell]].append(index)
    return found


def summary_row(rows: list[Row], labelled: Labelled, columns: list[list[str]]) -> Row | None:
    """The first such row. `columns` has the wanted columns' cells, with decimal points."""
    suspects = {index for indices in labelled.values() for index in indices}
    tail = set(takewhile(suspects.__contains__, reversed(range(len(rows)))))
    found = list(_unlabelled(rows, columns, len(rows) - len(tail) - 1))
    for (column, meaning), indices in labelled.items():
        meant, alone = _MEANINGS[meaning], len(indices) == 1
        is_average = meant in ([statistics.fmean], [statistics.median])
        for index in indices:
            cells = rows[index].cells
            is_total = meant == [sum] and (alone or not any(cells[:column]))
            if (is_total or (is_average and alone and index in tail)) and _is_plain(cells[column]):
                found.append(index)
        if any(_sum_up(indices, cells, meant, tail) for cells in columns):
            found.append(indices[0])
    return rows[min(found)] if found else None


def ends_in_its_sum(rows: list[Row], columns: list[list[str]]) -> bool:
    """With no labels, only the sum gives a total away. 1, 2, 3 or ⅛, ⅛, ¼, ½ is likelier data."""

    def is_summed(cells: list[str]) -> bool:
        if not _agrees(cells[-1], cells[:-1], [sum]):
            return False
        numbers = [Decimal(cell) for cell in cells if _NUMBER.fullmatch(cell)]
        return sum(x > 0 for x in numbers) > 3 and min(numbers) >= 0 and sum(numbers) != 1

    return bool(rows) and len(rows[-1].cells) == len(columns) and all(map(is_summed, columns))


def _is_plain(label: str) -> bool:
    return bool(_WORD.fullmatch(_TRIMMINGS.sub(" ", label.replace("-", "")).strip()))


def _unlabelled(rows: list[Row], columns: list[list[str]], last: int) -> Iterator[int]:
    """Rows that stand out by their shape. `last` is the last with no word of summary."""
    if last < 1:
        return
    nameless = [index for index in range(last + 1) if not rows[index].cells[0]]
    # Among numbers, an empty first cell is more likely a gap than a missing name.
    has_names = bool(nameless) and not all(
        _kind(row.cells[0])[1] for row in rows[:last] if row.cells[0]
    )
    either: list[Statistic] = [sum, statistics.fmean]
    if nameless == [last] and has_names:
        yield last
    elif nameless == [last] or has_names:
        yield from nameless[:1] * any(_sum_up(nameless, x, either, set()) for x in columns)
    usual = {tuple(map(_kind, row.cells)) for row in rows[:last][-100:]}
    is_odd = len(usual) == 1 and tuple(map(_kind, rows[last].cells)) not in usual
    is_apart = rows[last].after_blank and not any(row.after_blank for row in rows[1:last])
    meant: list[Statistic] = either if is_apart else [sum]
    if (is_odd or is_apart) and any(_sum_up([last], cells, meant, set()) for cells in columns):
        yield last


def _kind(cell: str) -> tuple[bool, bool]:
    return bool(cell), bool(re.match(r"[-+−.]?\d", cell))


def _sum_up(indices: list[int], cells: list[str], meant: list[Statistic], tail: set[int]) -> bool:
    """Does each of these rows sum up those since the one before, or the last of them all the rest?"""
    skipped = tail | set(indices)

    def sums_up(index: int, among: range) -> bool:
        return _agrees(cells[index], [cells[i] for i in among if i not in skipped], meant)

    return all(
        sums_up(index, range(before + 1, index))
        or (index == indices[-1] and sums_up(index, range(len(cells))))
        for before, index in zip([-1, *indices], indices, strict=False)
    )


def _agrees(cell: str, others: Sequence[str], meant: list[Statistic]) -> bool:
    cell = cell.rstrip("% ")
    if not _NUMBER.fullmatch(cell):
        return False
    read = {x: float(bare) for x in set(others) if _NUMBER.fullmatch(bare := x.rstrip("% "))}
    numbers = [read[other] for other in others if other in read]
    slack = 0.5001 * 10.0 ** int(Decimal(cell).as_tuple().exponent) + 1e-9 * abs(float(cell))
    return len(numbers) > 1 and any(abs(f(numbers) - float(cell)) <= slack for f in meant)
