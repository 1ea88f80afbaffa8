import re
from math import factorial

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from tests.computations.harness import decimals, distributions, drawn, refusal, values
from tests.sites import Site, copy_of_course

NAME = "multinomial"


def test_ten_draws_by_hand():
    run = values(NAME)
    assert (run.ways, run.tallies, run.chance, run.covariance) == (2520, 66, 0.08505, -1.5)
    assert run.alone == approx([252 / 1024, 0.266827932, 0.301989888])


def test_two_outcomes_give_the_binomial():
    run = values(NAME, p=[0.3, 0.7], counts=[6, 14])
    assert (run.chance, run.first_alone, run.tallies) == approx((0.191638983, 0.191638983, 21))


def test_many_outcomes_and_many_draws():
    run = values(NAME, p=["1/12"] * 12, counts=[8] * 12)
    assert run.chance == approx(factorial(96) / (factorial(8) ** 12 * 12**96), abs=0, rel=1e-9)


def test_halving_the_temperature_squares_the_odds():
    assert values(NAME, temperature=0.5).p == approx([25 / 38, 9 / 38, 4 / 38])


@pytest.mark.parametrize("shift", [0, 97, -100])
def test_softmax_sees_only_differences(shift):
    run = values(NAME, logits=[2 + shift, 1 + shift, shift])
    assert run.p == approx([0.665240956, 0.244728471, 0.0900305732])


@given(
    distributions(4),
    st.lists(st.integers(0, 4), min_size=4, max_size=4).filter(any),
    decimals(0.1, 10),
)
def test_a_tally_is_no_likelier_than_any_of_its_counts(p, counts, temperature):
    run = values(NAME, p=p, counts=counts, temperature=temperature)
    assert 0 <= run.chance <= min(run.alone) + 1e-12
    assert np.sum(run.means) == approx(sum(counts))


@pytest.mark.parametrize(
    "edge",
    [
        {"p": [1, 0], "counts": [0, 1]},
        {"logits": [100, -100, 0, 0], "counts": [100, 0, 0, 0], "temperature": 0.1},
    ],
)
def test_edges_are_drawn(edge):
    assert drawn(NAME, **edge)


def test_refusals():
    assert "same number of entries" in refusal(NAME, logits=[1, 2])
    assert "between 1 and 100" in refusal(NAME, counts=[0, 0, 0])
    assert "temperature" in refusal(NAME, temperature=0)


def test_logsumexp_where_the_exponentials_overflow():
    run = values(NAME, logits=[100, 100, 0], temperature=0.1)
    assert run.logsumexp == approx(1000.693147180560, rel=1e-13)
    assert values(NAME).logsumexp == approx(0)


@pytest.mark.parametrize(("logits", "k"), [([0, -14.7], 50), ([0] + [-8.6] * 11, 8)])
def test_a_tally_whose_sequences_underflow_keeps_its_digits(logits, k):
    weights = [mpmath.exp(z) for z in logits]
    shares = mpmath.fprod((w / sum(weights)) ** k / factorial(k) for w in weights)
    expected = float(factorial(k * len(logits)) * shares)
    run = values(NAME, logits=logits, counts=[k] * len(logits))
    assert run.chance == approx(expected, rel=1e-9, abs=0)


def test_the_page_multiplies_out_chances_too_small_for_a_double(tmp_path, workers):
    copy_of_course(tmp_path, [NAME])
    site = Site(tmp_path, workers)
    spec = f"content/examples/{NAME}/example.yaml"
    site.edit(spec, "counts: [7, 3, 2]", "counts: [68, 16, 16]")
    site.edit(spec, "logits: [5, 3.5, 2.5]", "logits: [0, -88, -88]")  # at a temperature of 2
    assert site.build().warnings == []
    # Each rare outcome has the chance e⁻⁴⁴, and e^(−44 × 32) is 3.26 × 10⁻⁶¹².
    assert "3.26×10−612" in re.sub(r"<[^>]*>", "", site.article(NAME))
