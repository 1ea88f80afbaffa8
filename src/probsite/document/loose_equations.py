r"""Arithmetic typed outside dollars, as in `\val{n} × \val{p} = \val{mean}` or `$a + b =$ \val{c}`."""

import re
from collections.abc import Iterator, Sequence

from probsite.base.records import Formula
from probsite.document.markup import Markup, Slot
from probsite.document.parts import Part

_PART = "\0"  # stands for a value or an inline formula
_RUN = re.compile(r"(?<![^\s:：，。])[\0\d(](?:[\0\d ()=≈+−×·*/÷%-]|(?<=\d)[.,](?=\d))*+")
_SIGNED = re.compile(r"[\0\d)%] ?[+−×·*/÷-] ?[\0\d(]")
# Words that make a number part of something larger: "half of 40 + 2", "= 1.5 million".
_BEFORE = re.compile(r"(?:[-+−×·*/÷^√]|\b(?:of|von|times|mal|plus|minus|ln|log\w*|exp))\s*$", re.I)
_AFTER = re.compile(r"\s*(?:[!^²³'′]|per ?cent|pro[zc]ent|thousand|tausend|[mb]illi|[万亿])", re.I)
_IN_TEX = {"%": r"\%", "×": r"\times ", "·": r"\cdot ", "≈": r"\approx ", "−": "-", ",": "{,}"}


def loose_equations(
    markup: Sequence[Markup], parts: Sequence[Part]
) -> Iterator[tuple[Part, Formula]]:
    """Each run of numbers, signs and formulas in which a sign of equality joins two pieces,
    with the first part in it.
    """
    text, formulas, owners = "", dict[int, Formula](), dict[int, Part]()
    for item in markup:
        part = parts[item.number] if isinstance(item, Slot) else None
        formula = part.as_formula() if part else None
        if part and formula:
            formulas[len(text)], owners[len(text)] = formula, part
        text += item.replace("\n", " ") if isinstance(item, str) else _PART if formula else "\ufffc"
    has_sign = "=" in text or "≈" in text or any(map(_ends_in_a_sign, formulas.values()))
    for run in _RUN.finditer(text) if formulas and has_sign else ():
        typed, (start, end) = run[0].rstrip(" ("), run.span()
        inside = [formulas[index] for index in range(start, end) if index in formulas]
        is_cut = any(map(_ends_in_a_sign, inside)) and typed != _PART
        is_sum = re.search("[=≈]", typed) and (_SIGNED.search(typed) or any(x[1:] for x in inside))
        is_whole = not (
            _BEFORE.search(text[max(0, start - 12) : start])
            or _AFTER.match(text, end)
            or (run[0] == typed and re.match("[A-Za-zα-ω\ufffc]", text[end : end + 1]))
        )
        if inside and (is_cut or is_sum) and is_whole:
            yield (
                owners[start + typed.index(_PART)],
                [
                    piece
                    for index, character in enumerate(typed, start)
                    for piece in formulas.get(index) or [_IN_TEX.get(character, character)]
                ],
            )


def _ends_in_a_sign(formula: Formula) -> bool:
    last = formula[-1]
    return isinstance(last, str) and last.rstrip().endswith(("=", r"\approx", r"\equals"))
