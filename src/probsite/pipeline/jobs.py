"""Turn a site's sources into jobs, each under a key that covers all that its outcome depends on."""

from pathlib import Path
from typing import NamedTuple

from probsite.base.cache import Cache, digest
from probsite.base.inputs import Reads
from probsite.content.files import File, digest_of
from probsite.content.locales import locale_files
from probsite.content.package import Fingerprints, builtin_templates, package
from probsite.content.sources import Example, Page, Sources
from probsite.html.records import Manuscript, Target

PageKey = tuple[str, str]  # slug and language


class SolveJob(NamedTuple):
    key: str
    root: Path
    cache: Path
    example: Example
    figures: list[str]  # those that the prose shows
    computations: dict[str, File]
    seconds: int
    build: str  # a token that no other build has
    only: tuple[int, ...] | None = None  # for a glance, the one state; () is the published one
    is_shared: bool = False  # other workers have the same job


class Receipt(NamedTuple):
    """Stands for what was computed, in builds that need not load it."""

    runs: int
    checks: int
    drawings: int
    entries: set[str]  # of the cache, which pruning must keep
    consistent: int = 0  # checks that are no second route, such as bounds
    reads: Reads = {}  # it stands only while these are unchanged
    listing_files: list[str] = []  # beside the listing, which a reader needs to run it


class Solved(NamedTuple):
    receipt: Receipt
    # By key, since two workers may have made the same one.
    runs_computed: set[str]
    drawings_made: dict[str, int]


class RenderJob(NamedTuple):
    key: str
    cache: Path
    manuscript: Manuscript
    computed: str | None  # its key
    templates: dict[str, File]

    def after(self, reads: Reads) -> "RenderJob":
        """The same job, once it is known what its example read."""
        return self._replace(key=digest(self.key, sorted(reads.items()))) if reads else self

    def knowing(self, elsewhere: dict[str, Target]) -> "RenderJob":
        """The same job, once the labels that it wants from other pages are known."""
        return self._replace(
            key=digest(self.key, sorted(elsewhere.items())),
            manuscript=self.manuscript._replace(elsewhere=elsewhere),
        )


class Jobs:
    def __init__(self, sources: Sources, cache: Cache, build: str) -> None:
        self._sources, self._cache, self._build = sources, cache, build
        self._code = Fingerprints(sources.computations)

        built_in = builtin_templates()
        files = (
            {f"builtin/{name}": file for name, file in built_in.items()}
            | built_in
            | sources.templates
        )
        self.static = {name: file for name, file in files.items() if name.startswith("static/")}
        self.templates = {name: file for name, file in files.items() if "static/" not in name}
        self.renderer = digest(package().everything, digest_of(self.templates.values()))

        pages = sources.pages.values()
        self.solving = {
            page.slug: self._solve(page, page.example) for page in pages if page.example
        }
        self.rendering: dict[PageKey, RenderJob] = {
            (page.slug, language): self._render(page, language)
            for page in pages
            for language in sources.site.languages
        }

    def _figures(self, prose: File) -> list[str]:
        """Those that the prose shows. A build that changes nothing has no time to parse it."""

        def parsed() -> list[str]:
            from probsite.document.prose import figures_in

            return figures_in(prose)

        return self._cache.remember(digest("figures", package().everything, *prose), parsed)

    def _solve(self, page: Page, example: Example) -> SolveJob:
        figures = sorted({name for file in page.prose.values() for name in self._figures(file)})
        sources = self._sources
        own = sources.computations | example.code
        fingerprints = Fingerprints(own) if example.code else self._code
        code = [fingerprints.of(name) for name in example.spec.computations()]
        key = digest("computed", page.slug, example.digest, code, figures)
        return SolveJob(
            key,
            sources.root,
            self._cache.folder,
            example,
            figures,
            own,
            sources.site.time_limit,
            self._build,
        )

    def _render(self, page: Page, language: str) -> RenderJob:
        site, spec = self._sources.site, page.example.spec if page.example else None
        written, prose = page.prose_for(language, site.languages)
        locales = locale_files(self._sources, language, page.example)
        references = self._sources.references
        manuscript = Manuscript(
            page.slug,
            language,
            prose,
            written,
            spec,
            site.languages,
            site.macros,
            locales,
            references,
        )
        computed = self.solving[page.slug].key if spec else None
        texts = digest_of(filter(None, [prose, references, *locales]))
        key = digest("page", self.renderer, language, site.languages, site.macros, computed, texts)
        return RenderJob(key, self._cache.folder, manuscript, computed, self.templates)
