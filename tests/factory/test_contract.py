"""What every kind promises, at every level, under every convention and in both styles."""

import math
import re
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import msgspec
import pytest

from quizgen import api
from quizgen.catalogue import KINDS, kind_names
from quizgen.checker.hints import hints_for
from quizgen.factory.options.guessing import numbers_in
from quizgen.kind_checks import problems as checks
from quizgen.kind_checks.strategies import option_texts
from quizgen.maths.prose import plain, split_prose
from quizgen.model.problem import ChoicePart, NumberPart, Problem
from quizgen.render.terminal.blocks import blocks_text
from quizgen.render.terminal.problems import question_text
from tests.oracles import criteria
from tests.support.sample import LEVELS, sample

every_kind = pytest.mark.parametrize("kind", kind_names())
both_styles = pytest.mark.parametrize("style", ["open", "choice"])
FUNCTIONS = {"log": math.log, "log10": math.log10, "exp": math.exp, "sqrt": math.sqrt, "pi": math.pi}


def calculate(text):
    return eval(text, {"__builtins__": {}}, FUNCTIONS)


def expected(problem):
    module = f"tests.oracles.{problem.kind.replace('-', '_')}"
    shared = criteria.expected(problem) if problem.topic == "model-selection" else {}
    return shared | (import_module(module).expected(problem) if find_spec(module) else {})


@every_kind
def test_every_key_matches_an_independent_computation(kind):
    for problem in sample(kind, "open"):
        answers = expected(problem)
        for part in problem.parts:
            answer = answers[part.quantity, part.model]
            if isinstance(part, ChoicePart):
                assert set(part.key) == set(answer), problem.givens
                assert set(part.key) <= set(part.choices)
                continue
            assert part.value == pytest.approx(answer, rel=1e-9, abs=1e-9), problem.givens
            assert re.fullmatch(r"([-+*/(). 0-9]|log|exp|sqrt|pi)+", part.exact)
            assert "**" not in part.exact
            assert calculate(part.exact) == pytest.approx(answer, rel=1e-9, abs=1e-9)
            place = Decimal(10) ** -part.decimals
            assert Decimal(part.answer) == Decimal(f"{float(answer):.10f}").quantize(place, ROUND_HALF_UP)


@every_kind
def test_the_keyed_option_alone_holds_the_independent_answer(kind):
    for problem in sample(kind, "choice"):
        (part,) = problem.parts
        assert list(part.options) == list("ABCDE")
        assert len({plain(text) for text in part.options.values()}) == 5
        assert all(part.answer not in wrong.picked for wrong in part.mistakes)
        assert part.mistakes
        values = [float(number) for number in numbers_in(option_texts(part))]
        assert values == sorted(values) or isinstance(part.open_part, ChoicePart)
        if part.quantity != "statements":
            answers = expected(problem)
            assert [letter for letter, text in part.options.items() if holds(text, part, answers)] == [part.answer]


def holds(option, part, answers):
    answer = answers[part.quantity, part.model]
    numbers = [number for number in split_prose(option)[1::2] if re.fullmatch(r"-?[\d.]+", number)]
    if not isinstance(answer, tuple):
        if option.startswith("At least"):
            return float(numbers[0]) <= answer < float(numbers[1])
        return rounds_to(answer, option)
    if isinstance(part.open_part, ChoicePart) or not numbers:
        return (option,) == answer
    # A choice paired with a value: the right choice, and the value of one of the problem's own quantities.
    choice, quantity = option.rpartition(", ")[0], part.quantity.removeprefix("best:")
    values = [answers[quantity, choice]] if (quantity, choice) in answers else numeric(answers, part.model or choice)
    return (choice,) == answer and any(rounds_to(value, numbers[-1]) for value in values)


def rounds_to(value, text):
    return abs(float(text) - value) <= 0.5001 * 10 ** -len(text.partition(".")[2])


def numeric(answers, wanted):
    numbers = {key: value for key, value in answers.items() if not isinstance(value, tuple)}
    return [value for (_, model), value in numbers.items() if model == wanted] or list(numbers.values())


@every_kind
def test_no_mistake_comes_within_reach_of_its_key(kind):
    for problem in sample(kind, "open"):
        for part in problem.parts:
            if isinstance(part, NumberPart):
                assert part.tolerance <= 0.05
                assert all(abs(wrong.value - part.value) > wrong.tolerance + part.tolerance for wrong in part.mistakes)
            else:
                assert all(set(wrong.picked) != set(part.key) for wrong in part.mistakes)


@every_kind
@both_styles
@pytest.mark.parametrize("level", LEVELS)
def test_variants_have_the_same_blanks_and_different_numbers(kind, style, level):
    quiz = api.generate(count=2, kinds=[kind], level=level, style=style, seed=7, variants=4)
    for problems in zip(*(variant.problems for variant in quiz.variants), strict=True):
        assert len({tuple((part.label, part.quantity, type(part)) for part in p.parts) for p in problems}) == 1
    for variant in quiz.variants if KINDS[kind].conceptual else [None]:
        papers = [variant] if variant else quiz.variants
        givens = [msgspec.json.encode(problem.givens) for paper in papers for problem in paper.problems]
        assert len(set(givens)) == len(givens)


@every_kind
@both_styles
def test_a_problem_passes_the_checks_that_a_teachers_kind_must(kind, style):
    for problem in sample(kind, style)[::3]:
        assert list(checks.mistakes_accepted(problem, KINDS[kind])) == []
        for check in (checks.keys_refused, checks.false_working, checks.poor_wording):
            assert list(check(problem)) == []


@every_kind
@both_styles
def test_a_problem_survives_storage_and_its_question_marks_no_winner(kind, style):
    for problem in sample(kind, style)[::4]:
        stored = msgspec.json.encode(problem)
        again = msgspec.json.encode(msgspec.json.decode(stored, type=Problem))
        assert msgspec.json.decode(again) == msgspec.json.decode(stored)
        assert not re.search(rb'"winners?":', msgspec.json.encode(problem.stem))


@every_kind
@both_styles
def test_every_part_has_two_hints_and_neither_holds_a_key(kind, style):
    for problem in sample(kind, style)[::3]:
        question = question_text(problem)
        numbers = [getattr(part, "open_part", None) or part for part in problem.parts]
        keys = {part.answer for part in numbers if re.fullmatch(r"-?\d+\.\d{3,}", part.answer)}
        for part in problem.parts:
            first, second = (blocks_text(hint) for hint in hints_for(problem, part, ()))
            assert "no further hint" not in first + second, part.quantity
            assert first not in question
            shown = set(re.findall(r"\d+\.\d+", first + second)) - set(re.findall(r"\d+\.\d+", question))
            assert not shown & {key.lstrip("-") for key in keys}, (part.quantity, first, second)


@every_kind
def test_a_kind_is_declared_whole_and_takes_one_import_from_the_engine(kind):
    declared = KINDS[kind]
    assert declared.name == kind
    assert declared.write.__module__.split(".")[2] == declared.topic.replace("-", "_")
    assert all([declared.title, declared.lesson.idea, declared.lesson.reading, declared.mistakes])
    assert declared.conceptual or declared.lesson.why
    for formula in declared.formulas_under("islr"):
        assert set(formula.inputs) - set(declared.symbols) == set(), formula.equation
    imports = re.findall(
        r"(?m)^from (quizgen[\w.]*) import", Path(declared.write.__code__.co_filename).read_text("utf-8")
    )
    assert [name for name in imports if not name.startswith("quizgen.subjects")] == ["quizgen.authoring"]


@every_kind
def test_a_kind_tied_to_a_formula_records_it_and_the_others_follow_the_quiz(kind):
    for convention in ("islr", "frees"):
        (problem,) = api.generate(count=1, kinds=[kind], convention=convention, seed=1).variants[0].problems
        assert problem.convention == (KINDS[kind].convention or convention)
        assert not (KINDS[kind].convention and problem.formulas)


@every_kind
@both_styles
def test_a_closed_book_question_states_none_of_its_formulas(kind, style):
    for problem in sample(kind, style)[::5]:
        question = " ".join(question_text(problem.closed_book()).split())
        stated = [
            formula for formula in KINDS[kind].formulas_under(problem.convention) if plain(str(formula)) in question
        ]
        assert [formula.equation for formula in stated if kind != "find-the-error"] == []


def test_a_mistakes_name_means_one_thing_in_every_kind():
    meanings = {mistake for kind in KINDS.values() for mistake in kind.mistakes}
    assert [name for name, uses in Counter(mistake.name for mistake in meanings).items() if uses > 1] == []
