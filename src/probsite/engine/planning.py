"""Work out the states of a page, one for each combination of its controls, and the runs of each."""

from itertools import product
from math import prod
from typing import NamedTuple

from probsite.base import limits
from probsite.base.errors import Problem, SiteError
from probsite.base.records import Control
from probsite.base.words import listed, literal, untranslated
from probsite.engine.controls import Inputs, PlannedControl, plan_control
from probsite.engine.requests import Request, Requester


class PlannedState(NamedTuple):
    at: tuple[int, ...]
    label: str
    requests: dict[str, Request]  # the main run has the name ""


class Plan(NamedTuple):
    controls: list[Control]
    states: list[PlannedState]  # the last control changes fastest
    start: int


def plan(requester: Requester, only: tuple[int, ...] | None = None) -> Plan:
    """Every state, or `only` one. If there is no such state, that one is the published state."""
    spec = requester.spec
    # The author's own parameters first, so that an error speaks of them if it can.
    _requests(Inputs(requester.page, spec.seed), requester)
    planned = [plan_control(number, requester) for number in range(len(spec.slider))]
    counts = [len(x.options) for x in planned]
    if prod(counts) > limits.STATES:
        raise requester.document.error(
            ("slider",),
            f"the controls have {' × '.join(map(str, counts))} = {prod(counts)} combinations, "
            f"past the limit of {limits.STATES}; list fewer values",
        )
    if prod(counts) * (1 + len(spec.runs)) > limits.RUNS:
        raise requester.document.error(
            ("runs",),
            f"{1 + len(spec.runs)} runs in each of {prod(counts)} states are past the limit of "
            f"{limits.RUNS} runs; name fewer runs, or give the controls fewer values",
        )
    combinations = list(product(*map(range, counts)))
    controls = [x.control for x in planned]
    start = combinations.index(tuple(control.start for control in controls))
    if only is not None:
        combinations, start = [only if only in combinations else combinations[start]], 0
    return Plan(controls, [_state(at, planned, requester) for at in combinations], start)


def _state(
    at: tuple[int, ...], planned: list[PlannedControl], requester: Requester
) -> PlannedState:
    inputs, parts = Inputs(requester.page, requester.spec.seed), []
    for index, x in zip(at, planned, strict=True):
        inputs, setting = x.applied(index, inputs), x.control.settings[index]
        shown = literal(setting.name) if x.control.kind == "seed" else setting.label
        parts.append(literal(f"{x.control.param} = ") + shown)
    label = listed(parts)
    try:
        return PlannedState(at, label, _requests(inputs, requester))
    except SiteError as error:
        place = requester.document.place("slider")
        raise SiteError(
            Problem(place, f"at {untranslated(label)}: {problem.message}")
            for problem in error.problems
        ) from None


def _requests(inputs: Inputs, requester: Requester) -> dict[str, Request]:
    requests = {"": requester.request(inputs.basis, seed=inputs.seed)}
    for name, run in requester.spec.runs.items():
        basis = requester.basis(run.computation, ("runs", name), inputs.basis)
        changes = requester.part(run.params, "runs", name, "params")
        requests[name] = requester.request(basis, changes, inputs.seed)
    return requests
