"""Wait for a change to a site's sources, or to anything else that its code read."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from watchfiles import watch

from probsite.base.inputs import Input, stamp
from probsite.base.installed import PACKAGE, TEMPLATES
from probsite.content.files import is_litter


class Watcher:
    def __init__(self, root: Path) -> None:
        self._sources = [root / "content", root / "templates"]
        self._polled: dict[Input, tuple[int, ...] | None] = {}
        self._written: set[str] = set()

    def follow(self, reads: Iterable[Input], since_ns: int) -> None:
        """Poll what the last build read, since it may lie anywhere, or not exist yet."""
        inputs = {*reads, *(Input("file", link) for link in self._links())}
        # What the code itself writes would otherwise start one build after another.
        self._written = {os.path.normpath(name) for kind, name in inputs if kind == "written"}
        stamps = {x: stamp(x) for x in inputs if os.path.normpath(x.name) not in self._written}
        # One that changed during the build may have been read before that.
        again = None not in self._polled.values()
        self._polled = {
            read: None if again and now[-1] > since_ns else now for read, now in stamps.items()
        }

    def saves(self) -> Iterator[list[Path]]:
        """The files of each save. A list comes whenever watching has begun, so no save is missed."""
        while True:
            watched = self._folders()
            saves = watch(
                *watched,
                watch_filter=self._matters,
                step=5,
                debounce=300,
                rust_timeout=200,
                yield_on_timeout=True,
            )
            try:
                for count, changes in enumerate(saves):
                    polled = self._polled.items()
                    if changes or count == 0 or any(stamp(read) != was for read, was in polled):
                        yield [Path(path) for _, path in changes]
                    if self._folders() != watched:
                        break
            except FileNotFoundError:  # a folder went just as watching began
                continue

    def _folders(self) -> dict[Path, tuple[int, ...]]:
        """With stamps, since a watch ends with its folder, even if another takes the name."""
        folders = (path for path in (*self._sources, PACKAGE, TEMPLATES) if path.is_dir())
        return {path: stamp(Input("folder", str(path))) for path in folders}

    def _links(self) -> Iterator[str]:
        for folder in self._sources:
            yield from (str(path) for path in folder.rglob("*") if path.is_symlink())

    def _matters(self, _: object, path: str) -> bool:
        return path not in self._written and not any(map(is_litter, Path(path).parts[-2:]))
