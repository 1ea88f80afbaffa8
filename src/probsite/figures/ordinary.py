"""Fit a figure in plain matplotlib to the page. The house layout needs none of this."""

import math
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import QuadMesh
from matplotlib.dates import AutoDateFormatter, AutoDateLocator, ConciseDateFormatter
from matplotlib.gridspec import SubplotSpec

from probsite.figures.light import measure_ticks_once
from probsite.figures.sheet import HEIGHT, WIDE, WIDTH, Figure

_ROW = 185  # the height of a row of panels, with their ticks and titles
_MOST_STACKED = 6
# For ticks a year, month, day, hour, minute or second apart. Digits suit every language.
_DATES = ["%Y", "%Y-%m", "%m-%d", "%H:%M", "%H:%M", "%S.%f"]
_FIRST_DATES = ["%Y", "%Y-%m", "%m-%d", "%m-%d", "%H:%M", "%H:%M"]
_DATE_OFFSETS = ["", "", "%Y", "%Y-%m-%d", "%Y-%m-%d", "%Y-%m-%d %H:%M"]


def wants_width(fig: Figure) -> bool:
    """Whether a wide screen should get a drawing of its own."""
    width, height = fig.get_size_inches()
    return not fig.filled and (_grid(fig)[1] > 1 or (width > WIDTH / 72 and width > 1.7 * height))


def fit(fig: Figure, width: int) -> None:
    """Keep the author's proportions as far as text of a legible size leaves room."""
    if fig.filled:
        return
    asked_width, asked_height = fig.get_size_inches() * 72
    was_asked = (round(asked_width), round(asked_height)) != (WIDTH, HEIGHT)
    height = width * asked_height / asked_width if was_asked or width == WIDTH else 0
    rows, columns = _grid(fig)
    has_ticks = any(ax.axison for ax in fig.axes)
    if width < WIDE and columns > 1 and has_ticks:
        (rows, columns), height = _stack(fig), 0
    least = rows * (_ROW if has_ticks else width / columns) + 20 * bool(fig.get_suptitle())
    least += 0 if was_asked or rows > 1 else 30
    fig.set_size_inches(width / 72, max(least, min(height, 2 * width)) / 72)
    if not any(ax.get_subplotspec() for ax in fig.axes):
        fig.set_layout_engine("none")  # the author placed every panel
    for ax in fig.axes:
        _shorten_dates(ax, width / columns)
        measure_ticks_once(ax)
        if ax.get_label() == "<colorbar>":
            for strips in ax.collections:
                if isinstance(strips, QuadMesh):
                    strips.set_edgecolor("face")  # or the page shows through between them
        elif str(ax.yaxis.get_label_position()) == "right":
            ax.spines["right"].set_visible(True)


def _places(fig: Figure) -> list[SubplotSpec]:
    """Where the panels stand, in reading order, if they all stand in one grid."""
    places = {place for ax in fig.axes if (place := ax.get_subplotspec())}
    is_one_grid = len({place.get_gridspec() for place in places}) == 1
    return sorted(places, key=lambda place: place.num1) if is_one_grid else []


def _grid(fig: Figure) -> tuple[int, int]:
    places = _places(fig)
    return places[0].get_gridspec().get_geometry() if places else (1, 1)


def _stack(fig: Figure) -> tuple[int, int]:
    """On a phone, panels go one below another."""
    places = _places(fig)
    columns = 1 if len(places) <= _MOST_STACKED else 2
    rows = math.ceil(len(places) / columns)
    grid = fig.add_gridspec(rows, columns)
    for ax in fig.axes:
        if place := ax.get_subplotspec():
            ax.set_subplotspec(grid[places.index(place)])
            # A shared axis was labelled only on a neighbour, which now stands elsewhere.
            for axis in (ax.xaxis, ax.yaxis):
                if axis.get_label_position() in ("left", "bottom"):
                    axis.set_tick_params(
                        "major", False, **{f"label{axis.get_label_position()}": True}
                    )
    return rows, columns


def _shorten_dates(ax: Axes, width: float) -> None:
    for axis in (ax.xaxis, ax.yaxis):
        if isinstance(axis.get_major_formatter(), AutoDateFormatter):
            locator: Any = axis.get_major_locator()
            if isinstance(locator, AutoDateLocator):
                locator = AutoDateLocator(minticks=2, maxticks=max(5, int(width / 70)))  # type: ignore[no-untyped-call]
                axis.set_major_locator(locator)
            formatter = ConciseDateFormatter(  # type: ignore[no-untyped-call]
                locator, formats=_DATES, zero_formats=_FIRST_DATES, offset_formats=_DATE_OFFSETS
            )
            axis.set_major_formatter(formatter)
