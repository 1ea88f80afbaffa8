"""Compute and draw one example in each of its states."""

from contextlib import nullcontext, suppress
from functools import partial
from importlib import import_module

from probsite.base.errors import SiteError
from probsite.base.records import Computed, Drawing, Listing, State
from probsite.base.words import untranslated
from probsite.engine.planning import Plan, plan
from probsite.pipeline.exercises import solve_exercise
from probsite.pipeline.jobs import Receipt, Solved, SolveJob
from probsite.pipeline.making import Maker
from probsite.pipeline.states import solve_state


def solve(job: SolveJob) -> Solved:
    maker, example = Maker(job), job.example
    place, runs_code = example.document.place("computation"), example.spec.computations()
    with maker.guarded(place, "planning the runs") if runs_code else nullcontext():
        planned = plan(maker.requester, job.only)
    if job.is_shared:
        _share_out_runs(planned, maker)
    # The author's own parameters first, so that an error speaks of them if it can.
    start = planned.states[planned.start]
    own = solve_state(start.requests, "", maker)
    runs = [
        own if x is start else solve_state(x.requests, f" at {untranslated(x.label)}", maker)
        for x in planned.states
    ]
    exercises = {name: solve_exercise(name, maker) for name in example.spec.exercises}
    drawn, listings = dict[str, dict[int, Drawing]](), list[Listing | None]()
    for name in maker.cache.in_turns(job.key, [*job.figures, None]):
        if name is None:
            listings = [maker.listing(state[""]) for state in runs]
        else:
            drawn[name] = maker.draw(name, runs)
    states = [
        State(
            state.at,
            state.label,
            {name: done.run for name, done in runs[index].items()},
            {name: drawn[name][index] for name in job.figures if index in drawn[name]},
            listings[index],
        )
        for index, state in enumerate(planned.states)
    ]
    maker.cache.put(job.key, Computed(planned.controls, states, planned.start, exercises))
    checks = [check.is_route for done in maker.done.values() for check in done.run.checks]
    receipt = Receipt(
        len(maker.done), sum(checks), maker.drawings, maker.cache.used, checks.count(False)
    )
    return Solved(receipt, maker.runs_computed, maker.drawings_made)


def _share_out_runs(planned: Plan, maker: Maker) -> None:
    """Fill the cache. An error is left for the pass in order, so that it is always the same one."""
    turns, start = partial(maker.cache.in_turns, maker.job.key), planned.states[planned.start]
    with suppress(SiteError):
        for _, name in turns(("run", name) for name in start.requests):
            maker.run(start.requests[name], "")
        for index in turns(range(len(planned.states))):
            for request in planned.states[index].requests.values():
                maker.run(request, "")
        for _, name in turns(("exercise", name) for name in maker.spec.exercises):
            solve_exercise(name, maker)


def warm_up(_: None) -> None:
    """Pay for the imports and the first figure before an author is waiting."""
    from probsite.base.glossary import Plot
    from probsite.figures import panel
    from probsite.figures.svg import draw

    for module in ("scipy.special", "probsite.engine.listing", "probsite.pipeline.rendering"):
        import_module(module)
    draw(lambda fig: panel(fig, x="x").plot([0, 1]), [Plot({})])
