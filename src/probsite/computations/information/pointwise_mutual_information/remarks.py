"""Two-word remarks as an author types them, their counts, and the second route through them."""

from collections import Counter
from fractions import Fraction

import probsite as ps
from probsite.base.words import untranslated
from probsite.maths.long_runs import cost

LONGEST_WORD = 12  # what the grid has room for

Pair = tuple[str, str]

saved = ps.Routes("the ratio of counts", "the fall in surprise")


def two_words(remark: str) -> Pair:
    parts = untranslated(remark).split()
    if len(parts) != 2 or max(map(len, parts)) > LONGEST_WORD:
        raise ps.Refusal(
            f"'{remark.strip()}' is not two words of at most {LONGEST_WORD} letters; "
            "write remarks like 'light rain, heavy snow'"
        )
    return parts[0], parts[1]


def remarks(entries: list[str]) -> list[Pair]:
    return [two_words(remark) for line in entries for remark in untranslated(line).split(",")]


def phrase(pair: Pair, glossary: dict[str, str]) -> str:
    """Translated words are joined as their language joins them, and Chinese needs no space."""
    x, y = pair
    if x in glossary and y in glossary:
        return ps.words("{x} {y}", x=glossary[x], y=glossary[y])
    return ps.literal(f"{x} {y}")


class Counts:
    """How often each pair occurs, and each word in its place."""

    def __init__(self, corpus: list[Pair]) -> None:
        self.n, self.both = len(corpus), Counter(corpus)
        self.first, self.second = (Counter(place) for place in zip(*corpus, strict=True))

    def expected(self, x: str, y: str) -> Fraction:
        return Fraction(self.first[x] * self.second[y], self.n)

    def ratio(self, x: str, y: str) -> Fraction:
        """p(x, y) / (p(x) p(y)), whose logarithm is the PMI."""
        return self.both[x, y] / self.expected(x, y)


def surprise_removed(pair: Pair, corpus: list[Pair], unit: ps.Unit) -> float:
    """The cost of y among all the remarks, less its cost among those that start with x."""
    x, y = pair
    before = [second == y for _, second in corpus]
    after = [second == y for first, second in corpus if first == x]
    alone, given = (cost([1], [Fraction(sum(hits), len(hits))], unit) for hits in (before, after))
    return alone - given
