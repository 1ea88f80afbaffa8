"""Put a drawing's text into a language, and fit it for a page or a thumbnail."""

import re
import unicodedata
from functools import lru_cache
from html import escape, unescape
from xml.etree.ElementTree import Element, fromstring

from probsite.base.records import Drawing
from probsite.html.writer import Writer

_TEXT = re.compile(r'<text x="(.*?)" y="(.*?)" data-level="(\w+)"(.*?)>(.*?)</text>', re.DOTALL)
_SVG = re.compile("<svg .*?</svg>", re.DOTALL)
_LETTER = re.compile("([\U0001d400-\U0001d7ff\u210e‖])([\u0300-\u036f]?)")
_LINE = 1.25  # in em, like every shift here, so that it follows the size that the page gives
_SCRIPT = 0.92  # any smaller and it would not be legible on a phone
_SUPERSCRIPTS = str.maketrans("0123456789−+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺")
_SUBSCRIPTS = str.maketrans("0123456789−+", "₀₁₂₃₄₅₆₇₈₉₋₊")
_ACCENTS = {"¯": "\u0304", "‾": "\u0304", "^": "\u0302", "ˆ": "\u0302", "~": "\u0303"}

Span = tuple[str, float]  # text, and how far it is lowered


def for_page(drawing: Drawing, anchor: str, description: str, writer: Writer) -> str:
    """The drawing for a phone, and after it the one for a wide screen, if there is one."""
    svgs = ""
    for prefix, svg in zip((anchor, f"{anchor}-wide"), _SVG.findall(drawing.svg), strict=False):
        shapes, first, texts = svg.partition("<text ")  # all text comes last
        for before_id in (' id="', "url(#", 'href="#'):  # ids must differ between a page's figures
            shapes = shapes.replace(before_id, f"{before_id}{prefix}-")
        svg = shapes + _TEXT.sub(lambda text: _text(text, writer), first + texts)
        svgs += svg.replace("<svg ", f'<svg role="img" aria-label="{escape(description)}" ', 1)
    return svgs


def thumbnail(drawing: Drawing) -> bytes:
    """The picture without its words. It gets the site's colours as it is published."""
    shapes = _TEXT.sub("", _SVG.findall(drawing.svg)[-1])
    return shapes.replace(">", ' xmlns="http://www.w3.org/2000/svg">', 1).encode()


def _text(match: re.Match[str], writer: Writer) -> str:
    x, y, level, attributes, text = match.groups()
    lines = _lines(text, writer)
    below = _LINE * (len(lines) - 1)
    start = {"top": 0.8, "bottom": -0.25 - below, "baseline": 0}.get(level, 0.35 - below / 2)
    return "".join(
        f'<text x="{x}" y="{y}" dy="{start + _LINE * index:.3g}em"{attributes}>{line}</text>'
        for index, line in enumerate(lines)
    )


@lru_cache(maxsize=512)  # most labels are the same in every state
def _lines(text: str, writer: Writer) -> list[str]:
    lines: list[list[Span]] = [[]]
    for piece, is_maths in writer.language.pieces(unescape(text)):
        if is_maths:
            mathml = writer.maths.mathml(piece).replace("&ApplyFunction;", "\u2009")
            lines[-1] += _spans(fromstring(f"<mrow>{mathml}</mrow>"), 0)
        else:
            first, *others = piece.split("\n")
            lines[-1].append((first, 0))
            lines += [[(other, 0)] for other in others]
    return [_line(spans) for spans in lines]


def _line(spans: list[Span]) -> str:
    line, lowered = "", 0.0
    for text, shift in spans:
        if text and (shift or lowered):
            size = f' font-size="{_SCRIPT}em"' if shift else ""
            line += f'<tspan dy="{shift - lowered:.2g}em"{size}>{escape(text)}</tspan>'
            lowered = shift
        else:
            line += escape(text)
    return _LETTER.sub(_letter, line)


def _letter(match: re.Match[str]) -> str:
    """Italic letters come from the maths font, which a reader's own fonts may lack."""
    letter, accent = match.groups()
    if not accent:
        return f'<tspan class="letter">{letter}</tspan>'
    # Outside MathML the font sets an accent low and to the left, where it strikes a tall letter.
    is_tall = unicodedata.normalize("NFKC", letter) not in "acegmnopqrsuvwxyzαγεημνπρστω"
    right, up = (0.1, 0.2) if is_tall else (0.04, 0)
    return (
        f'<tspan class="letter">{letter}<tspan dx="{right}em" dy="{-up}em">\u200a{accent}</tspan>'
        f'<tspan dx="{-right}em" dy="{up}em">\u200b</tspan></tspan>'
    )


def _spans(element: Element, shift: float) -> list[Span]:
    """MathML on one line: scripts are shifted, and a fraction gets a slash."""
    parts = [_spans(child, shift) for child in element]
    text = element.text or ""
    match element.tag:
        case "msub" | "munder" | "msup" | "msubsup" | "munderover":
            drops = [-0.35] if element.tag == "msup" else [0.25, -0.35]
            return parts[0] + [
                span
                for part, drop in zip(parts[1:], drops, strict=False)
                for span in _script(part, drop)
            ]
        case "mover":
            mark = "".join(text for text, _ in parts[1]).strip()
            return [("".join(text for text, _ in parts[0]) + _ACCENTS.get(mark, mark), shift)]
        case "mfrac":
            return [*_grouped(parts[0], shift), ("/", shift), *_grouped(parts[1], shift)]
        case "msqrt":
            return [("√", shift), *_grouped([span for part in parts for span in part], shift)]
        case "mspace":
            return [("\u2009" if element.get("width") else "", shift)]
        case "mi" if len(text) == 1 and element.get("mathvariant") != "normal":
            return [(_italic(text), shift)]
        case "mo" if text == "∣":
            return [("\u2009|\u2009", shift)]
        case "mo" if text in "=≈≠<>≤≥+−×→∼" and not element.attrib:
            return [(f"\u2009{text}\u2009", shift)]
        case "mo" if text == ",":
            return [(",\u2009" if not element.attrib else ",", shift)]
    return [(text, shift)] * bool(text) + [span for part in parts for span in part]


def _script(spans: list[Span], drop: float) -> list[Span]:
    text = "".join(text for text, _ in spans).replace("\u2009", "")
    if re.fullmatch("[0-9−+]+", text):
        return [(text.translate(_SUBSCRIPTS if drop > 0 else _SUPERSCRIPTS), spans[0][1])]
    return [(text.replace("\u2009", ""), shift + drop) for text, shift in spans]


def _grouped(spans: list[Span], shift: float) -> list[Span]:
    return spans if len(spans) <= 1 else [("(", shift), *spans, (")", shift)]


def _italic(letter: str) -> str:
    for first, last, italic in (("a", "z", 0x1D44E), ("A", "Z", 0x1D434), ("α", "ω", 0x1D6FC)):
        if first <= letter <= last:
            return "\u210e" if letter == "h" else chr(italic + ord(letter) - ord(first))
    return letter
