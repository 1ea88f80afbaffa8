"""Pyodide and NumPy, which run a listing in the browser. They are obtained once for all of a user's sites."""

import hashlib
import os
import sys
import time
from functools import partial
from pathlib import Path

from probsite.base.errors import Place, Refusal
from probsite.html.layout import Runtime
from probsite.publish.folder import Output, locked

PYODIDE, PYTHON, NUMPY = "314.0.8", "3.14", "2.6.0"
_PLATFORM = "pyemscripten_2026_0_wasm32"
# The versions are in the address, so that a browser never mixes the files of two.
FOLDER = f"static/pyodide-{PYODIDE}-numpy-{NUMPY}"
_TARBALL, _WHEEL = f"pyodide-{PYODIDE}.tgz", f"numpy-{NUMPY}-cp314-cp314-{_PLATFORM}.whl"
_SHA256 = {
    _TARBALL: "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    _WHEEL: "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
}
_MODULES = ("pyodide.mjs", "pyodide.asm.mjs")
_FETCHED = {  # what the progress bar counts, in bytes
    "pyodide.asm.wasm": 9_597_892,
    "python_stdlib.zip": 2_545_550,
    "pyodide-lock.json": 119_077,
    _WHEEL: 5_494_273,
}
_SECONDS_TO_FETCH, _SECONDS_TO_RETRY = 300, 3600

_NOTICE = f"""\
This folder holds other projects' software, unchanged.

Pyodide {PYODIDE}: Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/
  Source, with that of the libraries compiled into it: https://github.com/pyodide/pyodide
CPython {PYTHON}, inside Pyodide: PSF License Version 2, https://docs.python.org/{PYTHON}/license.html
  Copyright (c) 2001 Python Software Foundation; All Rights Reserved
Emscripten, inside Pyodide: MIT License, https://github.com/emscripten-core/emscripten/blob/main/LICENSE
NumPy {NUMPY}: BSD 3-Clause License

Their texts follow, with those of the parts that NumPy bundles.
"""
_LICENCES = Path(__file__).with_name("runtime-licences.txt")  # the npm package holds none


RUNTIME = Runtime(FOLDER, _WHEEL, sum(_FETCHED.values()))


def runtime_files() -> dict[str, Output]:
    """The files to publish. A refusal says why they cannot be had."""
    from platformdirs import user_cache_path

    store = user_cache_path("probsite") / FOLDER.removeprefix("static/")
    if not all((store / name).exists() for name in _SHA256):
        try:
            store.mkdir(parents=True, exist_ok=True)
            with locked(store):
                _obtain(store)
        except OSError as error:
            raise Refusal(f"{store} cannot be written: {error.strerror}") from None
    makers = {name: partial(_from_tarball, store, name) for name in (*_MODULES, *_FETCHED)}
    makers[_WHEEL] = partial(_verified, store / _WHEEL)
    makers["LICENSES.txt"] = partial(_licences, store)
    recipe = repr((_SHA256, _NOTICE))
    return {f"{FOLDER}/{name}": Output(recipe, make) for name, make in makers.items()}


def _obtain(store: Path) -> None:
    import shutil
    from importlib.util import find_spec

    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else ["pip3"]
    commands = {
        _TARBALL: f"npm pack pyodide@{PYODIDE} --fetch-retries=0 --fetch-timeout=60000".split(),
        _WHEEL: [
            *pip,
            *f"download numpy=={NUMPY} --no-deps --only-binary=:all: --retries 0".split(),
            *("--python-version", PYTHON, "--platform", _PLATFORM, "--no-input"),
        ],
    }
    missing = {name: command for name, command in commands.items() if not (store / name).exists()}
    for program, *_ in missing.values():
        if not shutil.which(program):
            raise Refusal(f"{program} is not installed")
    # Without a network every try would wait for its timeout, so a failure stands for a while.
    failure = store / "failed"
    if missing and not (failure.exists() and _age(failure) < _SECONDS_TO_RETRY):
        try:
            for name, command in missing.items():
                _download(store / name, command)
            failure.unlink(missing_ok=True)
        except Refusal as refusal:
            failure.write_text(str(refusal), encoding="utf-8")
    if missing and failure.exists():
        reason = failure.read_text(encoding="utf-8")
        raise Refusal(f"{reason}; the next try is in an hour, or once you delete {failure}")


def _age(file: Path) -> float:
    return abs(time.time() - file.stat().st_mtime)


def _download(target: Path, command: list[str]) -> None:
    import subprocess
    from tempfile import TemporaryDirectory

    client = "`npm pack`" if command[0] == "npm" else "`pip download`"
    # A constraint on the site's own NumPy says nothing of the browser's.
    environment = {name: value for name, value in os.environ.items() if name != "PIP_CONSTRAINT"}
    with TemporaryDirectory(dir=target.parent) as scratch:
        try:
            subprocess.run(
                command,
                cwd=scratch,
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_SECONDS_TO_FETCH,
                check=True,
            )
        except subprocess.SubprocessError:
            raise Refusal(f"{client} could not get {target.name}; is there a network?") from None
        fetched = Path(scratch) / target.name
        if not fetched.exists() or not _is_pinned(target.name, fetched.read_bytes()):
            raise Refusal(f"{client} gave a {target.name} that does not have the pinned SHA-256")
        fetched.replace(target)


def _is_pinned(name: str, data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == _SHA256[name]


def _verified(file: Path) -> bytes:
    data = file.read_bytes()
    if not _is_pinned(file.name, data):
        file.unlink()
        raise Place(str(file)).error("this was damaged, and is now removed; build again")
    return data


def _from_tarball(store: Path, name: str) -> bytes:
    import io
    import tarfile

    with tarfile.open(fileobj=io.BytesIO(_verified(store / _TARBALL))) as tarball:
        member = tarball.extractfile(next(m for m in tarball if m.name == f"package/{name}"))
        assert member
        return member.read()


def _licences(store: Path) -> bytes:
    import io
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(_verified(store / _WHEEL))) as wheel:
        names = [name for name in wheel.namelist() if ".dist-info/licenses/" in name]
        texts = (f"\n===== {name} =====\n\n".encode() + wheel.read(name) for name in names)
        return _NOTICE.encode() + _LICENCES.read_bytes() + b"".join(texts)
