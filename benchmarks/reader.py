"""What a reader of a built site waits for, in Chromium, with no network between."""

import gzip
import time
from statistics import median

from benchmarks.timing import browser_page, table
from tests.browser.hosting import hosting
from tests.browser.queries import queries

FRAME_TIMES = """async () => {
  const rows = [...document.querySelectorAll(".control")], times = [];
  const count = rows.length && JSON.parse(rows[0].dataset.names).length;
  for (const timed of [false, true])
    for (let index = 0; index < count; index++) {
      await new Promise((done) => setTimeout(done, 30));
      const start = performance.now();
      await probsite.show(rows.map((row) => Number(row.dataset.start)).with(0, index), true);
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      if (timed) times.push(performance.now() - start);
    }
  return times;
}"""
SEARCH_TIMES = """async (queries) => {
  const input = document.querySelector("dialog.search input"), times = [];
  document.querySelector(".open-search").click();
  for (const query of queries) {
    const start = performance.now();
    input.value = query;
    input.dispatchEvent(new Event("input"));
    while (!times.length && !document.querySelector("dialog.search li"))
      await new Promise((done) => setTimeout(done, 5));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    times.push(performance.now() - start);
  }
  return times;
}"""


def frames(out):
    times = []
    with browser_page() as page:
        for folder in sorted(out.glob("*/frames")):
            page.goto((folder.parent / "index.html").as_uri())
            page.locator(".drawing").first.scroll_into_view_if_needed()
            times.append((median(page.evaluate(FRAME_TIMES)), folder.parent.name))
    slowest, slug = max(times)
    print(
        f"\nA loaded slider frame, input to paint: {median(t for t, _ in times):.0f} ms on the median page, "
        f"{slowest:.0f} ms on {slug}."
    )


def first_run(out, slug):
    times = []
    with browser_page() as page, hosting(out) as address:
        page.goto(f"{address}{slug}/")
        for _ in range(2):
            started = time.perf_counter()
            page.locator(".run").click()
            page.wait_for_selector(".listing[data-state=done]", timeout=120_000)
            times.append(time.perf_counter() - started)
    print(f"\nRun: {times[0]:.1f} s the first time, and {times[1]:.2f} s the next.")


def search(out):
    rows = []
    with browser_page() as page:
        for language, folder in (("en", out), ("zh", out / "zh")):
            page.goto((folder / "index.html").as_uri())
            typed = [query.typed for query in queries() if query.language == language]
            first, *later = page.evaluate(SEARCH_TIMES, typed)
            size = len(gzip.compress((out / f"static/search-{language}.js").read_bytes()))
            rows.append(
                [language, *(f"{x:.0f}" for x in (size / 1000, first, median(later), max(later)))]
            )
    headings = ["", "index, kB gzipped", "first result", "median query", "slowest"]
    table("Search, ms to paint", headings, rows)
