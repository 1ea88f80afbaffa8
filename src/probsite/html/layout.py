"""Wrap articles in the site's layout. Each page is a template and the plain data that fills it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from probsite.base.cache import digest
from probsite.base.words import in_language
from probsite.content.branding import logo_name, theme_of
from probsite.content.files import File
from probsite.content.sources import HOME, Sources
from probsite.html.navigation import Navigation
from probsite.html.records import Summary, folder_of, to_root


class Layout(NamedTuple):
    path: str
    template: str
    context: dict[str, Any]
    key: str  # a digest of all three


class Totals(NamedTuple):
    examples: int
    runs: int
    checks: int
    consistent: int  # checks too loose to count as a second route
    equations: int


class Runtime(NamedTuple):
    """Where the browser finds Python."""

    folder: str
    numpy: str
    size: int  # of the downloads, for the progress bar


class Layouts:
    """The pages of one language."""

    def __init__(
        self,
        sources: Sources,
        language: str,
        summaries: Mapping[str, Summary],
        static: Mapping[str, File],
        url: str,
        runtime: Runtime | None = None,
    ) -> None:
        self.sources, self.language, self.summaries, self.url = sources, language, summaries, url
        self.navigation = Navigation(sources, language, summaries)
        site = sources.site
        self.common: dict[str, Any] = {
            "language": language,
            "site_title": in_language(site.title, language),
            "home": folder_of(HOME, language, site.languages) + "index.html",
            "plain_pages": self.navigation.plain_pages,
            "repository": site.repository,
            "theme": theme_of(site.colours),
            "logo": logo_name(site.logo),
            "runtime": runtime,
            # With a version, so that a browser never pairs a new page with an old script.
            "static": {
                name: f"{quote(name)}?v={digest(file.data)[:8]}" for name, file in static.items()
            },
            "outline": self.navigation.outline(),
        }
        self._common_key = digest(self.common)  # once, since it grows with the site

    def page(self, slug: str) -> Layout:
        summary = self.summaries[slug]
        context = {
            "title": summary.title,
            "description": summary.description,
            "entry": self.navigation.entries[slug],
            "around": self.navigation.around(slug),
        }
        return self._layout(slug, "page.html", context)

    def home(self, totals: Totals) -> Layout:
        navigation, written = self.navigation, self.summaries.get(HOME)
        description = in_language(self.sources.site.description, self.language)
        context = {
            "title": written.title if written else "",
            "description": description or (written.description if written else ""),
            "chapters": navigation.chapters,
            "paths": navigation.paths,
            "course": navigation.course,
            "cards": navigation.cards(),
            "arcs": navigation.arcs(),
            "totals": totals,
        }
        return self._layout(HOME, "home.html", context)

    def not_found(self, static: Mapping[str, File]) -> Layout:
        """Served at any depth, so its links start from the base URL and its style is inside it."""
        languages = self.sources.site.languages
        homes = [(code, folder_of(HOME, code, languages) + "index.html") for code in languages]
        context = {
            "root": urlsplit(self.url).path or "/",
            "homes": homes,
            "style": static["static/site.css"].text(),
        }
        return self._filled("404.html", "404.html", context)

    def _layout(self, slug: str, template: str, context: dict[str, Any]) -> Layout:
        site, page = self.sources.site, self.sources.pages.get(slug)
        folders = {code: folder_of(slug, code, site.languages) for code in site.languages}
        prose = page.prose_for(self.language, site.languages) if page else None
        edit = f"{site.repository.rstrip('/').removesuffix('.git')}/edit/{site.branch}/"
        path = folders[self.language] + "index.html"
        shared = {
            "root": to_root(path),
            "url": self.url if "://" in self.url else "",
            "folders": {code: quote(folder) for code, folder in folders.items()},
            "prose_language": prose[0] if prose else self.language,
            "edit": edit + quote(prose[1].name) if prose and site.repository else "",
        }
        return self._filled(path, template, shared | context)

    def sitemap(self, paths: Iterable[str]) -> Layout:
        pages = [path.removesuffix("index.html") for path in paths if path.endswith("index.html")]
        return self._filled("sitemap.xml", "sitemap.xml", {"url": self.url, "pages": pages})

    def _filled(self, path: str, template: str, context: dict[str, Any]) -> Layout:
        key = digest(self._common_key, path, template, context)
        return Layout(path, template, self.common | context, key)
