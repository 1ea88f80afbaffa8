"""Run the listings of built pages in the browser's Python, which starts only once."""

import os
import re
from html import unescape

import pytest

_FINISHED = "() => !/loading|running/.test(document.querySelector('.listing').dataset.state)"


def need_runtime(report):
    for warning in report.warnings:
        if "Run is left out" in warning.message:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(warning.message)


def run(page, code=None):
    """Press Run, after typing other code if any is given. Return the state and the output."""
    if code is not None:
        page.locator(".editor textarea").fill(code)
    page.locator(".run").click()
    page.wait_for_function(_FINISHED, timeout=180_000)
    return page.get_attribute(".listing", "data-state"), page.text_content(".listing samp")


def faults(page, folders):
    """For each built page's folder whose listing does not print what the page shows, why not."""
    for folder in folders:
        html = (folder / "index.html").read_text(encoding="utf-8")
        if "data-runnable" not in html:
            yield (
                f"{folder}: no Run button; import only NumPy and the standard library, "
                "and read no file outside the page's folder"
            )
            continue
        shown = unescape(re.search(r"(?s)<samp>(.*?)</samp>", html)[1])
        _, printed = run(page, (folder / f"{folder.name}.py").read_text(encoding="utf-8"))
        if printed.strip() != shown.strip():
            yield f"{folder}: the page shows\n{shown}\nand the browser prints\n{printed}"
