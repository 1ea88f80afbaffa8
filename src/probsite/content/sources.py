"""Everything that a site is made from."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from probsite.base import limits
from probsite.base.errors import Place, Problem
from probsite.content.document import Document
from probsite.content.files import File, read, walk
from probsite.content.site import Site
from probsite.content.spec import Spec

HOME = "home"  # content/pages/home is the text at the top of the home page
REFERENCES = "content/references.bib"
BESIDE = "compute"  # the name of the computation in a compute.py beside the spec
PINS = "numbers.json"
SCHEMA_FILE = "example.schema.json"  # for editors


class Example(NamedTuple):
    """The part of a page that is computed."""

    slug: str
    folder: str
    spec: Spec
    document: Document
    data: dict[str, File]
    listing: File | None
    digest: str
    listing_locales: dict[str, File]  # by language
    code: dict[str, File]  # compute.py with its helpers and translations, if it is used


@dataclass
class Page:
    slug: str
    folder: str
    example: Example | None = None
    prose: dict[str, File] = field(default_factory=dict)
    attachments: list[str] = field(default_factory=list)  # published only if linked
    drafts: set[str] = field(default_factory=set)  # the languages in which it is a draft

    def prose_for(self, language: str, languages: list[str]) -> tuple[str, File]:
        """The translation, or else the text in the first language that has one."""
        written = next(code for code in (language, *languages) if code in self.prose)
        return written, self.prose[written]


class Sources(NamedTuple):
    root: Path
    site: Site
    pages: dict[str, Page]  # in reading order
    computations: dict[str, File]  # each by its name below its folder
    locales: dict[str, File]
    templates: dict[str, File]
    references: File | None
    left_out: set[str]  # the slugs of drafts
    warnings: list[Problem]


def read_folder(root: Path, folder: str) -> dict[str, File]:
    names = walk(root / folder, root)
    return {name: read(root, f"{folder}/{name}", limits.FILE_BYTES) for name in names}


def site_file(root: Path) -> str:
    for name in ("content/site.yaml", "content/site.yml"):
        if (root / name).is_file():
            return name
    raise Place("content/site.yaml").error(
        "not found; name a site's folder, or start one with `probsite init DIR`"
    )
