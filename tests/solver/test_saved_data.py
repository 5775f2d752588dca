"""Data sets as people save them give the clean file's result, or a refusal with the true cause."""

import random
import statistics

import openpyxl
import pytest

from quizgen.errors import QuizgenError
from quizgen.solver.data_set.variables import Columns, read_data
from tests.solver.printouts import lines
from tests.support.sample import THOROUGH

DATA = "town,y,a,b / A,10,1,5 / B,13,2,3 / C,13,3,8 / D,17,4,4 / E,18,5,9 / F,19,6,2 / G,23,7,7 / H,24,8,6"
BARE = " / ".join(line.partition(",")[2] for line in DATA.split(" / "))


@pytest.fixture
def read(tmp_path):
    def invoke(text, response="y", predictors=(), all_rows=False):
        (tmp_path / "d.csv").write_text(lines(text), encoding="utf-8")
        return read_data(tmp_path / "d.csv", Columns(response, predictors, (), ()), None, None, all_rows=all_rows)

    return invoke


def contents(data):
    return {v.name: (v.values + v.origin).round(9).ravel().tolist() for v in (data.response, *data.predictors)}


@pytest.mark.parametrize(
    "closing",
    [
        "Total,137,36,44 / Avg,17.125,4.5,5.5",
        ",137,36,44",
        "Total,137,36,44 / Census 2020,,,",
        "Mean,17.125,4.5,5.5 / SD,4.94,2.45,2.45",
        "Yhteensä,137,36,44 / Keskiarvo,17.1,4.5,5.5",
        "I,137,36,44",
        "Highest,24,8,9 / Lowest,10,1,2",
        "Typical,17,5,6",
        "n,8,8,8 / min,10,1,2 / 50%,17.5,4.5,5.5 / max,24,8,9",
        "All towns,137,4.5,44",
        "Total,137,,",
        "Total,137,36,44 / Skewness,0.03,0,0",
        "Source: Smith, 2020, 14, 3",
        "Counted in May, June, and July, by the county, twice",
    ],
)
def test_closing_summaries_and_notes_are_left_out_and_named(read, closing):
    data = read(f"{DATA} / {closing}")
    assert contents(data) == contents(read(DATA))
    assert all(f"line {10 + place}," in data.notes[0] for place in range(closing.count(" / ") + 1))


def test_the_right_model_wins_under_two_summary_rows(solved):
    givens, parts = solved(lines(f"{DATA} / Total,137,36,44 / Avg,17.125,4.5,5.5"), "--response", "y")
    assert (givens["n"], parts["best:bic", None]["answer"]) == (8, "a")
    assert "'Total', which holds the sum of the rows above; line 11, 'Avg', which holds the mean" in givens["notes"][0]


@pytest.mark.parametrize(
    "text",
    [
        f"{BARE} / 137,36,44",
        f"{BARE} / 17.125,4.5,5.5 / 4.941,2.449,2.449",
        f"{BARE} / Sum,36,44",
        DATA.replace("b / ", "b / County,137,36,44 / "),
        DATA.replace("b / ", "b / Mean,17.125,4.5,5.5 / "),
        DATA.replace("/ E,", "/ North,53,10,20 / E,") + " / South,84,26,24 / Both,137,36,44",
        DATA.replace("/ E,", "/ Total,137,36,44 / E,"),
    ],
)
def test_summaries_are_found_with_no_label_at_the_top_and_between_groups(read, text):
    assert contents(read(text)) == contents(read(DATA))


@pytest.mark.parametrize("last", ["SD,15,9,4", "Max,20,9,1", "I,24,8,6", ",21,9,3", "I,90,9,5"])
def test_an_observation_that_only_looks_like_a_summary_stays(read, last):
    assert len(read(f"{DATA} / {last}").response.values) == 9


@pytest.mark.parametrize(
    ("closing", "cause"),
    [
        ("Total,140,30,50", "line 10: 'Total' is labelled as a summary, but"),
        ("Overall sales,400,90,70", "line 10: 'Overall sales' is unlike the rows above"),
        ("Total,137,36,44 / Gini,15,3,0.2", "line 11: 'Gini' comes after the summary on line 10"),
        ("Gini,0.2,0.3,0.2 / Total,137,36,44", "line 10: 'Gini' is unlike the rows above"),
        ("I,20,3,3 / J,137,36,44", "line 10: 'I' is not counted in the sum on line 11"),
    ],
)
def test_a_doubtful_row_stops_the_fit_and_the_way_out_works(read, closing, cause):
    with pytest.raises(QuizgenError, match=f"{cause}.*--all-rows"):
        read(f"{DATA} / {closing}")
    assert len(read(f"{DATA} / {closing}", all_rows=True).response.values) == 9 + closing.count(" / ")


@pytest.mark.parametrize("separator", [" ", ",", "\t", ";"])
@pytest.mark.parametrize("title", ["", "Results of the lab / "])
def test_a_file_with_no_header_has_its_columns_named_by_position(read, separator, title):
    text = title + "1|3.1 / 2|4.9 / 3|7.2 / 5|8.8 / 6|11".replace("|", separator)
    for response in ("2", "V2"):
        assert contents(read(text, response)) == {"V2": [3.1, 4.9, 7.2, 8.8, 11], "V1": [1, 2, 3, 5, 6]}
    for response in ("y", "3.1"):
        with pytest.raises(QuizgenError, match=r"has no header.*V1 to V2"):
            read(text, response)


def test_a_number_among_the_data_is_never_taken_for_a_heading(read):
    with pytest.raises(QuizgenError, match=r"no column headed '2'\. Its columns seem to be 'dose', 'gain'"):
        read("dose,gain / 1,3.1 / 2,4.9 / 3,7.2 / 5,8.8 / 6,11", "2")


def test_years_and_the_numbers_that_pandas_gives_are_headings(read):
    rows = " / 3,5,9 / 4,9,2 / 8,1,7 / 2,6,3"
    assert contents(read("2019,2020,2021" + rows, "2021"))["2021"] == [9, 2, 7, 3]
    assert contents(read("0,1,2" + rows, "2"))["2"] == [9, 2, 7, 3]
    with pytest.raises(QuizgenError, match="could be a header or an observation"):
        read("0,1 / 1,3 / 2,5.5 / 4,9", "1")


def with_first_column(heading, start=1):
    first, *rows = BARE.split(" / ")
    return " / ".join([f"{heading},{first}", *(f"{start + place},{row}" for place, row in enumerate(rows))])


@pytest.mark.parametrize("heading", ["Policy No", "S.No", "X", "Sr. No.", "claim_number", "Obs #", "Patient", "CarID"])
def test_a_column_that_numbers_the_rows_is_left_out_unless_asked_for(read, heading):
    data = read(with_first_column(heading))
    assert list(contents(data)) == ["y", "a", "b"]
    assert f"Column {heading} is left out: it only numbers the rows." in data.notes
    assert heading in contents(read(with_first_column(heading), predictors=[heading]))


@pytest.mark.parametrize(
    ("heading", "start"), [("Year", 2001), ("dose", 1), ("x", 1), ("No of rooms", 1), ("temp", 20)]
)
def test_a_measurement_that_rises_by_one_stays(read, heading, start):
    assert heading in contents(read(with_first_column(heading, start)))


def test_a_counting_column_that_could_be_either_is_asked_about(read):
    with pytest.raises(QuizgenError, match="'Store' counts from 1 to 8"):
        read(with_first_column("Store"))
    assert list(contents(read("X,Y / 1,3 / 2,5 / 3,4 / 4,9 / 5,8", "Y"))) == ["Y", "X"]


@pytest.mark.parametrize(
    "text",
    [
        '"y" "a" / "North" 3.1 1 / "South" 4.9 2 / "East" 7.2 3 / "West" 8.8 5',
        '"y"\t"a" / "North"\t3.1\t1 / "South"\t4.9\t2 / "East"\t7.2\t3 / "West"\t8.8\t5',
        "     y  a / 0  3.1  1 / 1  4.9  2 / 2  7.2  3 / 3  8.8  5 /  / [4 rows x 2 columns]",
        "         y  a / town / North  3.1  1 / South  4.9  2 / East   7.2  3 / West   8.8  5",
        '"y","a" / "North",3.1,1 / "South",4.9,2 / "East",7.2,3 / "West",8.8,5',
        "            y  a / New York  3.1  1 / Boston    4.9  2 / Austin    7.2  3 / El Paso   8.8  5",
        "    y a / 7 3.1 1 / 2 4.9 2 / 9 7.2 3 / 4 8.8 5",
    ],
)
def test_frames_that_r_and_pandas_print_are_read(solved, text):
    givens, _ = solved(lines(text), "--response", "y")
    assert float(givens["models"][1]["rss"]) == pytest.approx(1.042857, abs=1e-6)


def test_a_printed_frame_that_skips_rows_is_refused(read):
    with pytest.raises(QuizgenError, match="line 4: the dots stand for rows"):
        read("  y a / 0 3.1 1 / 1 4.9 2 / .. ... .. / 98 7.2 3 / 99 8.8 5")


@pytest.mark.parametrize(("y", "a"), [("{third:.5f}", "{a}"), ("{third:.3f}", "{a}"), ("{a}", "{third:.4f}")])
def test_a_fit_that_is_exact_but_for_rounding_says_so(refusal, y, a):
    rows = [f"{y},{a},{x * x % 7}".format(a=x, third=x / 3) for x in (1, 2, 4, 5, 7, 11, 13, 17)]
    assert "fitted exactly but for rounding by 'a'," in refusal("\n".join(["y,a,b", *rows]), "--response", "y")


def test_a_formula_with_no_saved_value_is_no_empty_cell(run, tmp_path):
    book = openpyxl.Workbook()
    for row in (["y", "a"], [1, 2], [4, 3], ["=B4*2", 5], [7, 9], [3, 1]):
        book.active.append(row)
    book.save(tmp_path / "d.xlsx")
    assert "has no saved value" in run("solve", tmp_path / "d.xlsx", "--response", "y").stderr


STATISTICS = [sum, statistics.mean, max, min, statistics.stdev, statistics.median, statistics.variance, len]
LABELS = ["Total", "Avg", "", "Razem", "Σ", "all", "Result", "Kokku", "x̄", "Whole sample", "SUM:", "Hoogste"]
TITLES = ["Homework 3", "Table 2. Claims by town, 2020", "y against a and b", "Exported 2026-01-02", "n = 12"]
NOTES = ["Source: county records", "* provisional", "Census 2020", "Checked on 3 May, 2021, by the office", "End"]


def hidden_data(draw):
    """A clean file, and the same observations among titles, summaries and notes."""
    count, places = draw.randint(6, 30), draw.choice([0, 1, 2])
    rows = [[round(draw.uniform(1, top), places) for top in (300, 40, 90)] for _ in range(count)]
    label = draw.choice([None, "P{}".format, lambda place: f"{'aeiou'[place % 5]}{'bdgklm'[place // 5]}ton"])
    clean = [["y", "a", "b"], *([f"{value:.{places}f}" for value in row] for row in rows)]
    saved = [[draw.choice([str.upper, str])(heading) for heading in clean[0]], *clean[1:]]
    if label:
        saved = [[name, *row] for name, row in zip(["name", *map(label, range(count))], saved, strict=True)]
    for statistic, name in zip(draw.sample(STATISTICS, draw.randint(0, 3)), draw.sample(LABELS, 3), strict=False):
        shown = places + (draw.choice([1, 2, 4]) if statistic not in (sum, max, min, len) else 0)
        values = [f"{statistic(column):.{shown}f}" for column in zip(*rows, strict=True)]
        saved.append([name, *values] if label else values)
    separator = draw.choice(",;\t")
    body = [separator.join(row) for row in saved]
    body = [line.replace(".", ",") for line in body] if separator == ";" and places != 2 else body
    around = [*draw.sample(TITLES, draw.randint(0, 2)), *body, *draw.sample(NOTES, draw.randint(0, 2))]
    return "\n".join(map(",".join, clean)), "\n".join(around)


def test_a_data_set_hidden_among_titles_summaries_and_notes_is_found_or_refused(read):
    refused, seeds = 0, 500 if THOROUGH else 40
    for seed in range(seeds):
        clean, saved = hidden_data(random.Random(seed))
        expected = list(contents(read(clean)).values())
        try:
            assert list(contents(read(saved)).values()) == expected, saved
        except QuizgenError:
            refused += 1
    assert refused < 0.2 * seeds


def test_a_level_called_total_is_no_total(read):
    assert len(read("loss,y / Total,1 / Part,2 / Part,7 / Total,3").response.values) == 4


def test_ordinary_small_data_sets_keep_every_row(read):
    refused, seeds = 0, 500 if THOROUGH else 50
    for seed in range(seeds):
        draw = random.Random(seed)
        xs = sorted(draw.choices(range(draw.choice([2, 6, 30])), k=draw.randint(5, 15)))
        rows = [f"{2 * x + draw.randint(0, 6)},{x},{draw.randint(0, 4)}" for x in xs]
        try:
            assert len(read(" / ".join(["y,a,b", *rows]), predictors=["a"]).response.values) == len(rows), rows
        except QuizgenError:
            refused += 1
    assert refused <= 0.04 * seeds


@pytest.mark.parametrize(
    "rows",
    [
        "1.5,0,0 / 0,0,0 / 1.5,0,0 / 0.5,0,0 / 1.5,1,1 / 2.5,1,1 / 3,1,1 / 2.5,1,1",
        "2,1,1 / 3,1,1 / 2.5,1,1 / 2,1,1 / 2,1,1 / 1.5,1,1 / 2.5,1,1 / 3,1,1 / 0.5,0,0 / 0.5,0,0 / 1,0,0",
        "0,0,0 / 0,0,1 / 3,0,2 / 3,1,1 / 4,1,1 / 5,1,1 / 4,1,2 / 7,3,3 / 12,3,4 / 9,4,4 / 12,4,1 / 9,4,0 / 15,5,1",
        "8.5,-1,-1,-1 / 12.5,-1,-1,1 / 9.1,-1,1,-1 / 11.3,-1,1,1 / 10.3,1,-1,-1 / 8.5,1,-1,1 / 10.5,1,1,-1"
        " / 10.4,1,1,1 / 11.2,0,0,0 / 10.8,0,0,0",
    ],
    ids=["control first", "control last", "origin", "corner"],
)
def test_a_control_group_or_the_corner_of_a_design_is_no_summary(read, rows):
    observations = rows.split(" / ")
    header = ",".join("yabc"[: observations[0].count(",") + 1])
    assert len(read(f"{header} / {rows}").response.values) == len(observations)


def test_a_row_of_units_and_a_repeated_header_are_left_out(read):
    data = read(DATA.replace("b / ", "b / ,$,kg,cm / ").replace("/ E,", "/ town,y,a,b / E,"))
    assert contents(data) == contents(read(DATA))
    assert "which gives units; line 7, 'town', which repeats the header" in data.notes[0]


@pytest.mark.parametrize("closing", ["CV,0.289,0.544,0.445", "Corr with y,1,0.985,0.147"])
def test_a_statistic_that_is_not_known_is_not_fitted(read, closing):
    with pytest.raises(QuizgenError, match=r"line 10: .* If it is a summary, delete it"):
        read(f"{DATA} / {closing}")


def test_a_column_that_mixes_percentages_with_shares_is_refused(read):
    with pytest.raises(QuizgenError, match=r"line 3: 'rate' is '0\.03', but on line 2 it is '5%'"):
        read("y,rate / 10,5% / 13,0.03 / 14,8% / 17,4%")
    assert contents(read("y,rate / 10,5% / 13,0 / 14,0.5% / 17,4"))["rate"] == [5, 0, 0.5, 4]


def test_a_response_of_text_is_named_as_the_fault(read):
    with pytest.raises(QuizgenError, match="the response 'y' holds no numbers"):
        read("a,y / 1,no / 2,no / 3,yes / 5,yes")
