"""Only what changed is made again, and the site is as a cold build would leave it."""

import os
import random
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from probsite.base import cache
from tests.sites import COINS, PROSE, SPEC, Site, copy_of_course, probsite, snapshot, text_of

HELPER = "content/computations/scaling.py"


@pytest.fixture
def site(site):
    """Two examples in two languages, with a slider, a data file and a helper module."""
    site.with_coins(r"\val{total} \val{sampled} \figure{heads}{A} \table{thirds}{B}")
    site.write("content/site.yaml", "title: T\nlanguages: [en, zh]\n")
    site.write(
        SPEC,
        "computation: coins\nparams:\n  p: 0.5\n  terms: {csv: x.csv, column: x}\n"
        "slider: {param: draws, values: [100, 1000]}\n",
    )
    site.write("content/examples/rain/x.csv", "x\n3\n")
    site.write(HELPER, "DIVISOR = 3\n")
    site.edit(COINS, "term / 3", "term / scaling.DIVISOR")
    site.edit(COINS, "from probsite import", "import scaling\nfrom probsite import")
    shutil.copytree(site.root / "content/examples/rain", site.root / "content/examples/snow")
    return site


def test_a_second_build_does_nothing(site):
    site.build()
    stamps = {path: path.stat().st_mtime_ns for path in site.out.rglob("*")}
    report = site.build()
    assert (report.computed, report.reused, report.files_changed) == ((0, 0, 0), (4, 2, 4), 0)
    assert stamps == {path: path.stat().st_mtime_ns for path in site.out.rglob("*")}


def test_a_prose_edit_computes_nothing_and_imports_no_numerical_library(site):
    site.build()
    site.edit(PROSE, "Coins", "Coins\n\nMore")
    code = (
        "import sys; from probsite.commands.cli import main; main(['build']); print(*sys.modules)"
    )
    output = subprocess.run(
        [sys.executable, "-c", code], cwd=site.root, capture_output=True, text=True
    ).stdout
    assert output.startswith("Computed 0 runs, 0 figures, 2 pages;")
    assert not {"numpy", "scipy", "matplotlib", "pydantic"} & set(output.split())


def test_an_edit_that_keeps_size_and_time_is_seen(site):
    site.build()
    for name, old, new, total in (
        (HELPER, "3", "6", 0.5),
        ("content/examples/rain/x.csv", "3", "9", 1.5),
    ):
        before = (site.root / name).stat()
        site.edit(name, old, new)
        os.utime(site.root / name, ns=(before.st_atime_ns, before.st_mtime_ns))
        site.build()
        assert site.values()["total"] == total


# Reads one input of each kind from the folder `outside`, which no key covers by its place.
READING = """
import os, pathlib, sqlite3, sys
outside = pathlib.Path(os.environ["OUTSIDE"])
sys.path.append(str(outside))
import elsewhere
OFFSET = (
    elsewhere.N
    + int((outside / "n.txt").read_text())
    + len(os.listdir(outside / "folder"))
    + int(os.environ.get("OFFSET", 0))
    + sqlite3.connect(outside / "n.db").execute("select count(*) from t").fetchone()[0]
)
"""


def with_other_inputs(site, outside, monkeypatch):
    (outside / "folder").mkdir(parents=True)
    (outside / "elsewhere.py").write_text("N = 0")
    (outside / "n.txt").write_text("0")
    with closing(sqlite3.connect(outside / "n.db")) as database:
        database.execute("create table t (n)")
    monkeypatch.setenv("OUTSIDE", str(outside))
    site.write("content/computations/reading.py", READING)
    site.edit(COINS, "import scaling", "import reading, scaling")
    site.edit(COINS, "term / scaling", "(term + reading.OFFSET) / scaling")
    for slug in ("rain", "snow"):
        listing = "print(open('note.txt').read())\np = ...\nboth = p * p"
        site.write(f"content/examples/{slug}/listing.py", listing)
        site.write(f"content/examples/{slug}/note.txt", "0")


def edit_at_random(site, rng, kind, outside, monkeypatch):
    folder = rng.choice(sorted((site.root / "content/examples").iterdir()))
    number, here = rng.randint(1, 9), folder.relative_to(site.root).as_posix()
    match kind:
        case "prose":
            site.edit(f"{here}/en.md", "# ", f"# {number} ")
        case "translation":
            site.write(f"{here}/zh.md", f"# 第 {number} 版\n\n\\val{{both}}")
        case "parameter":
            site.edit(f"{here}/example.yaml", "p: 0.", f"p: 0.{number}")
        case "data":
            site.write(f"{here}/x.csv", f"x\n{number}\n1\n")
        case "computation":
            site.edit(COINS, "label(ax, 0.", f"label(ax, 0.{number}")
        case "helper":
            site.write(HELPER, f"DIVISOR = {number}\n")
        case "template":
            name = rng.choice(["page.html", "parts/table.html", "static/extra.css"])
            site.write(f"templates/{name}", f'{number}{{% include "builtin/{name}" %}}')
        case "locale":
            site.write(
                "content/locales/zh.yaml", f"probability: 概率{number}\nSearch: 找{number}\n"
            )
        case "site":
            site.write(
                "content/site.yaml",
                f"title: T{number}\nlanguages: {rng.choice(['[en, zh]', '[zh, en]'])}\n",
            )
        case "attachment":
            site.write(f"{here}/note.txt", str(number))
        case "link":
            site.edit(f"{here}/en.md", "\n\n", "\n\n[A note](note.txt) ")
        case "draft":
            site.edit(f"{here}/example.yaml", "params:", "draft: true\nparams:")
            shutil.copytree(folder, folder.with_name("hail"))
            site.edit("content/examples/hail/example.yaml", "draft: true\n", "")
        case "module":
            (outside / "elsewhere.py").write_text(f"N = {number}")
        case "file":
            (outside / "n.txt").write_text(str(number))
        case "folder":
            (outside / "folder" / str(number)).touch()
        case "variable":
            monkeypatch.setenv("OFFSET", str(number))
        case "database":
            with closing(sqlite3.connect(outside / "n.db")) as database, database:
                database.execute("insert into t values (1)")
        case "rename":
            folder.rename(folder.with_name(f"{folder.name}-{number}"))
        case "delete":
            shutil.rmtree(folder)


@pytest.mark.parametrize("seed", range(2))
def test_after_any_edits_the_cached_site_equals_a_cold_one(site, tmp_path, monkeypatch, seed):
    with_other_inputs(site, tmp_path / "outside", monkeypatch)
    rng = random.Random(seed)
    kinds = [
        "prose",
        "translation",
        "parameter",
        "data",
        "computation",
        "helper",
        "template",
        "locale",
        "site",
        "attachment",
        "rename",
        "delete",
        *("link", "draft", "module", "file", "folder", "variable", "database"),
    ]
    site.build()
    for step, kind in enumerate(rng.sample(kinds, len(kinds))):
        edit_at_random(site, rng, kind, tmp_path / "outside", monkeypatch)
        cold = Site(tmp_path / f"cold-{step}", site.workers)
        shutil.copytree(site.root, cold.root, ignore=shutil.ignore_patterns("_site", ".probsite"))
        assert site.build().warnings == cold.build().warnings
        assert snapshot(site.out) == snapshot(cold.out), kind


def test_folder_jobs_and_hash_seed_do_not_change_a_byte(site, tmp_path):
    other = shutil.copytree(site.root, tmp_path / "somewhere else")
    for root, jobs in ((site.root, 1), (other, 2)):
        assert (
            probsite(
                "build", root, "--jobs", jobs, env=os.environ | {"PYTHONHASHSEED": str(jobs)}
            ).returncode
            == 0
        )
    assert snapshot(site.out) == snapshot(other / "_site")


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_cache_and_site_are_mended(site, seed):
    site.build()
    good, rng = snapshot(site.out), random.Random(seed)
    entries = sorted((site.root / ".probsite").iterdir())
    for path in rng.sample(entries, len(entries) // 2):
        data = path.read_bytes()
        path.write_bytes(
            rng.choice([b"", data[:-1], data.replace(b"0.", b"1."), entries[0].read_bytes()])
        )
    for path in sorted(site.out.rglob("*.html")):
        path.write_bytes(path.read_bytes()[: rng.choice([0, 100, -1])])
    site.build()
    assert snapshot(site.out) == good


def test_old_entries_are_pruned_and_other_files_are_not(site):
    site.build()
    folder = site.root / ".probsite"
    needed = len(list(folder.iterdir()))
    for number in range(2 * cache.SPARE_ENTRIES):
        cache.Cache(folder).put(cache.digest(number), number)
    (folder / "notes.txt").write_text("mine")
    site.edit(PROSE, "Coins", "More coins")
    site.build()
    assert len(list(folder.iterdir())) <= needed + cache.SPARE_ENTRIES + 1
    assert (folder / "notes.txt").exists()
    assert site.build().computed == (0, 0, 0)


def test_workers_that_share_a_page_make_the_same_bytes_as_one(tmp_path):
    for jobs in (1, 3):
        copy_of_course(tmp_path / str(jobs), ["base-rate"])
        assert probsite("build", tmp_path / str(jobs), "--jobs", jobs).returncode == 0
    assert snapshot(tmp_path / "1/_site") == snapshot(tmp_path / "3/_site")


def test_workers_that_share_a_page_report_the_error_that_one_would(site):
    code = """
import probsite as ps
class Params(ps.Parameters):
    n: ps.Count = 0
def compute(params, rng):
    if params.n > 9:
        raise ps.Refusal("too many")
    return ps.Result()
"""
    site.write("content/examples/many/compute.py", code)
    site.write(
        "content/examples/many/example.yaml", f"slider: {{param: n, values: {[*range(25)]}}}"
    )
    site.write("content/examples/many/en.md", "# Many\n\n\\figure{a}\n\n\\figure{b}")
    shutil.rmtree(site.root / "content/examples/rain")
    said = probsite("build", site.root, "--jobs", 2).stderr
    assert re.findall(r"too many, at n = (\d+)", said) == ["10"]


def test_a_part_that_another_process_holds_comes_last_and_is_freed_by_its_death(tmp_path):
    holding = (
        "import pathlib, sys\nfrom probsite.base.cache import Cache\n"
        "for part in Cache(pathlib.Path(sys.argv[1])).in_turns('job', 'a'):\n"
        "    print(part, flush=True)\n    input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holding, tmp_path], **pipes) as other:
        assert other.stdout.readline() == b"a\n"
        parts = cache.Cache(tmp_path).in_turns("job", "abc")
        assert [next(parts), next(parts)] == ["b", "c"]
        other.kill()
        assert list(parts) == ["a"]


def test_a_reference_follows_the_page_that_it_points_into(site):
    site.write("content/pages/a/en.md", "# A\n\nSee \\eqref{b#last}.")
    for number, before in ((1, ""), (2, "$$y \\label{first}$$\n\n"), (1, "")):
        site.write("content/pages/b/en.md", f"# B\n\n{before}$$x \\label{{last}}$$")
        site.build()
        assert f"({number})" in text_of(site.article("a"))
    assert site.build().computed == (0, 0, 0)


def test_the_command_skips_a_build_only_while_nothing_has_changed(site, tmp_path):
    def command(*options):
        """Whether it had to open the site."""
        code = "import sys; from probsite.commands.cli import main; main(sys.argv[1:]); print(*sys.modules)"
        arguments = [sys.executable, "-c", code, "build", *options]
        done = subprocess.run(arguments, cwd=site.root, capture_output=True, text=True)
        return "probsite.pipeline.project" in done.stdout.split(), done.stderr

    def same_size_and_time(name, old, new):
        before = (site.root / name).stat()
        site.edit(name, old, new)
        os.utime(site.root / name, ns=(before.st_atime_ns, before.st_mtime_ns))

    site.write("n.txt", "3")
    site.write(HELPER, "DIVISOR = int(open('n.txt').read())\n")
    site.build()
    was_opened, warnings = command()
    assert was_opened
    assert "translation is missing" in warnings
    for edit in (
        lambda: same_size_and_time(PROSE, "Coins", "Coinz"),
        lambda: same_size_and_time("n.txt", "3", "6"),
        lambda: (site.out / "rain/index.html").unlink(),
        lambda: site.write("templates/static/new.css", ""),
    ):
        assert command() == (False, warnings)
        edit()
        assert command()[0]
    assert ("Coinz" in site.article(), site.values()["total"]) == (True, 0.5)
    assert command("--base-url", "https://example.org/")[0]
    assert command()[0]
    assert not (site.out / "sitemap.xml").exists()
