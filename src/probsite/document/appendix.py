"""What follows the prose: the listing unless the prose placed it, notes, references, the checks."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from probsite.base.records import Control, Run, State
from probsite.document.context import Context, Page
from probsite.document.maths import Equation
from probsite.document.nodes import evaluated
from probsite.document.parts import Output, Part, everything
from probsite.document.placeholders.listing import Listing, Script
from probsite.html import checks, downloads


def appendix(blocks: Sequence[Part], at: Context) -> list[Part]:
    by_kind: dict[type[Part], list[Part]] = {}
    for part in everything(blocks):
        by_kind.setdefault(type(part), []).append(part)
    top, parts = at.page.top, list[Part | None]()
    if at.state and at.state.listing and Script not in by_kind:
        listing = evaluated([at.page.once("listing", lambda: Listing(top, "", []))], at)
        parts += [_ListingHeading(), *(piece for piece in listing if isinstance(piece, Part))]
    for kind in sorted(by_kind, key=lambda kind: kind.__module__):
        parts.append(kind.at_the_end(by_kind[kind]))
    if at.state:
        equations = [part for part in by_kind.get(Equation, ()) if isinstance(part, Equation)]
        tables = {x.name for part in everything(blocks) for x in part.own if x.kind == "table"}
        symbols = at.page.manuscript.spec.symbols if at.page.manuscript.spec else {}
        controls = at.page.computed.controls if at.page.computed else []
        runs = _released(at.state, at.page)
        panel = _Checks(runs, sorted(at.page.shown | tables), symbols, controls, equations)
        panel.place = top  # so that it is not compared, since no other state has its equal
        parts.append(panel)
    return [at.page.take(part, top) for part in parts if part]


def _released(state: State, page: Page) -> dict[str, Run]:
    """Data from a file is withheld from the download and the panel, unless the prose printed it."""
    runs = dict(state.runs)
    for name, run in state.runs.items():
        kept = (x for x in run.withheld if (state.at, f"{name}.{x}".lstrip(".")) not in page.whole)
        runs[name] = run._replace(withheld=frozenset(kept))
    return runs


@dataclass(eq=False)
class _ListingHeading(Part):
    def html(self, out: Output) -> str:
        return out.template("listing-heading")

    def entry(self, out: Output) -> tuple[str, str]:
        return "run-it-yourself", escape(out.writer.say("Run it yourself"))


@dataclass(eq=False)
class _Checks(Part):
    runs: dict[str, Run]
    shown: list[str]
    symbols: dict[str, str]
    controls: list[Control]
    equations: list[Equation]  # which have been written by now, and so proofread

    def html(self, out: Output) -> str:
        read = sum(equation.proofread.read for equation in self.equations)
        passed_over = sum(equation.proofread.passed_over for equation in self.equations)
        numbers = out.download("numbers.json", downloads.numbers_json(self.runs[""], out.writer))
        panel = checks.panel(
            self.runs, set(self.shown), read, passed_over, out.writer, self.symbols, self.controls
        )
        return out.template("checks", **panel, numbers=numbers)
