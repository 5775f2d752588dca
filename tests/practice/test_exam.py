from datetime import date

import msgspec
import pytest

from quizgen import catalogue
from quizgen.factory.quizzes import new_quiz
from quizgen.model.plan import Recipe
from quizgen.model.problem import Problem
from quizgen.model.quiz import Sheet
from quizgen.model.students import NAMELESS
from quizgen.practice import actions, exam, exam_setting
from tests.support.practising import DAY, prefer, report_of


@pytest.fixture
def started(history):
    with history.writing() as transaction:
        return exam_setting.start(transaction, 5, "srm")


def choose(history, started, number, *, right):
    with history.writing() as transaction:
        round_ = exam.question_round(transaction, started, number)
        (part,) = round_.problem.parts
        letter = next(letter for letter in part.options if (letter == part.answer) == right)
        actions.save_typing(transaction, round_, {part.label: letter})


def test_nothing_counts_until_the_exam_is_handed_in_and_then_only_once(history, started):
    for number, right in ((1, False), (1, True), (2, True), (3, False)):
        choose(history, started, number, right=right)
    assert report_of(history).attempts == 0
    for _ in range(2):
        with history.writing() as transaction:
            exam.hand_in(transaction, started.id)
    found = report_of(history)
    assert (found.attempts, found.problems, len(found.misses)) == (3, 3, 1)
    assert [(score.score, score.out_of) for score in found.exams] == [(2, 5)]


def test_six_minutes_a_question_and_then_it_hands_itself_in(history, clock, started):
    choose(history, started, 1, right=True)
    clock.now += 30 * 60 - 1
    with history.writing() as transaction:
        assert exam.find_running(transaction).seconds_left(clock.now) == 1
    clock.now += 1
    with history.writing() as transaction:
        assert exam.find_running(transaction) is None
    exam.hand_in_overdue(history)
    assert report_of(history).exams[0].score == 1


def test_an_exam_that_was_left_is_dated_when_its_time_ran_out(history, clock, started):
    choose(history, started, 1, right=False)
    day = date.fromtimestamp(clock.now + 30 * 60)
    clock.now += 5 * DAY
    exam.hand_in_overdue(history)
    found = report_of(history)
    assert [found.exams[0].day, found.misses[0].day, found.days[0].day] == [day] * 3


def test_a_mock_of_the_real_exam_has_its_topics_its_formulas_and_about_half_concepts(history):
    with history.writing() as transaction:
        mock = exam_setting.start(transaction, 35, "srm")
        problems = [round_.problem for round_ in exam.rounds_of(transaction, mock)]
    kinds = [catalogue.kind_named(problem.kind) for problem in problems]
    assert (mock.formulas, mock.ends_at - mock.started_at) == (False, 210 * 60)
    assert {problem.convention for problem in problems if problem.formula_source} <= {"islr"}
    assert {problem.level for problem in problems} == {"easy", "medium", "hard"}
    assert sum(kind.conceptual for kind in kinds) >= 14
    for topic, weight in catalogue.exam_named("srm").weights.items():
        assert sum(kind.topic == topic for kind in kinds) == pytest.approx(35 * weight, abs=1)


def test_a_mock_of_ones_own_topics_keeps_to_them(history):
    prefer(history, lambda old: old.for_topics(["trees", "basics"]))
    with history.writing() as transaction:
        rounds = exam.rounds_of(transaction, exam_setting.start(transaction, 5))
    assert {round_.problem.topic for round_ in rounds} == {"trees", "basics"}


def test_a_mock_is_drawn_as_it_is_needed_and_is_the_paper_that_its_recipe_gives(history):
    with history.writing() as transaction:
        mock = exam_setting.start(transaction, 20, "srm")
        recipe = msgspec.json.decode(transaction.value("SELECT body FROM documents WHERE name = 'exam 1'"), type=Recipe)
    steps = (
        lambda transaction: exam.question_round(transaction, mock, 1),
        lambda transaction: exam.draw_ahead(transaction, mock),
        lambda transaction: exam.question_round(transaction, mock, 2),
        lambda transaction: exam.question_round(transaction, mock, 13),
        lambda transaction: exam.hand_in(transaction, mock.id),
        lambda transaction: exam.draw_ahead(transaction, mock),
    )
    for step, drawn in zip(steps, (1, 6, 6, 13, 20, 20), strict=True):
        with history.writing() as transaction:
            step(transaction)
            assert transaction.value("SELECT count(*) FROM rounds") == drawn
            assert [question.number for question in exam.questions_of(transaction, mock)] == list(range(1, 21))
    whole = new_quiz(recipe, Sheet(), [NAMELESS], lambda _: None).variants[0].problems
    with history.reading() as transaction:
        problems = [round_.problem for round_ in exam.rounds_of(transaction, mock)]
        assert transaction.value("SELECT count(*) FROM documents WHERE name LIKE 'exam%'") == 0
    expected = msgspec.json.encode([problem.without_extracts() for problem in whole])
    assert problems == msgspec.json.decode(expected, type=list[Problem])


def test_starting_twice_gives_one_exam(history, started):
    with history.writing() as transaction:
        assert exam_setting.start(transaction, 10) == started
