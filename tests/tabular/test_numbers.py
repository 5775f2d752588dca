from decimal import Decimal

import pytest

from quizgen.errors import QuizgenError
from quizgen.tabular.numbers import Numbers, parse_number
from quizgen.tabular.reader import read_table


def values(path, decimal=None):
    table = read_table(path, ["x"])
    numbers = Numbers(table, [0], decimal)
    return [numbers.at(row, 0) for row in table.rows]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("1,234|5.5", "1234 5.5"),
        ("1,234|5,5", "1.234 5.5"),
        ("1.234|1.234.567", "1234 1234567"),
        ("1,234|0,125", "1.234 0.125"),
        ("1.234|1234.567", "1.234 1234.567"),
        ("1 234,5|1\u00a0234|1\u202f234,25", "1234.5 1234 1234.25"),
        ("1'234.5|12,34,567.5", "1234.5 1234567.5"),
        ("−0.5|.5|5.|+2|1.234E+05|１２", "-0.5 0.5 5 2 123400 12"),
        ("$1,200.50|-$3|(4.5)|12%", "1200.5 -3 -4.5 12"),
    ],
)
def test_the_whole_column_decides_the_decimal_mark(saved, cells, expected):
    path = saved("x;y\n" + "".join(f"{cell};a\n" for cell in cells.split("|")))
    assert values(path) == [Decimal(text) for text in expected.split()]


def test_another_column_can_decide_it(saved):
    assert values(saved("x;y\n1.250;0,5\n")) == [1250]


def test_a_point_marks_decimals_where_commas_part_the_cells(saved):
    assert values(saved("x,y\n1.250,a\n")) == [Decimal("1.25")]


@pytest.mark.parametrize("text", ['x,y\n980,a\n"1,250",b\n', "x;y\n980;a\n1,250;b\n"])
def test_a_true_ambiguity_names_the_line_the_value_and_the_fix(saved, text):
    with pytest.raises(QuizgenError, match=r"line 3: '1,250' is 1250 with --decimal point, and 1\.250 with --decimal"):
        values(saved(text))
    assert values(saved(text), "point") == [980, 1250]
    assert values(saved(text), "comma") == [980, Decimal("1.25")]


def test_mixed_marks_are_refused(saved):
    with pytest.raises(QuizgenError, match=r"line 3: '2,5' has a decimal comma, but '1\.5' on line 2"):
        values(saved("x;y\n1.5;a\n2,5;b\n"))
    with pytest.raises(QuizgenError, match=r"'1\.5' is no number if the decimal mark is a comma"):
        values(saved("x;y\n1.5;a\n"), "comma")


def test_a_workbook_number_is_never_in_doubt(workbook):
    assert values(workbook(Data=[["x"], [1.234], ["2,5"]])) == [Decimal("1.234"), Decimal("2.5")]


@pytest.mark.parametrize(
    "cell", ["", ".", "-", "1,2,3", "12 34", "10²", "nan", "inf", "1e9999", "1_000", "3 kg", "(-5)"]
)
def test_other_text_is_no_number(cell):
    assert parse_number(cell) is None
