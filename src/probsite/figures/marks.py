"""Many shapes as one path, which is quick to draw and small to send."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import FancyArrowPatch, PathPatch
from matplotlib.path import Path

from probsite.base.palette import MUTED
from probsite.contract.estimates import Array

TINT = 0.22
_SHADES = 16


def boxes(
    ax: Axes,
    left: Any,
    bottom: Any,
    width: Any,
    height: Any,
    colour: str,
    *,
    alpha: float = 1,
    edge: str = "none",
) -> None:
    """Rectangles. Each argument is a number or an array."""
    x, y, w, h = _columns(left, bottom, width, height)
    corners = np.stack([x, y, x + w, y, x + w, y + h, x, y + h, x, y], axis=1)
    codes = [Path.MOVETO, Path.LINETO, Path.LINETO, Path.LINETO, Path.CLOSEPOLY]
    _add(ax, corners, codes, facecolor=to_rgba(colour, alpha), edgecolor=edge)


def bars(
    ax: Axes,
    at: Any,
    lengths: Any,
    colour: str,
    *,
    width: Any = 0.8,
    start: Any = 0,
    alpha: float = 1,
    horizontal: bool = False,
) -> None:
    """Bars centred on `at`, that reach from `start` by `lengths`."""
    at, lengths, width, start = _columns(at, lengths, width, start)
    if horizontal:
        boxes(ax, start, at - width / 2, lengths, width, colour, alpha=alpha)
    else:
        boxes(ax, at - width / 2, start, width, lengths, colour, alpha=alpha)
    sticky = ax.patches[-1].sticky_edges
    (sticky.x if horizontal else sticky.y).append(0)


def segments(
    ax: Axes,
    x0: Any,
    y0: Any,
    x1: Any,
    y1: Any,
    colour: str,
    *,
    width: float = 1,
    alpha: float = 1,
    dashed: bool = False,
) -> None:
    """Straight lines from (x0, y0) to (x1, y1)."""
    ends = np.stack(_columns(x0, y0, x1, y1), axis=1)
    style = {"linestyle": (0, (3, 3))} if dashed else {"capstyle": "round"}
    _add(
        ax,
        ends,
        [Path.MOVETO, Path.LINETO],
        fill=False,
        edgecolor=to_rgba(colour, alpha),
        linewidth=width,
        zorder=2,
        **style,
    )


def dots(ax: Axes, x: Any, y: Any, colour: str, *, size: float = 5, alpha: float = 1) -> None:
    """Round dots, `size` units across."""
    segments(ax, x, y, x, y, colour, width=size, alpha=alpha)
    ax.patches[-1].set_zorder(3)


def area(ax: Axes, x: Any, y: Any, colour: str, *, base: Any = 0, alpha: float = TINT) -> None:
    """Tint the area between a curve and `base`."""
    x, y, base = _columns(x, y, base)
    if x.size:
        back = [-1, 0] if np.ptp(base) == 0 else slice(None, None, -1)
        outline = np.stack([np.r_[x, x[back], x[0]], np.r_[y, base[back], y[0]]], axis=1)
        codes = [Path.MOVETO, *[Path.LINETO] * (len(outline) - 2), Path.CLOSEPOLY]
        _add(ax, outline.reshape(1, -1), codes, facecolor=to_rgba(colour, alpha), edgecolor="none")
        ax.patches[-1].sticky_edges.y.append(0)


def guide(ax: Axes, *, x: Any = None, y: Any = None, colour: str = MUTED) -> None:
    """A dashed reference line across the axes."""
    if x is not None:
        ax.axvline(float(x), color=colour, linewidth=0.8, dashes=(4, 3))
    if y is not None:
        ax.axhline(float(y), color=colour, linewidth=0.8, dashes=(4, 3))


def arrow(
    ax: Axes,
    start: tuple[float, float],
    end: tuple[float, float],
    colour: str = MUTED,
    *,
    bend: float = 0,
) -> None:
    ax.add_artist(
        FancyArrowPatch(
            start,
            end,
            arrowstyle="-|>",
            mutation_scale=9,
            color=colour,
            connectionstyle=f"arc3,rad={bend}",
        )
    )


def heat(ax: Axes, cells: Any, colour: str, *, most: float, strongest: float = 0.6) -> None:
    """Shade cell (row, column), centred on y = row and x = column, from nothing up to `most`.

    The shades are tints of one colour, so they follow the theme, and ink stays legible on them.
    """
    shares = np.clip(np.asarray(cells, dtype=float) / (most or 1), 0, 1)
    shades = np.ceil(shares * _SHADES)
    for shade in np.unique(shades[shades > 0]):
        row, column = np.nonzero(shades == shade)
        boxes(ax, column - 0.5, row - 0.5, 1, 1, colour, alpha=strongest * shade / _SHADES)


def bands(
    ax: Axes, x: Any, y: Any, z: Any, levels: Any, colour: str, *, strongest: float = 0.7
) -> None:
    """Filled contours between rising `levels`, in ever deeper tints of one colour."""
    tints = [to_rgba(colour, alpha) for alpha in np.linspace(0, strongest, len(levels))[1:]]
    ax.contourf(x, y, z, levels=levels, colors=tints)


def _columns(*parts: Any) -> list[Array]:
    arrays = np.broadcast_arrays(*(np.asarray(part, dtype=float) for part in parts))
    return [array.ravel() for array in arrays]


def _add(ax: Axes, shapes: Array, codes: list[Any], **style: Any) -> None:
    if not np.isfinite(shapes).all():
        raise ValueError("a shape reaches infinity; draw it to the edge and label it ∞")
    points = shapes.reshape(-1, 2)
    path = Path(
        points, np.tile(np.array(codes, dtype=Path.code_type), len(shapes)) if len(shapes) else None
    )
    path.should_simplify = False
    # add_patch would walk the path in Python to find the limits.
    ax.add_artist(PathPatch(path, **style))
    ax.update_datalim(points)
    ax.autoscale(None)  # type: ignore[arg-type]  # the limits are found once they are asked for
