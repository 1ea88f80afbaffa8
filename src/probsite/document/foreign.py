"""Another generator's syntax, which is shown here as typed: a warning says what to write."""

import re
from collections.abc import Iterable, Iterator

from probsite.base.errors import Problem
from probsite.document.advice import found_in
from probsite.document.code import Code
from probsite.document.dialects import WORDS
from probsite.document.maths import Maths
from probsite.document.nodes import BOXES, Node, Text, descendants

_FIGURE = r"give an image a caption and a number with \figure{plot.png}{Caption}"
_LABEL = r"label an equation inside its dollars, with \label{name}"
_ANCHOR = "give a heading its anchor as in '## Heading {#name}'"
_PAGE = "link to a page by its file, as in [entropy](../entropy/en.md)"
_NOT_NEEDED = "nothing here needs it, so delete it"
# A role ends its text, since the `code` that follows it is a node of its own.
_ADVICE = {
    r"\[-?@[\w:-]+[^][]{0,99}\]|\{cite(?::?[pt])?\}|:cite(?::?[pt])?:\Z": (
        r"cite from content/references.bib with \cite{key}"
    ),
    r"(?<![\w@\[])@(?:fig|tbl|eq|sec|thm|lem|exr)[-:][\w-]+|\\@ref\([\w:-]+\)"
    r"|[{:](?:numref|ref|eq|eqref|prf:ref)[}:]\Z": (
        r"refer to it with \ref{fig:name}, \ref{tab:name} or \eqref{label}"
    ),
    r"[{:]doc[}:]\Z": _PAGE,
    r"[{:]math[}:]\Z": "write maths between dollars",
    r"(?<=\))\{[#.]\w[^{}]{0,99}\}|^:(?:width|height):\Z": _FIGURE,
    r"\{#eq[-:][\w-]+\}|^:eqlabel:\Z": _LABEL,
    r"^\([\w:-]+\)=$|^:label:\Z": _ANCHOR,
    r"\{\{<[^<>]{0,200}>\}\}": "there are no shortcodes here; write Markdown or HTML",
    r"\{%-? *\w+|\{\{ *(?:site|page)\.\w+": (
        r"there are no Liquid tags here; write a footnote as [^name], a picture as "
        r"\figure{plot.png}{Caption}, and the rest as Markdown or HTML"
    ),
    r"^:(?:begin|end)_tab:": "there are no tabs here; fold each in a box from '::: details' to ':::'",
    r"^\+\+\+$|\{index\}\Z|\{:[ .#a-z][^{}]{0,99}\}": _NOT_NEEDED,
    r"(?<![\w:\\.])\\[A-Za-z]{2,}\b(?![\\.]\w)": "LaTeX goes between dollars",
}
# Looking first for the signs that they start with is several times as quick.
_ANY = re.compile(r"(?m)(?=[\[{:@\\(+])(?:" + "|".join(f"({x})" for x in _ADVICE) + ")")
_AFTER_A_DISPLAY = re.compile(r" *(\([A-Za-z][\w:-]*\)) *\n")
_ESCAPED_SUBSCRIPT = re.compile(rf"{WORDS}|(\\_)(?=[{{\\]|[^\W_](?![^\W_]))|\\.")
_FENCES = {
    **dict.fromkeys(
        ["python", "r", "julia", "code-cell", "code-block"],
        "write ```python to show code, or put it in listing.py to have it run and checked",
    ),
    **dict.fromkeys(["raw", "only"], "write its HTML or Markdown with no fence around it"),
    **dict.fromkeys(["table", "list-table", "csv-table"], "write a Markdown table"),
    **dict.fromkeys(["figure", "image"], r"write \figure{plot.png}{Caption}"),
    **dict.fromkeys(["index", "contents", "bibliography", "toctree"], _NOT_NEEDED),
    **dict.fromkeys(
        [
            "exercise",
            "exercise-start",
            "exercise-end",
            "solution",
            "solution-start",
            "solution-end",
        ],
        "write '::: exercise', the question, '::: solution', the solution and ':::', each on its own line",
    ),
}


def foreign_syntax(nodes: Iterable[Node]) -> Iterator[Problem]:
    """What Quarto, Pandoc, MyST, Jekyll or Sphinx would have acted on."""
    nodes = list(nodes)
    maths = [node for node in nodes if isinstance(node, Maths)]
    tex = {x for node in maths for x in descendants(node.body)}
    ends_of_displays = {node.body[-1] for node in maths if node.display and node.body}
    for before, node in zip([None, *nodes], nodes, strict=False):
        if isinstance(node, Code) and (fence := re.match(r"\{(\w[\w:-]*)[^{}]*\}", node.language)):
            advice = _for_fence(fence[1])
            yield Problem(node.place, f"a {fence[0]} fence is shown as code; {advice}")
        elif isinstance(node, Text) and node in tex:
            for place, match in found_in(node, _ESCAPED_SUBSCRIPT) if r"\_" in node.text else ():
                if match[1]:
                    yield Problem(place, r"\_ prints an underscore; for a subscript, write _ alone")
        elif isinstance(node, Text) and not node.is_code:
            if before in ends_of_displays and (label := _AFTER_A_DISPLAY.match(node.text)):
                yield Problem(node.place, f"{label[1]} is shown as typed; {_LABEL}")
            for place, match in found_in(node, _ANY):
                advice = list(_ADVICE.values())[(match.lastindex or 0) - 1]
                yield Problem(place, f"{match[0]} is shown as typed; {advice}")


def _for_fence(name: str) -> str:
    if (box := name.removeprefix("prf:")) in _FENCES or box not in BOXES:
        others = "write a box from '::: note' (or theorem, proof, details) to ':::'"
        return _FENCES.get(box, others)
    return f"write a box from '::: {box}' to ':::'"
