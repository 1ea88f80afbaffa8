"""An open site: finds what is stale, and has it made."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from math import prod
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from probsite.base.cache import CACHE, Cache, digest
from probsite.base.errors import Place, Problem, Problems, SiteError
from probsite.base.inputs import Observer, Reads
from probsite.base.records import Computed
from probsite.content.package import package
from probsite.content.reading import Drafts, read_sources
from probsite.content.sources import Sources, site_file
from probsite.html.records import Summary, Target
from probsite.pipeline.jobs import Jobs, PageKey, Receipt, RenderJob, Solved, SolveJob
from probsite.pipeline.workers import Workers, unwrapped
from probsite.publish.folder import locked

PREVIEW = f"{CACHE}/preview"  # where `serve` builds, drafts and all
# Bytes of prose times runs. Less is rendered before a worker has imported what rendering needs.
_WORTH_A_WORKER = 100_000
_MANY_DRAWINGS = 50  # fewer are drawn before a second worker has imported matplotlib
_RENDER = "probsite.pipeline.rendering:render_articles"

Progress = Callable[[str, int, int], None]


@contextmanager
def opened(
    root: Path,
    workers: Workers,
    progress: Progress | None = None,
    drafts: Drafts = False,
    only: str = "",
) -> Iterator["Project"]:
    root = Path(os.path.realpath(root))
    site_file(root)  # before making a cache in a folder that is no site
    (root / CACHE).mkdir(exist_ok=True)
    with locked(root / CACHE):
        cache = Cache(root / CACHE)
        sources = read_sources(root, cache, package().computing, drafts, only)
        yield Project(sources, cache, workers, progress or (lambda *_: None))


class Project:
    def __init__(
        self, sources: Sources, cache: Cache, workers: Workers, progress: Progress
    ) -> None:
        self.sources, self.cache, self.workers, self.progress = sources, cache, workers, progress
        self.problems = Problems()
        self.observer = Observer(sources.root, build=os.urandom(16).hex())
        self.jobs = Jobs(self.sources, self.cache, self.observer.build)
        self.reads = Reads()  # by all examples, failed ones too
        self._failed = set[str]()
        self.receipts: dict[str, Receipt] = {}
        self.summaries: dict[PageKey, Summary] = {}
        self.runs_computed, self.drawings_made = set[str](), dict[str, int]()
        self.pages_rendered = set[PageKey]()

    def narrow(self, pages: set[PageKey]) -> None:
        """Leave out all other pages, so that they neither cost time nor stop the command."""
        jobs, slugs = self.jobs, {slug for slug, _ in pages}
        jobs.solving = {slug: job for slug, job in jobs.solving.items() if slug in slugs}
        jobs.rendering = {page: job for page, job in jobs.rendering.items() if page in pages}

    def refresh(self) -> None:
        """Solve and render whatever the cache lacks. Every problem is gathered before stopping."""
        self.solve(set(), meanwhile=self._get_ready_to_render)
        for page, job in self.jobs.rendering.items():
            if receipt := self.receipts.get(page[0]):
                self.jobs.rendering[page] = job.after(receipt.reads)
        self._refresh([page for page in self.jobs.rendering if page[0] not in self._failed])
        referring = [page for page in self.jobs.rendering if self.summaries[page].wanted]
        for page in referring:
            self.jobs.rendering[page] = self.jobs.rendering[page].knowing(self._elsewhere(page))
        self._refresh(referring)

    def _get_ready_to_render(self) -> None:
        if len(self.sources.site.languages) > 1:
            self.workers.have_one_ready_for(_RENDER)
        resolve_name(_RENDER)

    def _refresh(self, pages: list[PageKey]) -> None:
        stale = []
        for page in pages:
            key = self.jobs.rendering[page].key
            self.cache.used |= {digest(key, "article"), digest(key, "sections")}
            if summary := self.cache.get(key):
                self.summaries[page] = summary
            else:
                stale.append(page)
        self.solve({slug for slug, _ in stale})
        self._render([page for page in stale if page[0] not in self._failed])
        self.problems.stop_if_any()

    def _elsewhere(self, page: PageKey) -> dict[str, Target]:
        found = {}
        for wanted in self.summaries[page].wanted:
            slug, _, label = wanted.partition("#")
            if (other := self.summaries.get((slug, page[1]))) and label in other.targets:
                found[wanted] = other.targets[label]
        return found

    def solve(self, needed_whole: set[str], meanwhile: Callable[[], object] | None = None) -> None:
        """A receipt is enough for an example, unless what it computed is about to be loaded."""
        stale, earlier = [], dict(self.receipts)
        for slug, job in self.jobs.solving.items():
            key = digest(job.key, "receipt")
            receipt = self.receipts.pop(slug, None)
            if not receipt and (kept := self.cache.get(key)):
                receipt = kept if self.observer.unchanged(kept.reads) else None
            if receipt and (slug not in needed_whole or self.cache.has(job.key)):
                self.receipts[slug] = receipt
                self.reads |= receipt.reads
            elif slug not in self._failed:
                self.cache.forget(key)  # what it stood for is about to be replaced
                stale.append(job)
        known = len(self.problems.found)
        for job, (solved, reads) in self._solved(stale, meanwhile):
            self.reads |= reads
            if isinstance(solved, SiteError):
                self.problems.found += solved.problems
                continue
            # Its pages may have their keys by now, from what it read the first time.
            if (
                first := earlier.get(job.example.slug)
            ) and reads | first.reads != first.reads | reads:
                message = "something that this reads changed during the build; build again"
                self.problems.found.append(Problem(job.example.document.place(), message))
                continue
            self.runs_computed |= solved.runs_computed
            self.drawings_made |= solved.drawings_made
            self.cache.put(digest(job.key, "receipt"), solved.receipt)
            self.receipts[job.example.slug] = solved.receipt
        if len(self.problems.found) > known and len(stale) == 1:
            # One of the workers that shared the job failed, and may have been the last to write.
            self.cache.forget(digest(stale[0].key, "receipt"))
            self.receipts.pop(stale[0].example.slug, None)
        self._failed |= {job.example.slug for job in stale} - self.receipts.keys()

    def _solved(
        self, jobs: list[SolveJob], meanwhile: Callable[[], object] | None
    ) -> Iterator[tuple[SolveJob, tuple[Solved | SiteError, Reads]]]:
        with_code = []
        for job in jobs:
            if job.example.spec.computations() or job.example.listing:
                with_code.append(job)
            else:  # nothing of the author's runs, so no worker need be started
                from probsite.pipeline.recorded import solve_recorded

                yield job, solve_recorded(job)
        if len(with_code) == 1 and (self.workers.warm > 1 or _draws_much(with_code[0])):
            # Workers with the same job share out its parts, and find the others' in the cache.
            sharers = max(1, min(self.workers.count, len(with_code[0].figures)))
            with_code = [with_code[0]._replace(is_shared=sharers > 1)] * sharers
        places = [job.example.document.place("computation") for job in with_code]
        yield from self.in_workers(
            "Computing", "probsite.pipeline.recorded:solve_recorded", with_code, places, meanwhile
        )

    def computed(self, slug: str) -> Computed:
        computed: Computed = self.cache.get(self.jobs.solving[slug].key)
        return computed

    def rendered(self, page: PageKey, part: str) -> Any:
        """An "article" or its "sections", made again if the cache has lost them."""
        key = digest(self.jobs.rendering[page].key, part)
        if (found := self.cache.get(key)) is not None:
            return found
        self.solve({page[0]})
        self.problems.stop_if_any()
        self._render([page])
        self.problems.stop_if_any()
        return self.cache.get(key)

    def prune(self) -> None:
        self.cache.prune(
            self.cache.used.union(*(receipt.entries for receipt in self.receipts.values()))
        )

    def _render(self, pages: list[PageKey]) -> None:
        self.pages_rendered.update(pages)
        for jobs, outcomes in self._rendered([self.jobs.rendering[page] for page in pages]):
            for job, outcome in zip(jobs, outcomes, strict=True):
                if isinstance(outcome, SiteError):
                    self.problems.found += outcome.problems
                else:
                    self.summaries[job.manuscript.slug, job.manuscript.language] = outcome

    def _rendered(self, jobs: list[RenderJob]) -> list[tuple[list[RenderJob], Any]]:
        # A page's languages have the same formulas, which one process proofreads once.
        own, batches = [], [list(x) for _, x in groupby(jobs, lambda job: job.manuscript.slug)]
        if sum(map(self._work, jobs)) < _WORTH_A_WORKER or len(jobs) == 1:
            return [(jobs, resolve_name(_RENDER)(jobs))] if jobs else []
        if len(batches) < self.workers.count:
            own, batches = jobs[:1], [[job] for job in jobs[1:]]
        places = [Place(batch[0].manuscript.prose.name, 1) for batch in batches]
        done: list[tuple[list[RenderJob], Any]] = []
        done += self.in_workers(
            "Rendering", _RENDER, batches, places, lambda: done.extend(self._rendered(own))
        )
        return done

    def _work(self, job: RenderJob) -> int:
        receipt = self.receipts.get(job.manuscript.slug)
        return len(job.manuscript.prose.data) * (receipt.runs + 1 if receipt else 1)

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
                yield jobs[index], unwrapped(outcome, places[index], self.sources.site.time_limit)


def _draws_much(job: SolveJob) -> bool:
    states = prod(len(slider.values) or 1 for slider in job.example.spec.slider)
    return states * len(job.figures) >= _MANY_DRAWINGS
