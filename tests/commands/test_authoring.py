"""init, new, list and schema."""

import json
from contextlib import nullcontext

import jsonschema
import numpy
import pytest
import yaml

from probsite.commands.cli import main
from probsite.commands.schema import schema
from tests.computations.harness import LIBRARY
from tests.sites import REPOSITORY, Site, probsite, snapshot

WORKFLOW = ".github/workflows/pages.yml"


def test_init_writes_a_site_that_builds_and_keeps_what_was_there(tmp_path, workers):
    site = Site(tmp_path, workers)
    site.write(".gitignore", "mine\n")
    assert main(["init", str(tmp_path), "--from", "https://example.org/probsite.git@v1"]) == 0
    assert site.build().warnings == []
    assert main(["check", str(tmp_path)]) == 0
    assert (tmp_path / ".gitignore").read_text() == "mine\n"
    steps = yaml.safe_load((tmp_path / WORKFLOW).read_text())["jobs"]["deploy"]["steps"]
    (install,) = (step for step in steps if "pip install" in step.get("run", ""))
    assert install["env"] == {"PROBSITE_GIT_URL": "https://example.org/probsite.git@v1"}
    assert install["run"].startswith('pip install "git+${PROBSITE_GIT_URL')
    assert install["run"].endswith("-r requirements.txt")
    assert not any("cache" in step.get("uses", "") for step in steps)
    pinned = (tmp_path / "requirements.txt").read_text().splitlines()
    assert {f"numpy=={numpy.__version__}", f"pyyaml=={yaml.__version__}"} <= set(pinned)
    assert not any(line.startswith(("probsite", "pytest")) for line in pinned)

    before = snapshot(tmp_path)
    assert main(["init", str(tmp_path)]) == 1
    assert snapshot(tmp_path) == before


def test_new_writes_an_example_that_builds_for_every_computation(site, monkeypatch):
    site.write("content/site.yaml", "title: T\nlanguages: [en, zh]\n")
    # Warm ones, for speed.
    monkeypatch.setattr("probsite.commands.list.Workers", lambda: nullcontext(site.workers))
    for name in LIBRARY.names():
        assert main(["new", name, "--computation", name, "--site", str(site.root)]) == 0
    (site.root / "content/examples/rain/zh.md").write_text("# 雨\n\n\\val{forward}")
    assert site.build().warnings == []
    assert site.values("kl_asymmetry")["forward"] == pytest.approx(0.736965594)


@pytest.mark.parametrize(
    "arguments", [["rain"], ["../up"], ["static"], ["x", "--computation", "nothing"]]
)
def test_new_refuses_and_writes_nothing(site, arguments):
    before = snapshot(site.root)
    assert main(["new", *arguments, "--site", str(site.root)]) == 1
    assert snapshot(site.root) == before


def test_new_with_no_computation_starts_a_page_without_python(site):
    assert main(["new", "faulty-parts", "--site", str(site.root)]) == 0
    assert site.build().warnings == []
    assert site.values("faulty-parts")["sd"] == pytest.approx(5.1**0.5)


def test_list_gives_one_line_a_computation_and_runs_none(site, capsys):
    site.write(
        "content/computations/mine/compute.py",
        '"""Of\nmine.\n\nMore."""\n1 / 0\ndef compute(): ...',
    )
    assert main(["list", "--site", str(site.root)]) == 0
    lines = dict(line.split(maxsplit=1) for line in capsys.readouterr().out.splitlines())
    assert list(lines) == sorted([*LIBRARY.names(), "mine"])
    assert lines["mine"] == "Of mine."


def test_list_shows_what_the_code_declares(site):
    shown = " ".join(probsite("list", "coins", cwd=site.with_coins().root).stdout.split())
    for part in (
        "p: 0.5 The chance of heads.",
        "≤ 10,000,000",
        "both = 0.25",
        "heads Outcome | probability",
        "A bar for each",
    ):
        assert part in shown


def test_list_shows_a_docstring_that_is_inherited_unless_the_field_is_described_again(site):
    site.write(
        "content/computations/mine.py",
        '''
        import probsite as ps
        from pydantic import Field

        class Base(ps.Parameters):
            a: int = 1
            """Inherited."""
            b: int = 2
            """Replaced."""

        class Params(Base):
            b: int = 3
            """Its own,
            in two lines."""
            c: int = 4
            d: int = Field(5, description="Given.")
            """Passed over."""

        def compute(params, rng):
            return ps.Result()
        ''',
    )
    shown = " ".join(probsite("list", "mine", cwd=site.root).stdout.split())
    assert "a: 1 Inherited. b: 3 Its own, in two lines. c: 4 d: 5 Given." in shown
    assert "Passed over" not in shown


def test_the_schema_takes_every_spec_of_the_course_and_catches_a_slip(workers):
    validator = jsonschema.Draft202012Validator(json.loads(schema(REPOSITORY, workers)))
    for file in REPOSITORY.glob("content/examples/*/example.yaml"):
        validator.validate(yaml.safe_load(file.read_text()))
    assert not validator.is_valid({"computation": "kl_asymmetry", "params": {"units": "nats"}})
    assert not validator.is_valid({"computation": "kl_asymmetry", "params": {"unit": "bytes"}})


def test_a_folder_that_is_no_site_is_left_alone(tmp_path):
    done = probsite("build", tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "probsite init" in done.stderr
