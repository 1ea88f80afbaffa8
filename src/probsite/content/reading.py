"""Find and read a site's sources, and put its pages in order."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from probsite.base import limits
from probsite.base.cache import Cache, digest
from probsite.base.errors import Place, Problem, Problems, unknown
from probsite.content.branding import read_logo
from probsite.content.document import Document
from probsite.content.files import entries, read, walk
from probsite.content.folders import Folders
from probsite.content.site import Chapter, Site, read_site
from probsite.content.sources import HOME, REFERENCES, Page, Sources, read_folder, site_file

Drafts = bool | list[str]  # whether to read them, or the slugs of those to read

_TAKEN = ("static", "404.html", "index.html", "sitemap.xml")


def read_sources(
    root: Path, cache: Cache, code: str, drafts: Drafts = False, only: str = ""
) -> Sources:
    """Unless `drafts` are asked for, the site is as if they had never been written or listed.

    So it is for every page but the one of `only`, if that is given.
    """
    file = read(root, site_file(root), limits.YAML_BYTES)
    site, document = cache.remember(digest("site", code, *file), lambda: read_site(file))
    problems, folders = Problems(), Folders(root, site.languages, cache, code)
    pages, left_out, taken = dict[str, Page](), set[str](), {*_TAKEN, *site.languages}
    for folder in _folders(root):
        slug = folder.rpartition("/")[2]
        if only not in ("", slug):
            left_out.add(slug)
            continue
        earlier, pages[slug] = pages.get(slug), Page(slug, folder)
        with problems.gathering():
            page = folders.skim(folder)
            as_draft = drafts if isinstance(drafts, bool) else slug in drafts
            if not as_draft and page.drafts == set(site.languages):
                left_out.add(slug)
                del pages[slug]
                pages |= {slug: earlier} if earlier else {}
                continue
            # In any letter case, since some disks would put two such pages in one folder.
            if slug.lower() in taken:
                raise Place(folder).error(f"the name '{slug}' is taken; rename the folder")
            taken.add(slug.lower())
            for language in () if as_draft else page.drafts:
                del page.prose[language]
            page.drafts = page.drafts if as_draft else set()
            pages[slug] = page
            folders.fill(page)
    left_out -= pages.keys()
    with problems.gathering():
        pages = _in_reading_order(pages, left_out, site, document)
    problems.stop_if_any()
    site.chapters, site.paths = _without(left_out, site.chapters), _without(left_out, site.paths)
    shared = ("content/computations", "content/locales", "templates")
    computations, locales, templates = (read_folder(root, folder) for folder in shared)
    templates |= read_logo(root, site.logo, document)
    for spec in (page.example.spec for page in pages.values() if page.example):
        spec.respell_computations(known=computations)
        spec.requires = [slug for slug in spec.requires if slug not in left_out]
    references = read(root, REFERENCES, limits.CSV_BYTES) if (root / REFERENCES).exists() else None
    return Sources(
        root, site, pages, computations, locales, templates, references, left_out, folders.warnings
    )


def _folders(root: Path) -> Iterator[str]:
    for kind in ("content/examples", "content/pages"):
        for entry in entries(root / kind, root):
            # Git leaves an empty folder behind when its page is removed.
            if entry.is_dir() and any(walk(Path(entry))):
                yield f"{kind}/{entry.name}"


def _without(drafts: set[str], groups: list[Chapter]) -> list[Chapter]:
    """A chapter of drafts alone goes with them, title and all."""
    return [
        replace(group, examples=[slug for slug in group.examples if slug not in drafts])
        for group in groups
        if not group.examples or not drafts.issuperset(group.examples)
    ]


def _in_reading_order(
    pages: dict[str, Page], drafts: set[str], site: Site, document: Document
) -> dict[str, Page]:
    problems = Problems()
    listed: dict[str, Page] = {}
    known = (pages.keys() | drafts) - {HOME}
    for key, groups in (("chapters", site.chapters), ("paths", site.paths)):
        for number, group in enumerate(groups):
            for index, slug in enumerate(group.examples):
                place = document.place(key, number, "examples", index)
                if slug not in known:
                    problems.found.append(Problem(place, unknown("page", slug, known)))
                elif key == "chapters" and slug in listed:
                    problems.found.append(Problem(place, f"'{slug}' is listed twice; keep one"))
                elif key == "chapters" and slug in pages:
                    listed[slug] = pages[slug]
    for page in pages.values():
        if example := page.example:
            for index, slug in enumerate(example.spec.requires):
                if slug not in known or slug == page.slug:
                    place = example.document.place("requires", index)
                    problems.found.append(
                        Problem(place, unknown("page", slug, known - {page.slug}))
                    )
    problems.stop_if_any()
    return listed | pages
