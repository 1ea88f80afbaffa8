"""Choose and compute the numbers of each homework sheet."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from probsite.base.errors import Place, Problem
from probsite.base.records import Run
from probsite.pipeline.exercises import Sets, identity
from probsite.pipeline.jobs import SolveJob
from probsite.pipeline.making import Maker
from probsite.pipeline.project import Project
from probsite.pipeline.recorded import recording_for

Variant = dict[str, dict[str, Run]]  # by page and exercise


class DrawJob(NamedTuple):
    page: SolveJob
    name: str
    sheets: int
    seed: int
    published: set[str]  # the sets whose solutions the site shows

    @property
    def place(self) -> Place:
        return self.page.example.document.place("exercises", self.name)


class Pool(NamedTuple):
    """The sets that one exercise can take, at most one for each sheet."""

    fresh: list[Run]
    published: list[Run]


def variants_of(
    project: Project, names: Mapping[str, list[str]], count: int, seed: int
) -> tuple[list[Variant], list[Problem]]:
    """`count` different ones, for the exercises that `names` gives for each page, and warnings."""
    jobs = [
        DrawJob(page, name, count, seed, _published(project, slug, name))
        for slug in names
        if (page := project.jobs.solving.get(slug))
        for name in names[slug]
        if name in page.example.spec.exercises
    ]
    places, pools = [job.place for job in jobs], _pools(project, jobs)
    sets = usable(pools, count)
    if (most := math.prod(map(len, sets))) < count:
        found = ", ".join(f"'{job.name}' has {len(x)}" for job, x in zip(jobs, sets, strict=True))
        raise (places[0] if places else Place("probsite")).error(
            f"there are too few valid sets for {count} different sheets, enough only for {most}"
            f"{found and f' ({found})'}; give an exercise a wider 'vary', or ask for fewer variants"
        )
    variants = []
    for chosen in islice(combinations([len(x) for x in sets]), count):
        variant: Variant = {}
        for job, runs, index in zip(jobs, sets, chosen, strict=True):
            variant.setdefault(job.page.example.slug, {})[job.name] = runs[index]
        variants.append(variant)
    warnings = [
        Problem(
            place,
            f"some sheets have numbers for '{job.name}' that the site solves; "
            "give it a 'vary', or a wider one",
        )
        for job, place, pool, runs in zip(jobs, places, pools, sets, strict=True)
        if len(runs) > len(pool.fresh)
    ]
    return variants, warnings


def _published(project: Project, slug: str, name: str) -> set[str]:
    """The page's own working, in any of its states, gives an answer away as a solution does."""
    if project.sources.pages[slug].drafts == set(project.sources.site.languages):
        return set()
    computed = project.computed(slug)
    runs = (run for state in computed.states for run in state.runs.values())
    return set(map(identity, chain(runs, computed.exercises[name])))


def _pools(project: Project, jobs: list[DrawJob]) -> list[Pool]:
    """Only an author's code needs a worker."""
    with_code = [job for job in jobs if job.page.example.spec.computations()]
    places = [job.place for job in with_code]
    drawn = project.dispatcher.in_workers(
        "Drawing numbers", f"{__name__}:draw_pool", with_code, places
    )
    pools = {(job.page.key, job.name): pool for job, pool in drawn}
    project.problems.stop_if_any()
    return [pools.get((job.page.key, job.name)) or draw_pool(job) for job in jobs]


def draw_pool(job: DrawJob) -> Pool:
    with recording_for(job.page):
        sets = Sets(job.name, Maker(job.page))
        return _pool(chain(sets.drawn(f"sheet {job.seed}"), sets.listed()), job)


def _pool(runs: Iterable[Run], job: DrawJob) -> Pool:
    pool, seen = Pool([], []), set[str]()
    for run in runs:
        if (key := identity(run)) not in seen:
            seen.add(key)
            (pool.published if key in job.published else pool.fresh).append(run)
        if len(pool.fresh) == job.sheets:
            break
    return pool


def usable(pools: Sequence[Pool], count: int) -> list[list[Run]]:
    """Fresh sets alone, while they make enough different sheets. Then as few others as it takes."""
    chosen = [pool.fresh or pool.published for pool in pools]
    for index, pool in enumerate(pools):
        others = math.prod(len(sets) for at, sets in enumerate(chosen) if at != index)
        needed = max(len(chosen[index]), math.ceil(count / others))
        chosen[index] = list(islice(chain(pool.fresh, pool.published), needed))
    return chosen


def combinations(sizes: Sequence[int]) -> Iterator[list[int]]:
    """Every choice of a set for each exercise, once.

    Counting would leave all but one exercise alike on neighbouring sheets. So each digit of the count
    is turned on by the faster ones, which is still one to one.
    """
    fastest_first = sorted(range(len(sizes)), key=lambda index: -sizes[index])
    for count in range(math.prod(sizes)):
        chosen, rest, turned = [0] * len(sizes), count, 0
        for index in fastest_first:
            rest, digit = divmod(rest, sizes[index])
            turned += digit
            chosen[index] = turned % sizes[index]
        yield chosen
