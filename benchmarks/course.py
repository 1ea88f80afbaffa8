"""The course itself, and ten times it."""

import re
import shutil
import subprocess
from fractions import Fraction
from functools import partial
from statistics import median

import yaml

from benchmarks import reader
from benchmarks.timing import median_after, rewrite, seconds, table, under_serve
from benchmarks.tools import REPOSITORY, fresh
from tests.sites import copy_of_course

EDITED = "base-rate"
# These are not copied. A copy has other random numbers, of which their stories would be false.
ABOUT_ONE_DRAW = ("bayesian-updating", "confidence-and-credible")
dumped = partial(yaml.safe_dump, allow_unicode=True, width=10**6, sort_keys=False)
PEAK_MEMORY = """
import resource, sys
from probsite.commands.cli import main
assert main(["build"]) == 0
unit = 1 << (20 if sys.platform == "darwin" else 10)
for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN):
    print(resource.getrusage(who).ru_maxrss // unit)
"""


def whole(probsite):
    root = fresh("course")
    shutil.copytree(REPOSITORY / "content", root / "content")

    def cold(jobs):
        forget(root)
        return seconds([probsite, "build", "--jobs", jobs], root)

    # In turns, so that a change in the machine's speed falls on both.
    one, two = map(median, zip(*[(cold("1"), cold("2")) for _ in range(3)], strict=True))
    rows = [
        ["cold, one worker", one, ""],
        [
            f"cold, two workers ({one / two:.2f} times as fast)",
            two,
            cold_with_memory(probsite, root)[1],
        ],
    ]
    report("The whole course", rows + edits(probsite, root) + previews(probsite, root))
    reader.frames(root / "_site")
    reader.first_run(root / "_site", EDITED)
    reader.search(root / "_site")


def previews(probsite, root):
    """Edits of the page with the most states."""
    slug = max(root.glob("_site/*/frames"), key=lambda x: len(list(x.iterdir()))).parent.name
    spec = root / f"content/examples/{slug}/example.yaml"
    name, typed = nudgeable(probsite, slug), spec.read_text()
    # Made beforehand, so that the clock runs from one plain save.
    edited = iter([with_nudged(typed, name, step) for step in range(1, 10)])

    def edit_spec(_):
        spec.write_text(next(edited))

    command, text = (
        [probsite, "serve", "--port", "PORT"],
        "document.querySelector('article').innerHTML",
    )
    times = under_serve(
        command, root, f"{slug}/", text, partial(edit_prose, root, slug=slug), edit_spec
    )
    return [
        [f"{kind} edit of {slug} under `serve`, to the state in view", elapsed, ""]
        for kind, elapsed in zip(("prose", f"`{name}`"), times, strict=True)
    ]


def tenfold(probsite):
    root = fresh("tenfold")
    shutil.copytree(REPOSITORY / "content", root / "content")
    rows = [["the course, cold", *cold_with_memory(probsite, root)]]
    originals = sorted(
        x for x in (root / "content/examples").iterdir() if x.name not in ABOUT_ONE_DRAW
    )
    site = yaml.load((root / "content/site.yaml").read_text(), yaml.BaseLoader)
    chapters = list(site["chapters"])
    names = {folder.name: nudgeable(probsite, folder.name) for folder in originals}
    for copy in range(1, 10):
        for folder in originals:
            target = shutil.copytree(folder, folder.with_name(f"{folder.name}-{copy}"))
            nudge(target / "example.yaml", names[folder.name], copy)
        site["chapters"] += [
            chapter
            | {"examples": [f"{slug}-{copy}" for slug in chapter["examples"] if slug in names]}
            for chapter in chapters
        ]
    (root / "content/site.yaml").write_text(dumped(site))
    elapsed, memory = cold_with_memory(probsite, root)
    rows.append([f"ten times it, cold ({elapsed / rows[0][1]:.1f} times as long)", elapsed, memory])
    distinct = sum(map(bool, names.values()))
    report(
        f"{10 * len(names) + len(ABOUT_ONE_DRAW)} examples; the copies of {distinct} of {len(names)} "
        "differ in a parameter, and all in their seed",
        rows + edits(probsite, root),
    )
    reader.search(root / "_site")


def nudgeable(probsite, slug):
    """A parameter that can move a little while the page's claims still hold."""
    root = fresh("trial")
    spec = yaml.load(
        (REPOSITORY / f"content/examples/{slug}/example.yaml").read_text(), yaml.BaseLoader
    )
    controls = spec.get("slider", [])
    slid = [x["param"] for x in (controls if isinstance(controls, list) else [controls])]
    for name, value in spec.get("params", {}).items():
        if name not in slid and nudged(value, 9) is not None:
            copy_of_course(root, [slug])
            nudge(root / f"content/examples/{slug}/example.yaml", name, 9)
            if subprocess.run([probsite, "build"], cwd=root, capture_output=True).returncode == 0:
                return name
    return None


def nudge(path, name, step):
    if name:
        path.write_text(with_nudged(path.read_text(), name, step))


def with_nudged(typed, name, step):
    spec = yaml.load(typed, yaml.BaseLoader)
    spec["params"][name] = nudged(spec["params"][name], step)
    return dumped(spec)


def nudged(value, step):
    """A count goes down by `step`, and a decimal by ten-thousandths. A distribution keeps its sum."""
    if isinstance(value, list) and value:
        first = nudged(value[0], step)
        if isinstance(first, str) and "/" in first and len(value) > 1:
            return [first, str(Fraction(value[1]) + Fraction(step, 10_000)), *value[2:]]
        return first and [first, *value[1:]]
    if not isinstance(value, str) or not re.fullmatch(r"-?[\d_./]+", value):
        return None
    return str(
        Fraction(value) - Fraction(step, 10_000) if re.search("[./]", value) else int(value) - step
    )


def forget(root):
    for name in (".probsite", "_site"):
        shutil.rmtree(root / name, ignore_errors=True)


def cold_with_memory(probsite, root):
    forget(root)
    script = f"import sys; sys.stdout = open('memory.txt', 'w')\n{PEAK_MEMORY}"
    elapsed = seconds([probsite.with_name("python"), "-c", script], root)
    return elapsed, " / ".join((root / "memory.txt").read_text().split()[-2:])


def edits(probsite, root):
    build = partial(seconds, [probsite, "build"], root)
    kinds = {
        "no change": lambda _: None,
        "prose edit": partial(edit_prose, root),
        "parameter edit": partial(edit_parameter, root),
    }
    return [[name, median_after(edit, build), ""] for name, edit in kinds.items()]


def edit_prose(root, number, slug=EDITED):
    rewrite(
        root / f"content/examples/{slug}/en.md",
        r"(Revision \d+\.\n\n)?## ",
        f"Revision {number}.\n\n## ",
    )


def edit_parameter(root, number):
    rewrite(
        root / f"content/examples/{EDITED}/example.yaml",
        r"hit_rate: [\d.]+",
        f"hit_rate: 0.8{number:03}1",
    )


def report(title, rows):
    table(title, ["", "seconds", "peak MB, main / worker"], rows)
