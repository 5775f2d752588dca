"""Tables of models as people type and paste them give the clean table's sizes, or a refusal with the true cause."""

import random

import openpyxl
import pytest

from quizgen.errors import QuizgenError
from quizgen.solver.figures import given_figure
from quizgen.solver.model_table.file import read_model_table
from quizgen.solver.table import checked_entries
from tests.solver import printouts
from tests.solver.printouts import lines
from tests.support.sample import THOROUGH


@pytest.fixture
def read(tmp_path):
    def invoke(text, n=40, tss=None):
        (tmp_path / "t.csv").write_text(lines(text), encoding="utf-8")
        found, total = read_model_table(tmp_path / "t.csv", None, None, all_rows=False), tss and given_figure(tss, "")
        return checked_entries(found, n, total)[0]

    return invoke


def listing(cells):
    rows = (f'M{row},"{cell}",{1000 - 60 * row}' for row, cell in enumerate(cells.split("|")))
    return "\n".join(["model,predictors,rss", *rows])


def sizes(entries):
    return [entry.k for entry in entries]


@pytest.mark.parametrize(
    "empty",
    [
        "Null model",
        "No predictors",
        "intercept-only",
        "Intercept only model",
        "(Intercept)",
        "Null (intercept only)",
        "constant only",
        "mean only",
        "the empty model",
        "y ~ 1",
        "β0",
        "<none>",
        "no variables",
        "only an intercept",
        "Y = b0 + e",
    ],
)
def test_the_intercept_alone_has_one_coefficient_however_it_is_called(read, empty):
    assert sizes(read(listing(f"{empty}|x1|x1+x2"))) == [1, 2, 3]


def test_bic_prefers_the_null_model(solved):
    _, parts = solved("model,predictors,rss\nM0,Null model,1000\nM1,x1,940\nM2,x1+x2,930\n", "--n", 40)
    assert parts["best:bic", None]["answer"] == "M0"


@pytest.mark.parametrize("empty", ["Baseline", "Nullmodell", "ninguno", "naive"])
def test_an_unknown_word_is_the_intercept_alone_if_its_rss_is_the_tss(read, empty):
    assert sizes(read(listing(f"{empty}|x1|x1+x2"), tss=1000)) == [1, 2, 3]
    with pytest.raises(QuizgenError, match=f"not clear how many predictors '{empty}'"):
        read(listing(f"{empty}|x1|x1+x2"))


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("x1|x2|x1x2|x1x2x3x4", [2, 2, 3, 5]),
        ("X1X2|X1X2X3", [3, 4]),
        ("A|AB|ABC", [2, 3, 4]),
        ("AB|AC|BC", [3, 3, 3]),
        ("H|HW|HWS", [2, 3, 4]),
        ("x1|+ x2|+ x3", [2, 3, 4]),
        ("none|+age|+ pay + sex", [1, 2, 4]),
        ("age|pay|AgePay", [2, 2, 3]),
        ("age|pay|age pay", [2, 2, 3]),
        ("const+x1|Const + x1 + x2", [2, 3]),
        ("b0+b1x1|b0 + b1*x1 + b2*x2", [2, 3]),
        ("y = β0 + β1 age + ε|y = β₀ + β₁age + β₂pay + ε", [2, 3]),
        ("(x1, x2)|{x1, x2, x3}|['x1', 'x2', 'x3', 'x4']", [3, 4, 5]),
        ("x1+x2|x1+x2+x1x2", [3, 4]),
        ("GDP|CPI|GNP", [2, 2, 2]),
        ("age|mileage|mean income + age", [2, 2, 3]),
        ("x1|x11|x12", [2, 2, 2]),
        ("b1|b1+b2|b1+b2+e", [2, 3, 4]),
    ],
)
def test_a_cell_is_read_in_the_light_of_its_column(read, cells, expected):
    assert sizes(read(listing(cells))) == expected


@pytest.mark.parametrize(
    "cells",
    ["x1|x12", "age|ageincome", "x1|x1/x2", "x1|x1_x2", "x1+x2|x1x2x3", "x1+x2|- x2", "x1|x1+x2|Todas", "a|Full model"],
)
def test_a_cell_that_may_hide_several_predictors_is_refused(read, cells):
    with pytest.raises(QuizgenError, match="not clear how many predictors"):
        read(listing(cells))


@pytest.mark.parametrize(
    "cells", ["Unconditional|age|age+pay", "μ|μ+A|μ+A+B", "linear|quadratic|cubic", "x1|above + x2|above + x3"]
)
def test_a_word_that_may_describe_a_model_is_not_counted_as_a_predictor(read, cells):
    with pytest.raises(QuizgenError, match="not clear how many predictors"):
        read(listing(cells))


def test_the_tss_shows_that_a_lone_name_is_a_predictor(read):
    assert sizes(read(listing("region|age|age+pay"), tss=1200)) == [2, 2, 3]


def test_a_numbered_predictor_that_explains_nothing_is_still_one(read):
    assert sizes(read("predictors,r2 / x3,0.000 / x1,0.310 / x1+x2,0.520")) == [2, 2, 3]


def test_a_predictor_that_explains_nothing_is_no_second_intercept(read):
    assert sizes(read("predictors,r2 / none,0 / height,0.00 / age,0.31 / age+pay,0.52")) == [1, 2, 2, 3]


def test_additions_that_worsen_the_fit_are_not_added_up(read):
    with pytest.raises(QuizgenError, match=r"not clear how many predictors '\+ x3'"):
        read("predictors,rss / x1,900 / + x2,700 / + x3,800")


@pytest.mark.parametrize(
    "header",
    [
        "Predictor(s),SSRes",
        "Regressors,SSEp",
        "Variables in model,SS(Res)",
        "Terms,Residual SS",
        "Covariates,SSE(p)",
        "Independent variables,Sum of squared residuals",
        "Model,RSS (dollars²)",
        "X variables,SS_error",
    ],
)
def test_headings_are_known_by_their_parts(read, header):
    entries = read(f"{header} / x1,900 / x1+x2,800")
    assert [(entry.k, entry.figures["RSS"].value) for entry in entries] == [(2, 900), (3, 800)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("model,p,rss / A,0,1000 / B,2,800", [1, 3]),
        ("model,p,rss / Null,1,1000 / B,2,800", [1, 2]),
        ("model,parameters,rss / A,2,900 / B,3,800", [2, 3]),
        ("model,df,rss / A,38,900 / B,36,800", [2, 4]),
        ("model,residual df,rss / A,38,900 / B,36,800", [2, 4]),
        ("predictors,p,rss / x1,2,900 / x1+x2,3,800", [2, 3]),
        ("age,pay,sex,rss / X,,,900 / X,,X,800 / X,X,X,790", [2, 3, 4]),
    ],
)
def test_a_count_has_the_meaning_that_the_table_bears_out(read, text, expected):
    assert sizes(read(text)) == expected


def test_a_count_that_shows_a_factor_among_the_names_is_not_passed_over(read):
    with pytest.raises(QuizgenError, match="books differ on what 'p' counts"):
        read("predictors,p,rss / age,2,900 / age+zone,5,800")


@pytest.mark.parametrize("closing", ["Total,14,3185", "Summe,14,3185", "Best,2,700 / See page 12", "Media,3.5,796.25"])
def test_a_summary_is_no_model(read, closing):
    assert sizes(read(f"model,coefficients,rss / M1,2,950 / M2,3,800 / M3,4,735 / M4,5,700 / {closing}")) == [
        2,
        3,
        4,
        5,
    ]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("x1,1265.687 / x2,906.336 / x1x2,57.904 / x1x2x3x4,47.864", [2, 2, 3, 5]),
        ("x1,900 / x2,800 / x3,700 / x1+x2,800", [2, 2, 2, 3]),
        ("x1,900 / x2,800 / x3,700 / x2x3,700", [2, 2, 2, 3]),
    ],
)
def test_a_model_that_fits_far_better_or_just_as_well_is_no_summary(read, rows, expected):
    assert sizes(read(f"predictors,sse / {rows}", n=13)) == expected


def test_a_model_whose_figures_happen_to_count_the_others_stays(read):
    assert sizes(read("model,coefficients,rss / M1,1,20 / M2,2,14 / M3,2,12 / M4,3,9 / Full,4,4")) == [1, 2, 2, 3, 4]


def test_a_row_with_no_fit_is_not_taken_for_the_intercept_alone(read):
    assert sizes(read("Vars,R-Sq,S / -,-,- / 1,72.1,12.328 / 2,85.9,8.9321")) == [2, 3]
    with pytest.raises(QuizgenError, match="model 'B': its fit is missing"):
        read("model,predictors,r2,s / A,age,0.5,3 / B,pay,, / C,age+sex,0.6,2.8")


def test_a_model_with_no_figures_is_no_note(read):
    with pytest.raises(QuizgenError, match="model 'M3': its RSS is ''"):
        read("model,coefficients,rss / M1,2,950 / M2,3,800 / M3,,")


@pytest.mark.parametrize(
    ("text", "n", "measure", "expected"),
    [
        (printouts.R_ANOVA, 32, "RSS", [(2, 278.32), (3, 195.05), (5, 160.78)]),
        (printouts.R_DEVIANCES, 32, "D", [(2, 19.176), (3, 10.059)]),
        (printouts.R_TERM_DEVIANCES, 32, "D", [(1, 43.23), (2, 19.176), (3, 10.059)]),
        (printouts.SAS, 13, "RSS", [(2, 883.86692), (3, 57.90448), (4, 47.97273), (5, 47.86364)]),
        (printouts.SAS_STEPS, 13, "R2", [(2, 0.6745), (3, 0.9725), (4, 0.9823)]),
        (printouts.MINITAB, 29, "s", [(2, 12.328), (2, 18.154), (3, 8.9321), (6, 8.039)]),
        ("## " + printouts.R_DEVIANCES.replace("\n", "\n## "), 32, "D", [(2, 19.176), (3, 10.059)]),
        ("df_resid ssr df_diff F / 0 11.0 99.5 0.0 NaN / 1 10.0 57.9 1.0 7.2", 13, "RSS", [(2, 99.5), (3, 57.9)]),
        ("Model Predictors SSE / A x1 900 / B x1 + x2 800 / Source: page 3", 40, "RSS", [(2, 900), (3, 800)]),
        ("model parameters rss / Model 1 2 900 / Model 2 3 800", 40, "RSS", [(2, 900), (3, 800)]),
        ("Number in,Root / Model,MSE / 1,9.5 / 2,8.5", 40, "s", [(2, 9.5), (3, 8.5)]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_programs_print_is_read_as_pasted(read, text, n, measure, expected):
    assert [(entry.k, float(entry.figures[measure].value)) for entry in read(text, n)] == expected


def test_a_pasted_row_with_a_gap_is_not_guessed_at(read):
    with pytest.raises(QuizgenError, match=r"line 3: .* has 2 values under 3 headings"):
        read("predictors r2 rss / 1 0.5 900 / 2 800")


SPELLINGS = [" + ".join, "+".join, "".join, " ".join, ", ".join, lambda terms: "y ~ " + " + ".join(terms)]
SPELLINGS += [lambda terms: "+".join(["const", *terms]), "/".join, "-".join, " & ".join, "_".join, "·".join]
SPELLINGS += [lambda terms: "b0+" + "+".join(f"b{place + 1}{term}" for place, term in enumerate(terms))]
EMPTY = ["none", "Null model", "intercept-only", "-", "No predictors", "Baseline", "const", "Leeres Modell"]


def hidden_table(draw):
    """The sizes and RSS of some nested models, and a file that holds them."""
    names = draw.choice([["x1", "x2", "x3", "x4"], list("ABCD"), ["age", "income", "tenure", "size"]])
    counts, spell = range(draw.randint(0, 1), draw.randint(3, 5)), draw.choice(SPELLINGS)
    sums = [value / 10 for value in sorted(draw.sample(range(1000, 9999), len(counts)), reverse=True)]
    heading = draw.choice(["Predictor(s)", "Regressors", "VARIABLES", "Number of predictors"])
    listed = [str(c) if "Number" in heading else spell(names[:c]) if c else draw.choice(EMPTY) for c in counts]
    rows = [["Model", heading, draw.choice(["RSS", "SSEp", "SS Res"])]]
    rows += [[f"M{count}", cell, str(rss)] for count, cell, rss in zip(counts, listed, sums, strict=True)]
    for statistic in draw.sample([sum, min, max, lambda values: sum(values) / len(values)], draw.randint(0, 2)):
        size = f"{statistic(counts):g}" if "Number" in heading else ""
        rows.append([draw.choice(["Total", "Razem", "Best", "", "Overall"]), size, f"{statistic(sums):.2f}"])
    separator = draw.choice(",;\t")
    body = [separator.join(f'"{cell}"' if separator in cell else cell for cell in row) for row in rows]
    titles = draw.sample(["Exercise 6.1", "Model selection by AIC", "Models, with RSS", "n = 40"], draw.randint(0, 2))
    notes = draw.sample(["Source: page 12", "* preferred", "Fitted in May, 2021, in R, by OLS"], draw.randint(0, 2))
    return [(count + 1, rss) for count, rss in zip(counts, sums, strict=True)], "\n".join([*titles, *body, *notes])


def test_a_table_hidden_among_titles_summaries_notes_and_spellings_is_found_or_refused(read):
    refused, seeds = 0, 1000 if THOROUGH else 120
    for seed in range(seeds):
        expected, text = hidden_table(random.Random(seed))
        try:
            assert [(entry.k, float(entry.figures["RSS"].value)) for entry in read(text)] == expected, text
        except QuizgenError:
            refused += 1
    assert refused < 2 * seeds / 3


def test_the_output_says_that_a_name_counts_as_one_coefficient_unless_the_table_counts(solved):
    for table, is_said in (
        ("predictors,rss\nage,900\nage+region,700", True),
        ("predictors,rss,mse\nage,900,23.684\nage+region,700,18.919", True),
        ("predictors,rss,mse\nage,900,22.5\nage+region,700,17.5", True),
        ("predictors,coefficients,rss\nage,2,900\nage+region,5,700", False),
    ):
        assert ("counts as one coefficient" in " ".join(solved(table, "--n", 40)[0]["notes"])) == is_said


@pytest.mark.parametrize(
    "table",
    [
        "predictors,rss,mse / age,900,23.684 / age+region,700,20.000",
        "predictors,rss,s / none,1000,5.064 / age,900,4.867 / age+region,700,4.472",
        "predictors,r2,adj-r2 / age,10.00,7.63 / age+region,30.00,22.00",
        "predictors,r2,f / none,0, / age,0.100,4.22 / age+region,0.300,3.75",
    ],
)
def test_figures_that_show_a_factor_among_the_names_stop_the_command(refusal, table):
    said = " ".join(refusal(lines(table), "--n", 40).split())
    assert "'age+region': its predictors' names give 3 coefficients" in said
    assert " give 5. " in said


@pytest.mark.parametrize("factor", ["region (4 levels)", "region [factor]", "i.region", "region dummies"])
def test_a_name_that_says_that_it_is_a_factor_needs_a_count(read, factor):
    with pytest.raises(QuizgenError, match="not clear how many"):
        read(listing(f"age|age+{factor}"))


@pytest.mark.parametrize("above", ["", "Analysis of Variance Table\n\nModel 1: y ~ a\nModel 2: y ~ a + g\n"])
@pytest.mark.parametrize("padding", ["", "\t\t\t\t"])
@pytest.mark.parametrize("stars", ["", "\t*", " *"])
def test_an_anova_with_tabs_and_row_numbers_is_read(read, above, padding, stars):
    table = f"Res.Df\tRSS\tDf\tSum of Sq\tF\tPr(>F)\n1\t38\t900{padding}\n2\t35\t700\t3\t200\t3.33\t0.03{stars}"
    assert [(entry.k, entry.figures["RSS"].value) for entry in read(above + table)] == [(2, 900), (5, 700)]


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("Predictors (incl. intercept)", [2, 3]),
        ("p (including the constant)", [2, 3]),
        ("Parameters (with intercept, not variance)", [2, 3]),
        ("Predictors (not counting the intercept)", [3, 4]),
        ("Coefficients (without intercept)", [3, 4]),
        ("Parameters (excluding intercept)", [3, 4]),
        ("Number of predictors (p)", [3, 4]),
    ],
)
def test_a_heading_may_say_whether_it_counts_the_intercept(read, heading, expected):
    assert sizes(read(f"model;{heading};Residual sum of squares (RSS) / A;2;950 / B;3;800")) == expected


@pytest.mark.parametrize("heading", ["predictors (including intercept)", "Terms (with constant)"])
@pytest.mark.parametrize("names", [("x1", "x1+x2"), ("intercept+x1", "intercept+x1+x2")])
def test_a_heading_that_mentions_the_intercept_may_stand_over_names(read, heading, names):
    assert sizes(read(f"model,{heading},rss / A,{names[0]},100 / B,{names[1]},80")) == [2, 3]


@pytest.mark.parametrize(
    "heading",
    [
        "RSS (regression)",
        "RSS (000s)",
        "MSE (holdout)",
        "R2 (McFadden)",
        "loglik (negative)",
        "AIC (corr.)",
        "MSE (OOB)",
        "MSE (LOO)",
        "RSS (log)",
    ],
)
def test_a_remark_that_may_change_a_measure_is_not_ignored(read, heading):
    with pytest.raises(QuizgenError, match="may change what the column holds"):
        read(f"model,predictors,{heading} / A,1,0.5 / B,2,0.6")
    entries = read(f"model,predictors,{heading},deviance / A,1,0.5,90 / B,2,0.6,80")
    assert [list(entry.figures) for entry in entries] == [["D"], ["D"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("model,parameters (incl. σ²),rss / A,3,950 / B,4,800", "counts the error variance"),
        ("predictors,r2 / 1,72.1% / 2,0.859", "line 3: 'r2' is '0.859', but on line 2 it is '72.1%'"),
        ("formula,rss / y ~ a,950 / log(y) ~ a + b,7", r"its response is 'log\(y\)'"),
        ("model,df,aic / lm(y ~ a),3,950 / lm(sqrt(y) ~ a),3,70", r"its response is 'sqrt\(y\)'"),
    ],
)
def test_figures_on_different_scales_are_refused(read, text, message):
    with pytest.raises(QuizgenError, match=message):
        read(text)


def test_one_response_may_be_written_in_several_ways(read):
    assert sizes(read(listing("Y ~ a|Model 2 y~a + b|. ~ a + b + c|~ a + b + c + d"))) == [2, 3, 4, 5]


@pytest.mark.parametrize(
    "term", ["offset(log(t))", "s(pay)", "x1 to x4", "interactions", "etc.", "no intercept", "two"]
)
def test_a_term_that_is_not_one_coefficient_needs_a_count(read, term):
    with pytest.raises(QuizgenError, match="not clear how many"):
        read(listing(f"age|age + {term}"))


def test_a_workbooks_percentages_are_not_divided_by_100_again(run, tmp_path):
    book = openpyxl.Workbook()
    for row in (["predictors", "R2 (%)"], [1, 0.721], [2, 0.859]):
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    assert "stores 72% as 0.72" in run("solve", tmp_path / "t.xlsx", "--n", 29).stderr
