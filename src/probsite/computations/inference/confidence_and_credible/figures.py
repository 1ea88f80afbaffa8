"""Intervals from one sample and from many, and how often they hold the true rate."""

import numpy as np

import probsite as ps
import probsite.figures as pf
from probsite.maths import beta

from .compute import NAMES
from .intervals import coverage, covers

MOST_ROWS = 31


def draw_answers(fig: pf.Figure, data: pf.Data) -> None:
    """The posterior density with its middle shaded, above the three intervals on the same scale."""
    ends, level = data.ends, data.level
    first, last = beta.quantile([1e-6, 1 - 1e-4], *data.posterior)
    x = np.linspace(first, last, 121)
    x = np.clip(x, 0.02 / data.n, 1 - 0.02 / data.n)  # a prior below 1 is infinite at its end
    f = beta.pdf(x, *data.posterior)
    top = pf.panel(fig, y="posterior density", height=120, left=68, bottom=4)
    inside = np.linspace(ends[2, 0], ends[2, 1], 80)
    top.plot(x, f, color=pf.RESULT)
    pf.area(top, inside, np.interp(inside, x, f), pf.RESULT)
    pf.label(
        top, x[f.argmax()] / 2 + inside.mean() / 2, f.max() / 5, ps.show(level, "%"), pf.RESULT
    )
    top.set_ylim(0, 1.05 * f.max())
    top.tick_params(labelbottom=False)
    ax = pf.panel(fig, x=r"error rate $\theta$", height=78, left=68, top=4)
    ax.set_ylim(2.6, -0.6)
    pf.hide_y_axis(ax)
    for row, (name, colour) in enumerate(zip(NAMES.values(), (pf.Q, pf.P, pf.RESULT), strict=True)):
        pf.segments(ax, ends[row, 0], row, ends[row, 1], row, colour, width=2.5)
        pf.dots(ax, ends[row], row, colour, size=6)
        pf.label(ax, 0, row, name, colour, dx=-7, ha="right", transform=ax.get_yaxis_transform())
    left, right = min(x[0], ends.min()), max(x[-1], ends.max())
    for axes in (top, ax):
        if left < 0:
            pf.guide(axes, x=0)
        axes.set_xlim(left - 0.04 * (right - left), right + 0.02 * (right - left))


def draw_ladder(fig: pf.Figure, data: pf.Data) -> None:
    """One row for each count: its probability, and whether its two intervals cross the true rate."""
    theta, shares = data.theta, data.shares
    counts = np.flatnonzero((data.pmf > 1e-4 * data.pmf.max()) | (len(data.pmf) <= MOST_ROWS))
    counts = counts[:: -(-len(counts) // MOST_ROWS)]
    pmf, ends = data.pmf[counts], [data.wald[:, counts], data.wilson[:, counts]]
    pf.key(fig, (r"holds $\theta$", pf.RESULT, "line"), (r"misses $\theta$", pf.GAP, "dashed"))
    titles = [
        ps.words("{recipe}: {share}", recipe=name, share=ps.show(share, "1%"))
        for name, share in zip(("Wald", "Wilson"), shares, strict=True)
    ]
    chances, *sides = pf.panels(fig, ["$P(X = k)$", *titles], height=220, left=36, gap=14)
    step = counts[1] - counts[0] if len(counts) > 1 else 1
    pf.bars(chances, counts, pmf, pf.MUTED, horizontal=True, width=0.7 * step)
    pf.label(chances, 0, 1, "$k$", pf.MUTED, dx=-14, dy=12, transform=chances.transAxes)
    for ax, (low, high) in zip(sides, ends, strict=True):
        hit = covers(np.array([low, high]), theta)
        pf.segments(ax, low[hit], counts[hit], high[hit], counts[hit], pf.RESULT, width=3)
        pf.segments(ax, low[~hit], counts[~hit], high[~hit], counts[~hit], pf.GAP, dashed=True)
        for chosen, colour in ((hit, pf.RESULT), (~hit, pf.GAP)):
            point = chosen & (low == high)
            pf.dots(ax, low[point], counts[point], colour, size=5)
        ax.axvline(theta, color=pf.P, linewidth=1.2)
        ax.update_datalim([(np.min(ends), 0), (np.max(ends), 0)])  # one scale for both
        ax.autoscale_view()
        pf.label(ax, theta, 0, r"$\theta$", pf.P, dx=7, dy=12, transform=ax.get_xaxis_transform())
    pf.whole_ticks(chances.yaxis)
    chances.set_ylim(counts[-1] + 0.8, counts[0] - 0.8)


def draw_coverage(fig: pf.Figure, data: pf.Data) -> None:
    """Coverage against the true rate, in saw teeth. Wald's collapses as the rate nears zero."""
    theta, shares, level = data.theta, data.shares, data.level
    curves = [sawtooth(data.wald), sawtooth(data.wilson)]
    pf.key(
        fig, ("the nominal level", pf.MUTED, "dashed"), ("at the supposed rate", pf.MUTED, "dot")
    )
    whole = pf.panel(fig, y="coverage", height=80, left=46, right=56)
    ax = pf.panel(
        fig, x=r"true rate $\theta$", y="the same, magnified", height=125, left=46, right=56
    )
    for axes, floor, top in ((whole, 0, 1.06), (ax, level - 0.18, 1.005)):
        for curve, share, colour, width in zip(
            curves, shares, (pf.Q, pf.P), (1.1, 1.6), strict=True
        ):
            axes.plot(*curve, color=colour, linewidth=width)
            pf.dots(axes, min(theta, 1 - theta), share, colour, size=7)
        pf.guide(axes, y=level)
        axes.set(xlim=(0, 0.51), ylim=(floor, top))
        pf.percent_ticks(axes.yaxis)
    pf.label_ends(
        ax, [(curves[0][1][-10:].min(), "Wald", pf.Q), (curves[1][1][-10:].max(), "Wilson", pf.P)]
    )


def draw_repeats(fig: pf.Figure, data: pf.Data) -> None:
    """An upright interval for each of many samples. Nearly all cross the level line of the true rate."""
    pf.key(fig, ("holds the true rate", pf.RESULT, "line"), ("misses it", pf.GAP, "dashed"))
    ax = pf.panel(fig, x="sample", y="error rate", height=170, right=44)
    (low, high), at = data.ends, np.arange(1, len(data.rates) + 1)
    hit = covers(data.ends, data.theta)
    pf.segments(ax, at[hit], low[hit], at[hit], high[hit], pf.RESULT, width=2, alpha=0.55)
    pf.segments(ax, at[~hit], low[~hit], at[~hit], high[~hit], pf.GAP, width=2.5, dashed=True)
    pf.dots(ax, at[hit], data.rates[hit], pf.RESULT, size=4)
    pf.dots(ax, at[~hit], data.rates[~hit], pf.GAP, size=5)
    ax.axhline(data.theta, color=pf.P, linewidth=1.4)
    pf.label_ends(ax, [(data.theta, "truth", pf.P)])
    ax.set(xlim=(0, at[-1] + 1), ylim=(-0.02, high.max() + 0.02))
    pf.percent_ticks(ax.yaxis)


def sawtooth(ends: ps.Array) -> ps.Array:
    """Coverage for θ up to 1/2, with a point on each side of every jump while they are few."""
    jumps = ends[(ends > 1e-6) & (ends < 0.5)] if ends.shape[1] <= 61 else np.empty(0)
    grid = np.linspace(0.001, 0.5, 80 if jumps.size else 200)
    thetas = np.sort(np.r_[grid, jumps - 1e-7, jumps + 1e-7])
    return np.array([thetas, [coverage(ends, theta) for theta in thetas]])
