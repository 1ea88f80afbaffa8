"""Obtaining Python for the browser, from stand-ins for npm and pip."""

import hashlib
import io
import os
import sys
import tarfile
from zipfile import ZipFile

import pytest

from probsite.pipeline import runtime
from probsite.publish import folder


@pytest.fixture
def clients(site, tmp_path, monkeypatch):
    """The folder that the stand-ins copy from. Each call leaves a line in its file `calls`."""
    shelf = tmp_path / "registry"
    shelf.mkdir()
    with tarfile.open(shelf / runtime._TARBALL, "w:gz") as tarball:
        for name in (*runtime._MODULES, *runtime._FETCHED):
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(name)
            tarball.addfile(member, io.BytesIO(name.encode()))
    with ZipFile(shelf / runtime._WHEEL, "w") as wheel:
        wheel.writestr("numpy.dist-info/licenses/LICENSE.txt", "NumPy's terms")
    for client, name in (("npm", runtime._TARBALL), ("pip3", runtime._WHEEL)):
        script = f"#!/bin/sh\necho {client} >>'{shelf}/calls'\n/bin/cp '{shelf}/{name}' .\n"
        (shelf / client).write_text(script)
        (shelf / client).chmod(0o755)
        pin = hashlib.sha256((shelf / name).read_bytes()).hexdigest()
        monkeypatch.setitem(runtime._SHA256, name, pin)
    monkeypatch.setitem(sys.modules, "pip", None)
    monkeypatch.setenv("PATH", str(shelf))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "cache" / name)
    site.write("content/site.yaml", "title: T\nrun: true\n")
    return shelf


def left_out(site):
    (warning,) = site.build().warnings
    assert 'id="run"' not in site.read("rain/index.html")
    assert not (site.out / runtime.FOLDER).exists()
    return str(warning)


def test_it_is_fetched_once_published_with_its_licences_and_not_read_again(
    site, clients, monkeypatch
):
    assert site.build().warnings == []
    assert 'id="run"' in site.read("rain/index.html")
    assert site.read(f"{runtime.FOLDER}/pyodide.mjs") == "pyodide.mjs"
    licences = site.read(f"{runtime.FOLDER}/LICENSES.txt")
    assert "Mozilla Public License" in licences and "NumPy's terms" in licences

    site.build()  # which sees that the files are as written, and notes their stamps
    read, checksum = [], folder._checksum_on_disk
    monkeypatch.setattr(folder, "_checksum_on_disk", lambda x: read.append(x) or checksum(x))
    assert site.build().files_changed == 0
    assert read == []

    (site.out / runtime.FOLDER / "pyodide.mjs").unlink()
    assert site.build().files_changed == 1
    assert (clients / "calls").read_text() == "npm\npip3\n"


def test_without_npm_the_site_is_built_and_one_line_says_why(site, clients):
    (clients / "npm").unlink()
    assert left_out(site) == "content/site.yaml: Run is left out, because npm is not installed"


def test_without_a_network_the_next_try_waits_an_hour(site, clients, tmp_path):
    away = (clients / runtime._TARBALL).rename(clients / "away")
    assert "is there a network?" in left_out(site)
    away.rename(clients / runtime._TARBALL)
    assert "is there a network?" in left_out(site)
    assert (clients / "calls").read_text() == "npm\n"
    os.utime(next(tmp_path.glob("cache/probsite/*/failed")), (0, 0))
    assert site.build().warnings == []


def test_a_download_with_another_hash_is_not_published(site, clients):
    (clients / runtime._WHEEL).write_bytes(b"something else")
    assert "does not have the pinned SHA-256" in left_out(site)
