"""Compare every number of a site with its pin, or accept the numbers as they now are."""

from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from probsite.base import limits
from probsite.base.errors import Place, Problem, Problems
from probsite.content.files import read
from probsite.content.package import entry_of
from probsite.content.sources import PINS
from probsite.engine.pins import (
    MAIN,
    Difference,
    Pins,
    differences,
    pins_of,
    read_pins,
    written,
)
from probsite.pipeline.dispatch import Progress
from probsite.pipeline.project import opened
from probsite.pipeline.workers import Workers


class Verdict(NamedTuple):
    examples: int
    pins: int
    found: list[Difference]

    @property
    def differences(self) -> list[Problem]:
        return [difference.problem for difference in self.found]


def check(
    root: Path,
    workers: Workers,
    accept: bool = False,
    progress: Progress | None = None,
) -> Verdict:
    problems, found, count = Problems(), list[Difference](), 0
    with opened(root, workers, progress) as project:
        root = project.sources.root
        project.solve(needed_whole=set(project.jobs.solving))
        project.problems.stop_if_any()
        for slug, job in project.jobs.solving.items():
            pins = pins_of(project.computed(slug))
            name = f"{project.sources.pages[slug].folder}/{PINS}"
            count += sum(map(len, pins.values()))
            with problems.gathering():
                is_pinned = (root / name).exists()
                file = read_pins(read(root, name, limits.FILE_BYTES)) if is_pinned else None
                is_built_in = not all(
                    entry_of(x, job.computations) for x in job.example.spec.computations()
                )
                is_upgraded = bool(file and is_built_in and file.is_of_an_earlier_edition)
                changed = (
                    list(differences(file, pins, is_upgraded)) if file else [_missing(name, pins)]
                )
                found += changed
                # Not otherwise, or the last digits of another processor would churn the file.
                if accept and (changed or is_upgraded):
                    unfinished = (root / name).with_name(f".{PINS}.tmp")
                    unfinished.write_text(written(pins, is_built_in), encoding="utf-8")
                    unfinished.replace(root / name)
    problems.stop_if_any()
    return Verdict(len(project.jobs.solving), count, found)


def _missing(name: str, pins: Pins) -> Difference:
    values = ", ".join(key for key in pins[MAIN] if " " not in key)
    message = f"the pins are missing, for {shorten(values, 120)}"
    return Difference(Problem(Place(name), message), is_new=True)
