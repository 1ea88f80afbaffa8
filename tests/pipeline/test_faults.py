"""Whatever goes wrong, the old site stays whole, the cause is named, and the next build is right."""

import resource
import shutil
import signal
import subprocess
import sys

import pytest

from tests.sites import COINS, PROSE, SPEC, probsite, snapshot

START = "    p = exact(params.p)"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (START, "    p = 1 / 0", f"{COINS}:16: ZeroDivisionError: division by zero"),
        (START, "    p = (", f"{COINS}:16: SyntaxError"),
        (START, "    raise SystemExit(0)", f"{COINS}:16: SystemExit"),
        (
            START,
            "    import os; os._exit(3)",
            f"{SPEC}:1: the worker process crashed on this page (exit status 3)",
        ),
        (
            START,
            "    import os; os.kill(os.getpid(), 9)",
            f"{SPEC}:1: the worker process crashed on this page (Killed",
        ),
        (
            START,
            "    while True: pass",
            f"{SPEC}:1: a run, figure or listing passed the time limit of 1 s",
        ),
        (
            "both=p**2",
            "both=p",
            "the check of 'both' in coins failed: 0.5 (closed form) against 0.2",
        ),
        ("loss=-p", "loss=float('nan')", "'loss' is NaN"),
        ('"both", sampled,', '"both", sampled.value,', "as frequency(...) or average(...)"),
        ("    ax = rows(", "    return\n    ax = rows(", "draw_heads drew nothing on fig"),
        ("return result", "return None", "must return a Result"),
        ("def draw_heads", "def draw_head", "did you mean 'draw_head'?"),
        ("range(3), chances", "range(2), chances", f"{COINS}:33: ValueError"),
    ],
)
def test_a_faulty_computation(site, old, new, said):
    site.with_coins().build()
    good = snapshot(site.out)
    site.write(
        "content/site.yaml", "title: A small site\ntime_limit: " + ("1" if "while" in new else "60")
    )
    site.edit(COINS, old, new)
    errors = site.errors()
    assert said in errors
    assert "probsite/" not in errors
    assert snapshot(site.out) == good
    site.write("content/site.yaml", "title: A small site\n")
    site.with_coins().build()
    assert snapshot(site.out) == good


def test_every_error_is_listed_without_a_traceback(site):
    shutil.copytree(site.root / "content/examples/rain", site.root / "content/examples/snow")
    site.edit(SPEC, "0.9", "0.8")
    site.write("content/examples/snow/en.md", "# Snow\n\n\\val{a}\n\n$\\b$")
    done = probsite("build", cwd=site.root)
    places = [
        line.partition(": error: ")[0] for line in done.stderr.splitlines() if "error" in line
    ]
    assert places == [f"{SPEC}:5", "content/examples/snow/en.md:3", "content/examples/snow/en.md:5"]
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    assert not site.out.exists()


def test_printing_in_a_computation_does_no_harm(site):
    site.with_coins().edit(COINS, START, f"    print('debugging')\n{START}")
    site.build()
    assert site.values()["both"] == 0.25


# Kills the build just before its nth rename or removal, which are the steps that change anything.
KILLED_AT = """
import os, sys
from probsite.commands.cli import main
left = int(sys.argv[1])
def count(event, _):
    global left
    if event in ("os.rename", "os.remove") and (left := left - 1) < 0:
        os.kill(os.getpid(), 9)
sys.addaudithook(count)
sys.exit(main(["build"]))
"""


def test_a_build_killed_at_each_step(site, tmp_path):
    site.write("content/pages/old/en.md", "# Old")
    site.build()
    old = snapshot(site.out)
    (site.root / "content/pages/old").rename(site.root / "content/pages/new")
    site.edit(PROSE, "Rain", "Showers")
    saved = shutil.copytree(site.root, tmp_path / "saved")
    site.build()
    new = snapshot(site.out)
    for step in range(100):
        shutil.rmtree(site.root)
        shutil.copytree(saved, site.root)
        status = subprocess.run(
            [sys.executable, "-c", KILLED_AT, str(step)], cwd=site.root, capture_output=True
        ).returncode
        for path, content in snapshot(site.out).items():
            assert path == ".probsite-files.json" or content in (old.get(path), new.get(path))
        site.build()
        assert snapshot(site.out) == new
        if status != -signal.SIGKILL:
            break
    assert (status, step > 10) == (0, True)


def test_two_builds_at_once(site, tmp_path):
    command = [sys.executable, "-m", "probsite", "build", site.root]
    builds = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [build.wait(120) for build in builds] == [0, 0]
    site.build(out=tmp_path / "alone")
    assert snapshot(site.out) == snapshot(tmp_path / "alone")


BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]\n" for i in range(1, 12)
)
CSV = "computation: kl_asymmetry\nparams: {p: {csv: x.csv, column: x}}"


@pytest.mark.parametrize(
    ("files", "limit"),
    [
        ({SPEC: BOMB}, "50,000 items"),
        ({SPEC: "a: &a [*a]"}, "30 levels"),
        ({SPEC: "a: " + "[" * 100_000}, "30 levels"),
        ({SPEC: "#" * 300_000}, "200,000 bytes"),
        ({SPEC: "computation: clt_convergence\nparams: {sizes: [10000000000]}"}, "limit of"),
        ({SPEC: "computation: coins\nparams: {draws: 1e12}"}, "10,000,000"),
        ({SPEC: f"computation: kl_asymmetry\nparams: {{p: {[0] * 5000}}}"}, "100 entries"),
        ({SPEC: CSV, "content/examples/rain/x.csv": "x\n" + "1\n" * 3_000_000}, "5,000,000 bytes"),
        ({SPEC: CSV, "content/examples/rain/x.csv": "x\n" + "1\n" * 200_000}, "100,000 rows"),
        ({PROSE: "x" * 600_000}, "500,000 bytes"),
    ],
)
def test_input_past_a_limit_is_refused_within_caps_on_memory_and_time(site, files, limit):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (700 << 20, 700 << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    site.with_coins()
    for name, text in files.items():
        site.write(name, text.encode())
    done = probsite("build", site.root, preexec_fn=cap)
    assert done.returncode == 1
    assert limit in done.stderr
    assert "Traceback" not in done.stderr
