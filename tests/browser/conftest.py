import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import DESK, executable, launch
from tests.browser.hosting import hosting


@pytest.fixture(scope="session")
def browser():
    if not executable():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "this browser test needs Chromium or Chrome on PATH"
        )
    with sync_playwright() as playwright, launch(playwright) as running:
        yield running


@pytest.fixture(scope="session")
def hosted(browser, course):
    """The address of the course, under a sub-path."""
    with hosting(course[0]) as address:
        yield address


@pytest.fixture
def visit(browser):
    """Open a page. Any console error, failed request or request to elsewhere fails the test."""
    complaints = []

    def opened(base, path="", expect_errors=False, route=None, **options):
        context = stack.enter_context(browser.new_context(**{"viewport": DESK} | options))
        if route:  # before the page loads, since Chromium can miss one that is added later
            context.route(*route)
        page = context.new_page()
        page.on("pageerror", complaints.append)
        page.on("request", lambda r: r.url.startswith((base, "data:")) or complaints.append(r.url))
        if not expect_errors:
            page.on(
                "console",
                lambda message: message.type == "error" and complaints.append(message.text),
            )
        page.goto(base + path)
        return page

    with ExitStack() as stack:
        yield opened
    assert complaints == []
