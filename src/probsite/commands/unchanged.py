"""Know at once that a build has nothing to do, before importing what a build needs.

This only ever skips a build: what is stale is still decided by content.
"""

import os
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from probsite.base.cache import CACHE, Cache, digest
from probsite.base.errors import Problem
from probsite.base.inputs import Observer, Reads, Stamp, stamp_of
from probsite.base.installed import PACKAGE, TEMPLATES, libraries

Stamps = dict[str, Stamp]  # by path

_TICK = 0.02  # seconds; where a file system's clock is coarser, a later build makes the record


class Record(NamedTuple):
    sources: Stamps
    outputs: Stamps
    reads: Reads
    warnings: list[Problem]
    reused: tuple[int, int, int]  # runs, figures and pages


class LastBuild:
    def __init__(self, root: Path, out: Path, base_url: str) -> None:
        self.root, self.out, self.cache = root, out, Cache(root / CACHE)
        self.key = digest("unchanged", str(root), str(out), base_url, libraries())
        self.record: Record | None = self.cache.get(self.key)
        self._began = self._now()
        self.sources = _stamps([root / "content", root / "templates", PACKAGE, TEMPLATES])

    def still_holds(self) -> Record | None:
        record = self.record
        if not record or record.sources != self.sources or record.outputs != _stamps([self.out]):
            return None
        return record if Observer(self.root, build="").unchanged(record.reads) else None

    def changed_sources(self) -> list[str]:
        known, content = self.record.sources if self.record else {}, f"{self.root}/content/"
        return [
            x for x, now in self.sources.items() if x.startswith(content) and known.get(x) != now
        ]

    def keep(self, reads: Reads, warnings: list[Problem], reused: tuple[int, int, int]) -> None:
        """A file that changed in the clock's present tick could change again under the same stamp."""
        outputs, patience = _stamps([self.out]), time.monotonic() + _TICK
        while self._now() <= _newest(outputs) and time.monotonic() < patience:
            time.sleep(0.001)
        if _newest(self.sources) < self._began and _newest(outputs) < self._now():
            self.cache.put(self.key, Record(self.sources, outputs, reads, warnings, reused))

    def _now(self) -> int:
        """By the file system's own clock, or before there is a cache to ask, a safe time ago."""
        try:
            os.utime(self.cache.folder)
        except OSError:
            return time.time_ns() - 2 * 10**9
        return self.cache.folder.stat().st_ctime_ns


def _newest(stamps: Stamps) -> int:
    return max((stamp[-1] for stamp in stamps.values()), default=0)


def _stamps(folders: Iterable[Path]) -> Stamps:
    stamps, waiting = Stamps(), [str(folder) for folder in folders]
    while waiting:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    if entry.is_symlink():  # what it leads to is not watched here
                        stamps[entry.path] = 0, 0, sys.maxsize
                    elif not entry.is_dir():
                        stamps[entry.path] = stamp_of(entry.path)
                    elif entry.name not in ("__pycache__", ".git"):
                        stamps[entry.path] = entry.inode(), 0, 0
                        waiting.append(entry.path)
        except OSError:  # the folder is missing, as templates/ may be
            continue
    return stamps
