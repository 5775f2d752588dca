import json

import pytest
from msgspec.structs import replace

from quizgen import catalogue
from quizgen.practice.drawing import PracticeOptions
from quizgen.practice.goal import exam_goal, kind_weights, topics_goal
from quizgen.practice.terminal.run import TerminalRun
from tests.support.practising import begin, latest, play, prefer, report_of


def test_an_exams_topics_and_concept_questions_have_their_shares():
    exam, weights = catalogue.exam_named("srm"), kind_weights(exam_goal("srm"), "islr")
    assert len(exam.weights) == 6
    for topic in exam.weights:
        kinds = [kind for kind in catalogue.kinds_of(topic) if kind.name in weights]
        share = sum(weights[kind.name] for kind in kinds)
        assert share == pytest.approx(exam.weights[topic])
        if len({kind.conceptual for kind in kinds}) == 2:
            concepts = sum(weights[kind.name] for kind in kinds if kind.conceptual)
            assert concepts / share == pytest.approx(exam.conceptual_shares[topic])


def test_kinds_that_came_after_the_goal_was_chosen_do_not_lower_mastery(history):
    goal = replace(topics_goal(["model-selection"]), kinds=("cp-single",))
    prefer(history, lambda old: replace(old, goal=goal))
    play(history, begin(history, "cp-single"))
    found = report_of(history)
    assert (found.mastery, found.topics[0].mastery, found.topics[0].kinds) == (0.35, 0.35, 1)
    assert found.next[-1].startswith("Choose your goal again")


def test_practice_under_islr_leaves_out_the_other_cp_unless_it_is_named(history):
    tied = {kind.name for kind in catalogue.kinds() if kind.convention == "gaussian"}
    topic = {kind.name for kind in catalogue.kinds_of("model-selection")}
    terminal_run = TerminalRun(history, PracticeOptions("open", "islr"))
    assert {terminal_run.finish(terminal_run.begin().id).setup.kind for _ in topic} == topic - tied != topic
    assert TerminalRun(history, PracticeOptions("open", "islr", ["cp-single"])).begin().setup.kind in tied


def test_the_exam_is_remembered_with_its_formulas_its_options_and_a_closed_book(run, history):
    run("practice", "--exam", "SRM")
    closed = run("practice", "--kind", "four-criteria", "--seed", 1).stdout
    problem = latest(history, "terminal").problem
    assert (problem.convention, problem.parts[0].type) == ("islr", "options")
    assert json.loads(run("progress", "--json").stdout)["goal"] == "Exam SRM"
    shown = run("practice", "--kind", "four-criteria", "--seed", 1, "--formulas").stdout
    assert ("Here " in closed, "Here " in shown) == (False, True)


@pytest.mark.parametrize("topic", catalogue.syllabus().topics)
def test_a_topic_is_kept_to_and_joins_the_goal(run, history, topic):
    run("practice", "--topic", topic, "--count", 2, input="next\nnext\n")
    assert latest(history, "terminal").problem.topic == topic
    assert [found.name for found in report_of(history).topics if found.weight] == [topic]


@pytest.mark.parametrize("option", ["--topic", "--exam"])
def test_an_unknown_goal_is_refused(run, option):
    result = run("practice", option, "nope")
    assert (result.exit_code, "Choose from" in result.stderr) == (2, True)
