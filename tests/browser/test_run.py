"""Editing and running a listing."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import slide
from tests.browser.hosting import hosting
from tests.browser.listings import faults, need_runtime, run
from tests.sites import REPOSITORY, Site

LISTING = "import numpy as np\n\np = ...\nboth = np.square(p)\nprint(f'{both:.2f}')\n"


@pytest.fixture(scope="module")
def built(browser, workers, tmp_path_factory):
    site = Site.small(tmp_path_factory.mktemp("run"), workers)
    site.with_coins(r"Both: \val{both}.", "slider: {param: p, values: [0.5, 0.9]}")
    site.write("content/site.yaml", "title: Coins\nrun: true\n")
    site.write("content/examples/rain/listing.py", LISTING)
    site.write("content/examples/other/example.yaml", "computation: coins")
    site.write("content/examples/other/en.md", "# Other")
    site.write("content/examples/other/listing.py", "import scipy\n" + LISTING)
    for slug, link in (("linked", "[data](data/p%201.txt)"), ("unlinked", "")):
        folder = f"content/examples/{slug}"
        site.write(f"{folder}/example.yaml", "computation: coins")
        site.write(f"{folder}/en.md", f"# Data\n\n{link}")
        site.write(f"{folder}/data/p 1.txt", "0.5")
        site.write(f"{folder}/listing.py", LISTING.replace("...", "np.loadtxt('data/p 1.txt')"))
    need_runtime(site.build())
    with hosting(site.out) as address:
        yield site.out, address


def test_a_reader_runs_edits_errs_stops_and_resets(built, visit):
    page, asked = visit(built[1], "rain/"), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.reload()
    editor, status = page.locator(".editor textarea"), page.locator(".run-bar [role=status]")
    editor.press("Control+End")
    page.keyboard.type("\nif p:\nprint('<b>')")
    expect(page.locator(".editor code .s").last).to_have_text("'<b>'")
    expect(status).to_have_text("Output before your changes")
    assert not [url for url in asked if "pyodide" in url or "run.js" in url]

    assert run(page) == ("done", "0.25\n<b>\n")
    expect(page.get_by_text("32 bits")).to_be_visible()
    assert run(page, "x = 0\nprint('a', end='')\n1 / x") == (
        "error",
        'a  File "listing.py", line 3, in <module>\n    1 / x\n    ~~^~~\n'
        "ZeroDivisionError: division by zero\n",
    )
    assert "NameError: name 'x' is not defined" in run(page, "x")[1]
    assert "SyntaxError: '(' was never closed" in run(page, "print(")[1]
    state, output = run(page, "import scipy")
    assert (state, output.strip().splitlines()[-1]) == (
        "missing",
        "ModuleNotFoundError: No module named 'scipy'",
    )

    slide(page, 1)
    assert run(page) == ("done", "0.81\n")
    editor.fill("while True: print('again')")
    editor.press("Control+Enter")
    expect(page.locator(".listing samp")).to_contain_text("…", timeout=30_000)
    page.get_by_role("button", name="Stop").click()
    expect(status).to_have_text("Stopped.")
    page.locator(".restore").click()
    expect(editor).to_have_value(LISTING.replace("...", "0.9").strip())
    expect(page.locator(".listing samp")).to_have_text("0.81")
    assert run(page) == ("done", "0.81\n")


def test_a_listing_runs_on_a_file_if_that_is_published(built, visit):
    assert run(visit(built[1], "linked/")) == ("done", "0.25\n")
    expect(visit(built[1], "unlinked/").locator(".run, textarea")).to_have_count(0)


def test_a_failed_download_is_reported(built, visit):
    page = visit(built[1], "rain/", expect_errors=True, route=("**/*.wasm", lambda x: x.abort()))
    assert run(page) == ("unavailable", "0.25")


def test_from_disk_the_button_asks_for_a_served_site(built, visit):
    page = visit(built[0].as_uri(), "/rain/index.html")
    run(page)
    expect(page.get_by_text("Run needs a served site")).to_be_visible()


def test_a_listing_with_other_imports_has_no_button(built, visit):
    page = visit(built[1], "other/")
    expect(page.locator(".listing samp")).to_have_text("0.25")
    expect(page.locator(".run, textarea")).to_have_count(0)


def test_every_listing_of_the_course_prints_what_its_page_shows(course, hosted, visit):
    out, report = course
    need_runtime(report)
    slugs = [file.parent.name for file in REPOSITORY.glob("content/examples/*/listing.py")]
    folders = [out / language / slug for slug in sorted(slugs) for language in ("", "zh")]
    assert len(folders) > 70
    assert "\n".join(faults(visit(hosted, "binomial/"), folders)) == ""
