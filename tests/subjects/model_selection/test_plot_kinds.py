"""What is particular to the kinds that are read from a plot: Cp against size, and cross-validation."""

import statistics
from collections import Counter
from contextlib import suppress
from fractions import Fraction

import pytest

from quizgen.authoring.draws import Draw
from quizgen.authoring.fairness import UnfairError
from quizgen.checker.marking import mark_part, mark_problem
from quizgen.factory.problems import draw_problem
from quizgen.model.blocks import Table
from quizgen.model.figures import Plot
from quizgen.subjects.model_selection.validation.curves import fold_deviations
from tests.oracles import criteria
from tests.subjects.model_selection.drawing import drawn
from tests.support.sample import LEVELS, sample


def in_question(problem, block_type):
    return [block for block in problem.stem if isinstance(block, block_type)]


def answers(kind, level):
    return [{part.quantity: part.answer for part in problem.parts} for problem in drawn(kind, level, 80)]


@pytest.mark.parametrize("kind", ["cp-plot", "cross-validation"])
def test_everything_to_be_read_sits_on_a_grid_that_is_coarse_enough_to_read(kind):
    plots = [plot for problem in sample(kind, "open") for plot in in_question(problem, Plot)]
    assert plots
    for plot in plots:
        lines = [(point.y + sign * point.error) / plot.y.step for point in plot.series[0].points for sign in (-1, 0, 1)]
        assert all(line == round(line) for line in lines)
        assert max(lines) - min(lines) <= 24
        assert all(guide.slope for guide in plot.guides)
        assert len({(point.x, point.y) for point in plot.series[0].points}) == len(plot.series[0].points)


def test_the_plotted_points_are_the_cp_of_models_that_could_exist():
    for problem in sample("cp-plot", "open"):
        (plot,) = in_question(problem, Plot)
        *subsets, full = models = problem.givens["models"]
        assert {point.label: point.y for point in plot.series[0].points} == criteria.scores(problem, "cp")
        assert [point.x for point in plot.series[0].points] == [m["coefficients"] - (not plot.guides) for m in models]
        assert plot.series[0].points[-1].y == full["coefficients"]
        assert all(Fraction(model["rss"]) > Fraction(full["rss"]) for model in subsets)


@pytest.mark.parametrize("level", LEVELS)
def test_the_lowest_point_is_usually_not_the_one_nearest_the_line(level):
    keys = answers("cp-plot", level)
    assert 0.6 < statistics.mean(key["best:cp"] != key["nearest-line"] for key in keys) < 0.9
    assert max(Counter(key["best:cp"] for key in keys).values()) < 0.35 * len(keys)


@pytest.mark.parametrize("level", LEVELS)
def test_the_one_standard_error_rule_usually_changes_the_choice(level):
    keys = answers("cross-validation", level)
    assert 0.55 < statistics.mean(key["lowest-cv"] != key["one-se"] for key in keys) < 0.95
    assert max(Counter(key["one-se"] for key in keys).values()) < 0.35 * len(keys)


def test_the_one_standard_error_rule_can_choose_every_model():
    assert {key["one-se"] for key in answers("cross-validation", "hard")} == {"M1", "M2", "M3", "M4", "M5"}


@pytest.mark.parametrize("spread", range(4, 19))
def test_fold_errors_have_exactly_the_standard_error_that_was_asked_for(spread):
    found = []
    for seed in range(8):
        with suppress(UnfairError):
            found.append(fold_deviations(Draw(seed), spread))
    assert {(sum(deviations), statistics.variance(deviations)) for deviations in found} == {(0, 5 * spread**2)}


def test_a_printed_standard_error_is_that_of_the_printed_folds_and_training_error_only_falls():
    for problem in sample("cross-validation", "open"):
        if problem.level == "medium":
            ((name, folds),) = problem.givens["folds"].items()
            (table,) = in_question(problem, Table)
            rows = {row[0]: row for row in table.rows}
            assert float(rows[name][3]) == pytest.approx(statistics.stdev(map(float, folds)) / 5**0.5)
            training = [float(row[1]) for row in table.rows]
            assert training == sorted(set(training), reverse=True)
            assert all(0 < float(row[1]) < float(row[2].replace("?", "inf")) for row in table.rows)


def test_the_limit_follows_through_from_a_standard_deviation_and_a_size_names_its_model():
    problem = draw_problem("cross-validation", "hard", "open", "gaussian", 2)
    spread, limit, choice = problem.parts[-3:]
    deviation = spread.value * 5**0.5
    typed = {spread.label: f"{deviation:.3f}", limit.label: f"{limit.value - spread.value + deviation:.3f}"}
    marks = mark_problem(problem, typed)
    assert list(marks[spread.label].mistakes) == ["deviation-for-error"]
    assert marks[limit.label].verdict == "follow-through"
    assert mark_part(problem, choice.label, choice.answer[1:]).verdict == "correct"
