"""Honest students always pass and mistaken ones never do, in every kind. QUIZGEN_THOROUGH=1 tries thousands.

Each test counts what it tried, so that none passes by looping over nothing.
"""

import random
import re

import pytest

from quizgen.catalogue import kind_names
from quizgen.checker.diagnosis import wrong_values
from quizgen.checker.marking import mark_part, mark_problem
from quizgen.maths.prose import plain
from quizgen.model.problem import ChoicePart, NumberPart, parts_built_on
from tests.checker.students import Student
from tests.support.sample import THOROUGH, sample

every_kind = pytest.mark.parametrize("kind", kind_names())


def problems(kind, style="open"):
    return sample(kind, style)[:: 1 if THOROUGH else 4]


def work_through(problem, student, given=None):
    """Answers each part from the student's own earlier answers. None if those leave a part without an answer."""
    answers = dict(given or {})
    for place in problem.working_order():
        part = problem.parts[place]
        if place in answers:
            continue
        if isinstance(part, NumberPart):
            try:
                answers[place] = student.answer(student.work_out(part.working, answers), part.decimals)
            except (ArithmeticError, KeyError):
                return None
            continue
        picked = student.choose(part.rule, answers) if part.rule else part.key
        if not part.several and len(picked) != 1 and set(picked) != set(part.key):
            return None
        answers[place] = " and ".join(picked) or "none"
    return {problem.parts[place].label: typed for place, typed in answers.items()}


def slips_in(part):
    """What a student would write for each of the part's mistakes, where that is a possible answer."""
    if isinstance(part, ChoicePart):
        return [wrong.picked[0] for wrong in part.mistakes if len(wrong.picked) == 1]
    typed = [f"{wrong.value:.{part.decimals}f}" for wrong in part.mistakes]
    return [text for text in typed if part.is_possible(float(text)) and float(text) != float(part.answer)]


@every_kind
def test_a_student_who_works_as_asked_and_carries_their_own_answers_earns_every_mark(kind):
    chance = random.Random(1)
    for problem in problems(kind):
        answers = work_through(problem, Student(chance, problem.working_decimals))
        marks = mark_problem(problem, answers)
        assert [mark for mark in marks.values() if not mark.earns_mark] == [], answers


@every_kind
def test_each_part_alone_passes_by_every_route_and_each_of_its_mistakes_is_named(kind):
    chance, named = random.Random(2), 0
    for problem in problems(kind):
        for part in problem.parts:
            named += (check_number if isinstance(part, NumberPart) else check_choice)(problem, part, chance)
    assert named


def check_number(problem, part, chance):
    for route in part.working.routes * 2 if part.decimals else ():
        student = Student(chance, problem.working_decimals)
        typed = student.answer(student.follow(route, part.working.inputs), part.decimals)
        assert mark_part(problem, part.label, typed).verdict == "correct", (typed, route, part)
    invited = wrong_values(problem, part)
    for wrong in invited:
        mark = mark_part(problem, part.label, f"{wrong.value:.{part.decimals or 3}f}")
        assert (mark.verdict, wrong.mistake in mark.mistakes) == ("incorrect", True), (wrong, mark)
        assert not re.search(rf"[=≈] {re.escape(part.answer)}(?![\d\w]|\.\d| [-−+])", mark.message), (part.answer, mark)
    return len(invited)


def check_choice(problem, part, chance):
    forms = {choice: (choice,) for choice in part.choices} | {alias: (c,) for alias, c in part.aliases.items()}
    for picked in (part.key, *(wrong.picked for wrong in part.mistakes)):
        forms[" and ".join(reversed(picked)) or "none"] = picked
    for typed, picked in forms.items():
        mark = mark_part(problem, part.label, f" {typed.swapcase()}.")
        assert mark.verdict == ("correct" if set(picked) == set(part.key) else "incorrect"), (typed, mark, part)
        assert set(mark.mistakes) >= {wrong.mistake for wrong in part.mistakes if set(wrong.picked) == set(picked)}
    return len(part.mistakes)


@every_kind
def test_one_slip_costs_one_mark(kind):
    chance, tried = random.Random(6), 0
    for problem in problems(kind):
        places = sorted({place for part in problem.parts for place in parts_built_on(part)}) or [0]
        for place in chance.sample(places, min(len(places), 3)):
            slips = slips_in(problem.parts[place])
            for typed in chance.sample(slips, min(len(slips), 2)):
                answers = work_through(problem, Student(chance, problem.working_decimals), {place: typed})
                if answers and not leads_nowhere(problem, answers):
                    lost = [mark for mark in mark_problem(problem, answers).values() if not mark.earns_mark]
                    assert [mark.part for mark in lost] == [problem.parts[place].label], (answers, lost)
                    tried += 1
    assert tried


def leads_nowhere(problem, answers):
    """An impossible value or a self-made tie earns no follow-through."""
    for part in problem.parts:
        typed = answers[part.label]
        if isinstance(part, NumberPart):
            if not part.is_possible(float(typed)):
                return True
        elif part.rule and typed != part.answer:
            relations = {getattr(c, "relation", "") for one in part.rule.contenders for c in one.conditions}
            values = [answers[problem.parts[place].label] for place in parts_built_on(part)]
            if "=" in relations and (len(set(values)) < len(values) or is_on_a_constant(part.rule, values)):
                return True
    return False


def is_on_a_constant(rule, values):
    sides = [side for one in rule.contenders for c in one.conditions for side in (c.left, c.right)]
    return any(
        isinstance(side, (int, float)) and f"{side:.3f}" in [f"{float(v):.3f}" for v in values] for side in sides
    )


@every_kind
def test_each_option_is_known_by_its_letter_and_its_text_and_names_its_mistakes(kind):
    for problem in problems(kind, "choice"):
        (part,) = problem.parts
        for letter, text in part.options.items():
            for typed in (f"({letter.lower()})", f"{letter}. {plain(text)}", plain(text)):
                mark = mark_part(problem, part.label, typed)
                assert (mark.read_as, mark.earns_mark) == (letter, letter == part.answer), (typed, part)
                assert set(mark.mistakes) >= {wrong.mistake for wrong in part.mistakes if wrong.picked == (letter,)}
