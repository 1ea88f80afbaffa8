"""What an author's code read beyond its parameters, and whether that is still as it was."""

import hashlib
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from probsite.base.cache import digest

# The environment of a worker is that of the build, with these.
FIXED_VARIABLES = {
    "PYTHONHASHSEED": "0",  # so that iterating over a set gives the same page each time
    "PYDANTIC_DISABLE_PLUGINS": "1",  # looking for them reads every installed package's metadata
    # The workers already fill the cores, and a sum split over threads rounds differently.
    **dict.fromkeys(["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"], "1"),
}

Kind = Literal[
    "file",  # its bytes
    "folder",  # the names and sizes in it
    "status",  # whether a path exists, and a file's size and time
    "written",  # a file that the code made itself
    "variable",  # of the environment; with no name, the names of all
    "site",  # where the site lies, since paths are absolute
    "unfollowed",  # such as a process or the clock: it holds for one build alone
]


class Input(NamedTuple):
    kind: Kind
    name: str = ""


Reads = dict[Input, str]  # each with its fingerprint
Stamp = tuple[int, ...]


class Observer:
    """Fingerprints inputs, each once. `build` is a token that no other build has."""

    def __init__(self, root: Path, build: str) -> None:
        self.root, self.build = root, build
        self._variables = os.environ | FIXED_VARIABLES
        self._seen: Reads = {}

    def see(self, read: Input) -> str:
        if read not in self._seen:
            try:
                self._seen[read] = digest(self._state(*read))
            except (OSError, ValueError) as error:
                self._seen[read] = type(error).__name__
        return self._seen[read]

    def unchanged(self, reads: Reads) -> bool:
        return all(self.see(read) == fingerprint for read, fingerprint in reads.items())

    def _state(self, kind: Kind, name: str) -> object:
        match kind:
            case "file" if Path(name).is_file():
                with Path(name).open("rb") as stream:
                    return hashlib.file_digest(stream, "sha256").digest()
            case "file" | "status":
                return _status(name)[:3]
            case "folder":
                with os.scandir(name) as entries:
                    return sorted((x.name, x.is_file() and x.stat().st_size) for x in entries)
            case "variable":
                return self._variables.get(name) if name else sorted(self._variables)
            case "site":
                return str(self.root)
            case "unfollowed":
                return self.build
        return None


def stamp_of(path: str) -> Stamp:
    """Cheap to ask, and changed by any edit, even by one that was undone.

    It ends with the change time, which the system sets at every write and no program can put back.
    """
    try:
        status = os.stat(path)  # noqa: PTH116 (thousands of Paths are slow)
    except (OSError, ValueError):
        return (0,)
    return status.st_ino, status.st_size, status.st_ctime_ns


def stamp(read: Input) -> Stamp:
    if read.kind == "status":
        with suppress(OSError, ValueError):
            return _status(read.name)
    return stamp_of(read.name) if read.kind in ("file", "folder") else (0,)


def _status(name: str) -> tuple[int, ...]:
    status = Path(name).stat()
    if stat.S_ISREG(status.st_mode):
        return status.st_mode, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return status.st_mode, 0
