"""Every page of the course in Chromium, hosted under a sub-path."""

import gzip
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESK, PHONE, faults, published, slide, violations
from tests.sites import REPOSITORY

SLUGS = sorted(folder.name for folder in REPOSITORY.glob("content/*/*") if folder.name != "home")
HEADLINE = ["clt-convergence/", "kl-asymmetry/", "cross-entropy-decomposition/"]


@pytest.mark.parametrize("slug", SLUGS)
def test_no_label_is_clipped_or_overlaps_at_any_position(hosted, visit, slug):
    # A phone is the tightest case, since a figure's text shrinks against the drawing as it widens.
    page = visit(hosted, f"{slug}/", viewport=PHONE)
    assert faults(page) == []
    page.goto(f"{hosted}zh/{slug}/")
    assert faults(page) == []


@pytest.mark.parametrize(
    "path", ["", "notation/", "common-mistakes/", "mutual-information/", *HEADLINE]
)
@pytest.mark.parametrize(
    ("language", "theme", "viewport"), [("", "light", DESK), ("zh/", "dark", PHONE)]
)
def test_axe_finds_nothing(hosted, visit, path, language, theme, viewport):
    page = visit(hosted, language + path, color_scheme=theme, viewport=viewport)
    page.evaluate("document.querySelectorAll('details').forEach((folded) => (folded.open = true))")
    assert faults(page) == []
    assert violations(page) == []


def test_axe_finds_nothing_in_the_search(hosted, visit):
    page = visit(hosted, "", color_scheme="dark")
    page.keyboard.press("Control+k")
    page.keyboard.type("perplexity")
    expect(page.locator(".search a").first).to_contain_text("erplexity")
    assert violations(page) == []


@pytest.mark.parametrize("path", HEADLINE)
def test_a_headline_page_works_from_disk(browser, course, visit, path):
    page = visit(course[0].as_uri() + "/", f"{path}index.html")
    before = page.inner_text("article")
    slide(page, 1 + (published(page)[0] == 1))
    assert page.inner_text("article") != before
    assert (
        page.evaluate(
            """document.fonts.load('1em "STIX Two Math"').then((found) => found.length)"""
        )
        == 1
    )
    page.click("a[rel=next]:visible")
    page.click(".brand")
    expect(page.locator(".cards li")).to_have_count(len(SLUGS))


def test_a_404_three_folders_deep_has_its_style_and_links(hosted, visit):
    page = visit(hosted, "a/b/c/", expect_errors=True)
    expect(page.locator("body")).to_have_css("background-color", "rgb(253, 252, 249)")
    assert violations(page) == []
    page.get_by_text("回到首页").click()
    expect(page).to_have_url(f"{hosted}zh/index.html")


def test_the_map_lights_all_that_a_page_builds_on(hosted, visit):
    page = visit(hosted)
    page.focus(".map a[href^=kl-asymmetry]")
    expect(page.locator(".map li.lit a[href^='entropy/']")).to_have_count(1)
    expect(page.locator(".map li.lit a[href^=mutual-information]")).to_have_count(0)


def test_the_home_page_loads_at_most_100_kb_with_its_thumbnails(hosted, course, visit):
    page = visit(hosted)
    # Thumbnails are lazy: those near the screen start to load only after the page has.
    page.wait_for_function("document.querySelector('.cards img').naturalWidth > 0")
    page.wait_for_load_state("networkidle")
    paths = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    names = {"index.html", *(urlsplit(path).path.removeprefix("/repo/") for path in paths)}
    assert any(name.endswith("thumbnail.svg") for name in names)
    assert (
        sum(
            len(gzip.compress((course[0] / name).read_bytes()))
            for name in names
            if "fonts/" not in name
        )
        <= 100_000
    )
