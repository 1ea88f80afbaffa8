"""The files that ship with probsite, and fingerprints of the code that makes a site."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from probsite.base.cache import bytes_of, digest
from probsite.base.installed import PACKAGE, TEMPLATES, libraries
from probsite.content.files import File, digest_of, walk

_LOCALE_FILE = re.compile(r"\w+\.[a-z]{2,3}(-\w+)*\.ya?ml")
_ENTRY = re.compile(r"([^_/][^/]*)(?:/compute)?\.py")
_IN_A_ROOM = re.compile(r"probsite/computations/\w+/(\w+/.+)")
_AFTER_DRAWING = (
    "html/",
    "document/",
    "mathml/",
    "proofreading/",
    "publish/",
    "commands/",
    "locales/",
    "templates/",
)


class Package(NamedTuple):
    computations: dict[str, File]  # the files of every room, as "base_rate/compute.py"
    locales: dict[str, File]
    computing: str  # all that a computation or a figure can import, libraries included
    everything: str


@cache
def package() -> Package:
    """Read once, because a process keeps running the code that it started with."""
    names = [name for name in walk(PACKAGE) if not name.startswith("templates/")]
    files = [File(f"probsite/{name}", bytes_of(f"{PACKAGE}/{name}")) for name in names]

    rooms = {room[1]: file for file in files if (room := _IN_A_ROOM.fullmatch(file.name))}
    shared = {
        name: file
        for name, file in zip(names, files, strict=True)
        if not _IN_A_ROOM.fullmatch(file.name)
    }
    locales = {Path(name).name: shared[name] for name in shared if name.startswith("locales/")}

    def fingerprint(*left_out: str) -> str:
        chosen = (file for name, file in shared.items() if not name.startswith(left_out))
        return digest(libraries(), digest_of(chosen))

    return Package(rooms, locales, fingerprint(*_AFTER_DRAWING), fingerprint())


def _built_in_code(room: str = "") -> list[File]:
    """The files of one room, or of all, without their translations."""
    files = package().computations.items()
    return [file for name, file in files if name.startswith(room) and not name.endswith(".yaml")]


def computation_names(own: Mapping[str, File]) -> list[str]:
    """The built-in ones, and those among a site's files that are more than helpers."""
    files = (name for name, file in own.items() if b"def compute" in file.data)
    entries = (_ENTRY.fullmatch(name) for name in (*package().computations, *files))
    return sorted({entry[1] for entry in entries if entry})


def entry_of(name: str, files: Mapping[str, File]) -> str | None:
    """Which of these files holds a computation's `compute`: one file, or a folder's compute.py."""
    return next((file for file in (f"{name}.py", f"{name}/compute.py") if file in files), None)


class Fingerprints:
    """For each computation, a digest of all the code that it can run."""

    def __init__(self, own: Mapping[str, File]) -> None:
        self._own = own
        # Whole folders are hashed, because a site's code may import or open anything in them.
        code = [file for name, file in own.items() if not _LOCALE_FILE.fullmatch(name)]
        self.of_site = digest_of([*code, *_built_in_code()] if own else [])

    def of(self, name: str) -> str:
        code = self.of_site if entry_of(name, self._own) else digest_of(_built_in_code(f"{name}/"))
        return digest(package().computing, name, code)


def builtin_templates() -> dict[str, File]:
    """The script and the stylesheet are written as a file for each job, and published as one each."""
    data = {name: bytes_of(f"{TEMPLATES}/{name}") for name in walk(TEMPLATES)}

    def joined(folder: str) -> bytes:
        return b"\n".join(data.pop(name) for name in list(data) if name.startswith(folder))

    data["static/site.css"] = joined("style/")
    script = re.sub(rb"(?m)^ *(?://.*\n)?", b"", joined("script/"))  # a sixth lighter, gzipped
    data["static/site.js"] = b'"use strict";\n{\n%s}\n' % script
    return {name: File(f"templates/{name}", content) for name, content in data.items()}
