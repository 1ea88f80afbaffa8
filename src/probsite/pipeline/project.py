"""An open site: finds what is stale, and has it made."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from probsite.base.cache import CACHE, Cache, digest
from probsite.base.errors import Problem, Problems, SiteError
from probsite.base.inputs import Observer, Reads
from probsite.base.records import Computed
from probsite.content.package import package
from probsite.content.reading import Drafts, read_sources
from probsite.content.sources import Sources, site_file
from probsite.html.records import Summary, Target
from probsite.pipeline.dispatch import Dispatcher, Progress
from probsite.pipeline.jobs import Jobs, PageKey, Receipt
from probsite.pipeline.workers import Workers
from probsite.publish.folder import locked

PREVIEW = f"{CACHE}/preview"  # where `serve` builds, drafts and all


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
        self.sources, self.cache, self.problems = sources, cache, Problems()
        self.dispatcher = Dispatcher(sources.site, workers, progress, self.problems)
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
        self.solve(set(), will_render=True)
        for page, job in self.jobs.rendering.items():
            if receipt := self.receipts.get(page[0]):
                self.jobs.rendering[page] = job.after(receipt.reads)
        self._refresh([page for page in self.jobs.rendering if page[0] not in self._failed])
        referring = [page for page in self.jobs.rendering if self.summaries[page].wanted]
        for page in referring:
            self.jobs.rendering[page] = self.jobs.rendering[page].knowing(self._elsewhere(page))
        self._refresh(referring)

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

    def solve(self, needed_whole: set[str], will_render: bool = False) -> None:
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
        for job, (solved, reads) in self.dispatcher.solved(stale, will_render):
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
        jobs = [self.jobs.rendering[page] for page in pages]
        runs = {slug: receipt.runs for slug, receipt in self.receipts.items()}
        work = sum(
            len(x.manuscript.prose.data) * (1 + runs.get(x.manuscript.slug, 0)) for x in jobs
        )
        for job, outcome in self.dispatcher.rendered(jobs, work):
            if isinstance(outcome, SiteError):
                self.problems.found += outcome.problems
            else:
                self.summaries[job.manuscript.slug, job.manuscript.language] = outcome
