"""Which links are read, and what is made of them. All of these are typed, so a false one warns."""

import pytest

from tests.proofreading.formulas import settle

# Each holds with the first ending, and is false with the second.
LINKS = [
    (r"2 + 3 \times 4 =", "14", "20"),
    (r"8 - 3 - 2 =", "3", "7"),
    (r"8 / 4 / 2 =", "1", "4"),
    (r"12 \div 4 \cdot 3 =", "9", "1"),
    (r"-3^2 =", "-9", "9"),
    (r"{-3}^2 =", "-9", "9"),  # the braces leave no mark in print
    (r"(-3)^2 =", "9", "-9"),
    (r"2^{3^2} =", "512", "64"),
    (r"1/3 + 1/3 - 2/3 =", "0", "1/3"),
    (r"2^{-2} + 4^{1/2} =", "2.25", "2.5"),
    (r"0.5 + 0.2 =", "0.7", "0.8"),
    (r"0.125 + 0.125 =", "0.25", "0.251"),
    (r".5 + .25 =", ".75", ".85"),
    (r"\frac13 + \dfrac{1}{3} + \tfrac{1}{3} =", "1", "2"),
    (r"\frac{1}{3} =", "0.33", "0.34"),
    (r"2(3 + 4)(1 + 1) =", "28", "16"),
    (r"\left[1 + \Big(1 + 1\Big)^2\right] \{2\} =", "10", "18"),
    (r"0.5^2\,0.5^3 =", "1/32", "1/64"),
    (r"3\sqrt{16} + \sqrt[3]{-8} =", "10", "14"),
    (r"\binom{52}{5} =", "2{,}598{,}960", "2{,}598{,}961"),
    (r"\frac{5!}{2!\,3!} =", "10", "20"),
    (r"\binom{1/2}{2} + \binom{-2}{3} =", "-4.125", "-3.875"),
    (r"\Gamma(1/2) =", r"\sqrt{\pi}", r"\sqrt{2\pi}"),
    (r"\frac{10000!}{9999!} \approx", "10000", "20000"),
    (r"10^{12} + 1 >", "10^{12}", "10^{12} + 1"),
    (r"2^{64} =", "18446744073709551616", "18446744073709551617"),
    (r"1\,000 \times 2 =", "2,000", "3,000"),
    (r"\log_2 8 + \log_{10} 100 + \ln e =", "6", "5"),
    (r"\frac12 \log_2 \frac{1}{4} \times 3 =", "-3", "3"),
    (r"\log_2 4 \log_2 8 =", "6", "5"),
    (r"\log_2^2 8 =", "9", "6"),
    (r"\log 8 =", "3", "4"),
    (r"\log 2 \approx", r"0.69 \text{ nats}", r"0.69 \text{ bits}"),
    (r"0 \log_2 0 + 1 =", "1", "0"),
    (r"\frac12 \log_2 \frac{1/2}{0} + 1 =", r"\infty", "1"),
    (r"\exp(1) + \mathrm{e}^{-1} \approx", "3.086", "3.087"),
    (r"\frac{1}{\sqrt{2\pi}} \approx", "0.3989", "0.3990"),
    (r"\Phi(1) - \Phi(-1) \approx", r"68.3\%", r"68.4\%"),
    (r"1 - \Phi(10) \approx", r"7.6 \times 10^{-24}", r"7.7 \times 10^{-24}"),
    (r"\Phi^{-1}(39/40) \approx", "1.96", "1.95"),
    (r"|2 - 5| + \lvert -1 \rvert \left| 1 - |-3| \right| =", "5", "1"),
    (r"\lceil \log_2 8 \rceil + \lfloor 2.5 \rfloor =", "5", "6"),
    (r"\max\{1, 3\} - \min\left(4, 2\right) =", "1", "-1"),
    (r"2^{10} \approx", "1000", "2000"),
    (r"0.693 \times 2 =", "1.387", "1.389"),
    (r"1/3 \le", "0.34", "0.33"),
    (r"1/3 <", "1/2", "2/6"),
    (r"1/3 \ne", "0.33", "2/6"),
    (r"2\frac{1}{2} =", "2.5", "3"),
    (r"3 \pm 2 \times 0.5 =", "[2, 4]", "[2, 5]"),
    (r"\frac14 (1, 3) + (1, 1) =", "(1.25, 1.75)", "(1.75, 1.25)"),
    (r"(1, 2) \cdot (3, 4) =", "11", "10"),
    (r"\begin{vmatrix}1 & 2 \\ 3 & 4\end{vmatrix} =", "-2", "2"),
    (
        r"\begin{pmatrix}1 & 2 \\ 3 & 4\end{pmatrix}^\top \begin{pmatrix}1 \\ 1\end{pmatrix} =",
        r"\begin{bmatrix}4 \\ 6\end{bmatrix}",
        r"\begin{bmatrix}3 \\ 7\end{bmatrix}",
    ),
    (
        r"\begin{pmatrix}1 & 2 \\ 0 & 1\end{pmatrix}^{-1} =",
        r"\begin{pmatrix}1 & -2 \\ 0 & 1\end{pmatrix}",
        r"\begin{pmatrix}1 & 0 \\ -2 & 1\end{pmatrix}",
    ),
    (r"\underbrace{1 + 2}_{a} + \color{red}{3} =", r"\boxed{\mathbf{6}}", r"\boxed{\mathbf{7}}"),
    (r"\$5 + \$3 =", r"\$8", r"\$9"),
    (r"2 \times 4 =", r"8\,\mathrm{ms}^2", r"9\,\mathrm{ms}^2"),
    (r"\begin{cases} 1 & x \\ -1/2 =", r"-0.5 & y \end{cases}", r"0.5 & y \end{cases}"),
    (r"H = 1 + 1 =", r"2 \text{ bits}.", r"3 \text{ bits}."),
    (r"2 \text{ ms} + 3 \text{ ms} =", r"5 \text{ ms}", r"50 \text{ ms}"),
    (r"x = 1, \quad 1 + 1 =", r"2, \qquad y = 3", r"3, \qquad y = 3"),
    (r"x = 1 \text{ and } 1 + 1 =", r"2 \Rightarrow y", r"3 \Rightarrow y"),
    (r"x \quad (1 + 1 =", "2)", "3)"),
    (r"1 + 1 =", r"2 \label{a=b} \tag{3}", r"3 \label{a=b} \tag{3}"),
    (r"\begin{aligned} x &= 1 + 2 \\ &=", r"3 \end{aligned}", r"4 \end{aligned}"),
    (r"\begin{align} x &= 1 \\ &\quad - 2 \notag \\ &=", r"-1 \end{align}", r"1 \end{align}"),
    (r"\begin{aligned} x &= (1 + \\ & 2) \times 2 =", r"6 \end{aligned}", r"5 \end{aligned}"),
    (r"\begin{aligned} x &= 1 \\ -1 - 1 &=", r"-2 \end{aligned}", r"-1 \end{aligned}"),
    (
        r"\begin{aligned} x &= 1 + 2 && \text{by (1)} \\ &=",
        r"3 && \text{adding} \end{aligned}",
        r"4 && \text{adding} \end{aligned}",
    ),
    (r"\begin{multline*} 1 + 2 \\ + 3 =", r"6 \end{multline*}", r"7 \end{multline*}"),
    (r"\begin{eqnarray} x &=& 1 \\ & & + 1 \\ &=&", r"2 \end{eqnarray}", r"1 \end{eqnarray}"),
    (r"\begin{gather} x = 1 \\ 2 + 2 =", r"4 \end{gather}", r"5 \end{gather}"),
    (r"\begin{array}{rcl} x & = & 2 + 2 \\ & = &", r"4 \end{array}", r"5 \end{array}"),
    (
        r"f = \begin{cases} 0 & x < 0 \\ 1/2 =",
        r"0.5 & x > 0 \end{cases}",
        r"0.6 & x > 0 \end{cases}",
    ),
]


@pytest.mark.parametrize(("start", "right", "wrong"), LINKS)
def test_a_link_is_read_and_can_fail(start, right, wrong):
    good, bad = settle(f"{start} {right}"), settle(f"{start} {wrong}")
    assert (good.read, good.passed_over, good.warnings) == (1, 0, [])
    assert (bad.read, bad.passed_over, len(bad.warnings)) == (1, 0, 1)


@pytest.mark.parametrize(
    "tex",
    [
        r"1 + 2 + \cdots + 10 = 55",
        r"1/3 = 0.333\ldots",
        r"1/3 = 0.\overline{3}",
        r"1 + 1 = 0 \pmod 2",
        r"1 \oplus 1 = 0",
        r"101_2 = 5",
        r"5!! = 15",
        r"2 + 3 = 2\,\text{rate} + 1 + 1",
        r"7 \% 2 = 1",
        r"|\{5\}| = 1",
        r"\mathbf{1}^\top \mathbf{1} = 3",
        r"1 : 2 = 0.5",
        r"3 \wedge 5 = 3",
        r"5e-3 = 0.005",
        r"0111 + 1 = 1000",
        r"\sin 30 = 0.5",
        r"\{1, 2\} = \{2, 1\}",
        r"\pi = 0.3",
        r"1 - \pi = 0.7",
        r"e = 0.05",
        r"1.5 \text{ h} = 90 \text{ min}",
        r"0.04 = 2 \text{ standard errors}",
        r"80 \times 40 = 3.2 \text{ thousand}",
        r"1 + 1 \overset{?}{=} 3",
        r"3, 4 = 3, 4",
        r"\frac{0}{0} = 1",
        r"\ln(-1) = 0",
        r"9^{9^{9^9}} = 1",
        r"(10^{15})! = 1",
        r"\unchecked{1 + 1 = 3}",
        r"1 + 1 \unchecked{=} 0",
        r"\unchecked{\frac{1}{2} + \frac{1}{3}} = \frac{2}{5}",
        r"\begin{aligned} \unchecked{1 + 1 \\ &= 3} \end{aligned}",
        r"\begin{gather} x = 1 + 2 \\ - 3 = 0 \end{gather}",
        "(" * 400 + "1" + ")" * 400 + " = 2",
    ],
    ids=lambda tex: tex[:40],
)
def test_what_cannot_be_read_is_counted_and_never_guessed(tex):
    found = settle(tex)
    assert (found.read, found.passed_over, found.warnings) == (0, 1, [])


@pytest.mark.parametrize(
    "tex",
    [
        r"P(X = 1) = 0.5",
        r"P(1 = 2) = 0",
        r"\sum_{k=1}^{3} k = 7",
        r"2x = 3",
        r"|\text{rate} - 2| = 1",
        r"0 < p < 1",
        r"10\% \text{ of } 50 = 5",
        r"2\,\text{MSE} = 3",
        r"x = 1, y = 2",
        r"\mathbf{1}[2 > 3]",
        r"1 \to 2",
    ],
)
def test_a_side_with_a_symbol_makes_no_link(tex):
    found = settle(tex)
    assert (found.read, found.passed_over, found.warnings) == (0, 0, [])


@pytest.mark.parametrize(
    "tex", [r"1/2\sqrt{4} = 1", r"1/2\sqrt{4} = 0.25", r"\log_2 1/2 = -1", r"\log_2(8)^2 = 9"]
)
def test_where_print_is_ambiguous_either_reading_will_do(tex):
    found = settle(tex)
    assert (found.read, found.warnings) == (1, [])


def test_every_link_of_a_chain_is_read():
    found = settle(r"x = 2 \times 3 = 3 + 4 = 7 < 8")
    assert found.read == 3
    assert [warning.split(";")[0] for warning in found.warnings] == [
        "2 × 3 = 3 + 4 is false: the left side is 6, and the right 7"
    ]


def test_a_macro_is_read_as_it_prints():
    assert settle(r"\half + \half = 2", macros=(("half", r"\frac12"),)).warnings


@pytest.mark.parametrize(
    ("language", "tex"),
    [("de", r"1.000 \times 0{,}25"), ("de", r"1000 \times 0.25"), ("fr", r"1\,000 \times 0,25")],
)
def test_numbers_are_read_in_the_language_of_the_page(language, tex):
    found = settle(f"{tex} = 250", language=language)
    assert (found.read, found.warnings) == (1, [])
