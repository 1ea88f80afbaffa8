"""Whatever an author's code reads, a change to it reaches the page."""

import os
import py_compile
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.counting import HERE, computing
from tests.sites import PROSE, SPEC, Site, probsite, text_of


def built(site):
    runs = site.build().computed.runs
    return site.values()["n"], runs


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (f"{HERE}/n.txt", "n = np.loadtxt('n.txt')"),
        (f"{HERE}/.n", "n = pathlib.Path(__file__).with_name('.n').read_text()"),
        ("content/computations/n.new.yaml", "n = open('../../computations/n.new.yaml').read()"),
        ("../n.txt", "n = os.read(os.open('../../../../n.txt', os.O_RDONLY), 9)"),
        (f"{HERE}/n.txt", "import pandas; n = pandas.read_csv('n.txt').columns[0]"),
    ],
)
def test_a_file(site, name, code):
    computing(site, code)
    for n in (3, 4):
        site.write(name, str(n))
        assert [built(site), built(site)] == [(n, 1), (n, 0)]


@pytest.mark.parametrize(
    "code",
    [
        "n = len(glob.glob('data/*.csv'))",
        "n = len(list(pathlib.Path('data').rglob('*.csv')))",
        "n = os.path.exists('data/a.csv')",
        "n = pathlib.Path('data/a.csv').is_file()",
        "n = os.access('data/a.csv', os.R_OK)",
        "sys.path.append('../../../lib'); import importlib.util as u; n = bool(u.find_spec('late'))",
    ],
)
def test_a_file_that_appears(site, code):
    computing(site, code)
    assert [built(site), built(site)] == [(0, 1), (0, 0)]
    site.write(f"{HERE}/data/a.csv", "x")
    site.write("lib/late.py", "")
    assert built(site) == (1, 1)


@pytest.mark.parametrize(
    "code", ["n = os.getenv('COUNT', 0)", "n = dict(os.environ).get('COUNT', 0)"]
)
def test_a_variable(site, monkeypatch, code):
    computing(site, code)
    assert [built(site), built(site)] == [(0, 1), (0, 0)]
    monkeypatch.setenv("COUNT", "7")
    assert built(site) == (7, 1)


def test_a_helper_on_pythonpath_even_with_its_size_time_and_bytecode_kept(site, tmp_path):
    computing(site, "from helper import n")
    for folder, n in (("a", 1), ("a", 2), ("b", 3)):
        helper = tmp_path / folder / "helper.py"
        helper.parent.mkdir(exist_ok=True)
        helper.write_text(f"n = {n}")
        os.utime(helper, (0, 0))
        if n == 1:
            py_compile.compile(helper)
        done = probsite("build", site.root, env=os.environ | {"PYTHONPATH": str(helper.parent)})
        assert (done.returncode, site.values()["n"]) == (0, n)


@pytest.mark.parametrize(
    "code",
    [
        "n = subprocess.check_output(['cat', 'n.txt'])",
        "import ctypes; n = 3",
        "import datetime; n = 3 + 0 * datetime.date.today().year",
        "import watchfiles; n = 3",  # stands for any library that may read in compiled code
    ],
)
def test_what_cannot_be_followed_is_run_in_every_build(site, code):
    computing(site, code)
    site.write(f"{HERE}/n.txt", "3")
    assert [built(site), built(site)] == [(3, 1), (3, 1)]


def test_a_file_that_is_edited_during_a_run_and_then_restored(site, tmp_path):
    # The computation stands in for the editor, by a link that the hooks take for another file.
    edit = "pathlib.Path('../../../same.txt').write_text"
    computing(site, f"open('n.txt').close(); {edit}('9'); n = open('n.txt').read(); {edit}('3')")
    site.write(f"{HERE}/n.txt", "3")
    (site.root / "same.txt").hardlink_to(site.root / HERE / "n.txt")
    assert [built(site), built(site)] == [(9, 1), (9, 1)]


def test_a_copy_of_a_site_reads_its_own_files(site, tmp_path):
    computing(site, "n = open('n.txt').read()")
    site.write(f"{HERE}/n.txt", "3")
    site.build()
    copy = Site(shutil.copytree(site.root, tmp_path / "copy"), site.workers)
    copy.write(f"{HERE}/n.txt", "4")
    assert built(copy) == (4, 1)


def test_a_listing_reads_the_file_beside_it(site):
    computing(site, "n = 1")
    site.write(f"{HERE}/listing.py", "n = 1\nprint(open('word.txt').read())")
    for word in ("hail", "sleet"):
        site.write(f"{HERE}/word.txt", word)
        (warning,) = site.build().warnings
        assert word in text_of(site.article())
    assert "readers cannot run this without word.txt" in warning.message
    site.edit(PROSE, "\\val", "[The data](word.txt) \\val")
    assert (site.build().warnings, site.read("rain/word.txt")) == ([], "sleet")


def test_each_folder_has_its_own_helpers_and_translations(site):
    site.write("content/site.yaml", "title: T\nlanguages: [en, zh]")
    computing(site, "from helper import n")
    shutil.copytree(site.root / HERE, site.root / "content/examples/snow")
    site.write(f"{HERE}/helper.py", "n = 1")
    site.write(f"{HERE}/compute.zh.yaml", "itself: 它自己")
    site.write("content/examples/snow/helper.py", "n = 2")
    site.build()
    assert [site.values(slug)["n"] for slug in ("rain", "snow")] == [1, 2]
    assert ["它自己" in site.read(f"zh/{x}/index.html") for x in ("rain", "snow")] == [True, False]
    site.write(f"{HERE}/helper.py", "n = 5")
    assert built(site) == (5, 1)
    site.write(f"{HERE}/helper.py", "\nn = 1 / 0")
    assert site.errors().startswith(f"{HERE}/helper.py:2: ZeroDivisionError")


@pytest.mark.parametrize(
    ("top", "code", "n"),
    [
        ("SEEN = []", "SEEN.append(1); n = len(SEEN)", 1),
        ("CALLS = 0", "global CALLS; CALLS += 1; n = CALLS", 1),
        ("TABLE = np.ones(2)", "TABLE[:] *= 3; n = TABLE.sum()", 6),
        ("import random; R = random.Random(0)", "n = R.randrange(100)", 49),
        ("", "import late; late.SEEN.append(1); n = len(late.SEEN)", 1),
        ("", "n = np.get_printoptions()['precision']; np.set_printoptions(2)", 8),
    ],
)
def test_no_run_sees_what_an_earlier_one_left_behind(site, top, code, n):
    computing(site, code)
    site.edit(f"{HERE}/compute.py", "def compute", f"{top}\ndef compute")
    site.write(f"{HERE}/late.py", "SEEN = []")
    site.write(SPEC, f"claims: [n == {n}]\nslider: {{param: seed, values: [0, 1, 2]}}")
    assert built(site) == (n, 3)


@pytest.mark.parametrize("name", ["rates.new.yaml", ".rates"])
def test_a_shared_computation_reads_any_file_beside_it_even_once_for_all_runs(site, name):
    computing(site, "n = rates()")
    reading = f"@functools.cache\ndef rates(): return pathlib.Path(__file__).with_name({name!r}).read_text()"
    site.edit(f"{HERE}/compute.py", "def compute", f"import functools\n{reading}\ndef compute")
    site.write("content/computations/count.py", (site.root / HERE / "compute.py").read_text())
    for n in (3, 4):
        site.write(f"content/computations/{name}", str(n))
        site.write(
            SPEC, f"computation: count\nclaims: [n == {n}]\nslider: {{param: seed, values: [0, 1]}}"
        )
        assert built(site) == (n, 2)


def test_a_database_that_is_still_open_for_writing(site):
    computing(
        site, "import sqlite3; [[n]] = sqlite3.connect('a.db').execute('select sum(n) from t')"
    )
    with closing(sqlite3.connect(site.root / HERE / "a.db", isolation_level=None)) as database:
        database.executescript("pragma journal_mode = wal; create table t (n)")
        for total in (2, 4):
            database.execute("insert into t values (2)")
            assert built(site) == (total, 1)


@pytest.mark.parametrize(
    "code",
    [
        "import multiprocessing as m; n = sum(m.get_context('fork').Pool(2).map(abs, [-1, -2]))",
        "from concurrent.futures import ThreadPoolExecutor as T; n = sum(T(2).map(np.loadtxt, ['n.txt']))",
        "import tempfile; d = tempfile.TemporaryDirectory(); np.save(d.name + '/a', 3); "
        "n = np.load(d.name + '/a.npy'); d.cleanup()",
        "import shutil; n = open(shutil.copy2('n.txt', 'copy.txt')).read()",
    ],
)
def test_ordinary_code_is_not_disturbed_by_being_followed(site, code):
    computing(site, code)
    site.write(f"{HERE}/n.txt", "3")
    assert built(site)[0] == 3


def test_a_generator_with_no_seed_draws_alike_in_every_cold_build(site):
    computing(site, "n = np.random.default_rng().integers(10**9)")
    first = built(site)
    shutil.rmtree(site.root / ".probsite")
    assert built(site) == first


@pytest.mark.parametrize("code", ["n = os.urandom(1)[0]", "n = np.datetime64('today').item().day"])
def test_chance_and_the_date_from_the_system_are_never_kept(site, code):
    computing(site, code)
    assert [built(site)[1], built(site)[1]] == [1, 1]
