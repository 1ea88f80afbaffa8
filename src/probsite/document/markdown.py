"""Python-Markdown, asked for its tree in place of its HTML."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from html import unescape
from html.parser import HTMLParser
from importlib import import_module
from itertools import groupby
from xml.etree import ElementTree

from markdown import Markdown, util
from markdown.inlinepatterns import SubstituteTagInlineProcessor
from markdown.treeprocessors import Treeprocessor

from probsite.base.errors import Refusal
from probsite.document.github import AsOnGitHub
from probsite.document.long_paragraphs import PIECE, InPieces
from probsite.document.markup import Attributes, Element, Markup, Raw, Slot, StartTag

LinkDefinitions = tuple[tuple[str, tuple[str, str]], ...]  # name → address and title

_SLOT = re.compile("\ue010(\\d+)\ue011")  # a source file may not hold these two characters
_STASHED = re.compile(util.HTML_PLACEHOLDER % r"(\d+)")
_ENTITY = re.compile(r"&#?\w+;")
# Each extension, by module since a short name makes Markdown scan every package, with what a text
# must hold to need it. Most pages then never pay for importing it.
_EXTENSIONS: Mapping[str, tuple[str, dict[str, object]]] = {
    "markdown.extensions.tables": (r"\|", {}),
    "markdown.extensions.sane_lists": ("", {}),
    "markdown.extensions.smarty": (r"['\"]|--|\.\.\.", {}),
    "pymdownx.saneheaders": ("", {}),
    "markdown.extensions.admonition": ("!!!", {}),
    "markdown.extensions.md_in_html": ("<", {}),
    "pymdownx.details": (r"\?\?\?", {}),
    "pymdownx.magiclink": (r"://|www\.|\w@\w", {}),
    "pymdownx.quotes": (r"\[!", {"callouts": True}),
    "pymdownx.tasklist": (r"\[[ xX]\] ", {}),
    "pymdownx.tilde": ("~~", {"subscript": False, "smart_delete": False}),
}
_READ_BY_US = {"href", "src", "srcset", "poster", "data", "id", "name"}
_PUNCTUATION = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"


def slot(number: int) -> str:
    """Stands for a part that Markdown must not touch."""
    return f"\ue010{number}\ue011"


@lru_cache(maxsize=4096)
def converted(text: str, links: LinkDefinitions = ()) -> list[Markup]:
    """Slots count from 0 in each passage, so its wording is converted once for all states."""
    if _SLOT.fullmatch(text.strip()):
        return [Element("p", {}, [Slot(0)])]
    needed = tuple(name for name, (sign, _) in _EXTENSIONS.items() if re.search(sign, text))
    converter, harvest = _converter(needed)
    converter.reset().references.update(links)
    harvest.markup = []
    try:
        converter.convert(text)
    except RecursionError:
        _converter.cache_clear()  # it stopped halfway through a document
        raise Refusal("this is nested too deeply; use fewer levels") from None
    return harvest.markup


@cache
def _converter(names: tuple[str, ...]) -> tuple[Markdown, "_Harvest"]:
    extensions = [import_module(name).makeExtension(**_EXTENSIONS[name][1]) for name in names]
    converter = Markdown(extensions=extensions, output_format="html")
    converter.ESCAPED_CHARS = list(_PUNCTUATION)
    converter.inlinePatterns.register(SubstituteTagInlineProcessor(r"\\\n", "br"), "hard", 181)
    converter.preprocessors.register(AsOnGitHub(converter), "github", 25)
    converter.treeprocessors.register(InPieces(converter), "in_pieces", 21)
    converter.treeprocessors.register(harvest := _Harvest(converter), "harvest", -1)
    return converter, harvest


class _Harvest(Treeprocessor):
    markup: list[Markup]

    def run(self, root: ElementTree.Element) -> None:
        self.markup = [item for child in root for item in self._block(child)]
        root.clear()  # leaves Markdown nothing to write

    def _block(self, element: ElementTree.Element) -> list[Markup]:
        stashed = _STASHED.fullmatch(element.text or "") if not len(element) else None
        if element.tag == "p" and stashed:
            html = self._stashed(stashed[1])
            if (tag := re.match(r"</?(\w+)", html)) and self.md.is_block_level(tag[1]):
                return [Element("", {}, _authors_html(html))]
        children = list(self._text(element.text, is_code=element.tag == "code"))
        for child in element:
            children += [*self._block(child), *self._text(child.tail)]
        if element.tag == PIECE:
            return children
        attributes = {name: _with_slots(self._words(x or "")) for name, x in element.items()}
        return [Element(element.tag, attributes, _joined(children))]

    def _text(self, text: str | None, is_code: bool = False) -> Iterator[Markup]:
        for index, part in enumerate(_STASHED.split(text or "")):
            html = self._stashed(part) if index % 2 else ""
            if html.startswith("<"):
                yield from _authors_html(html)
            else:
                yield from _with_slots(unescape(part) if is_code else self._words(html or part))

    def _words(self, text: str) -> str:
        text = _STASHED.sub(lambda stashed: self._stashed(stashed[1]), text)
        return _ENTITY.sub(
            lambda entity: unescape(entity[0]), text.replace(util.AMP_SUBSTITUTE, "&")
        )

    def _stashed(self, number: str) -> str:
        html = self.md.htmlStash.rawHtmlBlocks[int(number)]
        text = html if isinstance(html, str) else self.md.serializer(html)
        return _STASHED.sub(lambda inner: self._stashed(inner[1]), text)


def _with_slots(text: str) -> list[str | Slot]:
    return [Slot(int(part)) if i % 2 else part for i, part in enumerate(_SLOT.split(text)) if part]


def _joined(markup: list[Markup]) -> list[Markup]:
    joined: list[Markup] = []
    for are_words, run in groupby(markup, lambda item: isinstance(item, str)):
        items = list(run)
        joined += ["".join(map(str, items))] if are_words else items
    return joined


def _authors_html(html: str) -> list[Markup]:
    reader = _HtmlReader(convert_charrefs=False)
    reader.markup = []
    reader.feed(html)
    reader.close()
    return reader.markup


class _HtmlReader(HTMLParser):
    markup: list[Markup]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        typed = self.get_starttag_text() or ""
        if _SLOT.search(typed) or not _READ_BY_US.isdisjoint(dict(attrs)):
            attributes: Attributes = {name: _with_slots(value or "") for name, value in attrs}
            self.markup.append(StartTag(tag, attributes))
        else:
            self.markup.append(Raw(typed))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        if isinstance(self.markup[-1], StartTag) and tag != "br":
            self.handle_endtag(tag)  # as in an author's SVG

    def handle_endtag(self, tag: str) -> None:
        if tag not in ("img", "source", "input", "hr", "link", "track", "embed"):
            self.markup.append(Raw(f"</{tag}>"))

    def handle_data(self, data: str) -> None:
        for part in _with_slots(data):
            shown = "" if self.cdata_elem else part
            self.markup.append(part if isinstance(part, Slot) else Raw(part, str(shown)))

    def handle_entityref(self, name: str) -> None:
        self.markup.append(Raw(f"&{name};", unescape(f"&{name};")))

    def handle_charref(self, name: str) -> None:
        self.handle_entityref(f"#{name}")
