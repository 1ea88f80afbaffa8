"""`probsite new`: an example that builds, without Python or from a computation."""

import re
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from probsite.base import limits
from probsite.base.errors import Place
from probsite.commands.list import described
from probsite.content.files import read
from probsite.content.site import read_site
from probsite.content.sources import HOME, SCHEMA_FILE, site_file
from probsite.content.yamlfile import one_line

if TYPE_CHECKING:
    from probsite.engine.describing import Description

_FIRST_PAGE = Path(__file__).parent / "starter/content/examples/faulty-parts"


def run(arguments: Namespace) -> int:
    root, slug = arguments.site, arguments.slug
    site, _ = read_site(read(root, site_file(root), limits.YAML_BYTES))
    folder = f"content/examples/{slug}"
    if not re.fullmatch(r"\w[\w-]*", slug) or slug.lower() in (HOME, "static", *site.languages):
        raise Place("probsite").error(
            f"'{slug}' cannot name a page; use other letters, digits and hyphens"
        )
    for taken in (folder, f"content/pages/{slug}"):
        if (root / taken).exists():
            raise Place(taken).error("this exists already; choose another name")
    # The starter's page, less its line for the schema and its title.
    spec, prose = (
        (_FIRST_PAGE / name).read_text(encoding="utf-8").partition("\n")[2].strip().splitlines()
        for name in ("example.yaml", "en.md")
    )
    if arguments.computation:
        description = described(arguments.computation, root)
        spec, prose = list(_spec(description)), list(_prose(description))
    if (root / SCHEMA_FILE).exists():
        spec.insert(0, f"# yaml-language-server: $schema=../../../{SCHEMA_FILE}")
    title = f"# {slug.replace('-', ' ').capitalize()}\n"
    files = {"example.yaml": spec} | {f"{code}.md": [title, *prose] for code in site.languages}
    (root / folder).mkdir(parents=True)
    for name, lines in files.items():
        (root / folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(
        f"Wrote {root / folder}. When its numbers are right, pin them with `probsite check --accept`."
    )
    return 0


def _spec(description: "Description") -> Iterator[str]:
    yield f"computation: {description.name}"
    yield "params:"
    for name, default, about in description.parameters:
        yield from [f"  # {about}"] * bool(about)
        yield f"  # {name}:" if default is None else f"  {name}: {one_line(default)}"


def _prose(description: "Description") -> Iterator[str]:
    result = description.run
    yield "Ask your question here, and answer it with these values.\n"
    named = {check.name for check in result.checks if check.what}
    defined = [name for name, value in result.values.items() if value.data is not None]
    for name in [name for name in defined if name in named] or defined:
        yield rf"- `{name}`: \val{{{name}}}"
    for kind, names in (("figure", description.figures), ("table", result.tables)):
        for name in names:
            yield "\n" + rf"\{kind}{{{name}}}{{Say what to see in this {kind}.}}"
