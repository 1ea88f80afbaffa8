"""A CSV is read whole or refused."""

import pytest

from probsite import Label, Number
from probsite.base.errors import Place, SiteError
from probsite.content.data import read_columns
from probsite.content.document import Document, Gap
from probsite.content.files import File
from probsite.content.untyped import read_untyped
from probsite.content.validation import validate

HERE = Place("example.yaml", 1)


def cells(text, column="score"):
    return read_columns(File("d.csv", text.encode()), column, HERE)


def read(text, kind=list[Number], column="score"):
    return validate(kind, cells(text, column))[0]


def refusal(*arguments):
    with pytest.raises(SiteError) as failure:
        read(*arguments)
    return str(failure.value)


@pytest.mark.parametrize(
    "last",
    [
        *["Total,30", "Total (2 students),30", ",30", ",15", ",99", "TOTAL:,31", "Grand total,0"],
        *["Sub-total,7", "Average,15", "Class average,14", "Mean,15.0", "Median,15", "Max,20"],
        *["Min,10", "SD,7.07", "Count,2", "All students,30", "Total for the term,30", "Σ,30"],
        *["合计,30", "总计（2人）,30", "平均分,15", "Summe,30", "Mittelwert,15", "Moyenne,15"],
        "Sous-total,7",
    ],
)
def test_a_summary_row_is_refused_whichever_side_its_label_is_on(last):
    said = refusal(f"name,score\nAnn,10\nBo,20\n{last}\n")
    assert "d.csv:4: this row looks like a total" in said
    assert last in said
    label, number = last.split(",")
    if label or number == "30":
        assert "d.csv:4: this row looks" in refusal(f"score,name\n10,Ann\n20,Bo\n{number},{label}")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("score\n10\n20\n\n30\n", 5),
        ("id,score\n1,10\n2,20\nRazem,30\n", 4),
        ("name,score\nAverage,15\nAnn,10\nBo,20\n", 2),
        ("name,score\nAnn,10\nBo,20\nHighest,20\nLowest,10\n", 4),
        ("set,name,score\nA,a,1\nA,b,2\nA,Total,3\nB,c,4\nB,d,5\nB,Total,9\n", 4),
        ("name,score\na,1\nb,2\n,3\nc,4\nd,5\n,9\n", 4),
    ],
)
def test_summary_rows_elsewhere(text, line):
    assert f"d.csv:{line}: this row looks like a total" in refusal(text)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("score\n10\n20\n30\n", [10, 20, 30]),
        ("name,score\nAnn,10\nBo,20\nCy,30\n", [10, 20, 30]),
        ("name,score\nAnn,10\nMin,20\nMax,15\n", [10, 20, 15]),
        ("grade,score\nPoor,10\nAverage,25\nGood,30\n", [10, 25, 30]),
        ("score,grade\n3,Average\n5,Good\n1,Poor\n3,Average\n", [3, 5, 1, 3]),
        ("year,kind,score\n1,total,4\n2,partial,3\n3,total,2\n", [4, 3, 2]),
        ("film,score\nAlien,8\nHeat,9\nTotal Recall,7\n", [8, 9, 7]),
        ('name,score\n"Big" Joe,1\n"Bo" ,2\n"two\nlines",4\n5" nail,8', [1, 2, 4, 8]),
        (",score\na,1\nscore,2\nb,4\n", [1, 2, 4]),
        ("x;score\na;1,125\nb;0,5\n", [1.125, 0.5]),
        ("x;score\na;1.125\nb;0.5\n", [1.125, 0.5]),
        ("x;score\na;1.125\nb;2.000,5\nc;−1 000,25\n", [1125, 2000.5, -1000.25]),
        ('x,score\na,"1,125"\nb,"1,000,000"\nc,2.125\n', [1125, 1e6, 2.125]),
    ],
)
def test_data_is_read_whole(text, numbers):
    assert read(text) == numbers


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('score,name\n1,a\n2,"b\n3,c\n4,d\n', "d.csv:3: a quote"),
        ('score,name\n1,"a\n2,b\n3,"c"\n', "d.csv:2: a quote"),
        ('score,name\n1,"a\n2,b\n3,c"\n', "d.csv:2: a quote"),
        ('score,name\n1,a\n2,"b', "d.csv:3: a quote"),
        ('"Marks\nscore,name\n1,a\n', "d.csv:1: a quote"),
        ('score,name\n1,"a\n' + "2,b\n" * 40_000, "d.csv:2: a quote"),
        ("x\tscore\na\t1.125\nb\t0,5\n", "d.csv:2: '1.125' is ambiguous"),
        ("score\n1,5\n", "decimal comma"),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_whole_is_refused(text, said):
    assert said in refusal(text)


GAPS = "x,score\n1,2.5\n2,\n,4\n4,NA\n5,1\n"


def test_a_gap_is_none_where_the_type_allows_it():
    assert read(GAPS, list[Number | None]) == [2.5, None, 4, None, 1]
    rows = read(GAPS, list[tuple[int | None, float | None]], ["x", "score"])
    assert rows == [(1, 2.5), (2, None), (None, 4), (4, None), (5, 1)]
    assert read('score\n1\n""\n\n2\n', list[Number | None]) == [1, None, 2]
    assert read("score\nNA\nEU\n", list[str | None]) == ["NA", "EU"]


@pytest.mark.parametrize("kind", [list[Number], list[float], list[str], list[Label]])
def test_otherwise_a_gap_is_an_error(kind):
    assert "d.csv:3: 'score' is empty here" in refusal(GAPS, kind)


def test_a_gap_in_a_row_names_its_column():
    assert "d.csv:4: 'x' is empty" in refusal(
        GAPS, list[tuple[Number, Number | None]], ["x", "score"]
    )


def test_a_short_row_is_no_gap():
    assert "d.csv:3: 'score' is empty" in refusal("x,score\na,1\nSource: me", list[Number | None])


def test_a_page_with_no_python_takes_no_gaps():
    with pytest.raises(SiteError, match="csv:3: 'score' is empty"):
        read_untyped(Document({}, {(): HERE}).replaced(("y",), cells(GAPS)))


def test_many_cells_are_respelt_at_once():
    assert read("score\n" + "25%\n" * 20_000, list[float]) == [0.25] * 20_000


@pytest.mark.parametrize("column", ["score", ["name", "score"]])
@pytest.mark.parametrize("cell", ["#DIV/0!", "NA", "(4.5)"])
def test_with_no_python_text_among_numbers_is_no_label(cell, column):
    read = cells(f"name,score\na,1\nb,{cell}\nc,3", column)
    with pytest.raises(SiteError, match=r"csv:3: .* is not a number"):
        read_untyped(Document({}, {(): HERE}).replaced(("y",), read))


def test_a_total_with_no_label_is_refused_until_the_rows_are_numbered():
    assert "d.csv:5: this row is the sum" in refusal("score\n12\n15\n9\n36\n")
    assert "d.csv:5: this row is the sum" in refusal("a,b\n1,5\n2,5\n4,5\n7,15", list, ["a", "b"])
    assert read("row,score\n1,12\n2,15\n3,9\n4,36\n") == [12, 15, 9, 36]


@pytest.mark.parametrize("column", ["1 2 3", "0 0 1 0 1", "0.125 0.125 0.25 0.5", "1 -1 1 1 -1 1"])
def test_data_that_often_ends_in_its_sum_is_read(column):
    assert read("\n".join(["score", *column.split()])) == [float(x) for x in column.split()]


def test_columns_of_one_file_do_not_share_their_gaps():
    text = "x,score\n1,NA\n,2\n"
    assert read(text, list[Number | None], "x") == [1, None]
    assert [isinstance(cells(text).place(row), Gap) for row in (0, 1)] == [True, False]
