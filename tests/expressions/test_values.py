"""The values of expressions, and of the names that `let` gives them."""

import math
import pickle
import random
import re
import statistics
from fractions import Fraction

import pytest

from probsite.base import limits
from probsite.base.errors import Refusal
from probsite.base.formatting import Style
from probsite.base.numbers import Ratio
from probsite.base.records import Run, Value
from probsite.expressions.let import LetRefusal, with_let
from probsite.expressions.scope import Scope, comparisons, indexed_by, names_in, refuse_unknown

TYPED = {
    "n": 40,
    "p": 0.1,
    "r": Ratio(1, 3),
    "x": [1, 2, 3],
    "w": [0.5, 0.5, 0.0],
    "lambda": 2,
    "sum": 7,
}
RUN = Run(
    {name: Value(x, style=Style(full=True)) for name, x in TYPED.items()},
    {
        "h": Value(1.5, "bits", "numeric"),
        "share": Value(0.5, None, "simulated", 0.01),
        "means": Value([1.0, 2.0], None, "simulated", [0.1, 0.2]),
        "gone": Value(None),
        "trillion": Value(1e12),
        "next": Value(1e12 + 1),
    },
    {},
    [],
    [],
    {},
)
SCOPE = Scope({"": RUN})


@pytest.mark.parametrize(
    ("expression", "data"),
    [
        ("3 * p", Fraction(3, 10)),
        ("1 − 30% - r", Fraction(11, 30)),
        ("-2^2 + 2**3^2", 508),
        ("sqrt(9/4) + 8^(1/3) + log2(1/8) + log10(1000)", Fraction(7, 2)),
        ("sqrt(2)^2 - 2", 0),
        ("floor(ln(exp(3))) + ceil(-p)", 3),
        ("comb(52, 5) + comb(3, 4) + factorial(0)", 2598961),
        ("lambda * sum + sum(x) + max(x) + min(n, 4) + len(x)", 30),
        ("x * x + 1", [2, 5, 10]),
        ("(2 * x)[-1]", 6),
        ("sum((x == 2) * x) + sum(x > 1)", 4),
        ("-sum(w * log2(w))", 1),
        ("gone + 1", None),
        ("gone > 1 or n > 1", None),
        ("1 < 2 < n and not p > 1", True),
    ],
)
def test_exact_values(expression, data):
    value = SCOPE.value(expression).data
    assert (value, type(value)) == (data, type(data))


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("Phi(1.96)", 0.9750021048517795),
        ("1 - Phi(10)", 7.619853024160527e-24),
        ("1 - exp(-1e-20)", 1e-20),
        ("(1 - 1e-9)^1e9", math.exp(-1 - 5e-10)),
        (
            "exp(-800) * 800^800 / factorial(800)",
            math.exp(800 * math.log(800) - 800 - math.lgamma(801)),
        ),
    ],
)
def test_digits_that_doubles_would_lose(expression, expected):
    assert SCOPE.value(expression).data == pytest.approx(expected, rel=1e-11, abs=0)


@pytest.mark.parametrize(
    ("expression", "whole"),
    [
        ("ceil(above)", 3),
        ("floor(below)", 3),
        ("ceil(30 * tenth)", 3),
        ("ceil(sqrt(2)^2)", 2),
        ("ceil(sqrt(2))", 2),
        ("comb(2, sqrt(2)^2)", 1),
        ("factorial(above)", 6),
    ],
)
def test_rounding_noise_does_not_move_or_blur_a_whole_result(expression, whole):
    doubles = {"above": math.nextafter(3, 4), "below": math.nextafter(3, 2), "tenth": 0.1}
    scope = Scope({"": RUN._replace(values={name: Value(x) for name, x in doubles.items()})})
    value = scope.value(expression).data
    assert (value, type(value)) == (whole, int)
    assert scope.holds(f"{whole - 1} < {expression} < {whole + 1}")


def test_large_neighbours_differ():
    assert SCOPE.holds("10^12 < 10^12 + 1 and trillion < next and trillion != next")


def test_what_a_value_inherits():
    assert SCOPE.value("h") == RUN.values["h"]
    assert SCOPE.value("2 * h").method == "numeric"
    assert [SCOPE.value(x).style.fraction for x in ("1 - r", "1/6", "n / 3", "sqrt(r)")] == [
        True,
        True,
        False,
        False,
    ]
    assert SCOPE.value("1 - 4 * share")[2:4] == ("simulated", 0.04)
    assert SCOPE.value("share + share").stderr == 0.02
    assert SCOPE.value("10 * means").stderr == [1, 2]
    assert SCOPE.holds("abs(means[0] - means[1]) < 2")


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("shar + 1", "did you mean 'share'"),
        ("np", "'n * p'"),
        ("2 n", "write * to multiply"),
        ("log(n)", "ln, log2 or log10"),
        ("sqr(n)", "did you mean 'sqrt'"),
        ("0,5", "point for decimals"),
        ("(n", "needs ')'"),
        ("n / (p - 0.1)", "divides by zero"),
        ("sqrt(-n)", "negative"),
        ("x + means", "2 and 3 entries"),
        ("sum(means)", "standard error is unknown"),
        ("9^9^9", "too large"),
        ("factorial(10^9)", "too large"),
        ("comb(10^9, 10^8)", "too large"),
        ("exp(10^30)", "too large"),
        ("(" * 500 + "1" + ")" * 500, "nests"),
        ("1+" * 5000 + "1", "longer than"),
        ("__import__('os')", "unknown function"),
    ],
)
def test_refusals(expression, said):
    with pytest.raises(Refusal, match=re.escape(said)):
        SCOPE.value(expression)


def test_turns_of_each():
    assert [SCOPE.at(i).value("x[i] / sum(x)").data * 6 for i in range(3)] == [1, 2, 3]
    assert [SCOPE.at(2).at(j, "j").value("x[i] * (x[j] + 1)").data for j in (0, 1)] == [6, 9]


def test_what_is_known_without_working_out():
    assert names_in("sum(a.b[i]) < inf") == {"a.b", "i"}
    assert indexed_by("P[i][j] * q[j] + r[j + 1]", "j") == ["P[i]", "q"]
    assert comparisons("a < b + 1 <= c and d == 2") == [("a", "b + 1"), ("b + 1", "c")]
    refuse_unknown("1 / 0 + pi * n", {"n"})
    with pytest.raises(Refusal, match="did you mean 'mean'"):
        refuse_unknown("true or meen > 0", {"mean"})


def test_let_in_any_order_and_in_each_run():
    few = RUN._replace(parameters=RUN.parameters | {"n": Value(10)})
    let = {"gap": "mean - few.mean", "mean": "n * p", "root": "sqrt(2)", "lost": "2 * gone"}
    scope = Scope(pickle.loads(pickle.dumps(with_let({"": RUN, "few": few}, let))))
    assert [scope.value(x).data for x in ("gap", "few.mean", "lost", "root^2")] == [3, 1, None, 2]


@pytest.mark.parametrize(
    ("let", "names", "said"),
    [
        ({"c": "1", "a": "b", "b": "a + c"}, "ab", "defined by itself"),
        ({"a": "1", "n": "2"}, "n", "already"),
        ({"a": "b", "b": "1 / 0"}, "b", "divides by zero"),
        ({"a b": "1"}, ["a b"], "cannot be a name"),
    ],
)
def test_a_bad_let_is_named(let, names, said):
    with pytest.raises(LetRefusal, match=said) as caught:
        with_let({"": RUN}, let)
    assert caught.value.name in names


def test_a_default_that_python_worked_out_equals_its_fraction():
    run = RUN._replace(parameters={"third": Value(1 / 3, style=Style(full=True))})
    assert Scope({"": run}).holds("third == 1/3")


def test_a_long_column_with_repeats_is_summed_exactly():
    rng = random.Random(0)
    cents = [rng.randrange(-200, 200) for _ in range(3000)]
    column = Value([x / 100 for x in cents], style=Style(full=True))
    scope = Scope({"": RUN._replace(parameters={"x": column})})
    variance = "sum((x - sum(x) / len(x))^2) / (len(x) - 1)"
    assert scope.value(variance).data == statistics.variance(Fraction(x, 100) for x in cents)
    assert scope.value("sum(x > 0)").data == sum(x > 0 for x in cents)


def test_a_sum_inherits_from_each_of_its_terms():
    assert SCOPE.value("sum([n, 1/3, 2/3, 1/3])").style.fraction
    assert SCOPE.value("sum([1, trillion, 0 * h])").method == "numeric"
    assert SCOPE.value("sum([1, share, 1])").stderr == 0.01
    assert SCOPE.value("sum([1, inf, 1])").data == math.inf


def test_a_step_counts_towards_the_limit_even_if_it_repeats_another(monkeypatch):
    monkeypatch.setattr(limits, "EXPRESSION_STEPS", 1000)
    scope = Scope({"": RUN._replace(parameters={"x": Value([2] * 100)})})
    assert scope.value("sum(x * x)").data == 400
    for expression in ("sqrt(x)", " + ".join(["sum(x)"] * 6)):
        with pytest.raises(Refusal, match="too many steps"):
            scope.value(expression)
