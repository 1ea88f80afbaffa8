"""What a reader does, on a small site whose numbers can be worked out on paper."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, faults, slide
from tests.sites import Site

SPEC = """
params: {p: 0.5, names: ["<img src=x>", one, two]}
slider: {param: p, values: [0.1, 0.3, 0.9], label: Heads}
exercises:
  two: {answer: both, sets: [{p: 0.35}, {p: 0.8}]}
"""
PROSE = r"""
Both come up heads with chance $\val{p} \times \val{p} = \val{both}$,
which is \if{both > 1/2}{likely}{unlikely}.

\if{both > 1/2}{## A section for likely cases

It takes some lines.

And some more.}

$$\begin{aligned} x &= WIDE \end{aligned}$$

\figure{heads}{The chances.}

\table{heads}{The same.}

::: exercise two
Try \val{p}.
::: solution
It is \val{both}.
:::
""".replace("WIDE", " + ".join("abcdefghijklmnopqrstuvwxyz"))


@pytest.fixture(scope="module")
def disk(browser, workers, tmp_path_factory):
    site = Site.small(tmp_path_factory.mktemp("reading") / "我的 site", workers).with_coins(
        PROSE, SPEC
    )
    site.write("content/site.yaml", "title: Coins\nlanguages: [en, zh]\n")
    site.write(
        "content/examples/rain/zh.md",
        "# 硬币\n\n概率是 \\val{both}。\n\n## 小节\n\n已知天气时的条件熵更小。",
    )
    site.write("content/examples/rain/listing.py", "p = ...\nboth = p * p\nprint(f'{both:.2f}')\n")
    site.build()
    return site.out.as_uri() + "/"


def state(page):
    return {
        "sentence": " ".join(page.locator("article p").first.text_content().split()[5:]),
        "table": page.locator("figure tbody td").all_inner_texts(),
        "figure": page.locator(".drawing svg").inner_html(),
        "output": page.inner_text("samp"),
        "contents": page.locator(".on-this-page li").count(),
    }


def test_the_slider_takes_the_keyboard_moves_everything_and_resets(disk, visit):
    page = visit(disk, "rain/index.html")
    start = state(page)
    page.get_by_label("Heads", exact=True).press("ArrowRight")
    expect(page.locator(".slider output")).to_have_text("0.9")
    moved = state(page)
    assert moved["sentence"] == "chance 0.9×0.9=0.81, which is likely."
    assert (moved["table"], moved["output"]) == (["0.01", "0.18", "0.81", "1.00"], "0.81")
    assert moved["contents"] == start["contents"] + 1
    assert moved["figure"] != start["figure"]
    assert page.url.endswith("?at=0.9")
    page.reload()
    expect(page.locator(".slider output")).to_have_text("0.9")
    assert state(page) == moved
    page.click("#controls [type=reset]")
    assert state(page) == start
    assert page.url.endswith("index.html")


def test_the_figure_stays_put_with_the_slider_in_reach(disk, visit):
    page = visit(disk, "rain/index.html", viewport=PHONE)
    figure = page.locator(".drawing")
    figure.evaluate("figure => scrollBy(0, figure.getBoundingClientRect().top - 150)")
    slide(page, 3)
    assert figure.bounding_box()["y"] == pytest.approx(150, abs=2)
    expect(page.locator(".slider")).to_be_in_viewport(ratio=1)


def test_an_exercise_marks_answers_and_offers_other_numbers(disk, visit):
    page = visit(disk, "rain/index.html")
    answer, verdict = page.locator(".answer input:visible"), page.locator(".set:visible output")
    marks = {
        "right": ["0.12", ".1225", "49/400", "12.25 %", "０．１２", "0,12", "0.115"],
        "wrong": ["0.13", "0.125", "0.2", "12", "-0.12", "inf"],
        "unread": ["", "twelve", "1/0", "0.1.2"],
    }
    for mark, attempts in marks.items():
        for attempt in attempts:
            answer.fill(attempt)
            answer.press("Enter")
            assert verdict.get_attribute("class") == mark, attempt
    answer.fill("mine")
    slide(page, 0)
    expect(answer).to_have_value("mine")
    page.get_by_text("Other numbers").click()
    page.locator("summary:visible", has_text="Solution").click()
    expect(page.locator(".set:visible")).to_contain_text("Try 0.8.")
    expect(page.get_by_text("It is 0.64")).to_be_visible()


@pytest.mark.parametrize(("position", "both"), [(2, "0.25"), (3, "0.81")])
def test_downloads_hold_the_state_that_is_shown(disk, visit, position, both):
    page = visit(disk, "rain/index.html")
    slide(page, position)

    def downloaded(name):
        with page.expect_download() as download:
            page.get_by_role("link", name=name, exact=True).click()
        return download.value.path()

    ran = subprocess.run([sys.executable, "-I", downloaded(".py")], capture_output=True, text=True)
    assert ran.stdout == f"{both}\n"
    assert (
        json.loads(downloaded(".ipynb").read_text())["cells"][0]["outputs"][0]["text"] == ran.stdout
    )
    assert f"two,{both}" in downloaded("CSV").read_text()


def test_copy(disk, visit):
    page = visit(disk, "rain/index.html", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_text("Copy").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("p = 0.5\nboth = p * p\n")


@pytest.mark.parametrize("query", ["条件熵", "熵"])
def test_search_finds_chinese_inside_a_sentence_from_the_keyboard(disk, visit, query):
    page = visit(disk, "zh/index.html")
    page.keyboard.press("/")
    page.keyboard.insert_text(query)
    expect(page.locator(".search mark")).to_have_text(query)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h2:target")).to_have_text("小节")


def test_a_label_stays_text_in_search_results(disk, visit):
    page = visit(disk, "index.html")
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("<IMG")
    expect(page.locator(".search li")).to_contain_text("<img src=x>")
    assert page.locator(".search img").count() == 0


def test_a_wide_formula_scrolls_by_itself(disk, visit):
    page = visit(disk, "rain/index.html", viewport=PHONE)
    assert page.locator(".formula .scroll").evaluate(
        "box => box.scrollWidth > 400 && box.tabIndex === 0"
    )
    assert faults(page) == []


def test_the_audit_can_fail(disk, visit):
    page = visit(disk, "zh/index.html", viewport=PHONE)
    page.locator("main").evaluate(
        """main => main.innerHTML = `<figure class=drawing style="width: 300px">
        <svg viewBox="0 0 360 50">
        <text y=20>one</text><text y=22>two</text><text x=355 y=20>three</text>
        </svg></figure><hr width=900>`"""
    )
    found = " ".join(faults(page))
    for fault in ("scrolls sideways", '"two" overlaps "one"', '"three" leaves', '"one" is 10.1 px'):
        assert fault in found


def test_figures_follow_the_theme_and_the_switch(disk, visit):
    page = visit(disk, "rain/index.html", color_scheme="dark")
    bar = page.locator('.drawing path[style*="--p)"]')
    expect(bar).to_have_css("fill", "rgb(86, 174, 240)")
    page.get_by_label("Light or dark").click()
    page.reload()
    expect(bar).to_have_css("fill", "rgb(0, 104, 168)")


def test_without_javascript_everything_reads_and_print_opens_solutions(disk, visit):
    page = visit(disk, "rain/index.html", java_script_enabled=False)
    expect(page.locator(".drawing svg")).to_be_visible()
    expect(page.locator("button:visible, input:visible")).to_have_count(0)
    solution = page.get_by_text("It is 0.1225")
    expect(solution).to_be_hidden()
    closed = page.locator(".solution").first.bounding_box()["height"]
    page.emulate_media(media="print")
    assert page.locator(".solution").first.bounding_box()["height"] > closed + 15
