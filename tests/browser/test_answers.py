"""A right answer is never called wrong for its spelling."""

from fractions import Fraction

import pytest

from probsite.base.marking import Mark
from tests.sites import REPOSITORY


@pytest.fixture(scope="module")
def judge(browser):
    page = browser.new_page()
    page.add_script_tag(path=REPOSITORY / "templates/script/answers.js")

    def verdicts(attempts, answer, digits=2, point=".", mistakes=(), texts=()):
        answer, *mistakes = (Mark(x, digits).for_script() for x in (answer, *mistakes))
        marking = {"answer": answer, "mistakes": mistakes, "digits": digits, "point": point}
        script = "([attempts, marking, texts]) => attempts.map((x) => judged(x, marking, texts))"
        return dict(
            zip(attempts, page.evaluate(script, [attempts, marking, list(texts)]), strict=True)
        )

    yield verdicts
    page.close()


@pytest.mark.parametrize(
    ("answer", "digits", "point", "verdict", "attempts"),
    [
        (
            1.75,
            2,
            ".",
            "right",
            "1.75|1,75|7/4|7 / 4|1 3/4|1¾|1 ¾|7、4|7÷4|175%|175 percent|1.75e0",
        ),
        (
            1.75,
            2,
            ".",
            "right",
            "１．７５|1。75|1.75 bits|1.75bits|1.75 bits/symbol|1.75 比特|1.75 months",
        ),
        (1.75, 2, ".", "right", "H = 1.75|≈ 1.75|~1.75|+1.75| 1.75. |(7/4)|$1.75|1.750000|1.752"),
        (1.75, 2, ".", "wrong", "1.76|-1.75|13/4|175|17.5|inf|1.9 bits|0"),
        (1.75, 2, ".", "rough", "1.8|2"),
        (
            1.75,
            2,
            ".",
            "unread",
            "|seven|7/0|1.7.5|1.75 pi|1.75k|1.75 million|1.75万|sqrt(3)|1+0.75|-|.",
        ),
        (
            -0.42,
            2,
            ".",
            "right",
            "–0.42|−0.42|—0.42|- 0.42|-.42|-21/50|21/-50|-4.2×10⁻¹|-4.2*10^-1",
        ),
        (100, 0, ".", "right", "10²|10^2|1e2|100."),
        (1.875, 3, ".", "ambiguous", "1,875|1.875%"),
        (1875, 0, ".", "right", "1,875|1 875|1'875|1875,0|1,875.0"),
        (1.125, 3, ",", "right", "1,125|9/8|1,1250|1.1250"),
        (1.125, 3, ",", "ambiguous", "1.125"),
        (38760, 0, ",", "right", "38.760|38760|38\u202f760|38.760,0"),
        (0.25, 2, ",", "right", "0,25|0.25|0.250|,25|25 %"),
        # Rounded to more places, it no longer rounds to the answer.
        (0.12496, 2, ".", "right", "0.12|0.125|0.1250|0.12496|12.5%"),
        (0.1225, 2, ".", "wrong", "0.125|0.13"),
        (0.125, 2, ".", "right", "0.13|0.12|1/8"),
        (Fraction(1, 3), 15, ".", "right", "1/3|0.333333333333333|0.33333333333333333333"),
        (10**12 + 1, 2, ".", "wrong", "1000000000000|1e12"),
        (10**15 + 1, 2, ".", "right", "1000000000000001"),
        (float("inf"), 2, ".", "right", "inf|∞|Infinity|+∞"),
        (float("inf"), 2, ".", "wrong", "-inf|1e300"),
        (0, 2, ".", "right", "0|-0|0.00|0/5"),
    ],
)
def test_a_typed_answer(judge, answer, digits, point, verdict, attempts):
    verdicts = judge(attempts.split("|"), answer, digits, point)
    assert {typed: said for typed, (said, _) in verdicts.items() if said != verdict} == {}


def test_a_mistake_is_known_however_it_is_spelt(judge):
    verdicts = judge(["5.1", "51/10", "34", "7"], 2.2583, mistakes=[5.1, 34])
    assert [made for _, made in verdicts.values()] == [[0], [0], [1], []]


@pytest.mark.parametrize(
    ("texts", "right", "other"),
    [
        (
            ["How many bits?", "1.21 nats"],
            "1.75|1.75 bit|1.75 比特|1.75 bits/day",
            "1.75 nats|1.21 nats",
        ),
        (["Find H.", "It is 1.75 比特."], "1.75 bits", "1.75 nats|1.75 bytes"),
        (["A call takes 105 seconds. How many minutes?"], "1.75", "1.75 seconds|1.75 hours"),
        (["It rises by 5 per cent. How many dollars?"], "1.75 dollars", "1.75 cents"),
        (["What share of the dollars?"], "175 per cent|175 pour cent", "1.75 euros"),
    ],
)
def test_another_unit_is_neither_right_nor_wrong(judge, texts, right, other):
    expected = dict.fromkeys(right.split("|"), "right") | dict.fromkeys(other.split("|"), "unit")
    verdicts = judge(list(expected), 1.75, texts=texts)
    assert {typed: said for typed, (said, _) in verdicts.items()} == expected
