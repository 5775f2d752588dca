"""A choice that follows from a student's own earlier answers earns its mark, and any name for an answer is read."""

import math
import re
import statistics

import msgspec
import pytest

from quizgen.checker.marking import mark_part, mark_problem
from quizgen.factory.problems import draw_problem
from quizgen.model.problem import Problem
from tests.oracles.criteria import score
from tests.subjects.model_selection.drawing import drawn, parts_of


def marks_for(problem, typed):
    """Marks a script that is right except for the answers in `typed`, which go by quantity."""
    marks = mark_problem(problem, {part.label: typed.get(part.quantity, part.answer) for part in problem.parts})
    assert list(marks) == [part.label for part in problem.parts]
    return {part.quantity: marks[part.label] for part in problem.parts}


def lost(marks):
    return [quantity for quantity, mark in marks.items() if not mark.earns_mark]


def terms(name):
    return set(re.findall(r"x\d", name))


def test_a_wrong_first_step_costs_one_mark_in_either_direction():
    followed = set()
    for problem in drawn("subset-selection", "hard", 12):
        *_, final, value = problem.parts
        _, procedure, criterion = final.quantity.split(":")
        rss = {model["name"]: float(model["rss"]) for model in problem.givens["models"]}
        sizes = [1, 2, 3, 4] if procedure == "forward" else [4, 3, 2, 1]
        path = [max((name for name in rss if len(terms(name)) == sizes[0]), key=rss.get)]
        for size in sizes[1:]:
            reached = (name for name in rss if len(terms(name)) == size and len(terms(name) ^ terms(path[-1])) == 1)
            path.append(min(reached, key=rss.get))
        n, full = problem.givens["n"], list(rss)[-1]
        scores = {
            name: score("gaussian", criterion, n=n, k=len(terms(name)) + 1, rss=rss[name], sigma2=rss[full] / (n - 6))
            for name in ("intercept", *path, full)
        }
        winner = min(scores, key=scores.get)
        typed = {f"{procedure}:{size}": name for size, name in zip(sizes, path, strict=True)}
        marks = marks_for(problem, typed | {final.quantity: winner, value.quantity: f"{scores[winner]:.3f}"})
        assert lost(marks) == [f"{procedure}:{sizes[0]}"]
        followed |= {quantity for quantity, mark in marks.items() if mark.verdict == "follow-through"}
    assert {"forward:2", "backward:3"} <= followed
    assert any(quantity.startswith("final") for quantity in followed)
    assert followed & {"cp", "aic", "bic"}


def test_a_miscount_on_top_of_a_wrong_final_model_is_named():
    named = []
    for problem in drawn("subset-selection", "easy", 12):
        givens = problem.givens
        cp = score("gaussian", "cp", n=givens["n"], k=0, rss=float(givens["tss"]), sigma2=float(givens["sigma2"]))
        marks = marks_for(problem, {"best:cp": "intercept", "cp": f"{cp:.3f}"})
        named.append("intercept-not-counted" in marks["cp"].mistakes)
    # Now and then the value is also another model's true score, and is taken for that.
    assert sum(named) >= 0.8 * len(named)


def test_choices_that_rest_on_each_other_are_refused():
    stored = msgspec.json.encode(draw_problem("subset-selection", "medium", "open", "gaussian", 0))
    assert msgspec.json.decode(stored, type=Problem)
    with pytest.raises(msgspec.ValidationError, match="cycle"):
        msgspec.json.decode(stored.replace(b'"part":8,"choices"', b'"part":2,"choices"'), type=Problem)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_limit_and_the_choice_follow_from_a_wrong_lowest_model(level):
    for problem in drawn("cross-validation", level, 12):
        givens, parts = problem.givens, parts_of(problem)
        if level == "easy":
            errors, spreads = (list(map(float, givens[name])) for name in ("errors", "standard_errors"))
        else:
            folds = [list(map(float, row)) for row in givens["folds"].values()]
            errors, spreads = list(map(statistics.fmean, folds)), [statistics.stdev(row) / 5**0.5 for row in folds]
        row = errors.index(max(errors))
        limit = errors[row] + spreads[row]
        typed = {"lowest-cv": f"M{row + 1}", "standard-error": f"{spreads[row]:.3f}", "cv-limit": f"{limit:.3f}"}
        assert lost(marks_for(problem, typed | {"one-se": "M1"})) == ["lowest-cv"]
        if parts["one-se"].answer != "M2" and errors.index(min(errors)) > 1:
            assert "two-standard-errors" not in marks_for(problem, typed | {"one-se": "M2"})["one-se"].mistakes


def test_the_change_in_aic_and_the_move_follow_from_a_wrong_weakest_predictor():
    problems = [problem for problem in drawn("step-output", "hard", 20) if "t" in problem.givens]
    assert problems
    for problem in problems:
        n, sizes = problem.givens["n"], {name: abs(float(t)) for name, t in problem.givens["t"].items()}
        name = sorted(sizes, key=sizes.get)[1]
        change = n * math.log(1 + sizes[name] ** 2 / (n - 6)) - 2
        typed = {"next-move": name, "aic-change": f"{change:.3f}", "aic-move": name if change < 0 else "stop"}
        assert lost(marks_for(problem, typed)) == ["next-move"]


def answered_by_name(kind, level, style):
    """Each problem, with a part's label and the choice that answers it."""
    for problem in drawn(kind, level, 25, style):
        for part in problem.parts:
            named = getattr(part, "open_part", part)
            if getattr(named, "aliases", None) and not named.several:
                yield problem, part.label, named.answer


@pytest.mark.parametrize("style", ["open", "choice"])
def test_a_model_is_read_by_its_predictors_own_names(style):
    spellings = set()
    for problem, label, answer in answered_by_name("subset-selection", "easy", style):
        meanings = dict(re.findall(r"(x\d) \((\w+)\)", problem.stem[0].text))
        names = ", ".join(meanings[term] for term in sorted(terms(answer), reverse=True))
        for typed in [names, "full model"] if terms(answer) == set(meanings) else [names]:
            assert mark_part(problem, label, typed).verdict == "correct"
            spellings.add(typed)
    assert "full model" in spellings


@pytest.mark.parametrize("style", ["open", "choice"])
def test_a_drop_is_read_in_the_questions_own_words(style):
    drops = [found for found in answered_by_name("step-output", "medium", style) if found[2].startswith("drop")]
    assert drops
    for problem, label, answer in drops:
        for verb in ("drop", "eliminate", "Remove"):
            assert mark_part(problem, label, answer.replace("drop", verb, 1)).verdict == "correct"
        assert mark_part(problem, label, answer.replace("drop", "+", 1)).verdict != "correct"
