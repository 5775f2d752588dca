"""Students who do no work, over every kind. docs/marking.md states what they score, as this module prints it."""

import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

import quizgen
from quizgen.catalogue import kind_names
from quizgen.checker.marking import mark_problem
from quizgen.model.problem import NumberPart, parts_built_on
from tests.support.sample import LEVELS, THOROUGH


def constant(text):
    return lambda part, neighbours, chance: text if isinstance(part, NumberPart) else chance.choice(part.choices)


def random_numbers(part, neighbours, chance):
    if isinstance(part, NumberPart):
        return f"{chance.uniform(0, 100):.{part.decimals}f}"
    return chance.choice(part.choices)


def one_number_and_blanks(part, neighbours, chance):
    if isinstance(part, NumberPart):
        return "-999" if part.label.endswith("a") else ""
    return chance.choice(part.choices)


IDLERS = {
    "0 everywhere": constant("0"),
    "1 everywhere": constant("1"),
    "random numbers": random_numbers,
    "one number and blanks": one_number_and_blanks,
    "a neighbour's key": lambda part, neighbours, chance: neighbours.answer,
}


@cache
def idlers_marks(kind):
    """Each idler's name, with a problem, one of its parts and the idler's marks on the whole problem."""
    chance, papers, results = random.Random(kind), 40 if THOROUGH else 2, []
    for level in LEVELS:
        variants = quizgen.generate(count=1, kinds=[kind], level=level, seed=1, variants=papers + 1).variants
        for own, beside in pairwise(variant.problems[0] for variant in variants):
            for name, idler in IDLERS.items():
                typed = {a.label: idler(a, b, chance) for a, b in zip(own.parts, beside.parts, strict=True)}
                marks = mark_problem(own, {label: text for label, text in typed.items() if text})
                results += [(name, own, part, marks) for part in own.parts]
    return results


@pytest.mark.parametrize("kind", kind_names())
def test_no_ranking_earns_follow_through_from_junk(kind):
    results = idlers_marks(kind)
    assert {name for name, *_ in results} == set(IDLERS)
    for name, problem, part, marks in results:
        ranked = [
            problem.parts[place] for place in parts_built_on(part) if isinstance(problem.parts[place], NumberPart)
        ]
        mark = marks.get(part.label)
        if mark and mark.verdict == "follow-through" and not isinstance(part, NumberPart) and len(ranked) > 1:
            # Now and then a guess lands on a key or a known mistake, which no marker could tell from work.
            theirs = [marks[number.label] for number in ranked]
            assert any(one.verdict != "incorrect" or one.mistakes for one in theirs), (name, theirs)


def test_idlers_earn_little_by_follow_through():
    tallies = {name: Counter() for name in IDLERS}
    for kind in kind_names():
        for name, _, part, marks in idlers_marks(kind):
            tallies[name][marks[part.label].verdict if part.label in marks else "blank"] += 1
    for name, tally in tallies.items():
        lucky, followed = (tally[verdict] / tally.total() for verdict in ("correct", "follow-through"))
        print(f"{name}: {lucky:.1%} by luck, {followed:.1%} followed")
        assert followed < (0.2 if "neighbour" in name else 0.06), name


@pytest.mark.parametrize(("first", "second"), [("0", "0"), ("-999", None)])
def test_junk_and_the_wrong_model_score_nothing(first, second):
    quiz = quizgen.generate(count=3, kinds=["aic-vs-bic"], convention="islr", seed=7, level="medium")
    answers = {}
    for part in (part for problem in quiz.variants[0].problems for part in problem.parts):
        if isinstance(part, NumberPart):
            answers[part.label] = first if part.model == "M1" else second
        else:
            (answers[part.label],) = set(part.choices) - set(part.key)
    marks = quizgen.check_all(quiz, {label: typed for label, typed in answers.items() if typed})
    assert len(answers) == 18
    assert not any(mark.earns_mark for mark in marks.values())
