"""A computation's data in Python's own types, so that rendering needs no NumPy.

pandas is never imported here: its objects are known by the module of their type.
"""

import datetime
import math
import sys
from collections.abc import KeysView, ValuesView
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from probsite.base.numbers import Ratio
from probsite.base.records import Data
from probsite.base.words import literal
from probsite.contract.estimates import Array, Estimate

Moment = datetime.date | datetime.time | datetime.timedelta


def is_pandas(value: object) -> bool:
    return "pandas" in sys.modules and any(
        kind.__module__.partition(".")[0] == "pandas" for kind in type(value).__mro__
    )


def plain(value: Any, name: str) -> Data:
    if isinstance(value, Ratio | Fraction) or type(value) in (int, bool, str, type(None)):
        return value  # type: ignore[no-any-return]
    if isinstance(value, float | Decimal):
        if math.isnan(value):
            raise ValueError(f"'{name}' is NaN; give None for a value that is undefined")
        return float(value) + 0.0  # turns -0.0 into 0.0
    if isinstance(value, Estimate):
        raise ValueError(f"'{name}' holds an Estimate inside a list; make one Estimate of lists")
    if isinstance(value, list | tuple | range | KeysView | ValuesView):
        return [plain(entry, name) for entry in value]
    if isinstance(value, np.ndarray | np.generic):
        if value.dtype.kind in "mM":  # nanoseconds would come out as an integer
            value = value.astype(f"{value.dtype.kind}8[us]")
        return plain(value.tolist(), name)
    if is_pandas(value):
        return _from_pandas(value, name)
    if isinstance(value, Moment):
        return _written(value)
    if isinstance(value, int | str):
        return value
    raise ValueError(f"'{name}' is a {type(value).__name__}; {_advice(value)}")


def floats(value: Any) -> Array:
    """Numbers as an array, in which NaN stands for a missing one."""
    if is_pandas(value) or np.ma.isMaskedArray(value):
        value = plain(value, "")
    return np.asarray(value, dtype=float)


def columns_of(table: Any) -> list[tuple[str, Any]]:
    """Headings and columns. An index that does more than count the rows comes first."""
    if not is_pandas(table):
        return list(table.items())
    frame = table if table.ndim == 2 else table.to_frame("" if table.name is None else table.name)
    index = frame.index
    levels = [(name, index.get_level_values(k)) for k, name in enumerate(index.names)]
    only_counts = index.names == [None] and index.dtype.kind in "iu"
    return [(_heading(name), cells) for name, cells in [*levels[only_counts:], *frame.items()]]


def numeric_fields(value: object) -> dict[str, Any]:
    """The numbers in one of scipy.stats's results, or the parameters of a frozen distribution."""
    if not type(value).__module__.startswith("scipy.stats"):
        return {}
    fields = getattr(value, "__dict__", {})
    if "kwds" in fields:
        return {"args": fields["args"], **fields["kwds"]}
    return {
        name: x
        for name, x in fields.items()
        if name[0] != "_" and isinstance(x, int | float | np.number | np.ndarray)
    }


def _from_pandas(value: Any, name: str) -> Data:
    if hasattr(value, "levels"):  # a MultiIndex has a row for each entry
        value = value.to_frame(allow_duplicates=True)
    if hasattr(value, "isna"):
        return plain(np.where(value.isna(), np.array(None), value.to_numpy(dtype=object)), name)
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, Moment) or type(value).__name__ in ("Period", "Interval"):
        return _written(value)
    raise ValueError(f"'{name}' is a {type(value).__name__}; give a Series or a DataFrame")


def _written(moment: object) -> str:
    """In the order of ISO 8601, which reads the same in every language. Midnight is left out."""
    return literal(str(moment).removesuffix(" 00:00:00").removesuffix(", 0:00:00"))


def _heading(name: object) -> str:
    if isinstance(name, tuple):
        return ", ".join(filter(None, map(_heading, name)))
    return name if isinstance(name, str) else "" if name is None else _written(name)


def _advice(value: object) -> str:
    fields = numeric_fields(value)
    if "args" in fields:
        return "give one of its numbers, such as .mean() or .pdf(x)"
    if fields:
        return f"give one of its numbers: {', '.join(f'.{name}' for name in fields)}"
    return "give numbers, text, dates or lists of them"
