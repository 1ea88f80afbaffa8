"""Every file of the published site, each with a way to make it should it be needed."""

from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any

from probsite.base.cache import digest
from probsite.base.errors import Place, Problem, Refusal, located
from probsite.base.words import Language
from probsite.content.branding import theme_of, themed_svg
from probsite.content.files import digest_of
from probsite.content.locales import locale_files, translations
from probsite.content.sources import HOME, site_file
from probsite.html.layout import Layout, Layouts, Totals
from probsite.html.records import THUMBNAIL, Article, folder_of
from probsite.pipeline.attachments import linked_files
from probsite.pipeline.jobs import PageKey
from probsite.pipeline.project import Project
from probsite.pipeline.runtime import RUNTIME, runtime_files
from probsite.pipeline.searching import search_index
from probsite.publish.folder import Output

if TYPE_CHECKING:
    from probsite.html.templates import Templates
    from probsite.html.writer import Writer


class Outputs:
    def __init__(self, project: Project, url: str) -> None:
        self.project, self.sources, self.url = project, project.sources, url
        self.languages = project.sources.site.languages
        self.locales = {
            language: locale_files(self.sources, language) for language in self.languages
        }
        self.style = digest(
            project.jobs.renderer,
            *map(digest_of, self.locales.values()),
        )
        # An article's files are asked for one after another, so one article in memory is enough.
        self._article = lru_cache(maxsize=1)(lambda page: project.rendered(page, "article"))
        self.theme = theme_of(self.sources.site.colours)
        self.warnings: list[Problem] = []
        try:
            self.runtime = runtime_files() if self.sources.site.run else {}
        except Refusal as why:
            self.runtime, place = {}, Place(site_file(self.sources.root))
            self.warnings.append(Problem(place, f"Run is left out, because {why}"))

    def all(self) -> dict[str, Output]:
        outputs = {".nojekyll": _constant(b"")} | {
            name: _constant(file.data) for name, file in self.project.jobs.static.items()
        }
        outputs |= self.runtime
        layouts = [self._layouts(language) for language in self.languages]
        for of_language in layouts:
            outputs.update(self._pages(of_language))
        if "://" in self.url:
            outputs["sitemap.xml"] = self._laid_out(layouts[0].sitemap(outputs))
        linked = {
            link.path for summary in self.project.summaries.values() for link in summary.links
        }
        folders = {path.rpartition("/")[0] for path in outputs}
        for source, path, output in linked_files(self.sources, linked):
            if path in outputs or path in folders or path.rpartition("/")[0] in outputs:
                raise Place(source).error("the build makes a file of this name; rename it")
            outputs[path] = output
        return outputs

    def _layouts(self, language: str) -> Layouts:
        summaries = {slug: self.project.summaries[slug, language] for slug in self.sources.pages}
        runtime = RUNTIME if self.runtime else None
        return Layouts(
            self.sources, language, summaries, self.project.jobs.static, self.url, runtime
        )

    def _pages(self, layouts: Layouts) -> Iterator[tuple[str, Output]]:
        project, pages, language = self.project, self.sources.pages, layouts.language
        receipts = project.receipts.values()
        totals = Totals(
            len(receipts),
            sum(r.runs for r in receipts),
            sum(r.checks for r in receipts),
            sum(r.consistent for r in receipts),
            sum(project.summaries[slug, language].proofread for slug in pages),
        )
        home = layouts.home(totals)
        yield home.path, self._laid_out(home, (HOME, language) if HOME in pages else None)
        for slug in pages:
            if slug != HOME:
                page, layout = (slug, language), layouts.page(slug)
                yield layout.path, self._laid_out(layout, page)
                for name in project.summaries[page].files:
                    key = project.jobs.rendering[page].key
                    recipe = digest(key, self.theme) if name == THUMBNAIL else key
                    output = Output(recipe, partial(self._file, page, name))
                    yield folder_of(slug, language, self.languages) + name, output
        entries = list(layouts.navigation.entries.values())
        yield f"static/search-{language}.js", search_index(project, language, entries)
        if language == self.languages[0]:
            yield "404.html", self._laid_out(layouts.not_found(project.jobs.static))

    def _laid_out(self, layout: Layout, page: PageKey | None = None) -> Output:
        is_draft = bool(page and page[1] in self.sources.pages[page[0]].drafts)

        def make() -> bytes:
            article: Article | None = self._article(page) if page else None
            writers = self._writers
            context: dict[str, Any] = {
                "article": article,
                "draft": is_draft,
                "say": writers[layout.context["language"]].say,
                "writers": writers,
            }
            with located(Place(f"templates/{layout.template}", 1)):
                return self._templates.render(layout.template, **layout.context, **context).encode()

        return Output(
            digest(
                self.style, layout.key, is_draft, page and self.project.jobs.rendering[page].key
            ),
            make,
        )

    def _file(self, page: PageKey, name: str) -> bytes:
        article: Article = self._article(page)
        data = article.files[name]
        return themed_svg(data, self.theme) if name == THUMBNAIL else data

    # These two import Jinja, which a build that changes nothing can do without.

    @cached_property
    def _templates(self) -> "Templates":
        from probsite.html.templates import Templates

        return Templates(self.project.jobs.templates, self.project.cache)

    @cached_property
    def _writers(self) -> "dict[str, Writer]":
        from probsite.html.writer import Writer
        from probsite.mathml.typesetter import typesetter

        maths = typesetter(tuple(self.sources.site.macros.items()))
        return {
            code: Writer(Language(code, translations(files, self.project.cache)), maths)
            for code, files in self.locales.items()
        }


def _constant(data: bytes) -> Output:
    return Output(digest(data), lambda: data)
