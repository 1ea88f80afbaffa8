"""What a computation takes and gives, found from its code and from a run with its defaults."""

import ast
import inspect
import sys
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import ModelSchema, WithDefaultSchema

from probsite.base.errors import Place
from probsite.base.numbers import Ratio
from probsite.base.records import Run
from probsite.base.words import first_paragraph, untranslated
from probsite.content.document import Document
from probsite.content.validation import validate
from probsite.contract import Parameters
from probsite.contract.plain import Moment
from probsite.engine.loading import Computation, Library
from probsite.engine.running import run

_BOUNDS = {
    "minimum": "≥",
    "ge": "≥",
    "exclusiveMinimum": ">",
    "gt": ">",
    "maximum": "≤",
    "le": "≤",
    "exclusiveMaximum": "<",
    "lt": "<",
}


class _Schema(GenerateJsonSchema):
    def default_schema(self, schema: WithDefaultSchema) -> dict[str, Any]:
        """Without the default: pydantic cannot write a Ratio, and would write a label packed."""
        return self.generate_inner(schema["schema"])

    def model_schema(self, schema: ModelSchema) -> dict[str, Any]:
        """With each field's docstring. pydantic would look for these at import, in every build."""
        written = super().model_schema(schema)
        for model in schema["cls"].__mro__:
            for name, text in _docstrings(model):
                written["properties"].get(name, {}).setdefault("description", text)
        return written


def _docstrings(model: type) -> Iterator[tuple[str, str]]:
    if not issubclass(model, Parameters):
        return
    for node in ast.walk(ast.parse(inspect.getsource(sys.modules[model.__module__]))):
        if isinstance(node, ast.ClassDef) and node.name == model.__name__:
            for pair in pairwise(node.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        yield name, inspect.cleandoc(text)


class Parameter(NamedTuple):
    name: str
    default: Any  # as a spec would give it
    description: str


class Description(NamedTuple):
    name: str
    summary: str
    parameters: list[Parameter]
    run: Run
    figures: dict[str, str]


def describe(library: Library, name: str) -> Description:
    computation = library.load(name, Place("probsite"))
    with library.running(Place(computation.file, 1), f"running {name} with its defaults"):
        defaults = _defaults(computation)
        result, _ = run(computation, defaults, seed=0)
    fields = schema_of(library, name)["properties"]
    parameters = [
        Parameter(key, _as_typed(x), _explained(fields.get(key, {}))) for key, x in defaults
    ]
    figures = {key: first_paragraph(computation.figures[key].__doc__) for key in result.figures}
    return Description(name, first_paragraph(computation.description), parameters, result, figures)


def schema_of(library: Library, name: str) -> dict[str, Any]:
    """The JSON Schema of its parameters, whose definitions are referred to as `<name>.<model>`."""
    computation = library.load(name, Place("probsite"))
    with library.running(Place(computation.file, 1), f"reading the parameters of {name}"):
        defaults = _defaults(computation)
        schema = computation.params.model_json_schema(
            schema_generator=_Schema, ref_template=f"#/$defs/{name}.{{model}}"
        )
    for key, default in defaults:
        schema["properties"].get(key, {})["default"] = _as_typed(default)
    return schema


def _defaults(computation: Computation) -> Parameters:
    return validate(computation.params, Document({}, {(): Place(computation.file, 1)}))[0]


def _as_typed(default: object) -> Any:
    if isinstance(default, BaseModel):
        fields = type(default).model_fields
        given = (
            (key, x)
            for key, x in default
            if key in default.model_fields_set or x != fields[key].default
        )
        return {key: _as_typed(x) for key, x in given if x is not None}
    if isinstance(default, list | tuple):
        return [_as_typed(entry) for entry in default]
    if isinstance(default, Moment):
        return str(default)
    if isinstance(default, Ratio):
        return str(default.fraction)
    if isinstance(default, float) and default.is_integer():
        return int(default)
    return untranslated(default) if isinstance(default, str) else default


def _explained(field: dict[str, Any]) -> str:
    entries = field.get("items", {})
    rules = [f"{sign} {field[key]:,}" for key, sign in _BOUNDS.items() if key in field]
    rules += [f"each {sign} {entries[key]:,}" for key, sign in _BOUNDS.items() if key in entries]
    rules += [f"at most {field['maxItems']:,} entries"] if "maxItems" in field else []
    rules += [" or ".join(map(str, field["enum"]))] if "enum" in field else []
    return " ".join(
        [*field.get("description", "").split(), *[f"({', '.join(rules)})"] * bool(rules)]
    )
