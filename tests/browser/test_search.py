"""Search, through the real script."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import Gate
from tests.browser.hosting import hosting
from tests.browser.queries import misses, queries, results
from tests.sites import Site

PAGES = {
    "spread": """\
        ---
        keywords: [Gaussian curve]
        ---
        # How things vary

        Of colours and the centre.

        ## Sources

        - [Variance](https://example.org/), on the variance of the variance.

        ## Far from the mean

        The *variance* is normalised by the size.

        ## Settling down

        So says the *law of large numbers*.
        """,
    "pairs": "# Covariance\n\nVariance, variance, variance, and an illness.\n\n## Tables\n\nRows.",
    "glossary": "# Glossary\n\n- [joint law](../pairs/en.md#tables) (JPT)\n",
}


@pytest.fixture(scope="module")
def out(browser, workers, tmp_path_factory):
    site = Site.small(tmp_path_factory.mktemp("search"), workers)
    site.write("content/site.yaml", "title: T\nlanguages: [en, zh]\n")
    for slug, text in PAGES.items():
        site.write(f"content/pages/{slug}/en.md", text)
    site.write("content/pages/spread/zh.md", "# 分散\n\n## 两个分布\n\n这叫 *KL 散度*。")
    site.build()
    return site.out


def test_names_spellings_inflections_and_typos(out, visit):
    page = visit(out.as_uri(), "/index.html")
    expected = {
        "en": {
            "variance": "spread#far-from-the-mean",
            "varaince": "spread#far-from-the-mean",
            "normalization": "spread#far-from-the-mean",
            "color center": "spread",
            "gaussian": "spread",
            "LLN": "spread#settling-down",
            "joint laws": "pairs#tables",
            "jpt": "pairs#tables",
            "covar": "pairs",
        },
        "zh": {"KL散度": "spread#两个分布", "gaussian": "spread"},
    }
    for language, firsts in expected.items():
        found = results(page, out, language, list(firsts))
        assert {typed: x and x[0] for typed, x in zip(firsts, found, strict=True)} == firsts
    variance, nonsense, empty = results(page, out, "en", ["variance", "zebra (.*", " "])
    assert (variance[-1], nonsense, empty) == ("spread#sources", [], [])


def test_a_slow_or_failed_index_is_reported_and_enter_is_not_lost(out, visit):
    with hosting(out) as address:
        gate = Gate()
        page = visit(address, expect_errors=True, route=("**/search-en.js", gate.receive))
        status = page.locator(".search p")
        gate.refuse()
        page.keyboard.press("/")
        expect(status).to_contain_text("could not be loaded")
        gate.hold()
        page.keyboard.type("covariance\n")
        expect(status).to_have_text("Loading…")
        gate.open()
        expect(page.locator("h1")).to_have_text("Covariance")


def test_the_course_answers_nine_queries_in_ten(course, visit):
    out = course[0]
    wrong, asked = list(misses(visit(out.as_uri(), "/index.html"), out)), list(queries())
    assert [miss for miss in wrong if miss[0].is_required] == []
    assert len(asked) >= 100 and len(wrong) <= len(asked) / 10, wrong
