"""Validate a document with pydantic, and word its complaints for an author."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from probsite.base.errors import Problem, Refusal, SiteError, unknown
from probsite.base.numbers import parse_number, parse_whole
from probsite.content.document import Document, Gap, Route

T = TypeVar("T")

_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
_MOST_PROBLEMS = 10


def validate(kind: type[T], document: Document) -> tuple[T, Document]:
    """The document as a `kind`, and the document again with its harmless slips mended."""
    adapter = _adapter(cast(Any, kind))
    while True:
        try:
            return adapter.validate_python(document.data), document
        except ValidationError as error:
            complaints = error.errors()
        mended = document.with_values(dict(_respelt(document, complaints)))
        mended = _with_lower_keys(mended, complaints, adapter)
        if mended.data == document.data:
            raise SiteError(_problems(complaints, document, adapter))
        document = mended


@lru_cache(maxsize=64)
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _respelt(document: Document, complaints: list[ErrorDetails]) -> Iterator[tuple[Route, Any]]:
    """Accept what has one meaning only: another letter case, 1/6 for a plain float, NA for a gap."""
    for complaint in complaints:
        route, typed = _route(document, complaint), complaint["input"]
        if not isinstance(typed, str) or _at(document.data, route) != typed:
            continue
        if isinstance(document.places.get(route), Gap):
            yield route, None
        elif complaint["type"] == "literal_error":
            yield route, typed.lower()
        elif complaint["type"] in ("float_parsing", "int_parsing"):
            with suppress(Refusal):
                is_whole = complaint["type"] == "int_parsing"
                yield route, parse_whole(typed) if is_whole else parse_number(typed)


def _with_lower_keys(
    document: Document, complaints: list[ErrorDetails], adapter: TypeAdapter[Any]
) -> Document:
    strange = [complaint for complaint in complaints if complaint["type"] in _UNKNOWN_KEY]
    known = _keys(adapter.json_schema()) if strange else set()
    renamed: dict[Route, str] = {}
    for route in filter(None, (_route(document, complaint) for complaint in strange)):
        key, holder = str(route[-1]), _at(document.data, route[:-1])
        if key.lower() in known and [name.lower() for name in holder].count(key.lower()) == 1:
            renamed[route] = key.lower()
    return document.with_keys(renamed) if renamed else document


def _problems(
    complaints: list[ErrorDetails], document: Document, adapter: TypeAdapter[Any]
) -> Iterator[Problem]:
    # A union complains once for each member, and once is enough.
    by_route = {_route(document, complaint): complaint for complaint in reversed(complaints)}
    for route, complaint in list(reversed(by_route.items()))[:_MOST_PROBLEMS]:
        name = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in route)[1:]
        place = document.place(*route)
        if isinstance(place, Gap):
            message = place.refusal
        elif complaint["type"] in _UNKNOWN_KEY:
            message = unknown("key", str(complaint["loc"][-1]), _keys(adapter.json_schema()))
        else:
            message = f"{name}: {_wording(complaint)}" if name else _wording(complaint)
        yield Problem(place, message)


def _wording(complaint: ErrorDetails) -> str:
    kind, typed, context = complaint["type"], complaint["input"], complaint.get("ctx", {})
    if kind == "missing":
        return f"add the key '{complaint['loc'][-1]}'"
    if kind in ("value_error", "assertion_error"):
        return str(context["error"])
    if kind == "less_than_equal":
        return f"{typed} is past the limit of {context['le']:,}"
    if kind == "too_long":
        return f"the list is past the limit of {context['max_length']:,} entries"
    if kind in ("list_type", "tuple_type"):
        return "write a list here, like [a, b]"
    if kind in ("dict_type", "model_type", "dataclass_type"):
        return "write lines of 'key: value' here, with a plain colon and a space"
    said = complaint["msg"].removeprefix("Input ").replace(" after validation", "")
    return f"'{typed}' {said}" if isinstance(typed, str | int | float) else said


def _route(document: Document, complaint: ErrorDetails) -> Route:
    """The part of pydantic's location that exists in the document."""
    route: Route = ()
    data = document.data
    for step in complaint["loc"]:
        if (isinstance(data, dict) and step in data) or (
            isinstance(data, list) and isinstance(step, int) and step < len(data)
        ):
            route, data = (*route, step), cast(Any, data)[step]
    return route


def _at(data: Any, route: Route) -> Any:
    for step in route:
        data = data[step]
    return data


def _keys(schema: dict[str, Any]) -> set[str]:
    parts = [schema, *schema.get("$defs", {}).values()]
    return {key for part in parts for key in part.get("properties", {})}
