"""Plain matplotlib, with no house helper, fits the page at both widths."""

import re
from itertools import combinations

import matplotlib
import numpy as np
import pytest

from probsite.base.glossary import Plot
from probsite.figures import P, bars, panel
from probsite.figures.svg import draw
from tests.figures import panels

TEXT = re.compile(r'<text x="(.*?)" y="(.*?)".*?>(.*?)</text>')


def drawings(name):
    data = panels.compute(None, np.random.default_rng(0)).plots[name]
    return re.findall("<svg.*?</svg>", draw(getattr(panels, f"draw_{name}"), [Plot(data)])[0].svg)


@pytest.fixture(scope="module")
def four():
    return drawings("four")


def test_panels_are_stacked_on_a_phone_and_side_by_side_on_a_wide_screen(four):
    narrow, wide = ({text: float(y) for _, y, text in TEXT.findall(svg)} for svg in four)
    titles = ["Dates", "Logarithms", "A colour bar", "A histogram"]
    assert all(narrow[b] - narrow[a] > 150 for a, b in combinations(titles, 2))
    assert wide["Dates"] == wide["Logarithms"] < wide["A histogram"]
    assert "2024-03" in narrow


def test_all_text_is_anchored_inside_the_drawing(four):
    for svg in [*four, *drawings("long")]:
        width, height = map(float, re.search('viewBox="0 0 (.*?) (.*?)"', svg).groups())
        assert width in (360, 600)
        assert all(0 < float(x) < width and 0 < float(y) < height for x, y, _ in TEXT.findall(svg))


def test_one_ordinary_panel_is_drawn_once():
    (drawing,) = draw(lambda fig: fig.subplots().plot([0, 1]), [Plot({})])
    assert drawing.svg.count("<svg") == 1


@pytest.mark.parametrize(
    ("scale", "limits"), [("linear", (-0.3, 2)), ("linear", (5, 1)), ("log", (0.01, 3000))]
)
def test_plain_ticks_stand_where_matplotlibs_own_would(scale, limits):
    """If this fails, mend figures/light.py before raising the upper bound on matplotlib."""
    made = []

    def drawn(fig, styled):
        ax = panel(fig, xscale=scale, yscale=scale)
        ax.set(xlim=limits, ylim=limits)
        if styled:
            ax.tick_params(direction="out")  # which changes nothing, but makes the artists
        made.append("majorTicks" in vars(ax.xaxis))

    plain, own = (draw(drawn, [Plot({"styled": x})])[0].svg for x in (False, True))
    assert made == [False, True]
    assert re.findall("<text.*", plain) == re.findall("<text.*", own) != []
    marks = re.findall(r'<use href="\S+" x="(\S+)" y="(\S+)"', own)
    paths = re.findall(r'd="(\S+ [^"]+)" style="fill: none; stroke: \S+ stroke-width: 0.6"', plain)
    starts = re.findall(r"M([\d.]+) ([\d.]+)", "".join(paths))
    assert np.array(starts, float) == pytest.approx(np.array(marks, float), abs=0.11)


def test_chosen_ticks_stand_where_matplotlibs_own_would():
    def drawn(fig, styled):
        ax = panel(fig)
        ticks = ax.set_xticks([0, 0.5, 2], ["none", "half", "two"])
        assert len(ticks) == 3
        if styled:
            assert [tick.get_tickdir() for tick in ticks[1:]] == ["out", "out"]
        assert ("majorTicks" in vars(ax.xaxis)) == styled

    plain, own = (draw(drawn, [Plot({"styled": x})])[0].svg for x in (False, True))
    assert TEXT.findall(plain) == TEXT.findall(own)
    assert [(x, text) for x, _, text in TEXT.findall(plain)[:3]] == [
        ("42.0", "none"),
        ("117.5", "half"),
        ("344.0", "two"),
    ]


def test_bars_stand_on_the_axis():
    def drawn(fig):
        ax = panel(fig)
        bars(ax, [1, 2], [3, 4], P)
        assert ax.get_ylim() == pytest.approx((0, 4.2))

    draw(drawn, [Plot({})])


def test_matplotlib_still_lists_an_artists_properties():
    assert "linewidth" in matplotlib.artist.kwdoc(matplotlib.lines.Line2D)


def test_a_spine_with_no_ticks_stands_at_the_edge():
    def drawn(fig):
        ax = panel(fig, height=100, top=10, left=40, right=20)
        ax.set_ylim(2, 3)
        ax.xaxis.set_visible(False)

    assert 'd="M40 110L340 110"' in draw(drawn, [Plot({})])[0].svg
