"""Render articles, and leave their large parts in the cache until they are published."""

from probsite.base.cache import Cache, digest
from probsite.base.errors import Place, SiteError
from probsite.document.article import render
from probsite.html.records import Summary
from probsite.html.templates import Templates
from probsite.pipeline.jobs import RenderJob


def render_article(job: RenderJob) -> Summary:
    cache = Cache(job.cache)
    computed = cache.get(job.computed) if job.computed else None
    if job.computed and computed is None:
        raise Place(str(job.cache)).error("the cache was changed during the build; build again")
    summary, article, sections = render(
        job.manuscript, computed, Templates(job.templates, cache), cache
    )
    cache.put(digest(job.key, "article"), article)
    cache.put(digest(job.key, "sections"), sections)
    cache.put(job.key, summary)
    return summary


def render_articles(jobs: list[RenderJob]) -> list[Summary | SiteError]:
    outcomes: list[Summary | SiteError] = []
    for job in jobs:
        try:
            outcomes.append(render_article(job))
        except SiteError as error:
            outcomes.append(error)
    return outcomes
