"""What is particular to the kinds on trees: their forms, their figures and the spread of their outcomes."""

from itertools import pairwise

import pytest

from quizgen.checker.marking import mark_part, mark_problem
from quizgen.model.figures import Panels, Plot, Regions, Split, Tree
from quizgen.render.figures.layout import drawings
from tests.oracles.tree_reading import predict
from tests.support.forms import drawn, first_with
from tests.support.practising import part_for


def figures(problem, sort):
    panels = [panel for block in problem.stem if isinstance(block, Panels) for panel in block.panels]
    return [block for block in (*problem.stem, *panels) if isinstance(block, sort)]


@pytest.mark.parametrize(
    ("kind", "level", "quantities"),
    [
        ("tree-predict", "easy", {"prediction"}),
        ("tree-predict", "medium", {"rank:order"}),
        ("tree-split", "easy", {"mean", "mean:all"}),
        ("impurity", "medium", {"statements", "gini", "entropy"}),
        ("pruning", "easy", {"size"}),
        ("boosting", "easy", {"prediction", "residual", "prediction:all", "residual:all"}),
    ],
)
def test_each_sort_of_sample_question_is_drawn(kind, level, quantities):
    assert {problem.parts[0].quantity for problem in drawn(kind, level, "choice")} == quantities


def read_figure(node, case):
    """Follows the printed labels, as a student does."""
    while isinstance(node, Split):
        name, relation, cut = node.test.split(" ", 2)
        condition = [name, "in", cut.split(" or ")] if relation == "=" else [name, relation, int(cut)]
        answer = predict({"if": condition, "yes": "Yes", "no": "No"}, case)
        node = (node.left, node.right)[node.branches.index(answer)]
    return node


def test_the_printed_tree_gives_the_key_whichever_side_yes_is_on():
    layouts = set()
    for problem in drawn("tree-predict", "medium"):
        (tree,) = figures(problem, Tree)
        layouts.add(tree.root.branches)
        found = [read_figure(tree.root, case) for case in problem.givens["cases"].values()]
        assert found == [part.answer for part in problem.parts[:3]]
    assert layouts == {("Yes", "No"), ("No", "Yes")}


def agree(tree, plot):
    return all(
        read_figure(tree.root, {plot.x.label: x, plot.y.label: y}) == box.label
        for box in plot.regions
        for x in (box.x[0] + 0.1, box.x[1] - 0.1)
        for y in (box.y[0] + 0.1, box.y[1] - 0.1)
    )


def test_only_the_keyed_figure_matches_in_either_direction():
    directions = set()
    for problem in drawn("tree-predict", "hard", "choice"):
        trees, plots = figures(problem, Tree), figures(problem, Regions)
        directions.add((len(trees), len(plots)))
        matches = [agree(tree, plot) for tree in trees for plot in plots]
        assert matches == [letter == problem.parts[0].answer for letter in "ABCDE"]
    assert directions == {(1, 5), (5, 1)}


def test_a_typed_ordering_is_never_taken_for_another():
    for problem in drawn("tree-predict", "medium", "choice"):
        (part,) = problem.parts
        key = part.options[part.answer]
        assert mark_part(problem, part.label, key.replace(" ", "")).earns_mark
        assert not mark_part(problem, part.label, key.replace("<", ">")).earns_mark
        assert not mark_part(problem, part.label, " < ".join(key.split(" < ")[::-1])).earns_mark


def test_the_commonest_entries_do_not_spell_out_the_right_row_of_means():
    wins = []
    for problem in drawn("tree-split", "easy", "choice", 120):
        (part,) = problem.parts
        if part.quantity == "mean:all":
            rows = {letter: text.split() for letter, text in part.options.items()}
            shared = {
                letter: sum(a == b for other in rows.values() for a, b in zip(row, other, strict=True))
                for letter, row in rows.items()
            }
            wins.append(max(shared, key=shared.get) == part.answer)
    assert sum(wins) / len(wins) < 0.35


def test_the_three_error_curves_are_possible_and_the_test_curve_misleads():
    problems = drawn("pruning", "easy")
    assert any(figures(problem, Plot) for problem in problems)
    for problem in problems:
        errors = problem.givens["errors"]
        assert all(larger < smaller for smaller, larger in pairwise(errors["Training"]))
        best = {name: values.index(min(values)) for name, values in errors.items()}
        assert best["Cross-validation"] != best["Test"]
        assert all(sorted(errors[name])[1] - min(errors[name]) >= 3 for name in ("Cross-validation", "Test"))


def test_the_measures_of_impurity_often_disagree_and_sometimes_agree():
    choices = [[p.key for p in problem.parts if "preferred" in p.quantity] for problem in drawn("impurity", "medium")]
    assert 10 <= sum(len(set(keys)) > 1 for keys in choices) < len(choices)


@pytest.mark.parametrize(
    ("kind", "level", "quantity", "outcomes"),
    [("tree-split", "hard", "best:rss", 3), ("pruning", "medium", "best:cost", 5), ("pruning", "hard", "weakest", 3)],
)
def test_no_choice_usually_wins(kind, level, quantity, outcomes):
    keys = [part_for(problem, quantity).answer for problem in drawn(kind, level)]
    assert len(set(keys)) == outcomes
    assert max(map(keys.count, keys)) < 0.6 * len(keys)


def test_leaving_the_children_unweighted_never_gives_the_key():
    splits = [problem.parts[1] for problem in drawn("impurity", "hard") if "children" in problem.givens]
    assert splits
    assert all("children-unweighted" in {wrong.mistake for wrong in part.mistakes} for part in splits)


def test_boostings_second_tree_sometimes_turns_to_the_other_predictor():
    same = {part_for(p, "next-split").answer == p.givens["trees"][0]["if"][0] for p in drawn("boosting", "hard")}
    assert same == {True, False}


def test_every_bootstrap_sample_is_full_and_every_observation_is_out_of_bag_somewhere():
    for problem in drawn("bagging", "hard"):
        samples, n = problem.givens["samples"], len(problem.givens["y"])
        assert [len(sample) for sample in samples] == [n] * 5
        assert not set.intersection(*map(set, samples))


def test_a_bagged_tree_predicts_only_responses_of_its_own_sample():
    for problem in drawn("bagging", "hard"):
        y = problem.givens["y"]
        for sample, column in zip(
            problem.givens["samples"], zip(*problem.givens["predictions"], strict=True), strict=True
        ):
            assert set(column) <= {y[case - 1] for case in sample}


def test_a_wrong_out_of_bag_vote_is_followed_into_the_error_rate():
    problem = first_with("bagging", "hard", "oob-rate")
    first, rate = problem.parts[0], problem.parts[-1]
    (other,) = set(first.choices) - set(first.key)
    change = -1 / 8 if other == problem.givens["y"][0] else 1 / 8
    answers = {part.label: part.answer for part in problem.parts}
    marks = mark_problem(problem, answers | {first.label: other, rate.label: str(rate.value + change)})
    assert (marks[first.label].verdict, marks[rate.label].verdict) == ("incorrect", "follow-through")


@pytest.mark.parametrize("style", ["open", "choice"])
def test_the_training_error_never_gives_the_size_to_keep(style):
    for problem in drawn("pruning", "easy", style):
        errors = problem.givens["errors"]["Cross-validation"]
        assert min(errors) < errors[-1]


def test_five_trees_keep_to_three_in_a_row():
    for problem in drawn("tree-predict", "hard", "choice"):
        (panels,) = (block for block in problem.stem if isinstance(block, Panels))
        assert max(drawing.width for drawing in drawings(panels)) <= 176
