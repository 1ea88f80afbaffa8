"""The output folder. Only what changed is written, and nothing that someone else put there is touched."""

import fcntl
import hashlib
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from probsite.base.cache import bytes_of
from probsite.base.errors import Place
from probsite.base.inputs import Stamp, stamp_of
from probsite.publish import ownership
from probsite.publish.ownership import MANIFEST, STAGING, Manifest

# path → its recipe, the checksum of what that gave, and a stamp at which the file still had it.
Ledger = dict[str, tuple[str, str, Stamp]]


class Output(NamedTuple):
    recipe: str  # a digest of everything that the bytes depend on
    make: Callable[[], bytes]


def publish(
    outputs: Mapping[str, Output], out: Path, root: Path, scratch: Path, ledger: Ledger
) -> tuple[Ledger, int]:
    """Bring `out` up to date. Return the new ledger, and how many files were written or removed.

    Every changed file is finished in a staging folder before the first is moved into place, so an
    error leaves the old site whole and a kill leaves no half-written file.
    """
    out.mkdir(parents=True, exist_ok=True)
    # A rename is atomic only within one file system.
    staging = (scratch if scratch.stat().st_dev == out.stat().st_dev else out) / STAGING
    with locked(out), _emptied(staging):
        before, updated, staged = ownership.read_manifest(out), Ledger(), dict[str, Path]()
        _refuse_links(out, before.keys() | outputs.keys())
        after, began = Manifest(), stamp_of(str(staging))[-1]
        for path, output in outputs.items():
            recipe, checksum, known = ledger.get(path, ("", "", ()))
            stamp = stamp_of(f"{out}/{path}")
            present = checksum if stamp == known else _checksum_on_disk(f"{out}/{path}")
            if (recipe, checksum) != (output.recipe, present):
                content = output.make()
                checksum = _checksum(content)
                if checksum != present:
                    _refuse_to_overwrite(out, path, before)
                    _refuse_if_edited(out, path, before, content)
                    staged[path] = staging / str(len(staged))
                    staged[path].write_bytes(content)
            # A file that changed in the clock's present tick could change again under that stamp.
            is_settled = path not in staged and stamp[-1] < began
            updated[path] = output.recipe, checksum, stamp if is_settled else ()
            if path in before or path in staged:
                after[path] = [checksum]
        obsolete = before.keys() - outputs.keys()
        for path in sorted(obsolete):
            _refuse_if_edited(out, path, before)
        ownership.claim(out, root)
        if staged:
            # First, so that all that a killed build leaves is still ours.
            both = {x: [_checksum_on_disk(f"{out}/{x}"), *after[x]] for x in staged}
            ownership.write_manifest(out, staging, before | both)
        for path in obsolete:
            _remove(out, path)
        for path in sorted(staged, key=lambda path: path.endswith(".html")):
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            staged[path].replace(out / path)
        if staged or after != before:
            ownership.write_manifest(out, staging, after)
    return updated, len(staged) + len(obsolete)


def unpublish(out: Path) -> None:
    if not (out / MANIFEST).exists():
        return
    with locked(out):
        ours = ownership.read_manifest(out)
        _refuse_links(out, set(ours))
        for path in [*(path for path in ours if not _is_edited(out, path, ours)), MANIFEST]:
            _remove(out, path)
        for mark in ownership.marks(out):
            mark.rmdir()
    with suppress(OSError):  # someone else's file is in it
        out.rmdir()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait for any other build. The kernel lets go of the lock however its holder ends."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


@contextmanager
def _emptied(staging: Path) -> Iterator[None]:
    staging.mkdir(exist_ok=True)
    try:
        yield
    finally:
        for leftover in staging.iterdir():
            leftover.unlink()
        staging.rmdir()


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def _checksum_on_disk(path: str) -> str:
    try:
        return _checksum(bytes_of(path))
    except OSError:
        return "none"


def _is_edited(out: Path, path: str, ours: Manifest, new: bytes = b"") -> bool:
    """A file that was merely cut short holds nothing that could be lost."""
    if not ours.get(path) or not (out / path).is_file():
        return False
    content = (out / path).read_bytes()
    return _checksum(content) not in ours[path] and not new.startswith(content)


def _refuse_if_edited(out: Path, path: str, ours: Manifest, new: bytes = b"") -> None:
    if _is_edited(out, path, ours, new):
        raise Place(str(out / path)).error(
            "this was changed since probsite wrote it, and the build would lose that; "
            "move it away, and make your change in content/ or templates/"
        )


def _refuse_links(out: Path, paths: set[str]) -> None:
    """Writing or pruning through a linked folder would reach files outside the site."""
    folders = {path.rpartition("/")[0] for path in paths}
    above = {name[:index] for name in folders for index, mark in enumerate(name) if mark == "/"}
    for folder in folders | above:
        if folder and os.path.islink(f"{out}/{folder}"):  # noqa: PTH114
            raise Place(str(out / folder)).error(
                "this link is where the site needs a folder; move it away"
            )


def _refuse_to_overwrite(out: Path, path: str, ours: Manifest) -> None:
    target = out / path
    in_the_way = [parent for parent in Path(path).parents if (out / parent).is_file()]
    if target.is_dir():
        in_the_way += [
            file.relative_to(out) for file in target.rglob("*") if not file.is_dir()
        ] or [Path(path)]
    elif os.path.lexists(target):
        in_the_way.append(Path(path))
    for name in in_the_way:
        if name.as_posix() not in ours:
            raise Place(str(out / name)).error(
                "probsite did not write this, and the site needs its name; move it away"
            )


def _remove(out: Path, path: str) -> None:
    if not (out / path).is_dir():
        (out / path).unlink(missing_ok=True)
    with suppress(OSError):  # a folder that still holds something stays
        for parent in Path(path).parents[:-1]:
            (out / parent).rmdir()
