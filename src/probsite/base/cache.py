"""A store keyed by content. An entry that is missing or damaged is simply made again."""

import fcntl
import hashlib
import os
import pickle
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

T = TypeVar("T")

CACHE = ".probsite"  # its folder in a site

# Entries that the last build did not use are kept up to this count, so that undoing an edit is quick.
SPARE_ENTRIES = 300
_CHECKSUM_BYTES = 32


def digest(*parts: object) -> str:
    """A key for bytes and for plain data, whose repr is the same in every process."""
    hasher = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else repr(part).encode()
        hasher.update(b"%d:" % len(data))
        hasher.update(data)
    return hasher.hexdigest()[:32]


def bytes_of(path: str) -> bytes:
    """Without a Path, which takes longer to make than a small file to read."""
    with open(path, "rb", buffering=0) as stream:  # noqa: PTH123
        return stream.read()


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.used: set[str] = set()

    def get(self, key: str) -> Any:
        """The entry, or None."""
        body = self._verified(key)
        return None if body is None else pickle.loads(body)

    def has(self, key: str) -> bool:
        return self._verified(key) is not None

    def put(self, key: str, value: object) -> None:
        self.used.add(key)
        body = pickle.dumps(value)
        if not self.folder.is_dir():
            self.folder.mkdir(parents=True, exist_ok=True)
        unfinished = self.folder / f"{key}.{os.getpid()}"
        unfinished.write_bytes(_checksum(key, body) + body)
        unfinished.replace(self.folder / key)

    def forget(self, key: str) -> None:
        (self.folder / key).unlink(missing_ok=True)

    def remember(self, key: str, make: Callable[[], T]) -> T:
        value = self.get(key)
        if value is None:
            self.put(key, value := make())
        return cast(T, value)

    def in_turns(self, key: str, parts: Iterable[T]) -> Iterator[T]:
        """Each part of a job, held against other processes. Those that another holds come last."""
        with (self.folder / digest("locks")).open("wb") as locks:
            waiting = [(part, fcntl.LOCK_NB) for part in parts]
            for part, impatient in waiting:
                byte = int(digest(key, part)[:12], 16)
                try:
                    fcntl.lockf(locks, fcntl.LOCK_EX | impatient, 1, byte)
                except (BlockingIOError, PermissionError):
                    waiting.append((part, 0))
                else:
                    yield part
                    fcntl.lockf(locks, fcntl.LOCK_UN, 1, byte)

    def prune(self, keep: Collection[str], spare: int = SPARE_ENTRIES) -> None:
        with os.scandir(self.folder) as entries:
            unused = [
                entry
                for entry in entries
                if entry.name not in keep and re.fullmatch(r"[0-9a-f]{32}(\.\d+)?", entry.name)
            ]
        if len(unused) > spare:
            unused.sort(key=lambda entry: entry.stat().st_mtime_ns)
            for entry in unused[: len(unused) - spare]:
                Path(entry).unlink(missing_ok=True)

    def _verified(self, key: str) -> bytes | None:
        self.used.add(key)
        try:
            stored = bytes_of(f"{self.folder}/{key}")
        except OSError:
            return None
        checksum, body = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        return body if checksum == _checksum(key, body) else None


def _checksum(key: str, body: bytes) -> bytes:
    # The key is part of it, so that one entry copied over another is seen as damage too.
    return hashlib.sha256(key.encode() + body).digest()
