"""`probsite schema`: a JSON Schema for example.yaml, so that editors can complete it."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from probsite.base import limits
from probsite.content.spec import Spec
from probsite.engine.describing import schema_of
from probsite.pipeline.catalogue import catalogue
from probsite.pipeline.workers import Workers

# An editor's YAML reader makes 1/6 a string and the label 1 a number. probsite takes both.
_AS_EDITORS_READ = {
    "number": ["number", "string"],
    "integer": ["number", "string"],
    "string": ["string", "number", "boolean"],
    "object": ["object", "string"],
    "array": ["array", "object"],  # a list may come from a CSV
}


def run(arguments: Namespace) -> int:
    with Workers() as workers:
        print(schema(arguments.site, workers), end="")
    return 0


def schema(root: Path, workers: Workers) -> str:
    found = catalogue(schema_of, root, workers)
    spec = TypeAdapter(Spec).json_schema()
    spec["properties"]["computation"] = {"enum": list(found)}
    controls = spec["properties"]["slider"] | {"maxItems": limits.CONTROLS}
    spec["properties"]["slider"] = {"anyOf": [controls["items"], controls]}
    spec["allOf"] = []
    for name, params in found.items():
        spec["$defs"] |= {f"{name}.{key}": part for key, part in params.pop("$defs", {}).items()}
        chosen = {"properties": {"computation": {"const": name}}, "required": ["computation"]}
        spec["allOf"].append({"if": chosen, "then": {"properties": {"params": params}}})
    whole = {"$schema": "https://json-schema.org/draft/2020-12/schema"} | _relaxed(spec)
    return json.dumps(whole, ensure_ascii=False) + "\n"


def _relaxed(part: Any) -> Any:
    if isinstance(part, list):
        return [_relaxed(entry) for entry in part]
    if not isinstance(part, dict):
        return part
    relaxed = {"anyOf" if key == "oneOf" else key: _relaxed(entry) for key, entry in part.items()}
    if isinstance(part.get("type"), str):
        relaxed["type"] = _AS_EDITORS_READ.get(part["type"], part["type"])
    return relaxed
