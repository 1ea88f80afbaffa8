"""Write homework: different variants of some pages' exercises, and their key."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from markupsafe import Markup

from probsite.base import limits
from probsite.base.cache import digest
from probsite.base.errors import Place, Problem, unknown
from probsite.base.words import in_language
from probsite.content.files import read
from probsite.content.sources import Sources
from probsite.document import article
from probsite.document.handout import Handout, Paper, PaperLinker
from probsite.document.placeholders.ref import Ref
from probsite.document.prose import read_prose
from probsite.html.sheets import FILE_NAME, Answer, Sheet, sheet_files
from probsite.html.templates import Templates
from probsite.pipeline.dispatch import Progress
from probsite.pipeline.project import Project, opened
from probsite.pipeline.variants import Variant, variants_of
from probsite.pipeline.workers import Workers
from probsite.publish import ownership
from probsite.publish.folder import Output, publish

_COMMAND = Place("probsite")


class Order(NamedTuple):
    slugs: list[str]
    variants: int
    language: str = ""  # by default the site's first
    seed: int = 0


def write_sheets(
    root: Path, workers: Workers, order: Order, out: Path, progress: Progress | None = None
) -> list[Problem]:
    """Return the warnings."""
    if order.variants > limits.VARIANTS:
        raise _COMMAND.error(f"{order.variants} is past the limit of {limits.VARIANTS:,} variants")
    out = Path(os.path.realpath(out))
    slugs = list(
        dict.fromkeys(Path(slug).name for slug in order.slugs)
    )  # a shell completes folders
    with opened(root, workers, progress, drafts=slugs) as project:
        sources = project.sources
        _refuse_a_site(out, sources.root)
        language = _language(order, slugs, sources)
        project.narrow({(slug, language) for slug in _referred_to(slugs, language, sources)})
        project.refresh()
        project.solve(needed_whole=set(slugs))
        project.problems.stop_if_any()
        templates = Templates(project.jobs.templates, project.cache)
        questions = [_handout(project, slug, language, templates, "sheet") for slug in slugs]
        solutions = [_handout(project, slug, language, templates, "key") for slug in slugs]
        names = {x.slug: [box.name for box in x.exercises] for x in questions}
        variants, warnings = variants_of(project, names, order.variants, order.seed)
        sheets, key = (list(_sheets(handouts, variants)) for handouts in (questions, solutions))
        _refuse_twins(sheets)
        writer, site = questions[0].out.writer, sources.site
        title = " · ".join(project.summaries[slug, language].title for slug in slugs)
        files = sheet_files(
            sheets, key, title, in_language(site.title, language), writer, templates
        )
        outputs = {name: Output(digest(name), make) for name, make in files.items()}
        publish(outputs, out, sources.root, project.cache.folder, {})
    for handout in questions + solutions:
        warnings += [*handout.out.summary.warnings, *handout.out.warnings]
    return list(dict.fromkeys(warnings))


def _refuse_a_site(out: Path, root: Path) -> None:
    """A key in the published site would be on the web with the next push."""
    built = (
        x
        for x in (out, *out.parents)
        if not all(map(FILE_NAME.fullmatch, ownership.read_manifest(x)))
    )
    if out.is_relative_to(os.path.realpath(root / "_site")) or any(built):
        raise Place(str(out)).error("this is in a published site; give --out a folder outside it")
    ownership.refuse_unless_ours(out, root)


def _language(order: Order, slugs: list[str], sources: Sources) -> str:
    languages = sources.site.languages
    language = order.language.lower() or languages[0]
    if language not in languages:
        raise _COMMAND.error(unknown("language", language, languages))
    for slug in slugs:
        if slug not in sources.pages:
            raise _COMMAND.error(unknown("page", slug, {*sources.pages, *sources.left_out}))
    return language


def _referred_to(slugs: list[str], language: str, sources: Sources) -> list[str]:
    """These pages, and those whose labels they need. No other page can hold up the sheets."""
    found = list(slugs)
    for slug in found:
        prose = read_prose(sources.pages[slug].prose_for(language, sources.site.languages)[1])
        others = (
            x.argument.strip().rpartition("#")[0] for x in prose.nodes() if isinstance(x, Ref)
        )
        found += sorted(set(others) & sources.pages.keys() - set(found))
    return found


def _handout(
    project: Project,
    slug: str,
    language: str,
    templates: Templates,
    medium: Literal["sheet", "key"],
) -> Handout:
    sources, job = project.sources, project.jobs.rendering[slug, language]
    computed = project.computed(slug) if job.computed else None
    prose, page, out = article.opened(job.manuscript, computed, templates, project.cache)
    is_draft = language in sources.pages[slug].drafts
    url = "" if is_draft else sources.site.url
    linker = PaperLinker(job.manuscript, url, partial(_attachment, sources))
    paper = Paper(out, linker, project.summaries[slug, language], is_draft and medium == "sheet")
    if (written := job.manuscript.prose_language) != language:
        message = f"there is no {language}.md, so the sheets have the words of {written}.md"
        paper.warnings.append(Problem(page.top, message))
    handout = Handout(prose, page, paper, medium)
    if not handout.exercises:
        raise page.top.error("this page has no exercise to put on a sheet")
    return handout


def _attachment(sources: Sources, path: str, place: Place) -> bytes:
    slug, _, name = path.partition("/")
    if slug not in sources.pages or name not in sources.pages[slug].attachments:
        raise place.error(f"there is no picture '{name}' beside the prose of '{slug}'")
    return read(sources.root, f"{sources.pages[slug].folder}/{name}", limits.FILE_BYTES).data


def _sheets(handouts: list[Handout], variants: list[Variant]) -> Iterator[Sheet]:
    for number, variant in enumerate(variants, 1):
        html, answers, first = Markup(), list[Answer](), 1
        for handout in handouts:
            printed = handout.printed(variant.get(handout.slug, {}), first)
            html, answers = html + printed.html, answers + printed.answers
            first += len(handout.exercises)
        yield Sheet(number, html, answers)


def _refuse_twins(sheets: list[Sheet]) -> None:
    first: dict[str, int] = {}
    for sheet in sheets:
        if (twin := first.setdefault(sheet.html, sheet.number)) != sheet.number:
            raise _COMMAND.error(
                f"sheets {twin} and {sheet.number} read alike, though their numbers differ; "
                r"show each parameter that an exercise varies in its question, with \val"
            )
