"""Turn drawing functions into SVG that follows the theme and leaves its text to the browser."""

import inspect
import re
from collections.abc import Callable, Sequence
from types import SimpleNamespace

import matplotlib

from probsite.base.errors import Refusal
from probsite.base.glossary import Glossary, Plot
from probsite.base.palette import themed
from probsite.base.records import Drawing
from probsite.base.words import first_paragraph
from probsite.figures.ordinary import fit, wants_width
from probsite.figures.renderer import Canvas
from probsite.figures.sheet import STYLE, WIDE, WIDTH, Figure

# A number without the places that no screen shows, though a tiny marker keeps three, or a command.
_KEPT_IN_PATH = re.compile(r"(-?0\.\d{1,3}|-?\d+(?:\.\d)?|[A-Zz])\d*")


def draw(function: Callable[..., object], plots: Sequence[Plot]) -> list[Drawing]:
    """One drawing for each state of a page, all on the same axes."""
    description = first_paragraph(inspect.getdoc(function))
    with matplotlib.rc_context():
        matplotlib.rcdefaults()  # a matplotlibrc on this machine must not change the site
        matplotlib.rcParams.update(STYLE)
        figures = [sketch(function, plot) for plot in plots]
        sizes = {WIDTH: figures}
        if any(map(wants_width, figures)):
            sizes[WIDE] = [sketch(function, plot) for plot in plots]
        svgs = zip(*(_svgs(sized, plots, width) for width, sized in sizes.items()), strict=True)
        return [
            Drawing(
                "".join(svg),
                description,
                [entry._replace(words=plot.glossary.pack(entry.words)) for entry in figure.key],
            )
            for svg, figure, plot in zip(svgs, figures, plots, strict=True)
        ]


def sketch(function: Callable[..., object], plot: Plot) -> Figure:
    figure, takes = Figure(), list(inspect.signature(function).parameters)[1:]
    if takes == ["data"] and list(plot.data) != ["data"]:
        function(figure, SimpleNamespace(**plot.data))
    else:
        function(figure, **plot.data)
    if not figure.axes:
        raise Refusal(
            f"{function.__name__} drew nothing on fig; start with ax = fig.subplots(), not pyplot"
        )
    return figure


def _svgs(figures: list[Figure], plots: Sequence[Plot], width: int) -> list[str]:
    _hold_still(figures)
    for figure in figures:
        fit(figure, width)
    return [_svg(figure, plot.glossary) for figure, plot in zip(figures, plots, strict=True)]


def _hold_still(figures: list[Figure]) -> None:
    """Give each panel the widest limits that it has at any position."""
    if len(figures) == 1:
        return
    for same in zip(*(figure.axes for figure in figures), strict=False):
        if same[0].get_label() == "<colorbar>":
            continue  # its limits are those of its colours
        for name in ("xlim", "ylim"):
            limits = [getattr(ax, f"get_{name}")() for ax in same]
            low, high = min(map(min, limits)), max(map(max, limits))
            for ax, (start, end) in zip(same, limits, strict=True):
                getattr(ax, f"set_{name}")((low, high) if start < end else (high, low))


def _svg(figure: Figure, glossary: Glossary) -> str:
    for finish in figure.finishers:
        finish()
    width, height = figure.get_size_inches() * 72
    canvas = Canvas(figure, glossary)
    renderer = canvas.renderer
    figure.draw(renderer)
    renderer.finalize()  # type: ignore[no-untyped-call]
    # What precedes is a style rule for every element.
    body = canvas.stream.getvalue().partition("</defs>")[2]
    body = " ".join(body.split()).replace("> <", "><")
    body = re.sub(r'( [xy]="-?\d+\.\d\d)\d+', r"\1", body)
    body = re.sub(r' d="([^"]*)"', lambda path: f' d="{_shortened(path[1])}"', body)
    body = re.sub(r"(?<=: )#[0-9a-f]{6}", lambda colour: themed(colour[0]), body)
    body = body.replace("xlink:href", "href").removesuffix("</svg>")
    kind = ' class="wide"' if round(width) == WIDE else ""
    return f'<svg{kind} viewBox="0 0 {width:g} {height:.5g}">{body}{"".join(renderer.texts)}</svg>'


def _shortened(path: str) -> str:
    path = " ".join(_KEPT_IN_PATH.findall(path))
    for command in "MLQCz":
        path = path.replace(f" {command}", command).replace(f"{command} ", command)
    return path
