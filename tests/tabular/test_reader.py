import datetime
import re
import zipfile
from itertools import product

import pytest

from quizgen.errors import QuizgenError
from quizgen.tabular import cells
from quizgen.tabular.cells import DateCell, NumberCell
from quizgen.tabular.reader import read_table

CLEAN = "model,rss\nCafé,950\nNaïve,800\n"
ROWS = [("Café", "950"), ("Naïve", "800")]


def contents(path):
    table = read_table(path, ["model", "rss"])
    return [(row.cells[table.column("model")], row.cells[table.column("rss")]) for row in table.rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_every_encoding_separator_and_line_ending_reads_alike(saved, encoding):
    for separator, ending in product([",", ";", "\t", "|", "  ", ", "], ["\n", "\r\n", "\r"]):
        text = CLEAN.replace(",", separator).replace("\n", ending)
        assert contents(saved(text, encoding)) == ROWS, text


@pytest.mark.parametrize(
    "text",
    [
        "Homework 3, model choice\n\nmodel,rss\nCafé,950\n,\n\nNaïve,800",
        "sep=;\nMODEL ; Rss;\nCafé;950;\nNaïve;800;\n",
        '"","model","rss"\n"1","Café",950\n"2","Naïve",800\n',
        '"model" "rss"\n"1" "Café" 950\n"2" "Naïve" 800\n',
        "```\n| model | rss |\n| --- | ---: |\n| Café | 950 |\n| Naïve | 800 |\n```\n",
        "model,linear\nrss,notes,model\n950,,Café\n800,,Naïve\n",
    ],
)
def test_titles_blank_rows_and_row_names_change_nothing(saved, text):
    assert contents(saved(text)) == ROWS


def test_rows_keep_their_line_numbers_and_cells_keep_their_form(saved):
    table = read_table(saved('Title\n\nstudent,1a,1b\n"Lee,\nAnn",007,"4,75"\n\nBob,-.50\n'), ["student"])
    assert table.rows == [(4, ("Lee,\nAnn", "007", "4,75")), (7, ("Bob", "-.50", ""))]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("model,rss\nA,950\nB,1,234\n", "line 3 has 3 cells, but the header has 2"),
        ("model,rss,k\nA,950,2\nC,900,2\nB,4,75,\n", "line 4 has 4 cells"),
        ('model,rss\n"A,950\nB,800\n', "line 2: a quotation mark"),
        ("model,rss,RSS\nA,1,2\n", "2 columns are headed 'rss'"),
        ("a,b\n1,2\n", "no column headed 'model'. Its columns seem to be 'a', 'b'"),
        (" \n", "is empty"),
    ],
)
def test_a_file_that_could_be_misread_is_refused_with_the_cause(saved, text, message):
    with pytest.raises(QuizgenError, match=message):
        contents(saved(text))


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"\x89PNG\r\n\x1a\n" + bytes(99), "neither text nor a workbook"), (b"PK\x03\x04cut", "cannot be opened")],
)
def test_other_kinds_of_file_are_refused(tmp_path, data, message):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(QuizgenError, match=message):
        contents(tmp_path / "file")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(QuizgenError, match=r"Cannot read .*gone\.csv"):
        contents(tmp_path / "gone.csv")


def test_a_workbook_tells_dates_and_numbers_from_text(workbook):
    rows = [[], [None, "student", "1a", "1b", "1c"], [None, "Ann", datetime.date(2026, 3, 4), 0.1 + 0.2, "#DIV/0!"]]
    table = read_table(workbook(Notes=[["Read me"]], Marks=rows), ["student"])
    assert table.rows == [(3, ("Ann", "2026-03-04", "0.3", "#DIV/0!"))]
    assert [type(cell) for cell in table.rows[0].cells] == [str, DateCell, NumberCell, str]
    assert table.where(table.rows[0]).endswith("file.xlsx, row 3")


def test_two_sheets_with_the_table_are_refused_unless_one_is_hidden(workbook):
    sheets = {"Old": [["model", "rss"], ["A", 1]], "New": [["model", "rss"], ["B", 2]]}
    with pytest.raises(QuizgenError, match="2 sheets: 'Old', 'New'"):
        contents(workbook(**sheets))
    assert contents(workbook(hidden=["New"], **sheets)) == [("A", "1")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("model,rss\n" + "A,1\n" * cells.MAX_ROWS, "200,000 rows"),
        ("model,rss\nA" + ",1" * cells.MAX_COLUMNS, "5,000 columns"),
    ],
    ids=["rows", "columns"],
)
def test_a_table_past_a_limit_is_refused(saved, text, message):
    with pytest.raises(QuizgenError, match=f"over the limit of {message}"):
        contents(saved(text))


def test_a_file_or_a_workbook_past_its_size_is_refused(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(cells.MAX_FILE_BYTES + 1)
    with pytest.raises(QuizgenError, match="over the limit of 50 MB"):
        contents(tmp_path / "big.csv")
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w") as archive:
        archive.writestr("xl/sharedStrings.xml", "")
        archive.infolist()[0].file_size = cells.MAX_UNPACKED_BYTES + 1
    with pytest.raises(QuizgenError, match="unpacks to over the limit"):
        contents(tmp_path / "big.xlsx")


@pytest.mark.parametrize("rows", [[["A", "=900+50"]], [["A", 1], ["=A2", "=B2"]], [["A", 1, None, "=B2"]]])
def test_a_formula_with_no_saved_value_is_not_taken_for_an_empty_cell(workbook, rows):
    with pytest.raises(QuizgenError, match=r"has no saved value\. Open the workbook"):
        contents(workbook(Notes=[["Read me"]], Fits=[["model", "rss"], *rows]))


@pytest.mark.parametrize(("cell", "value"), [(b"><f>9</f><v>950</v>", "950"), (b' t="str"><f>9</f><v></v>', "")])
def test_a_formula_with_a_saved_value_is_that_value(workbook, tmp_path, cell, value):
    with zipfile.ZipFile(workbook(Fits=[["model", "rss"], ["A", "=9"]])) as old:
        members = {name: old.read(name) for name in old.namelist()}
    with zipfile.ZipFile(tmp_path / "saved.xlsx", "w") as new:
        for name, content in members.items():
            new.writestr(name, re.sub(rb"><f>9</f><v ?/?>(</v>)?", cell, content))
    assert contents(tmp_path / "saved.xlsx") == [("A", value)]


@pytest.mark.parametrize("encoding", ["cp1257", "utf-8", "utf-8-sig", "utf-16"])
def test_a_given_encoding_overrules_the_guess_but_does_not_garble_unicode(saved, encoding):
    assert read_table(saved("model\nčas\n", encoding), ["model"], "cp1257").rows == [(2, ("čas",))]
