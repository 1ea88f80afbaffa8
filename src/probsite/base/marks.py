"""How a language writes its numbers: 38,760.25, 38.760,25 or 38 760,25."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

# A number as Python writes it, and not part of a name, a version (1.2.3) or a length in TeX.
_IN_TEXT = re.compile(
    r"(?<![\d.])(?:[1-9]\d{0,2}(?:(?:,|\{,\})\d{3})+(?:\.\d+)?|\d+\.\d+)"
    r"(?!\.?\d|(?:em|ex|pt|mu)\b)"
)
# Python's one and thousand, or a German's thousand and one.
DOUBTFUL = re.compile(r"(?<![\d.])(?:[1-9]\d{0,2}\.\d00|[1-9],\d{3})(?!\d)")
_LIKELY_TYPED = re.compile(r"[1-9]\d{0,2}\.000|\d,\d{3}")
_BETWEEN_NUMBERS = re.compile(r"(?<=[\d%}]),(?=(?:\s|\\[,; ])+[-−]?[\d{])")


class Marks(NamedTuple):
    """Numbers are made in English notation, and take a page's marks only as they are written."""

    decimal: str = "."
    group: str = ","  # between thousands

    def text(self, number: str) -> str:
        """One number, as `Shown.text` has it."""
        return number.translate({ord("."): self.decimal, ord(","): self.group})

    def tex(self, number: str) -> str:
        """One number, as `Shown.tex` has it."""
        return re.sub(
            r"\.|\{,\}", lambda m: _in_tex(self.decimal if m[0] == "." else self.group), number
        )

    def within(
        self,
        text: str,
        is_maths: bool = False,
        has_words: bool = False,
        typed: Mapping[str, bool] = {},
    ) -> str:
        """Text that Python made, such as a tick's label or "p = 0.25", with its numbers marked.

        `typed` says of each doubtful number whether the author typed it, where that is known.
        """

        if self == ENGLISH or not _IN_TEXT.search(text):
            return text

        def marked(found: re.Match[str]) -> str:
            number = found[0].replace("{,}", ",")
            may_be_typed = typed.get(number, _LIKELY_TYPED.fullmatch(number))
            if may_be_typed and ("," in number or (has_words and self.group == ".")):
                return found[0]  # "pro 100.000 Einwohner" is in the page's language already
            return self.tex(number.replace(",", "{,}")) if is_maths else self.text(number)

        return _IN_TEXT.sub(marked, self.listed(text, is_maths))

    def listed(self, text: str, is_maths: bool = False) -> str:
        """Text with decimals, where a comma between two numbers or blanks would now mislead."""
        if self.decimal != ",":
            return text
        return _BETWEEN_NUMBERS.sub(lambda _: r";\," if is_maths else ";", text)

    def between(self, usual: str) -> str:
        """What parts the entries of a list: 0.5, 0.25 but 0,5; 0,25."""
        return usual.replace(",", ";", 1) if self.decimal == "," else usual


ENGLISH = Marks()


@cache
def marks_of(language: str) -> Marks:
    """A language that Babel does not know is written as English is."""
    if language in ("en", "zh"):  # they need not wait for Babel to load
        return ENGLISH
    from babel import Locale, UnknownLocaleError
    from babel.numbers import get_decimal_symbol, get_group_symbol

    try:
        locale = Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return marks_of(language.rpartition("-")[0] or "en")
    return Marks(get_decimal_symbol(locale), get_group_symbol(locale))


def _in_tex(mark: str) -> str:
    if mark == ".":
        return mark
    if mark == ",":
        return "{,}"  # in braces it is no punctuation, and no space follows it
    return r"\," if mark.isspace() else rf"\text{{{mark}}}"
