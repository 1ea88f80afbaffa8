"""Axes and words that skip work which a drawing for the browser never needs.

matplotlib makes five artists for each tick, and lays out each text, which together were most of
the time that a figure took. Here the browser sets the text, and plain ticks are one path.
"""

from collections.abc import Callable, Sequence
from typing import Any, cast

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis, XAxis, YAxis
from matplotlib.backend_bases import RendererBase
from matplotlib.patches import Rectangle
from matplotlib.path import Path
from matplotlib.ticker import NullLocator
from matplotlib.transforms import IdentityTransform, Transform

from probsite.base.palette import MUTED
from probsite.figures.renderer import Lettering, Renderer
from probsite.figures.sheet import STYLE

_LENGTH, _PAD = STYLE["xtick.major.size"], STYLE["xtick.major.pad"]


class Words(Artist):
    """Text at a point of some coordinates, moved by a number of units."""

    zorder = 3

    def __init__(
        self,
        text: str,
        at: tuple[float, float],
        coordinates: Transform,
        shift: tuple[float, float],
        lettering: Lettering,
    ) -> None:
        super().__init__()
        self.text, self.at, self.shift, self.lettering = text, at, shift, lettering
        self.set_transform(coordinates)
        self.set_clip_on(False)

    def set_clip_path(self, path: Any, transform: Transform | None = None) -> None:
        """It is never clipped."""

    def draw(self, renderer: RendererBase) -> None:
        x, y = self.get_transform().transform(self.at) + self.shift
        if self.text and np.isfinite([x, y]).all():
            cast(Renderer, renderer).write(x, y, self.text, self.lettering)


class _TicksWhenAsked(Sequence[Any]):
    def __init__(self, axis: Axis) -> None:
        self.axis = axis

    def __getitem__(self, index: Any) -> Any:
        return self.axis.get_major_ticks()[index]

    def __len__(self) -> int:
        return len(self.axis.get_majorticklocs())


class _PlainTicks(Axis):
    """Its ticks become artists only if an author's code asks for them, to style or to move them."""

    def set_clip_path(self, path: Any, transform: Transform | None = None) -> None:
        """No tick or grid line lies outside the limits, so none needs clipping."""

    def set_ticks(self, ticks: Any, labels: Any = None, **styles: Any) -> Any:
        if styles or "majorTicks" in vars(self):
            return super().set_ticks(ticks, labels, **styles)
        vars(self)["get_major_ticks"] = lambda count: []
        try:
            super().set_ticks(ticks, labels)
        finally:
            del vars(self)["get_major_ticks"]
        return _TicksWhenAsked(self)

    def draw(self, renderer: RendererBase) -> None:
        if not self.get_visible():
            return
        places = np.asarray(self.get_majorticklocs(), dtype=float)
        formatter = self.get_major_formatter()
        labels = formatter.format_ticks(list(places))
        is_plain = "majorTicks" not in vars(self) and not self.get_label_text()
        if (
            not is_plain
            or formatter.get_offset()
            or type(self.get_minor_locator()) is not NullLocator
        ):
            return super().draw(renderer)
        scale = self.get_transform()
        low, high = np.sort(scale.transform(self.get_view_interval()))
        scaled, slack = scale.transform(places), (high - low) * 1e-10
        shown = np.flatnonzero((low - slack <= scaled) & (scaled <= high + slack))
        if shown.size:
            self._draw_ticks(cast(Renderer, renderer), places[shown], [labels[i] for i in shown])

    def _draw_ticks(self, renderer: Renderer, places: Any, labels: list[str]) -> None:
        along = np.stack([places, np.zeros_like(places)], axis=1)
        if isinstance(self, XAxis):
            starts = self.axes.get_xaxis_transform("tick1").transform(along)
            outwards, lettering = np.array([0, -1]), Lettering(MUTED, "center", "top")
        else:
            starts = self.axes.get_yaxis_transform("tick1").transform(along[:, ::-1])
            outwards, lettering = np.array([-1, 0]), Lettering(MUTED, "right", "center_baseline")
        points = np.hstack([starts, starts + _LENGTH * outwards]).reshape(-1, 2)
        pen = renderer.new_gc()
        pen.set_foreground(MUTED)
        pen.set_linewidth(STYLE["xtick.major.width"])
        marks = Path(points, [Path.MOVETO, Path.LINETO] * len(starts))
        renderer.draw_path(pen, marks, IdentityTransform())  # type: ignore[no-untyped-call]
        for (x, y), text in zip(starts + (_LENGTH + _PAD) * outwards, labels, strict=True):
            if text:
                renderer.write(x, y, text, lettering)


class _XAxis(_PlainTicks, XAxis):
    pass


class _YAxis(_PlainTicks, YAxis):
    pass


class _Backdrop(Rectangle):
    def get_patch_transform(self) -> Transform:
        """Every artist is clipped to it, and would work out anew that it is the unit square."""
        return IdentityTransform()


class Panel(Axes):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for spine in self.spines.values():
            spine.get_position()  # settles where it stands, as its first tick would have
        for axis in (self.xaxis, self.yaxis):
            for name in ("majorTicks", "minorTicks", "reset_ticks"):
                del vars(axis)[name]

    def _gen_axes_patch(self) -> Rectangle:
        return _Backdrop((0, 0), 1, 1)

    def _init_axis(self) -> None:
        self.xaxis, self.yaxis = _XAxis(self, clear=False), _YAxis(self, clear=False)
        for axis, sides in ((self.xaxis, ("bottom", "top")), (self.yaxis, ("left", "right"))):
            # Until the axes are set up, there are no model ticks for them to style.
            vars(axis).update(majorTicks=[], minorTicks=[], reset_ticks=lambda: None)
            for side in sides:
                self.spines[side].register_axis(axis)


def measure_ticks_once(ax: Axes) -> None:
    """For ordinary axes, whose ticks a layout and a drawing would place and measure nine times."""
    for axis in (ax.xaxis, ax.yaxis):
        if type(axis) in (XAxis, YAxis):
            for name in ("_update_ticks", "_get_ticklabel_bboxes"):
                setattr(axis, name, _until_moved(axis, getattr(axis, name)))


def _until_moved(axis: Axis, method: Callable[..., Any]) -> Callable[..., Any]:
    last: dict[object, Any] = {}

    def remembering(*arguments: Any, **options: Any) -> Any:
        place = (*axis.axes.bbox.extents, *axis.axes.viewLim.extents)
        if place not in last:
            last.clear()
            last[place] = method(*arguments, **options)
        return last[place]

    return remembering
