"""Specs as people type and save them."""

import pytest

from tests.sites import PROSE, SPEC, snapshot

FORWARD, REVERSE = 0.736965594, 0.531004406


def test_the_published_numbers(site):
    site.build()
    assert '"forward": {"value": 0.736965594166206' in site.read("rain/numbers.json")
    assert '"unit": "bits", "method": "exact"' in site.read("rain/numbers.json")


def test_infinity_is_published_as_a_string(site):
    site.edit(SPEC, "[0.9, 0.1]", "[1, 0]")
    site.build()
    assert site.values()["forward"] == "inf"
    assert "∞" in site.article()


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("[1/2, 1/2]", "[0.4, 0.4]", 4, "sum to 0.8"),
        ("[1/2, 1/2]", "[1.5, -0.5]", 4, "-0.5 is not a probability"),
        ("[1/2, 1/2]", "[nan, 0.5]", 4, "'nan' is not a number"),
        ("[1/2, 1/2]", "[1/2, 1/4, 1/4]", 2, "p has 3, q has 2"),
        ("[1/2, 1/2]", "[0.333, 0.333, 0.333]", 4, "[1/3, 1/3, 1/3]"),
        ("[1/2, 1/2]", "[0.5，0.5]", 4, "full-width comma"),
        ("[rain, dry]", "[雨，晴]", 3, "full-width comma"),
        ("[1/2, 1/2]", "[1,200, 300]", 4, "'1,200' is ambiguous"),
        ("[1/2, 1/2]", "", 4, "'p' has no value"),
        ("[1/2, 1/2]", "0.5", 4, "write a list"),
        ("[1/2, 1/2]", "[1/2, 1/2", 4, "brackets"),
        ("  q:", "  p:", 5, "given twice, first on line 4"),
        ("  q:", "\tq:", 5, "not tabs"),
        ("outcomes", "outcome", 3, "did you mean 'outcomes'?"),
        ("params", "parms", 2, "did you mean 'params'?"),
        ("kl_asymmetry", "kl_asymetry", 1, "did you mean 'kl_asymmetry'?"),
        ("rain,", r'"$\theta$",', 3, "single quotes"),
        ("rain,", r'"$\sigma$",', 3, "single quotes"),
        ("rain,", r'"$\nu$",', 3, "single quotes"),
        ("rain,", "{en: rain, heavy},", 3, "quote text that holds a comma"),
        ("params:", "params:\n  unit: bytes", 3, "'bits' or 'nats'"),
        (
            "params:",
            "claims: [forward < reverse]\nparams:",
            2,
            "is false: forward = 0.7370, reverse = 0.5310",
        ),
        ("params:", "requires: [entropy]\nparams:", 2, "unknown page 'entropy'"),
        ("params:", "slider: {param: r, values: [1, 2]}\nparams:", 2, "unknown parameter 'r'"),
        (
            "params:",
            "slider: {param: unit, values: [bits, x]}\nparams:",
            2,
            "at this value of the slider",
        ),
    ],
)
def test_a_bad_spec_is_an_error_with_its_line(site, old, new, line, said):
    site.edit(SPEC, old, new)
    errors = site.errors()
    assert errors.startswith(f"{SPEC}:{line}: ")
    assert said in errors


def test_yes_and_no_are_labels(site):
    site.edit(SPEC, "[rain, dry]", "[yes, no]")
    site.write(PROSE, "# Labels\n\n\\val{outcomes}")
    site.build()
    assert "yes, no" in site.article()


def test_letter_case_does_not_matter(site):
    site.write(
        SPEC,
        "Computation:\xa0KL-asymmetry\nParams:\n  P: [50%, .5]\n  q: [9e-1, 1/10]\n  Unit: Nats\n",
    )
    site.build()
    assert site.values()["forward"] == pytest.approx(0.510825624)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_give_the_same_site(site, encoding):
    site.build()
    clean = snapshot(site.out)
    for name in (SPEC, PROSE, "content/site.yaml"):
        site.write(name, (site.root / name).read_text().replace("\n", "\r\n").encode(encoding))
    (site.root / SPEC).rename(site.root / SPEC.replace("yaml", "yml"))
    for litter in (".DS_Store", ".en.md.swp", "en.md~", "#en.md#", "Thumbs.db"):
        site.write(f"content/examples/rain/{litter}", b"\xff")
        site.write(f"content/examples/{litter}", b"\xff")
    moved = site.root.rename(site.root.with_name("我的 site"))
    site.root, site.out = moved, moved / "_site"
    assert site.build().warnings == []
    assert snapshot(site.out) == clean


def test_a_legacy_encoding_is_named_as_the_cause(site):
    site.write(PROSE, "# Rain\n\n下雨".encode("gbk"))
    assert site.errors() == f"{PROSE}:3: this is not UTF-8 text; save the file as UTF-8"


def test_a_parameter_edit_moves_every_number(site):
    site.build()
    assert site.values()["forward"] == pytest.approx(FORWARD)
    site.write(SPEC, "computation: kl_asymmetry\nparams: {q: [1/2, 1/2], p: [0.9, 0.1]}")
    site.build()
    assert site.values()["forward"] == pytest.approx(REVERSE)
    assert "0.5310" in site.article()


def test_a_csv_in_a_code_page_is_told_which_type_excel_should_save(site):
    site.write(SPEC, "params: {x: {csv: marks.csv, column: x}}")
    site.write(PROSE, "# Marks")
    (site.root / SPEC).with_name("marks.csv").write_bytes("Prüfer;x\r\nÖz;1\r\n".encode("cp1252"))
    assert '"CSV UTF-8"' in site.errors()


def test_a_page_left_in_a_language_that_the_site_dropped_is_named(site):
    site.write(PROSE, "# Rain")
    site.write("content/site.yaml", "title: Kurs\nlanguages: [de]")
    assert "de.md: not found; en.md is named for none of the site's languages" in site.errors()


@pytest.mark.parametrize(
    "typed", ["9007199254740993", "9_007_199_254_740_993", "9007199254740993.0"]
)
@pytest.mark.parametrize("kind", ["ps.Integer", "int", None])
def test_a_whole_number_keeps_the_digits_that_a_float_would_lose(site, typed, kind):
    site.write(SPEC, f"params: {{n: {typed}}}\nlet: {{last: n - 9007199254740990}}")
    site.write(PROSE, "# Long\n\n\\val{last}")
    if kind:
        code = f"import probsite as ps\nclass Params(ps.Parameters):\n    n: {kind} = 0\n"
        code += "def compute(params, rng):\n    return ps.Result()"
        site.write("content/examples/rain/compute.py", code)
    site.build()
    assert site.values()["last"] == 3
