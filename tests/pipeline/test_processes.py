"""However a build ends, nothing that it started is left."""

import os
import select
import signal
import subprocess
import sys

import pytest

from probsite.commands.cli import main
from tests.sites import SPEC

# The pipe stays open for as long as any of these processes lives.
STARTING = """
import os, subprocess, time

def compute(params, rng):
    pipe = os.open({!r}, os.O_WRONLY)
    subprocess.Popen(["sleep", "100"], pass_fds=[pipe])
    if os.fork():
        os.write(pipe, b"started")
    time.sleep(100)
"""


@pytest.mark.parametrize("ending", [None, signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_a_build(site, tmp_path, ending):
    if ending == signal.SIGKILL and sys.platform != "linux":
        pytest.skip("only Linux ends a process by SIGIO")
    os.mkfifo(tmp_path / "pipe")
    pipe = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    site.write("content/site.yaml", f"title: T\ntime_limit: {60 if ending else 8}")
    site.write(SPEC, "")
    site.write("content/examples/rain/compute.py", STARTING.format(str(tmp_path / "pipe")))

    def heard():
        assert select.select([pipe], [], [], 60)[0]
        return os.read(pipe, 99)

    with subprocess.Popen(
        [sys.executable, "-m", "probsite", "build", site.root],
        stderr=subprocess.PIPE,
        text=True,
    ) as build:
        assert heard() == b"started"
        if ending:
            build.send_signal(ending)
        assert heard() == b""
        said = build.communicate(timeout=60)[1]
    os.close(pipe)
    assert build.returncode
    assert "Traceback" not in said
    assert ending or "passed the time limit" in said


def test_windows_is_told_to_use_wsl(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "win32")
    assert main(["build"]) == 1
    assert "WSL" in capsys.readouterr().err
