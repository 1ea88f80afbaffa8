"""Make one slip at a time in a computation, build its page with no pins, and see if the build stops.

    .venv/bin/python -m benchmarks.computation_slips [NAME...] [--constants N] [--share S] [--every-state]

Slips are made in the lines of its folder, and of probsite/maths, that its page runs. Each is tried in a
fork of one warm process, and nothing is drawn. A page that is asked for by name is tried with each
control at its own setting and at its two ends, and with every exercise set.
"""

import argparse
import multiprocessing
import os
import resource
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path
from textwrap import shorten

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy loads: threads do not survive a fork

import yaml

from benchmarks.slips import Slip, serve, slips_in
from probsite.base.cache import digest
from probsite.base.errors import SiteError
from probsite.base.installed import PACKAGE
from probsite.base.records import Drawing
from probsite.content.files import File
from probsite.content.package import Fingerprints
from probsite.engine.pins import differences, pins_of, read_pins, written
from probsite.pipeline.making import Maker
from probsite.pipeline.project import opened
from probsite.pipeline.recorded import solve_recorded
from probsite.pipeline.rendering import render_article
from probsite.pipeline.workers import Workers
from tests.sites import REPOSITORY, copy_of_course

CAUGHT, NUMBERS, FIGURES, HARMLESS, TOO_COSTLY = (
    "caught",
    "numbers",
    "figures",
    "harmless",
    "costly",
)
MUTABLE = (str(PACKAGE / "computations"), str(PACKAGE / "maths"))
MEMORY = 3 * 2**30


class Page:
    def __init__(self, slug: str, root: Path, every_state: bool) -> None:
        copy_of_course(root, [slug])
        if not every_state:
            _keep_the_ends(root / f"content/examples/{slug}/example.yaml")
        with Workers() as workers, opened(root, workers) as project:  # none is ever started
            self.cache, jobs = project.cache, project.jobs
        self.solving, self.rendering = jobs.solving[slug], jobs.rendering[slug, "en"]
        self.lines, started = defaultdict(set), time.process_time()
        _forget_computations()
        sys.settrace(self._trace)
        try:
            self.pins = read_pins(File("", written(self._solve(self.solving.key)).encode()))
        finally:
            sys.settrace(None)
        self.seconds = 3 + 2 * round(time.process_time() - started)
        render_article(self.rendering)

    def outcome(self, slip: Slip) -> tuple[str, str]:
        fork = multiprocessing.get_context("fork")
        ours, theirs = fork.Pipe(duplex=False)
        child = fork.Process(target=lambda: theirs.send(self._with(slip)))
        child.start()
        child.join()
        if not ours.poll() and child.exitcode > 0:
            raise RuntimeError(f"the benchmark itself failed at {slip}")
        return ours.recv() if ours.poll() else (TOO_COSTLY, "")

    def _with(self, slip: Slip) -> tuple[str, str]:
        resource.setrlimit(resource.RLIMIT_CPU, (self.seconds, self.seconds))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        sys.stdout = sys.stderr = open(os.devnull, "w")  # noqa: SIM115, PTH123
        key = digest(self.solving.key, *map(str, slip))
        Fingerprints.of = lambda _, name: digest(key, name)
        serve(slip)
        _forget_computations()
        try:
            changes = differences(self.pins, self._solve(key))
            moved = [x.problem.message.partition(" (")[0] for x in changes]
            if moved:
                render_article(self.rendering._replace(key=f"{key}0", computed=key))
        except SiteError as error:
            return TOO_COSTLY if "MemoryError" in str(error) else CAUGHT, ""
        numbers = [name for name in moved if not name.startswith("figure ")]
        shown = tuple(f"figure {name.rpartition('.')[2]}." for name in self.solving.figures)
        names = numbers or [name for name in moved if name.startswith(shown)]
        kind = NUMBERS if numbers else FIGURES if names else HARMLESS
        return kind, shorten("; ".join(dict.fromkeys(names)), 100)

    def _solve(self, key: str):
        solved, _ = solve_recorded(self.solving._replace(key=key))
        if isinstance(solved, SiteError):
            raise solved
        return pins_of(self.cache.get(key))

    def _trace(self, frame, event, _):
        if not frame.f_code.co_filename.startswith(MUTABLE):
            return None
        self.lines[frame.f_code.co_filename].add(frame.f_lineno)
        return self._trace


def measure(
    names: list[str], constants: int = 10, every_state: bool = False, share: float = 1
) -> None:
    Maker.draw = lambda _, name, states: dict.fromkeys(
        range(len(states)), Drawing('<svg viewBox="0 0 1 1"></svg>', "", [])
    )
    specs = sorted(REPOSITORY.glob("content/examples/*/example.yaml"))
    pages = {x.parent.name: yaml.safe_load(x.read_text()).get("computation") for x in specs}
    if unknown := set(names) - {*pages, *pages.values()}:
        sys.exit(f"no page or computation is called {', '.join(sorted(unknown))}")
    total = Counter()
    for slug, name in pages.items():
        if name and (not names or {slug, name} & set(names)):
            total += _measure_page(slug, constants, every_state or not names, share)
    if len(names) != 1:
        print(f"\nAll pages\n{_report(total)}")


def _measure_page(slug: str, constants: int, every_state: bool, share: float) -> Counter:
    tally = Counter()
    print(f"\n{slug}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        page = Page(slug, Path(folder).resolve(), every_state)
        for slip in slips_in(page.lines, constants, share):
            kind, moved = page.outcome(slip)
            tally[slip.is_operator, kind] += 1
            if moved:
                place = f"{slip.file.parent.name}/{slip.file.name}:{slip.line}"
                print(
                    f"  escaped {place}  {shorten(slip.change, 150)}\n      moves {moved}",
                    flush=True,
                )
    print(_report(tally), flush=True)
    return tally


def _report(tally: Counter) -> str:
    lines = []
    for is_operator, title in ((True, "operators"), (False, "constants")):
        caught, numbers, figures, harmless, costly = (
            tally[is_operator, kind] for kind in (CAUGHT, NUMBERS, FIGURES, HARMLESS, TOO_COSTLY)
        )
        if caught + numbers:
            lines.append(
                f"  {title}: caught {caught} of {caught + numbers} ({caught / (caught + numbers):.1%}); "
                f"with {figures} that moved only a figure, {caught / (caught + numbers + figures):.1%}; "
                f"{harmless} changed nothing, {costly} ran out of time or memory"
            )
    return "\n".join(lines)


def _keep_the_ends(file: Path) -> None:
    spec = yaml.load(file.read_text(), yaml.BaseLoader)
    controls = spec.get("slider", [])
    for control in controls if isinstance(controls, list) else [controls]:
        # Settings with names must include the page's own, so they all stay.
        if isinstance(control.get("values"), list) and "names" not in control:
            del control["values"][1:-1]
    file.write_text(yaml.safe_dump(spec, allow_unicode=True, sort_keys=False))


def _forget_computations() -> None:
    for name in list(sys.modules):
        if name.startswith(("probsite.computations", "probsite.maths")):
            del sys.modules[name]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="computations or pages; default: all"
    )
    parser.add_argument(
        "--constants", type=int, default=10, metavar="N", help="to try on each page"
    )
    parser.add_argument("--every-state", action="store_true", help="as when no NAME is given")
    parser.add_argument("--share", type=float, default=1, help="of the operator slips, to try")
    measure(**vars(parser.parse_args()))
