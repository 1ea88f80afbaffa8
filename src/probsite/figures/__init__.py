"""Draw: the house style, and what a `draw_<name>` function finds in `import probsite.figures as pf`.

A figure is 360 units wide and is laid out for a phone, where a unit is about a pixel. On a wider
screen the drawing grows faster than its text, so what fits here fits everywhere.
"""

from types import SimpleNamespace as Data

from probsite.base.palette import GAP, GRID, INK, MUTED, PAPER, RESULT, P, Q
from probsite.figures.importing import Axes
from probsite.figures.labels import key, label, label_ends
from probsite.figures.layout import (
    canvas,
    hide_y_axis,
    panel,
    panels,
    percent_ticks,
    rows,
    whole_ticks,
)
from probsite.figures.marks import area, arrow, bands, bars, boxes, dots, guide, heat, segments
from probsite.figures.sheet import WIDTH, Figure, text_width

__all__ = [
    "GAP",
    "GRID",
    "INK",
    "MUTED",
    "PAPER",
    "RESULT",
    "WIDTH",
    "Axes",
    "Data",
    "Figure",
    "P",
    "Q",
    "area",
    "arrow",
    "bands",
    "bars",
    "boxes",
    "canvas",
    "dots",
    "guide",
    "heat",
    "hide_y_axis",
    "key",
    "label",
    "label_ends",
    "panel",
    "panels",
    "percent_ticks",
    "rows",
    "segments",
    "text_width",
    "whole_ticks",
]
