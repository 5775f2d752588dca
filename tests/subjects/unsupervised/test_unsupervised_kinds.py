"""The SOA's sample figures by our own formulas, and what is particular to the unsupervised kinds."""

from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from scipy.cluster.vq import vq

from quizgen.authoring import Formula, solve
from quizgen.subjects.unsupervised.cluster_distances import FROM_SQUARES
from quizgen.subjects.unsupervised.cluster_variation import VARIATION
from quizgen.subjects.unsupervised.fusions import agglomerate, average_ignoring_sizes
from quizgen.subjects.unsupervised.partitions import Partition
from quizgen.subjects.unsupervised.points import centroid, squared_distance
from quizgen.subjects.unsupervised.variance_shares import fewest_components
from tests.oracles import k_means, linkage, pca
from tests.support.forms import drawn, drawn_with, first_with, verdicts
from tests.support.sample import THOROUGH


def test_sample_1_complete_linkage():
    squares = [squared_distance(point, (5, 10)) for point in ((-1, 0), (1, 1))]
    assert solve(Formula("d", FROM_SQUARES["complete"]), d2=squares).value == pytest.approx(11.661904)
    assert first_with("linkage", "easy", "complete", "choice")


def test_sample_15_the_sizes_after_one_reassignment():
    points = [(2, -1), (-1, 2), (-2, 1), (1, 2), (4, 0), (4, -1), (0, -2), (0, -5), (-1, 0), (3, 8), (-2, 0), (0, 0)]
    start = Partition(points, sorted([0, 1, 2] * 4))
    assert start.centroids() == [(0, 1), (2, -2), (0, 2)]
    assert Counter(start.reassigned().labels) == {0: 4, 1: 5, 2: 3}


def test_sample_35_the_fewest_components():
    totals = [Fraction(int(total), 100) for total in np.cumsum([61, 23, 9, 5, 2])]
    assert fewest_components(totals, 80).picks() == ("2",)


def test_sample_59_the_total_variation():
    total = 0
    for points in ([(1, 3), (0, 4), (6, 2)], [(5, 2), (1, 6)]):
        (xs, ys), (xbar, ybar) = zip(*points, strict=True), centroid(points)
        total += solve(VARIATION, x=xs, y=ys, xbar=xbar, ybar=ybar).value
    assert total == pytest.approx(77.333333)
    assert first_with("k-means", "hard", "total", "choice")


@pytest.mark.parametrize(
    ("kind", "level", "oracle", "quantity"),
    [
        ("pca", "easy", pca, "components"),
        ("k-means", "medium", k_means, "size"),
        ("linkage", "hard", linkage, "clusters"),
    ],
)
def test_a_count_is_keyed_rightly_among_five_in_a_row(kind, level, oracle, quantity):
    keys = set()
    for problem in drawn(kind, level, "choice", 200 if THOROUGH else 60):
        # Options that stand for no one part are stored under this name.
        if problem.parts[0].quantity != "statements":
            continue
        (part,), answer = problem.parts, oracle.expected(problem)[quantity, None]
        assert int(part.options[part.answer]) == int(np.ravel(answer)[0])
        keys.add(part.answer)
    assert len(keys) >= 4


def test_ignoring_sizes_gives_each_half_of_a_cluster_equal_weight():
    matrix = [[0, 1, 3, 10], [1, 0, 4, 14], [3, 4, 0, 30], [10, 14, 30, 0]]
    merges = agglomerate(matrix, "average")
    assert [merge.height for merge in merges] == [1, 3.5, 18]
    assert average_ignoring_sizes(matrix, merges, merges[-1].left, merges[-1].right) == 21


def test_a_wrong_centroid_costs_one_mark():
    followed = 0
    for problem in drawn_with("k-means", "medium", "size"):
        centres = np.array([part.value for part in problem.parts[:6]])
        centres[0] += 2.37
        labels = vq(np.array(problem.givens["points"], float), centres.reshape(3, 2))[0] + 1
        marks = verdicts(problem, [*centres.round(2), *labels, (labels == problem.givens["cluster"]).sum()])
        assert marks.count("incorrect") == 1
        followed += "follow-through" in marks
    assert followed


def test_a_loading_with_the_wrong_sign_costs_one_mark():
    for problem in drawn("pca", "medium"):
        givens, wrong = problem.givens, -problem.parts[0].value
        loadings = np.nan_to_num(np.array(givens["loadings"][-1], float), nan=wrong)
        score = loadings @ ((np.array(givens["x"]) - givens["means"]) / (givens["scales"] or 1))
        assert verdicts(problem, [wrong, round(score, 3)]) == ["incorrect", "follow-through"]
