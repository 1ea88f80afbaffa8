"""The parsed tree. Each kind of node has one interpreter, its `evaluate`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import ClassVar, NamedTuple, TypeAlias

from probsite.base.errors import Place, Refusal, located
from probsite.base.records import Operand
from probsite.document.context import Context
from probsite.document.markdown import converted, slot
from probsite.document.markup import Element, Markup, Slot
from probsite.document.parts import Part
from probsite.document.passages import Passage
from probsite.document.typography import tidied

# Text is Markdown, or TeX inside maths. Only maths takes an Operand.
Piece: TypeAlias = str | Operand | Part

PLACEHOLDERS: dict[str, type["Placeholder"]] = {}
BOXES: dict[str, type["Box"]] = {}

_IN_A_CONTAINER = re.compile(r"[ \t>|]|[-*+] |\d+[.)] ")


@dataclass(eq=False)
class Node:
    place: Place

    reads_state: ClassVar[bool] = False

    def evaluate(self, at: Context) -> Iterable[Piece]:
        raise NotImplementedError

    def children(self) -> Sequence["Node"]:
        return ()

    def expressions(self) -> Iterable[str]:
        """Those that it works out itself."""
        return ()

    def digits_needed(self, at: Context) -> Iterable[tuple[str, int]]:
        """Expressions that the text around it must print with more digits."""
        return ()

    def mention(self) -> str:
        """What a translation should have too."""
        return ""

    @cached_property
    def follows_state(self) -> bool:
        return self.reads_state or any(child.follows_state for child in self.children())


@dataclass(eq=False)
class Text(Node):
    text: str
    is_code: bool = False

    def evaluate(self, at: Context) -> Iterable[Piece]:
        return (self.text,)


@dataclass(eq=False)
class Placeholder(Node):
    r"""`\name[option]{argument}{body}{body}`. A subclass with a `name` is known to the parser."""

    argument: str  # as typed
    bodies: list[list[Node]]
    option: str = ""

    name: ClassVar[str]
    usage: ClassVar[str]
    braces: ClassVar[tuple[int, int]] = (1, 1)  # least and most
    has_argument: ClassVar[bool] = True  # otherwise its first braces hold a body too
    has_option: ClassVar[bool] = False
    stands_in: ClassVar[tuple[str, ...]] = ("prose", "maths")

    def __init_subclass__(cls) -> None:
        PLACEHOLDERS[cls.name] = cls

    def children(self) -> Sequence[Node]:
        return [node for body in self.bodies for node in body]


class Section(NamedTuple):
    """From one ::: line of a box to the next."""

    keyword: str
    typed: str  # what follows the keyword
    title: list[Node]  # the same, parsed, in a box whose titles are prose
    label: str  # from a {#label} after the title
    body: list[Node]
    place: Place


@dataclass(eq=False)
class Box(Node):
    """From `::: kind title` to `:::`. A subclass with `kinds` is known to the parser."""

    sections: list[Section]

    kinds: ClassVar[tuple[str, ...]]
    dividers: ClassVar[tuple[str, ...]] = ()  # the keywords that begin its later sections
    has_prose_titles: ClassVar[bool] = True

    def __init_subclass__(cls) -> None:
        BOXES.update(dict.fromkeys(cls.kinds, cls))

    def children(self) -> Sequence[Node]:
        return [node for section in self.sections for node in section.title + section.body]


def descendants(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from descendants(node.children())


def evaluated(nodes: Sequence[Node], at: Context) -> list[Piece]:
    """A node that fails leaves its problem with the page, so that an author sees all of them."""
    pieces: list[Piece] = []
    for expression, digits in [need for node in nodes for need in node.digits_needed(at)]:
        if digits > at.extra_digits.get(expression, 0):
            at = at._replace(extra_digits={**at.extra_digits, expression: digits})
    for node in nodes:
        if isinstance(node, Text):
            # A line whose placeholder gave nothing is no empty line, which would end a paragraph.
            above = pieces[-2] if pieces[-1:] == [""] and pieces[1:] else None
            is_vanished = isinstance(above, str) and above.endswith("\n")
            pieces.append(node.text.removeprefix("\n") if is_vanished else node.text)
            continue
        with at.page.problems.gathering(), located(node.place):
            if node.follows_state or at.rehearsal or at.extra_digits:
                pieces += _taken(node, at)
            else:
                pieces += at.page.once((node, "pieces", at.repeat), partial(_taken, node, at))
    return pieces


def _taken(node: Node, at: Context) -> list[Piece]:
    return [
        at.page.take(piece, node.place, (node, at.repeat)) if isinstance(piece, Part) else piece
        for piece in node.evaluate(at)
    ]


def blocks(nodes: Sequence[Node], at: Context) -> list[Passage]:
    """A passage for each top-level block, which is what the controls swap."""
    markup, parts = _marked_up(nodes, at)
    return [_passage([item], parts, nodes, at) for item in markup]


def passage(nodes: Sequence[Node], at: Context) -> Passage:
    return _passage(*_marked_up(nodes, at), nodes, at)


def line(nodes: Sequence[Node], at: Context) -> Passage:
    """Words for a title or a label, without a paragraph around them."""
    markup, parts = _marked_up(nodes, at)
    if len(markup) == 1 and isinstance(markup[0], Element) and markup[0].tag == "p":
        markup = markup[0].children
    return _passage(markup, parts, nodes, at)


def _passage(
    markup: list[Markup], parts: list[Part], nodes: Sequence[Node], at: Context
) -> Passage:
    new = Passage(markup, parts)
    first = markup[0] if markup else None
    key = nodes[0] if nodes else None, at.repeat, id(first), len(markup), *map(id, new.inner())
    shared = at.page.once(key, lambda: new)
    shared.place = nodes[0].place if nodes else at.page.top
    return shared


def _marked_up(nodes: Sequence[Node], at: Context) -> tuple[list[Markup], list[Part]]:
    r"""Markdown reads a state's wording, since a branch of \if may be half a paragraph or a row."""
    source: list[str] = []
    parts: list[Part] = []
    start_of_line = ""
    for piece in evaluated(nodes, at):
        if isinstance(piece, Part):
            # Empty lines would end a list or a quote, so there the block is lifted out later.
            gap = "\n\n" * (piece.is_block and not _IN_A_CONTAINER.match(start_of_line))
            text = f"{gap}{slot(len(parts))}{gap}"
            parts.append(piece)
        elif isinstance(piece, str):
            text = (
                piece.lstrip(" ") if source and source[-1].endswith(f"{slot(0)[-1]}\n\n") else piece
            )
        else:
            raise Refusal("this belongs inside maths")
        source.append(text)
        start_of_line = (start_of_line[:12] + text).rpartition("\n")[2]
    wording, kinds = "".join(source), tuple(part.is_block for part in parts)

    def tidy() -> list[Markup]:
        def is_block(place: Slot) -> bool:
            return kinds[place.number]

        with located(nodes[0].place):
            return tidied(converted(wording, at.page.links if "]" in wording else ()), is_block)

    return at.page.once((wording, kinds), tidy) if nodes else [], parts
