"""Build a site: read → compute → draw → render → publish."""

import os
import posixpath
import time
from collections.abc import Iterator
from pathlib import Path

from probsite.base.cache import digest
from probsite.base.errors import Place, Problem, SiteError
from probsite.html.records import folder_of
from probsite.pipeline.attachments import linked_files
from probsite.pipeline.dispatch import Progress
from probsite.pipeline.outputs import Outputs
from probsite.pipeline.phrases import Phrases
from probsite.pipeline.project import Project, opened
from probsite.pipeline.report import Report, Tally
from probsite.pipeline.workers import Workers
from probsite.publish.folder import publish
from probsite.publish.links import broken_links
from probsite.publish.ownership import refuse_a_copy_of_another, refuse_unless_ours


def build(
    root: Path,
    workers: Workers,
    out: Path | None = None,
    base_url: str = "",
    progress: Progress | None = None,
) -> Report:
    started = time.perf_counter()
    with opened(root, workers, progress) as project:
        out = Path(os.path.realpath(out or root / "_site"))
        refuse_unless_ours(out, project.sources.root)
        return build_into(out, project, base_url, started)


def build_into(out: Path, project: Project, base_url: str, started: float) -> Report:
    project.refresh()
    url = base_url or project.sources.site.url
    site = Outputs(project, url and url.rstrip("/") + "/")
    outputs = site.all()
    _check_links(project, set(outputs))
    refuse_a_copy_of_another(out, project.sources.root, outputs, outputs["index.html"].make)

    ledger_key = digest("published", str(out))
    before = project.cache.get(ledger_key) or {}
    ledger, changed = publish(outputs, out, project.sources.root, project.cache.folder, before)
    if ledger != before:
        project.cache.put(ledger_key, ledger)
        project.prune()

    receipts = project.receipts.values()
    total = Tally(
        sum(r.runs for r in receipts), sum(r.drawings for r in receipts), len(project.summaries)
    )
    computed = Tally(
        len(project.runs_computed), sum(project.drawings_made.values()), len(project.pages_rendered)
    )
    reused = Tally(
        *(max(0, everything - new) for everything, new in zip(total, computed, strict=True))
    )
    warnings = list(dict.fromkeys(_warnings(project))) + site.warnings
    reads = None if site.warnings else project.reads  # Run was left out, and will be tried again
    return Report(computed, reused, changed, time.perf_counter() - started, warnings, reads)


def _check_links(project: Project, paths: set[str]) -> None:
    languages, summaries = project.sources.site.languages, project.summaries
    anchors = {
        folder_of(*page, languages) + "index.html": summary.anchors
        for page, summary in summaries.items()
    }
    links = (link for page in project.jobs.rendering for link in summaries[page].links)
    unseen = [link for page in project.jobs.rendering for link in summaries[page].unseen_links]
    held_back = linked_files(project.sources, {link.path for link in unseen})
    paths = paths | {path for _, path, _ in held_back}
    if broken := list(broken_links([*links, *unseen], paths, anchors, project.sources.left_out)):
        raise SiteError(broken)


def _warnings(project: Project) -> Iterator[Problem]:
    yield from project.sources.warnings
    languages = project.sources.site.languages
    for slug, language in project.jobs.rendering:
        page, summary = project.sources.pages[slug], project.summaries[slug, language]
        yield from summary.warnings
        linked = {link.path for link in summary.links}
        receipt = project.receipts.get(slug)
        for name in receipt.listing_files if receipt else ():
            if posixpath.normpath(f"{slug}/{name}") not in linked:
                yield Problem(
                    Place(f"{page.folder}/listing.py", 1),
                    f"readers cannot run this without {name}, which is not published; "
                    f"if it may be, link to it: [data]({name})",
                )
        original, original_file = page.prose_for(languages[0], languages)
        if language not in page.prose:
            yield Problem(
                Place(f"{page.folder}/{language}.md"),
                f"this translation is missing, so readers get {original}.md",
            )
        elif differing := summary.names ^ project.summaries[slug, original].names:
            message = f"only one of this file and {original_file.name} uses {', '.join(sorted(differing))}"
            yield Problem(Place(page.prose[language].name, 1), message)
    yield from Phrases(project).problems()
