"""A source file, read once, so that what is hashed is what is used."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from probsite.base import limits
from probsite.base.cache import digest
from probsite.base.errors import Place

# What editors and operating systems leave beside an author's files.
_LITTER = re.compile(
    r"^[.#]|^~\$|~$|\.(swp|swo|bak|tmp|orig|pyc)$|^(__pycache__|thumbs\.db|desktop\.ini|4913)$",
    re.IGNORECASE,
)
_BAD_LINK = "this link leads out of the site or in a circle; copy the file here"


class File(NamedTuple):
    name: str  # relative to the site, as messages give it
    data: bytes

    def text(self) -> str:
        import webencodings

        try:
            text: str = webencodings.decode(self.data, "utf-8", errors="strict")[0]
        except UnicodeDecodeError as error:
            place = Place(self.name, self.data.count(b"\n", 0, error.start) + 1)
            is_table = self.name.lower().endswith((".csv", ".tsv"))
            how = ' (in Excel, choose the file type "CSV UTF-8")' * is_table
            raise place.error(f"this is not UTF-8 text; save the file as UTF-8{how}") from None
        text = re.sub("\r\n?", "\n", text)
        # Later stages mark their own places in text with these private characters.
        if odd := re.search("[\x00-\x08\ue000-\ue17f]", text):
            place = Place(self.name, text.count("\n", 0, odd.start()) + 1)
            raise place.error(
                f"remove the character U+{ord(odd[0]):04X}, and save the file as UTF-8"
            )
        return text


def read(root: Path, name: str, limit: int) -> File:
    _refuse_escape(path := root / name, root)
    try:
        with path.open("rb") as stream:
            if os.fstat(stream.fileno()).st_size > limit:
                raise Place(name, 1).error(f"the file is over the limit of {limit:,} bytes")
            return File(name, stream.read())
    except OSError as error:
        raise Place(name).error(f"cannot be read: {error.strerror}") from None


def digest_of(files: Iterable[File]) -> str:
    return digest(*(part for file in files for part in file))


def is_litter(name: str) -> bool:
    return bool(_LITTER.search(name))


def walk(folder: Path, within: Path | None = None, above: tuple[object, ...] = ()) -> Iterator[str]:
    """The files below a folder, in order, without litter. No link may lead out of `within`."""
    status = folder.stat() if folder.is_dir() else None
    this = status and (status.st_dev, status.st_ino)
    if this in above or len(above) > limits.NESTING:
        raise Place(str(folder)).error(_BAD_LINK)
    for entry in entries(folder, within):
        if entry.is_dir():
            yield from (f"{entry.name}/{x}" for x in walk(Path(entry), within, (*above, this)))
        elif entry.is_file():
            yield entry.name


def entries(folder: Path, within: Path | None) -> list[os.DirEntry[str]]:
    if within:
        _refuse_escape(folder, within)
    if not folder.is_dir():
        return []
    with os.scandir(folder) as scan:
        found = sorted((entry for entry in scan if not is_litter(entry.name)), key=lambda e: e.name)
    for entry in found:
        if not entry.name.isascii() and re.search("[\ud800-\udfff]", entry.name):
            raise Place(str(folder)).error(f"the name {entry.name!r} is not UTF-8; rename it")
        if entry.is_symlink():
            _refuse_escape(Path(entry), within or Path("/"))
    return found


def _refuse_escape(path: Path, root: Path) -> None:
    """The path, or any folder on the way to it, may be a link."""
    step, top = str(path), len(str(root))
    while len(step) > top and not os.path.islink(step):  # noqa: PTH114 (every build asks, of every file)
        step = step.rpartition("/")[0]
    if len(step) <= top and ".." not in path.parts:
        return
    real = os.path.realpath(path)
    # What is still a link then is part of a loop.
    if not f"{real}/".startswith(f"{root}/".replace("//", "/")) or Path(real).is_symlink():
        raise Place(os.path.relpath(path, root) if root.name else str(path)).error(_BAD_LINK)
