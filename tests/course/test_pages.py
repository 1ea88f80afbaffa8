"""What every page of the course must have."""

import gzip
import re
import subprocess
import sys
from html import unescape

import pytest
import yaml

from tests.sites import REPOSITORY

SPECS = {
    spec.parent.name: spec for spec in sorted(REPOSITORY.glob("content/examples/*/example.yaml"))
}
CHAPTERS = yaml.safe_load((REPOSITORY / "content/site.yaml").read_text())["chapters"]
ORDER = [slug for chapter in CHAPTERS for slug in chapter["examples"]]


def test_there_is_no_typed_number_and_nothing_untranslated(course):
    assert [w for w in course[1].warnings if "Run is left out" not in w.message] == []


@pytest.mark.parametrize("slug", SPECS)
def test_a_page_has_all_its_parts_and_is_light(course, slug):
    out = course[0]
    shared = sum(
        len(gzip.compress((out / "static" / name).read_bytes()))
        for name in ("site.css", "site.js", "favicon.svg")
    )
    for folder, reading in (("", "Further reading"), ("zh/", "延伸阅读")):
        html = (out / folder / slug / "index.html").read_text()
        for part in (
            'class="drawing"',
            "callout pitfall",
            'class="listing"',
            'class="checks"',
            reading,
        ):
            assert part in html
        assert html.count('class="exercise"') >= 3
        assert ("要点" if folder else "What to remember") in html
        assert shared + len(gzip.compress(html.encode())) <= 60_000
    assert SPECS[slug].with_name("listing.zh.yaml").exists()
    assert any("vary" in x for x in yaml.safe_load(SPECS[slug].read_text())["exercises"].values())
    required = yaml.safe_load(SPECS[slug].read_text()).get("requires", [])
    assert all(ORDER.index(earlier) < ORDER.index(slug) for earlier in required)


def test_every_listing_prints_what_its_page_shows_without_probsite(course):
    scripts = [course[0] / slug / f"{slug}.py" for slug in SPECS]
    runner = "import sys, runpy\nsys.modules['probsite'] = None\n"
    runner += "for x in sys.argv[1:]: runpy.run_path(x); print('\\0')"
    ran = subprocess.run([sys.executable, "-c", runner, *scripts], capture_output=True, text=True)
    assert ran.stderr == ""
    for script, printed in zip(scripts, ran.stdout.split("\0\n")[:-1], strict=True):
        shown = re.search(r"(?s)<samp>(.*?)</samp>", (script.parent / "index.html").read_text())[1]
        assert unescape(shown) == printed.rstrip("\n")
