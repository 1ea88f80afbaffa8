"""Everything else that a user calls, on a small input and a large one. Each is timed once, cold."""

import os
import random

from benchmarks.timing import seconds, table
from benchmarks.tools import REPOSITORY, fresh

SPEC = """params: {n: 40, p: 0.15}
let: {sd: sqrt(n * p * (1 - p))}
exercises:
  spread:
    answer: sd
    vary: {n: {from: 20, to: 200}, p: [0.1, 0.2, 0.25]}
"""
EXERCISE = (
    "::: exercise spread\nFind it for \\val{n} and \\val{p}.\n::: solution\n$\\work{sd}$\n:::\n"
)
SECTION = (
    "## Part N\n\nExpect \\val{n * p + N} of *them*, give or take\n\n$$x_{N} = \\work{sd}$$\n\n"
)
SECTION += (
    "Most of a page is words, with a [link](#part-0) or a formula $a_{N} + b$ here and there. " * 5
)


def measure(probsite):
    root, rng = fresh("commands"), random.Random(0)

    def timed(*arguments):
        return seconds([probsite, *arguments], root)

    def page(slug, spec, prose, **files):
        folder = root / "content/examples" / slug
        folder.mkdir()
        for name, text in {"example.yaml": spec, "en.md": f"# {slug}\n\n{prose}", **files}.items():
            (folder / name).write_text(text)
        return timed("build")

    def long_page(kilobytes):
        count = kilobytes * 1000 // (len(SECTION) + 20)
        sections = (SECTION.replace("N", str(number)) for number in range(count))
        return page(f"long-{kilobytes}", SPEC, "\n\n".join(sections))

    def with_data(rows):
        data = "x\n" + "".join(f"{rng.gauss(50, 10):.2f}\n" for _ in range(rows))
        spec = "params: {x: {csv: d.csv, column: x}}\nlet: {mean: sum(x) / len(x)}"
        return page(f"data-{rows}", spec, "\\val{mean}", **{"d.csv": data})

    rows = [
        ["`init`", timed("init", "."), ""],
        ["`build` of the starter site", timed("build"), ""],
        [
            "`new`, with no Python and with a computation",
            timed("new", "a"),
            timed("new", "b", "--computation", "entropy"),
        ],
        ["`check --accept`, then `check`", timed("check", "--accept"), timed("check")],
        ["`list`, of all and of one", timed("list"), timed("list", "entropy")],
    ]
    timed("build")
    rows += [
        ["a new page with no Python", page("small", SPEC, EXERCISE), ""],
        [
            "`sheet`, 1 and 200 variants",
            *(
                timed("sheet", "small", "--variants", n, "--out", f"sheets-{n}")
                for n in ("1", "200")
            ),
        ],
        ["a page of 50 kB and of 500 kB", long_page(50), long_page(500)],
        ["a CSV of 1,000 rows and of 100,000", with_data(1000), with_data(100_000)],
    ]
    table("Other commands, seconds", ["", "first", "second"], rows)


def first_make(_):
    """In a fresh clone, with empty caches for pip, npm, matplotlib and Pyodide."""
    root, caches = fresh("clone"), fresh("caches")
    seconds(["git", "clone", REPOSITORY, "."], root)
    env = os.environ | {"XDG_CACHE_HOME": str(caches), "npm_config_cache": str(caches / "npm")}
    rows = [
        [what, seconds(["make", *goal], root, env)]
        for what, goal in (("installing", [".venv/built"]), ("building", []), ("again", []))
    ]
    table("The first `make`", ["", "seconds"], rows)
