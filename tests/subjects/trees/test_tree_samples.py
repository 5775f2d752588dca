"""The kinds' own formulas reproduce the SOA's sample questions on trees."""

from fractions import Fraction

import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

from quizgen.authoring import solve
from quizgen.subjects.trees.boosted_updates import BOOSTED, RESIDUAL
from quizgen.subjects.trees.branches import Branch, Condition, leaf_of
from quizgen.subjects.trees.deviance import MEAN_DEVIANCE
from quizgen.subjects.trees.kinds.tree_split import LEAF_MEAN
from quizgen.subjects.trees.node_impurity import BY_ENTROPY, BY_ERROR, BY_GINI
from quizgen.subjects.trees.size_curves import lowest_size
from quizgen.subjects.trees.split_impurity import WEIGHTED
from quizgen.subjects.trees.stumps import Stump
from quizgen.subjects.trees.training_rows import Rows
from quizgen.subjects.trees.weakest_link import CRITICAL


def branch(name, relation, cut, yes, no):
    return Branch(Condition(name, relation, cut), yes, no)


def predictions(tree, values, names, *cases):
    return [values[leaf_of(tree, dict(zip(names, case, strict=True)))] for case in cases]


@pytest.mark.parametrize(
    ("measure", "published"),
    [(BY_GINI, ["0.375", "0.3644"]), (BY_ENTROPY, ["0.5611", "0.5506"]), (BY_ERROR, ["0.26", "0.24"])],
)
def test_sample_9_the_impurity_of_two_splits(measure, published):
    found = [
        solve(WEIGHTED, n_L=sum(left), I_L=measure.of(left), n_R=sum(right), I_R=measure.of(right)).rounded(4)[0]
        for left, right in (((12, 8), (18, 62)), ((8, 2), (22, 68)))
    ]
    assert found == published


def test_sample_33_three_predictions():
    tree = branch("a", "<", 1.5, 0, branch("v", "<", 2.5, 1, branch("a", "<", 4.5, 2, branch("v", "<", 3.5, 3, 4))))
    values = [8.146, 7.877, 7.995, 7.771, 8.028]
    assert predictions(tree, values, "av", (1, 4), (5, 5), (5, 3)) == [8.146, 8.028, 7.771]


def test_sample_51_predictions_with_a_factor():
    tree = branch("a", ">", 7.5, branch("g", "in", (1,), branch("w", ">", 5.3, 0, 1), 2), branch("g", "in", (1,), 3, 4))
    values = [1.25, 1.1, 0.95, 0.9, 0.8]
    assert predictions(tree, values, "agw", (7, 1, 5.5), (5, 0, 5.8), (8, 1, 5.7)) == [0.9, 0.8, 1.25]


def test_sample_57_the_leaf_means():
    tree = branch("z", "≤", 3, branch("y", "in", ("A", "B"), 0, 1), branch("x", "in", ("F",), 2, 3))
    cases = zip("MFMFMFFMM", "AADDBCBDB", (2, 4, 1, 3, 2, 2, 5, 5, 1), strict=True)
    responses = [4.75, 4.67, 4.67, 4.56, 4.53, 3.91, 3.9, 3.9, 3.89]
    rows = Rows([dict(zip("xyz", case, strict=True)) for case in cases], responses)
    leaves = [rows.in_leaf(tree, leaf) for leaf in range(4)]
    assert [solve(LEAF_MEAN, y=y, m=len(y)).rounded(2)[0] for y in leaves] == ["4.39", "4.38", "4.29", "3.9"]


def test_sample_63_a_prediction_with_an_unused_predictor():
    poorer = branch("p", "≥", 106, branch("s", "in", ("Bad",), 0, 1), branch("a", "≥", 55, 2, 3))
    tree = branch("s", "in", ("Bad", "Medium"), poorer, branch("p", "≥", 110, 4, 5))
    assert predictions(tree, [4.7, 6.6, 7.4, 9.4, 9.2, 12], "spau", ("Good", 120, 57, 12)) == [9.2]


def test_samples_68_and_69_one_boosting_update():
    tree = Stump(Condition("x", "<", 17.5), [Fraction("125.4"), Fraction("350.5")])
    fitted = [solve(BOOSTED, lambda_=0.08, f=[tree.predict({"x": x})]) for x in (15.2, 12.9, 23.6)]
    residuals = [solve(RESIDUAL, y=y, fhat=value) for y, value in zip((139, 156, 289), fitted, strict=True)]
    assert list(map(str, fitted)) == ["10.032", "10.032", "28.04"]
    assert list(map(str, residuals)) == ["128.968", "145.968", "260.96"]


def test_sample_73_the_size_to_keep():
    assert lowest_size([75, 50, 47, 38, 42, 45, 45, 42, 41]) == 5


def test_the_mean_deviance_of_the_textbooks_car_seat_tree():
    assert solve(MEAN_DEVIANCE, Deviance=170.7, n=400, T=27).value == pytest.approx(0.4575, abs=2e-4)


def test_the_critical_alpha_of_a_branch_of_three_leaves_is_scikit_learns():
    x, y = [[0, 0], [0, 0], [1, 0], [1, 0], [1, 1], [1, 1]], np.array([10, 12, 2, 4, 15, 17])
    # Limiting the candidates makes the weak split on the first predictor come first, so the root is the weakest link.
    paths = (
        DecisionTreeRegressor(max_depth=2, max_features=1, random_state=seed).cost_complexity_pruning_path(x, y)
        for seed in range(20)
    )
    path = next(path for path in paths if len(path.ccp_alphas) == 2)
    alpha = solve(CRITICAL, R_node=int(np.sum((y - 10) ** 2)), R_leaf=[2, 2, 2], L=3)
    assert alpha.value == pytest.approx(path.ccp_alphas[1] * len(y))
