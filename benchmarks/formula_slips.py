"""How much of the course's arithmetic the proofreader reads, and how many slips in it are caught."""

import random
import re
import shutil
from collections import Counter, defaultdict
from pkgutil import resolve_name
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.printed_maths import is_false, links, numbered
from benchmarks.tools import REPOSITORY, fresh
from probsite.base.errors import Refusal
from probsite.base.records import Operand
from probsite.html import arithmetic
from probsite.pipeline.build import build
from probsite.pipeline.workers import Workers

SLIPS_OF_EACH_KIND = 1000
CHANGES = {
    "operator": [
        (r"\+", "-"),
        (r"-", "+"),
        (r"\\times|\\cdot(?!s)", "+"),
        (r"\\times|\\cdot(?!s)", "/"),
        (r"/", r"\times "),
    ],
    "exponent": [(r"\^2", "^3"), (r"\^2", ""), (r"\^[3-9]", "^2"), (r"\^\{-?", "^{1+")],
    "base": [
        (r"\\log_2", r"\ln "),
        (r"\\log_2", r"\log_{10}"),
        (r"\\ln(?![a-z])", r"\log_2 "),
        (r"(?<![\\a-z])e\^", "2^"),
        (r"(?<![\d._])2\^", "3^"),
    ],
}
KINDS = [*CHANGES, "named value"]


class Printed(NamedTuple):
    page: object
    formula: list
    display: bool
    writer: object


class RenderingHere(Workers):
    """Pages are rendered in this process, where their formulas can be overheard."""

    def map(self, function, jobs, meanwhile=None):
        if ".rendering:" not in function:
            return super().map(function, jobs, meanwhile)
        meanwhile()
        return enumerate(map(resolve_name(function), jobs))


def formulas_of(root):
    """Each distinct formula of a site that was never built, in every state and language."""
    found, draft = {}, arithmetic.Draft

    def overheard(formula, writer):
        found.setdefault(repr(formula), Printed(id(writer), formula, True, writer))
        return draft(formula, writer)

    with RenderingHere() as workers, patch.object(arithmetic, "Draft", overheard):
        build(root, workers)
    return [found[key] for key in sorted(found)]


def coverage(formulas):
    """(links of numbers, those read). The first count owes nothing to the proofreader."""
    counted = read = 0
    for _, formula, display, writer in formulas:
        here = len(links(numbered(formula, writer.language)[0]))
        counted += here
        read += min(here, arithmetic.settled(formula, display, writer).read)
    return counted, read


def slips(formulas, each, seed=0):
    """Yield (kind, whether it makes a link false by the second opinion, whether it is caught, TeX)."""
    rng, values = random.Random(seed), defaultdict(list)
    for printed in formulas:
        values[printed.page] += filter(is_number, printed.formula)
    with_links = [x for x in formulas if links(numbered(x.formula, x.writer.language)[0])]
    for kind in KINDS:
        made = 0
        for page, formula, display, writer in rng.choices(with_links, k=200 * each):
            options = list(changed(formula, kind, rng.choice(values[page] or [None])))
            if not options:
                continue
            slipped = rng.choice(options)
            (was, old), (tex, numbers) = (numbered(x, writer.language) for x in (formula, slipped))
            touched = [
                link
                for link in links(tex)
                if link not in links(was) or numbers_in(link, numbers) != numbers_in(link, old)
            ]
            if not touched:  # it fell among symbols, or swapped a number for the same number
                continue
            verdicts = {is_false(link, numbers) for link in touched}
            verdict = True if True in verdicts else None if None in verdicts else False
            yield kind, verdict, is_caught(slipped, display, writer), f"{tex} {numbers}"
            if (made := made + 1) == each:
                break


def changed(formula, kind, other):
    for at, part in enumerate(formula):
        text = part.value.data if isinstance(part, Operand) else part
        if kind == "named value" and is_number(part):
            yield [*formula[:at], other, *formula[at + 1 :]]
        if not isinstance(text, str):
            continue
        for pattern, wrong in CHANGES.get(kind, []):
            for match in re.finditer(pattern, text):
                new = text[: match.start()] + wrong + text[match.end() :]
                if isinstance(part, Operand):  # such as the page's own logarithm
                    new = part._replace(value=part.value._replace(data=new))
                yield [*formula[:at], new, *formula[at + 1 :]]


def is_number(part):
    return isinstance(part, Operand) and not isinstance(part.value.data, str | bool | list)


def numbers_in(link, numbers):
    return [numbers[int(key)] for key in re.findall(r"@(\d+)@", link.left + link.right)]


def is_caught(formula, display, writer):
    try:
        return bool(arithmetic.settled(formula, display, writer).warnings)
    except Refusal as refusal:
        return " is false: " in str(refusal)


def report(formulas):
    counted, read = coverage(formulas)
    print(f"{len(formulas)} distinct formulas have {counted} links of numbers; {read} are read.\n")
    tally, missed = Counter(), []
    for kind, verdict, caught, tex in slips(formulas, SLIPS_OF_EACH_KIND):
        for row in (kind, "all"):
            tally[row, "made"] += 1
            tally[row, "caught"] += caught
            tally[row, "false"] += verdict is True
            tally[row, "false and caught"] += verdict is True and caught
            tally[row, "unjudged"] += verdict is None
        missed += [tex] * (verdict is True and not caught)
    columns = ["made", "caught", "false", "false and caught", "unjudged"]
    print(f"| Slip | {' | '.join(columns)} |\n{'|---' * 6}|")
    for row in [*KINDS, "all"]:
        print(f"| {row} | {' | '.join(str(tally[row, column]) for column in columns)} |")
    for tex in missed:
        print(f"\nMissed: {tex}")


def measure(_):
    root = fresh("formulas")
    shutil.copytree(REPOSITORY / "content", root / "content")
    report(formulas_of(root))
