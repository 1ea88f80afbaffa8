"""The marks that the parser looks for. Each named group is read by its method of that name."""

import re
from importlib import import_module
from pkgutil import iter_modules

from probsite.base.words import INLINE_MATHS
from probsite.document import boxes, placeholders
from probsite.document.nodes import PLACEHOLDERS

for _package in (placeholders, boxes):
    for _module in iter_modules(_package.__path__):
        import_module(f"{_package.__name__}.{_module.name}")

_PLACEHOLDER = rf"\\(?P<placeholder>{'|'.join(PLACEHOLDERS)})(?![A-Za-z])"
IN_MATHS = re.compile(rf"{_PLACEHOLDER}|(?P<comment><!--)|\\.")
_MARKS = [
    r"^(?P<margin>[ \t>]*+(?:(?:[-*+]|\d{1,9}[.)]) ++)?)(?P<fence>(?:`{3,}+|~{3,}+)[^\n`]*+$)",
    r"(?<=\n\n)(?P<indented> {4}|\t)",
    r"(?P<ticks>`++)",
    r"(?P<comment><!--)",
    r"(?P<script><(?:script|style)\b)",
    r"^ {0,3}:::++[ \t]*+(?P<box>.*)$",
    r"^ {0,3}\[\^(?P<footnote>[^\]\s]{1,99})\]:",
    r"\[\^(?P<mark>[^\]\s]{1,99})\]",
    r"^(?P<definition>\\(?:(?:re)?newcommand|DeclareMathOperator|def)\b.*)$",
    r"(?P<display>\$\$|\\\\?[\[(])",
    r"(?P<liquid>\{% *(?:m|math) *%\})",
    r"\\begin\{(?P<environment>[^{}\n]{0,40})\}?",
    r"(?P<dollar>\$)",
    _PLACEHOLDER,
    r"\\(?P<misspelt>[A-Za-z]++)\{",
    r"\\.",
]
# Each starts a line or with one of these signs, and looking for that first is much quicker.
IN_PROSE = re.compile(r"(?m)(?:^|(?=[`<\[$\\{]))(?:" + "|".join(_MARKS) + ")")
CLOSING = {
    "$$": r"(?<!\\)(?:\\\\)*+\$\$",
    r"\[": r"\\\]",
    r"\(": r"\\\)",
    r"\\[": r"\\\\\]",
    r"\\(": r"\\\\\)",
}
INLINE = re.compile(INLINE_MATHS)
LOOSE = re.compile(r"\$((?:\\.|[^$\\`\n]|\n(?![ \t]*\n))++)\$(?!\d)")
LATEX = re.compile(rf"\\(?!(?:{'|'.join(PLACEHOLDERS)})\b)[A-Za-z]|\w[_^][\w{{\\]")
