"""A formula whose digits and signs are still open, as TeX to proofread and as TeX to publish."""

import re
from collections.abc import Mapping

from probsite.base.errors import Refusal
from probsite.base.records import Formula, Operand
from probsite.html.operands import CONTEXT, written
from probsite.html.writer import Writer
from probsite.proofreading import tags

_GROUP = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_UNSEEN = rf"\\(?:label|tag\*?)\s*{_GROUP}|\\(?:notag|nonumber)(?![a-zA-Z])"
_REFERENCE = rf"\\(?:eq)?ref\s*{_GROUP}"
_MARKUP = re.compile(
    rf"{_UNSEEN}|{_REFERENCE}|(?P<unchecked>\\unchecked(?![a-zA-Z])\s*\{{?)"
    r"|(?P<equals>\\equals(?![a-zA-Z]))|(?:\\not\s*|[:<>!=])=+|=[:>]|\\.|(?P<plain>=)|[{}]",
    re.DOTALL,
)
_ANY_TAG, _TAG = re.compile(tags.ANY), re.compile(f"(=?)({tags.ANY})")


class Draft:
    def __init__(self, formula: Formula, writer: Writer) -> None:
        self.writer = writer
        self.operands: dict[int, Operand] = {}
        self.signs: dict[int, bool] = {}  # whether each is a plain =, and not \equals
        self._open: list[bool] = []  # whether each open brace is that of an \unchecked
        self._parts: list[str | int] = [""]
        for part in formula:
            if isinstance(part, Operand):
                self._parts += [len(self.operands), ""]
                self.operands[len(self.operands)] = part
            else:
                # \work writes \nextentry between arguments: min(0.5, 0.3), but min(0,5; 0,3).
                tex = _ANY_TAG.sub("", part).replace(r"\nextentry", writer.marks.between(","))
                self._parts[-1] = f"{self._parts[-1]}{tex}"
        self._parts = [
            _MARKUP.sub(self._tag, part) if isinstance(part, str) else part for part in self._parts
        ]
        if any(self._open):
            raise Refusal(r"\unchecked{ is never closed; add the }")

    def operand(self, key: int, extra: Mapping[int, int]) -> Operand:
        if not extra.get(key):
            return self.operands[key]
        value, bare = self.operands[key]
        style = value.style._replace(extra=value.style.extra + extra[key])
        return Operand(value._replace(style=style), bare)

    def tagged(self, extra: Mapping[int, int]) -> str:
        pieces, before = [], ""
        for part, following in zip(self._parts, [*self._parts[1:], ""], strict=True):
            if isinstance(part, str):
                tex = seen = part
            else:
                after = str(following) + "x" * (part + 1 in self.operands)
                operand = self.operand(part, extra)
                tex = seen = written(operand, part, before, after[:CONTEXT], self.writer)
                if re.search(r"\d\}$", tex) and not re.search(r"[\^_]\s*$|frac\s*$", before[-9:]):
                    seen = "0"  # so that the next number is not run into it
            pieces.append(tex)
            before = (before + seen)[-CONTEXT:]
        tex = "".join(pieces)
        if re.search(rf"(?:\d|{tags.ANY}[\d.{{,}}]+\}}) ?%", tex):
            raise Refusal(r"in maths, % starts a comment that hides the rest of the line; write \%")
        return tex

    @staticmethod
    def readable(tagged: str) -> str:
        return re.sub(_REFERENCE, r"\\square ", re.sub(_UNSEEN, " ", tagged))

    @staticmethod
    def published(tagged: str, approximate: set[int]) -> str:
        def untagged(match: re.Match[str]) -> str:
            if match[2] in (tags.UNCHECKED, tags.CHECKED):
                return f"{match[1]} "
            tag = tags.tag_of(match[2])
            return r"\approx " if tag.is_sign and tag.key in approximate else match[1]

        return _TAG.sub(untagged, tagged)

    def _tag(self, match: re.Match[str]) -> str:
        if match["plain"] and not self.operands:
            return "="
        if match["plain"] or match["equals"]:
            self.signs[key := len(self.signs)] = bool(match["plain"])
            return f"={tags.Tag(key, is_sign=True)}"
        if match["unchecked"]:
            if not match[0].endswith("{"):
                raise Refusal(r"\unchecked needs braces, as in \unchecked{\approx}")
            self._open.append(True)
            return tags.UNCHECKED
        if match[0] == "{":
            self._open.append(False)
        elif match[0] == "}" and self._open and self._open.pop():
            return tags.CHECKED
        return match[0]
