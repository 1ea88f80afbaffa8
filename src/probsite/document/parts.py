"""The evaluated tree, and what writes it. A part that several states share is written once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Self

from markupsafe import Markup

from probsite.base.errors import Place, Problem, Problems, Refusal, located, unknown
from probsite.base.records import Formula
from probsite.document.numbering import Label, Numbering
from probsite.html.downloads import data_address
from probsite.html.links import Linker
from probsite.html.records import Target
from probsite.html.templates import Templates
from probsite.html.writer import Writer


class Part:
    """What a node gives in one state. Its fields are plain data and other parts."""

    is_block: ClassVar[bool] = True
    is_link: ClassVar[bool] = False
    place: Place | None = None  # given when the page takes it

    def html(self, out: "Output") -> str:
        raise NotImplementedError

    def plain(self, out: "Output") -> str:
        """Its words, for the search, a title or an attribute."""
        return " ".join(part.plain(out) for part in self.inner())

    def followed_by(self, punctuation: str, out: "Output") -> str:
        return self.html(out) + punctuation

    def as_formula(self) -> Formula | None:
        """What it adds to an equation that is typed around it, outside dollars."""
        return None

    def inner(self) -> Iterable["Part"]:
        return ()

    def own_labels(self) -> Iterable[Label]:
        return ()

    def entry(self, out: "Output") -> tuple[str, str] | None:
        """The anchor and the HTML of its line in the table of contents, if it has one."""
        return None

    def terms(self, out: "Output") -> Iterable[str]:
        """The names that it defines."""
        return ()

    @classmethod
    def at_the_end(cls, parts: Sequence[Self]) -> "Part | None":
        """What the page's end says of all its parts of this kind."""
        return None

    @cached_property
    def own(self) -> list[Label]:
        return list(self.own_labels())

    @cached_property
    def everything(self) -> list["Part"]:
        """Itself and all that it holds, in reading order."""
        return [self, *(part for inner in self.inner() for part in inner.everything)]

    @cached_property
    def labels(self) -> list[Label]:
        return [label for part in self.everything for label in part.own]

    def __reduce_ex__(self, protocol: Any) -> Any:
        # Parts are told apart by their pickles, and one that the page has taken is unique already.
        return (int, (id(self),)) if self.place else super().__reduce_ex__(protocol)


class Output:
    """Writes the parts of one page in one language."""

    def __init__(
        self,
        writer: Writer,
        templates: Templates,
        linker: Linker,
        problems: Problems,
        elsewhere: Mapping[str, Target] | None = None,
    ) -> None:
        self.writer, self.templates, self.linker = writer, templates, linker
        self.elsewhere = elsewhere  # None until the other pages have been numbered
        self.wanted: set[str] = set()
        self.files: dict[str, bytes] = {}
        self.anchors: set[str] = set()
        self.warnings: list[Problem] = []
        self.problems = problems
        self.is_published = True  # the state that the page opens in
        self.numbering = Numbering([])
        self._order: dict[Label, int] = {}
        self._numberings: dict[object, Numbering] = {}
        self._written: dict[object, Any] = {}

    def number(self, parts: Iterable[Part], strict: bool = True) -> None:
        """Begin a state."""
        labels = [label for part in parts for label in part.labels]
        self._order = {label: index for index, label in enumerate(labels)}
        key = tuple((label.kind, label.name, label.tag) for label in labels)
        if key not in self._numberings:
            self._numberings[key] = Numbering(labels, strict)
        self.numbering = self._numberings[key]

    def target(self, label: Label) -> Target:
        return self.numbering.targets[self._order[label]]

    def named(self, name: str) -> Target:
        if name not in self.numbering.named:
            raise Refusal(unknown("label", name, self.numbering.named))
        return self.numbering.named[name]

    def name_of(self, target: Target) -> str:
        if target.kind == "equation":
            return f"({target.number})"
        name = target.kind.capitalize()
        return self.writer.say(name + " {number}" * bool(target.number), number=target.number)

    def key(self, part: Part) -> object:
        """All that the HTML of a part depends on."""
        first = self._order[part.labels[0]] if part.labels else 0
        return part, self.numbering, first

    def html(self, part: Part, punctuation: str = "") -> Markup:
        key = self.key(part), punctuation
        if key not in self._written:
            self._written[key] = Markup()
            with self.problems.gathering(), located(part.place or self.linker.top):
                self._written[key] = Markup(part.followed_by(punctuation, self))
        return self._written[key]  # type: ignore[no-any-return]

    def template(self, name: str, /, **context: Any) -> str:
        helpers = {"say": self.writer.say, "words": self.writer.html}
        return self.templates.render(f"parts/{name}.html", **helpers, **context)

    def download(self, name: str, content: bytes) -> dict[str, str]:
        """A file for the page as published. Any other state carries its own."""
        inline = data_address(content)
        if not self.is_published:
            return {"name": name, "address": inline, "inline": ""}
        self.files[name] = content
        return {"name": name, "address": name, "inline": inline}


def everything(parts: Iterable[Part]) -> Iterator[Part]:
    return (inner for part in parts for inner in part.everything)
