"""What `probsite serve` notices, and where it builds."""

import re
import shutil
import subprocess
import sys
import time
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

from tests.counting import computing
from tests.sites import PROSE, snapshot


def test_the_preview_follows_every_input_and_never_touches_the_built_site(site, tmp_path):
    def shows(path, text):
        for _ in range(600):
            try:
                if text in build_opener(ProxyHandler({})).open(address + path).read().decode():
                    return True
            except HTTPError:
                pass
            time.sleep(0.1)
        return False

    outside = tmp_path / "n.txt"
    outside.write_text("711")
    computing(site, f"n = open({str(outside)!r}).read()")
    site.write("content/pages/exam/en.md", "---\ndraft: true\n---\n# Exam")
    site.build(base_url="https://example.org/course/")
    built = snapshot(site.out)
    command = [sys.executable, "-m", "probsite", "serve", site.root, "--port", "0", "--jobs", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(m[0] for x in server.stdout if (m := re.search(r"http://\S+", x)))
            assert shows("exam/", "Draft: this page")
            outside.write_text("712")
            assert shows("rain/", ">712<")

            # As `git checkout` does.
            saved = shutil.copytree(site.root / "content", tmp_path / "saved")
            shutil.rmtree(site.root / "content")
            shutil.copytree(saved, site.root / "content")
            for old, new in (("Count", "Tally"), ("Tally", "Census")):
                site.edit(PROSE, old, new)
                assert shows("rain/", new)
        finally:
            server.terminate()
    assert snapshot(site.out) == built
