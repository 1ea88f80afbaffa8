"""The parameters of a page with no Python, where what was typed decides what each one is."""

import re
from functools import lru_cache
from typing import Any

from probsite.base import limits
from probsite.base.errors import Refusal
from probsite.base.numbers import Ratio, parse_number, parse_whole
from probsite.base.words import literal
from probsite.content.document import Document, Gap, Route

_FLAGS = {"true": True, "false": False}
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]+)*", re.IGNORECASE)
# Text such as 0,15 or 1/0 was meant as a number, and must not pass as a label.
_MEANT_AS_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,，、；_/%\s⁰¹²³⁴-⁹¼-¾]*([eE][-+]?\d+)?")
_WHOLE = re.compile(r"[-+]?\d{1,100}")
_LARGEST_WHOLE = 10**100


def read_untyped(params: Document) -> dict[str, Any]:
    """Numbers, flags, labels and lists of them, by name. A group gives names like `source.rate`."""
    return _group(params.data, params, ())


def _group(typed: dict[str, Any], params: Document, route: Route) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, part in typed.items():
        here = (*route, name)
        if not name.isidentifier():
            raise params.error(here, f"name a parameter with letters, digits and _, not '{name}'")
        if isinstance(part, dict) and not _is_label(part):
            found |= {f"{name}.{key}": x for key, x in _group(part, params, here).items()}
        else:
            found[name] = _data(part, params, here)
    return found


def _data(typed: Any, params: Document, route: Route, in_csv: bool = False) -> Any:
    if isinstance(typed, str):
        try:
            return _scalar(typed)
        except Refusal as refusal:
            raise params.error(route, str(refusal)) from None
    if isinstance(typed, list):
        is_csv = not in_csv and params.place(*route).file != params.place(*route, 0).file
        entries = [_data(x, params, (*route, i), in_csv or is_csv) for i, x in enumerate(typed)]
        if is_csv:
            _refuse_text_among_numbers(typed, entries, params, route)
        return entries
    if isinstance(typed, dict):
        if _is_label(typed):
            return literal({language.lower(): text for language, text in typed.items()})
        message = "a list holds numbers, lists, or labels such as {en: rain, zh: 雨}"
        raise params.error(route, message)
    if typed is None and isinstance(gap := params.place(*route), Gap):
        raise gap.error(gap.refusal)
    return typed


def _refuse_text_among_numbers(
    typed: list[Any], rows: list[Any], params: Document, route: Route
) -> None:
    """In a CSV's column of numbers, "#DIV/0!" or "about 3" must not pass as a label."""
    is_table = isinstance(rows[0], list)
    for number, column in enumerate(zip(*rows, strict=True) if is_table else [rows]):
        texts = [index for index, cell in enumerate(column) if isinstance(cell, str)]
        if 0 < 2 * len(texts) <= len(column):
            cell = typed[texts[0]][number] if is_table else typed[texts[0]]
            message = (
                f"'{cell}' is not a number, as the rest of its column is; mend or delete the row"
            )
            raise params.error((*route, texts[0]), message)


@lru_cache(maxsize=limits.CSV_ROWS)  # a long column repeats itself
def _scalar(typed: str) -> float | str:
    if typed.lower() in _FLAGS:
        return _FLAGS[typed.lower()]
    if _WHOLE.fullmatch(typed):
        return int(typed)  # a float would lose the last digits of a long one
    try:
        number = parse_number(typed)
    except Refusal:
        if _MEANT_AS_NUMBER.fullmatch(typed.strip()):
            raise
        return literal(typed)
    is_whole = number.is_integer() and abs(number) < _LARGEST_WHOLE
    return parse_whole(typed) if is_whole and not isinstance(number, Ratio) else number


def _is_label(typed: dict[str, Any]) -> bool:
    """{en: rain, zh: 雨} is a label, and {lo: 1, hi: 6} a group."""
    return bool(typed) and all(
        _LANGUAGE.fullmatch(key)
        and isinstance(text, str)
        and text.lower() not in _FLAGS
        and not _MEANT_AS_NUMBER.fullmatch(text)
        for key, text in typed.items()
    )
