"""Text that is put into a language only when a page is rendered.

A plain string is a key into the locale files, with maths between dollars. A phrase with blanks,
or an author's label in several languages, is packed into a string too. It can then pass through
tables and matplotlib untouched, and one drawing serves every language. A computation sees a label
as its text alone, and `glossary.py` packs it afterwards.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple, Self

from probsite.base.formatting import Real, show
from probsite.base.marks import marks_of

Translated = str | dict[str, str]  # text, or text for each language

# Pandoc's rule, which leaves "$3 or $2" alone, and the same for a price before Chinese text.
INLINE_MATHS = (
    r"\$(?![\s$])(?!\d[\d.,]*\s*[\u3000-\u9fff\uff00-\uffef])"
    r"(?P<inline>(?:\\text\{(?:[^{}]|\{[^{}]*\})*\}|\\.|[^$\\`\n]|\n(?![ \t]*\n))++)(?<!\s)\$(?!\d)"
)
_MATHS = re.compile(rf"\\\$|{INLINE_MATHS}")
_PACKED = re.compile("\ue000([^\ue001]*)\ue001")
_DECIMAL = '\ue000{"number": "[^"]*[.]'
_TEX_SPECIALS = "\\{}$&#%_^~<>\"'`-"
_HIDDEN = {ord(special): 0xE100 + ord(special) for special in _TEX_SPECIALS}
HIDDEN_SPECIALS = {hidden: chr(special) for special, hidden in _HIDDEN.items()}


class Piece(NamedTuple):
    text: str
    is_maths: bool = False


class Labelled(str):
    """An author's label. It is its English text, or its first, and it carries the others along."""

    packed: str

    def __new__(cls, packed: str) -> Self:
        text = json.loads(packed[1:-1]).get("text") if _PACKED.fullmatch(packed) else None
        label = super().__new__(
            cls, untranslated(packed) if text is None else in_language(text, "en")
        )
        label.packed = packed
        return label

    def __str__(self) -> str:
        return self  # matplotlib calls str() on every text

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self.packed,)


def packed(text: str) -> str:
    return text.packed if isinstance(text, Labelled) else text


def words(key: str, **blanks: str | Real) -> str:
    """A translatable phrase with blanks: `words("after {n} flips", n=5)`."""
    if isinstance(key, Labelled):
        return key.packed
    filled = {
        name: packed(x) if isinstance(x, str) else numeral(show(x)) for name, x in blanks.items()
    }
    return _pack({"key": key, "blanks": filled})


def literal(text: Translated) -> str:
    """Text that is never looked up in a locale file: an author's label, or a word that is data."""
    return text.packed if isinstance(text, Labelled) else _pack({"text": text})


def numeral(shown: str) -> str:
    """A number as `show` gave it, which takes the marks of each language."""
    return _pack({"number": shown})


def listed(entries: Iterable[str]) -> str:
    """With commas between them, or semicolons where the comma is the decimal mark."""
    return _pack({"between": ", "}).join(entries)


def phrase_around(whole: str, key: str, blanks: dict[str, str], typed: dict[str, bool]) -> str:
    """Text that seems to hold labels. A translation of the whole shows that it does not.

    `typed` is for `Marks.within`.
    """
    return _pack(
        {"key": key, "blanks": blanks, "whole": whole} | ({"typed": typed} if typed else {})
    )


def repacked(text: str, change: Callable[[str], str]) -> str:
    """The text with a change made to each part that is not packed, also within blanks."""

    def within(content: dict[str, Any]) -> str:
        if "blanks" in content:
            content["blanks"] = {name: repacked(x, change) for name, x in content["blanks"].items()}
        return _pack(content)

    parts = enumerate(_PACKED.split(text))
    return "".join(within(json.loads(x)) if index % 2 else change(x) for index, x in parts if x)


def in_language(text: Translated, language: str) -> str:
    if isinstance(text, str):
        return text
    return next(
        (text[code] for code in (language, language.partition("-")[0], *text) if code in text), ""
    )


def spellings(text: str) -> list[str]:
    """An author's label in each language given, or else the untranslated text."""
    whole = _PACKED.fullmatch(packed(text))
    label = json.loads(whole[1]).get("text") if whole else None
    return list(label.values()) if isinstance(label, dict) else [untranslated(text)]


def reworded(text: str, change: Callable[[str], str]) -> str:
    """An author's label with each of its spellings changed. Other text is returned as it is."""
    whole = _PACKED.fullmatch(packed(text))
    label = json.loads(whole[1]).get("text") if whole else None
    if isinstance(label, dict):
        return literal({language: change(spelling) for language, spelling in label.items()})
    return text if label is None else literal(change(label))


def untranslated(text: str) -> str:
    return _in_english(packed(text))


@lru_cache(maxsize=1024)
def _in_english(text: str) -> str:
    return Language("en", {}).source(text)


def first_paragraph(docstring: str | None) -> str:
    return " ".join((docstring or "").strip().split("\n\n")[0].split())


def as_tex_text(text: str) -> str:
    """Text inside maths. Its special characters are hidden from TeX, and restored after it."""
    return rf"\text{{{text.translate(_HIDDEN)}}}" if text else ""


def split_maths(text: str) -> Iterator[Piece]:
    start = 0
    for match in _MATHS.finditer(text) if "$" in text else ():
        yield Piece(text[start : match.start()])
        yield Piece(match["inline"], is_maths=True) if match["inline"] else Piece("$")
        start = match.end()
    yield Piece(text[start:])


class Language:
    """Unpacks and translates text, and remembers the phrases that it was asked for."""

    def __init__(self, code: str, translations: Mapping[str, str]) -> None:
        self.code = code
        self.translations = translations
        self.marks = marks_of(code)
        self.phrases: set[str] = set()
        self.pieces = cache(self._pieces)

    @property
    def missing(self) -> set[str]:
        return self.phrases - self.translations.keys()

    @property
    def name(self) -> str:
        """What the language calls itself."""
        return self.translations.get("English", "English" if self.code == "en" else self.code)

    def _pieces(self, text: str) -> list[Piece]:
        found: list[Piece] = []
        for index, part in enumerate(_PACKED.split(text)):
            if part:
                found += self._unpack(json.loads(part)) if index % 2 else self._phrase(part, {})
        return [piece for piece in found if piece.text]

    def source(self, text: str) -> str:
        """The text with its maths still written between dollars."""
        joined = "".join(f"${tex}$" if is_maths else tex for tex, is_maths in self.pieces(text))
        return joined.translate(HIDDEN_SPECIALS)

    def tex(self, text: str) -> str:
        return " ".join(
            tex if is_maths else as_tex_text(tex) for tex, is_maths in self.pieces(text)
        )

    def _unpack(self, content: dict[str, Any]) -> Iterator[Piece]:
        if "text" in content:
            return split_maths(in_language(content["text"], self.code))
        if "number" in content:
            return iter([Piece(self.marks.text(content["number"]))])
        if "between" in content:
            return iter([Piece(self.marks.between(content["between"]))])
        if content.get("whole") in self.translations:
            return self._phrase(content["whole"], {})
        return self._phrase(content["key"], content["blanks"], content.get("typed", {}))

    def _phrase(
        self, key: str, blanks: dict[str, str], typed: Mapping[str, bool] = {}
    ) -> Iterator[Piece]:
        is_translated, has_words = key in self.translations, _has_words(key)
        if is_translated or has_words:
            self.phrases.add(key)
        phrase = self.translations.get(key, key)
        if not is_translated and any(re.match(_DECIMAL, x) for x in blanks.values()):
            phrase = self.marks.listed(phrase)
        blank = _blank(*blanks)
        for text, is_maths in split_maths(phrase):
            if not is_translated:  # a translator types numbers as the language has them
                text = self.marks.within(text, is_maths, has_words, typed)
            if is_maths:
                yield Piece(blank.sub(lambda m: f"{{{self.tex(blanks[m[1]])}}}", text), True)
                continue
            for index, part in enumerate(blank.split(text)):
                yield from self.pieces(blanks[part]) if index % 2 else [Piece(part)]


@lru_cache(maxsize=256)
def _blank(*names: str) -> re.Pattern[str]:
    return re.compile(rf"\{{({'|'.join(names) or '(?!)'})\}}")


@lru_cache(maxsize=4096)
def _has_words(key: str) -> bool:
    prose = "".join(text for text, is_maths in split_maths(key) if not is_maths)
    return bool(re.search("[a-z]{2}|[A-Z][a-z]", re.sub(r"\{\w+\}", "", prose)))


def _pack(content: Mapping[str, object]) -> str:
    return f"\ue000{json.dumps(content)}\ue001"
