import random
from itertools import combinations

import pytest

from quizgen.subjects.model_selection.search_paths import backward_path, best_subset_path, forward_path
from tests.support.sample import THOROUGH

# Hald's cement data, by the predictors that each model holds.
CEMENT = {
    "": 2715.76, "1": 1265.69, "2": 906.34, "3": 1939.40, "4": 883.87,
    "12": 57.90, "13": 1227.07, "14": 74.76, "23": 415.44, "24": 868.88, "34": 175.74,
    "123": 48.11, "124": 47.97, "134": 50.84, "234": 73.81, "1234": 47.86,
}  # fmt: skip


@pytest.mark.parametrize(
    ("search", "middle"), [(best_subset_path, "4 12 124"), (forward_path, "4 14 124"), (backward_path, "2 12 124")]
)
def test_the_three_searches_part_ways_on_the_cement_data(search, middle):
    path = search("1234", lambda model: CEMENT["".join(model)])
    assert ["".join(model) for model in path] == ["", *middle.split(), "1234"]


@pytest.mark.parametrize("seed", range(240 if THOROUGH else 24))
def test_ruling_out_branches_finds_what_fitting_every_subset_does(seed):
    draw, terms = random.Random(seed), "abcdefg"[: seed % 8]
    subsets = [subset for size in range(len(terms) + 1) for subset in combinations(terms, size)]
    costs = {term: draw.randint(1, 3) if seed % 3 else 1 for term in terms}
    rss = {}
    for subset in subsets:  # Small whole drops make for many ties.
        parents = combinations(subset, len(subset) - 1) if subset else []
        rss[subset] = min((rss[parent] for parent in parents), default=99) - draw.randint(0, 4)
    by_size = {}
    for subset in sorted(subsets, key=lambda subset: (rss[subset], subset)):
        by_size.setdefault(sum(costs[term] for term in subset), subset)
    assert best_subset_path(terms, rss.get, costs=costs) == [by_size[size] for size in sorted(by_size)]
