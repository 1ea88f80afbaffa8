"""Decide which process does each job. A worker is worth starting only if its imports pay off."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from math import prod
from pkgutil import resolve_name
from typing import Any

from probsite.base.errors import Place, Problems, SiteError
from probsite.base.inputs import Reads
from probsite.content.site import Site
from probsite.html.records import Summary
from probsite.pipeline.jobs import RenderJob, Solved, SolveJob
from probsite.pipeline.workers import Workers, unwrapped

Progress = Callable[[str, int, int], None]

# By name, since a build that needs neither must not import them.
_SOLVE = "probsite.pipeline.recorded:solve_recorded"
_RENDER = "probsite.pipeline.rendering:render_articles"
_MANY_DRAWINGS = 50  # fewer are drawn before a second worker has imported matplotlib
_MUCH_PROSE = 100_000  # bytes times runs; less is rendered before a worker has imported Markdown


class Dispatcher:
    """A job that fails outright, or whose worker dies, has no outcome and adds to `problems`."""

    def __init__(
        self, site: Site, workers: Workers, progress: Progress, problems: Problems
    ) -> None:
        self.site, self.workers, self.progress, self.problems = site, workers, progress, problems

    def solved(
        self, jobs: list[SolveJob], will_render: bool
    ) -> Iterator[tuple[SolveJob, tuple[Solved | SiteError, Reads]]]:
        with_code = []
        for job in jobs:
            if job.example.spec.computations() or job.example.listing:
                with_code.append(job)
            else:  # nothing of the author's runs
                yield job, resolve_name(_SOLVE)(job)
        if len(with_code) == 1 and (self.workers.warm > 1 or _draws_much(with_code[0])):
            # Workers with the same job share out its parts, and find the others' in the cache.
            sharers = max(1, min(self.workers.count, len(with_code[0].figures)))
            with_code = [with_code[0]._replace(is_shared=sharers > 1)] * sharers
        places = [job.example.document.place("computation") for job in with_code]
        meanwhile = partial(self._get_ready_to_render, len(with_code)) if will_render else None
        yield from self.in_workers("Computing", _SOLVE, with_code, places, meanwhile)

    def _get_ready_to_render(self, busy: int) -> None:
        if len(self.site.languages) > 1 and busy < self.workers.count:
            self.workers.have_one_ready_for(_RENDER)
        resolve_name(_RENDER)

    def rendered(
        self, jobs: list[RenderJob], work: int
    ) -> list[tuple[RenderJob, Summary | SiteError]]:
        """`work` is the bytes of their prose, each times the runs that it shows."""
        if work < _MUCH_PROSE or len(jobs) == 1:
            return _rendered_here(jobs)
        # A page's languages have the same formulas, which one process proofreads once.
        own, batches = [], [list(x) for _, x in groupby(jobs, lambda job: job.manuscript.slug)]
        if len(batches) < self.workers.count:
            own, batches = jobs[:1], [[job] for job in jobs[1:]]
        places = [Place(batch[0].manuscript.prose.name, 1) for batch in batches]
        done: list[tuple[RenderJob, Summary | SiteError]] = []
        for batch, outcomes in self.in_workers(
            "Rendering", _RENDER, batches, places, lambda: done.extend(_rendered_here(own))
        ):
            done.extend(zip(batch, outcomes, strict=True))
        return done

    def in_workers(
        self,
        stage: str,
        function: str,
        jobs: Sequence[Any],
        places: list[Place],
        meanwhile: Callable[[], object] | None = None,
    ) -> Iterator[tuple[Any, Any]]:
        for count, (index, outcome) in enumerate(self.workers.map(function, jobs, meanwhile), 1):
            self.progress(stage, count, len(jobs))
            with self.problems.gathering():
                yield jobs[index], unwrapped(outcome, places[index], self.site.time_limit)


def _rendered_here(jobs: list[RenderJob]) -> list[tuple[RenderJob, Summary | SiteError]]:
    return list(zip(jobs, resolve_name(_RENDER)(jobs), strict=True)) if jobs else []


def _draws_much(job: SolveJob) -> bool:
    states = prod(len(slider.values) or 1 for slider in job.example.spec.slider)
    return states * len(job.figures) >= _MANY_DRAWINGS
