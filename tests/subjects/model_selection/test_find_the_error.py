"""find-the-error plants one mistake, and asks for its line."""

from collections import Counter

from quizgen.checker.marking import mark_part
from quizgen.factory.problems import draw_problem
from quizgen.subjects.model_selection.conventions import CONVENTIONS
from tests.oracles.find_the_error import faulty_lines
from tests.support.sample import LEVELS, sample


def test_exactly_one_line_is_faulty_and_each_is_as_often_as_any_other():
    lines = Counter()
    for place, convention in enumerate(CONVENTIONS):
        for seed in range(100 * place, 100 * place + 100):
            problem = draw_problem("find-the-error", LEVELS[seed % 3], "open", convention, seed)
            (line,) = faulty_lines(problem)
            assert problem.parts[0].key == (line,)
            lines[line] += 1
    assert len(lines) == 5
    assert max(lines.values()) < 0.26 * lines.total()


def test_the_students_own_result_is_wrong_and_is_diagnosed():
    for problem in sample("find-the-error", "open"):
        mark = mark_part(problem, "1b", problem.givens["working"][-1][0].split()[-1])
        assert mark.verdict == "incorrect"
        assert mark.mistakes


def test_a_line_may_be_named_by_its_bare_number():
    problem = sample("find-the-error", "open")[0]
    verdicts = {f"line {number}": mark_part(problem, "1a", str(number)).verdict for number in range(1, 6)}
    assert verdicts == {line: "correct" if line == problem.parts[0].answer else "incorrect" for line in verdicts}


def test_multiple_choice_usually_offers_several_lines():
    spreads = [
        len({option[: len("line 1")] for option in problem.parts[0].options.values()})
        for problem in sample("find-the-error", "choice")
    ]
    assert sum(spread >= 3 for spread in spreads) > 0.8 * len(spreads)


def test_descriptions_of_the_mistake_are_offered_in_the_order_of_their_lines():
    parts = [problem.parts[0] for problem in sample("find-the-error", "choice") if problem.parts[0].quantity == "fault"]
    assert {tuple(option.split()[1] for option in part.options.values()) for part in parts} == {tuple("12345")}
