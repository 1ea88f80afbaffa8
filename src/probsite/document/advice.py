"""Warnings about a number that was typed, with no computation behind it."""

import re
from collections.abc import Iterable, Iterator

from probsite.base.errors import Place, Problem
from probsite.document.nodes import Node, Text

# After these words, or a product's name such as NumPy, a decimal names something.
_NAMING = (
    r"(?i:sections?|chapters?|theorems?|lemmas?|corollary|propositions?|definitions?|examples?"
    r"|exercises?|problems?|figures?|tables?|equations?|algorithms?|lectures?|appendix|version"
    r"|(?:sec|ch|fig|eq|thm)\.|abschnitt|kapitel|satz|abbildung|tabelle|aufgabe|chapitre|théorème"
    r"|sección|capítulo|teorema|python|julia|matlab|pandas|ubuntu|llama)"
    r"|[A-Z][a-z]+[A-Z][a-z]*|GPT|CC[ -]BY(?:-[A-Z]{2})*|\bv|§§?|定理|引理|图|表|习题"
)
_NO_RESULT = (
    r"\]\([^)\s]{0,2000}|https?://\S+|<[a-z][^<>]{0,2000}>|^ {0,3}\[[^][]{1,99}\]: *\S+"
    r"|\d[.\d]{0,9} ?(?:em|ex|pt|cm|mm|mu|in)\s?[]}]|\{#[^{}]{0,99}\}|第 ?[\d.]+ ?[节章]"
    r"|^#+ [\d.]+ |(?<![\d.])\d++(?:\.\d++){2,}"
    rf"|(?:{_NAMING})[ \xa0\n~-]?\d++\.\d++(?:(?:, | and | to |–)\d++\.\d++)*(?! ?\\?%)"
)


def typed_numbers(nodes: Iterable[Node], decimal: str) -> Iterator[Problem]:
    """A warning for each decimal or percentage that no computation stands behind."""
    marks = r"\." if decimal == "." else r"(?:\.|,|\{,\})"
    first = r"(?<!\d)\d*+" if decimal == "." else r"(?<!\d)(?:\d++|(?=\.))"
    percent = r"[ \xa0\u202f]?(?:\\,)?\\?[%％]"
    number = rf"(?P<number>{first}{marks}\d++(?:{percent})?|(?<!\d)\d++{percent})"
    quick = re.compile(rf"{marks}\d|\d{percent}")  # most text has neither
    for node in nodes:
        if isinstance(node, Text) and not node.is_code and quick.search(node.text):
            for place, match in found_in(node, re.compile(f"(?m){_NO_RESULT}|{number}")):
                if typed := match["number"]:
                    advice = (
                        rf"name it with \val{{…}}, or mark a real constant as \const{{{typed}}}"
                    )
                    yield Problem(place, f"{typed} is typed by hand; {advice}")


def found_in(node: Text, pattern: re.Pattern[str]) -> Iterator[tuple[Place, re.Match[str]]]:
    line, counted = node.place.line, 0
    for match in pattern.finditer(node.text):
        line, counted = line + node.text.count("\n", counted, match.start()), match.start()
        yield Place(node.place.file, line), match
