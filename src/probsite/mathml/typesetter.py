"""LaTeX as MathML, as HTML that can wrap on a narrow screen, and as plain text."""

import re
from functools import lru_cache
from html import escape

from math_core import LatexError, LatexToMathML

from probsite.base.errors import Refusal
from probsite.base.words import HIDDEN_SPECIALS
from probsite.mathml.browsers import mend
from probsite.mathml.definitions import macro
from probsite.mathml.plain import plain
from probsite.mathml.rewriting import Rewriter
from probsite.mathml.tree import parsed
from probsite.mathml.wrapping import wrappable

_HIDDEN = re.compile(f"[{''.join(map(chr, HIDDEN_SPECIALS))}]")
_DEFINE = r"Define it with \newcommand or under 'macros' in site.yaml, or mend"
_CONVERTER = LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)


class Typesetter:
    def __init__(self, macros: tuple[tuple[str, str], ...]) -> None:
        for name, body in macros:
            try:
                macro(body)
            except Refusal as refusal:
                raise Refusal(
                    f"a macro in site.yaml is not valid LaTeX: {name}: {refusal}"
                ) from None
        self._rewriter = Rewriter(dict(macros))
        self.html = lru_cache(maxsize=4096)(self._html)
        self.plain = lru_cache(maxsize=4096)(self._plain)

    def mathml(self, tex: str, display: bool = False) -> str:
        """What goes inside a <math> element."""
        try:
            element = _CONVERTER.convert_with_local_state(
                self._rewriter.rewritten(tex), displaystyle=display
            )
            _refuse_lookalikes(element)
        except (LatexError, Refusal) as error:
            said, written = re.sub(r"^\d+: ", "", str(error)), " ".join(tex.split())
            advice = _DEFINE if said.startswith("Unknown command") else "Mend"
            raise Refusal(
                f"{said.rstrip('.')}. {advice} the LaTeX in: {written[:200].translate(HIDDEN_SPECIALS)}"
            ) from None
        inside = element[element.index(">") + 1 : -len("</math>")]
        return _HIDDEN.sub(lambda hidden: escape(HIDDEN_SPECIALS[ord(hidden[0])]), inside)

    def _html(self, tex: str, display: bool, then: str = "") -> str:
        """`then` is the punctuation that follows inline maths, as text."""
        row = parsed(self.mathml(tex, display))
        for child in row.children:
            if child.children:
                mend(child)
        if row.children and row.children[0].get("style") == "width: 100%":  # rows with numbers
            return f'<math display="block">{"".join(map(str, row.children))}</math>{escape(then)}'
        return wrappable(row, display, then)

    def _plain(self, tex: str) -> str:
        return plain(parsed(self.mathml(tex)))


@lru_cache(maxsize=16)
def typesetter(macros: tuple[tuple[str, str], ...]) -> Typesetter:
    return Typesetter(macros)


def _refuse_lookalikes(mathml: str) -> None:
    """A variation selector tells \\mathscr from \\mathcal, and the font has one shape for both."""
    if "\ufe01" in mathml and any(f"{x}\ufe00" in mathml for x in re.findall("(.)\ufe01", mathml)):
        raise Refusal(r"the font draws a letter alike in \mathscr and \mathcal; change one")
