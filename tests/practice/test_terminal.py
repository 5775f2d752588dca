import json
import signal
import subprocess
import sys

import pytest

from quizgen.catalogue import kind_names
from tests.support.practising import QUIZGEN, answers_of, begin, latest, mistaken_answer, play, report_of

ONE = ("practice", "--kind", "four-criteria", "--count", 1, "--seed", 4)


@pytest.fixture
def problem(run, history):
    """The problem that ONE sets."""
    run(*ONE, input="quit\n")
    return latest(history, "terminal").problem


def test_piped_right_answers_are_marked_stored_and_summed_up(run, problem):
    result = run(*ONE, input="\n".join(answers_of(problem).values()))
    parts = len(problem.parts)
    assert result.exit_code == 0
    assert result.stdout.count("Correct (read as") == parts
    assert f"{parts} of {parts} answers right" in result.stdout
    found = json.loads(run("progress", "--json").stdout)
    assert (found["attempts"], found["problems"], found["clean"]) == (parts, 1, 1)


def test_a_mistake_is_named_at_once_in_the_summary_and_in_progress(run, problem):
    typed = [mistaken_answer(problem, part, "plain-r2") for part in problem.parts]
    result = run(*ONE, input="".join(f"{wrong}\nskip\n" if wrong else "skip\n" for wrong in typed))
    feedback, summary = result.stdout.split("Solution")
    assert "That is plain R²" in feedback
    assert problem.parts[0].answer not in feedback
    assert "Plain R² given for adjusted R²" in summary
    progress = run("progress").stdout
    assert "four-criteria" in progress
    assert "Plain R² given for adjusted R²" in progress
    assert "by passing 2 more problems" in progress


def test_hints_come_in_three_steps(run, problem):
    _, formula, substitution, solution, _ = run(*ONE, input="hint\nhint\nHINT\n").stdout.split("1a> ")
    first = problem.parts[0]
    assert "RSS/(n − k)" in formula
    assert f"{first.working.inputs['RSS']}/({first.working.inputs['n']} − 2)" in substitution
    assert first.answer not in formula + substitution
    assert first.answer in solution


def test_the_key_is_shown_on_request_and_counts_as_help(run, history, problem):
    assert f"The answer is {problem.parts[0].answer}." in run(*ONE, input="key\n").stdout
    assert latest(history, "terminal").result == "missed"


def test_skip_leaves_a_part_and_next_leaves_the_problem(run):
    output = run("practice", "--kind", "four-criteria", "--count", 2, input="skip\n\nnext\nnext\n").stdout
    assert [line for line in output.splitlines() if ">" in line[:3]] == ["1a> skip", "1b> ", "1c> next", "1a> next"]
    assert "Nothing was answered." in output


def test_three_wrong_answers_move_on_and_the_solution_follows(run, problem):
    output = run(*ONE, input="91\n92\n93\nnext\n").stdout
    assert "1b> next" in output
    assert "Solution" in output


def test_a_seed_repeats_a_run_whatever_the_history(run):
    def transcript(seed):
        typed = "A\nB\nC\nnext\n" * 6
        return run("practice", "--seed", seed, "--style", "choice", "--count", 6, input=typed).stdout.split("Next:")[0]

    assert transcript(1) == transcript(1) != transcript(2)


def test_the_convention_and_the_style_are_remembered(run, history):
    run("practice", "--convention", "ISLR", "--style", "choice")
    run("practice", "--kind", "aic-vs-bic")
    problem = latest(history, "terminal").problem
    assert (problem.convention, problem.parts[0].type) == ("islr", "options")


@pytest.mark.parametrize("option", [("--kind", "nope"), ("--convention", "nope"), ("--count", 0), ("--seed", -1)])
def test_a_bad_option_is_refused_and_changes_nothing(run, history, option):
    assert run("practice", "--style", "choice", *option).exit_code == 2
    assert report_of(history).style == "open"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_answer_is_stored_before_its_feedback_shows(history, stop):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*QUIZGEN, *map(str, ONE)], **pipes) as terminal:
        terminal.stdin.write("9999\n")
        terminal.stdin.flush()
        assert any(line.startswith("Incorrect") for line in terminal.stdout)
        terminal.send_signal(stop)
        assert ("Summary" in terminal.stdout.read()) == (stop == signal.SIGINT)
    assert report_of(history).attempts == 1


def test_progress_loads_only_the_topics_that_it_shows_and_nothing_that_draws(run):
    run(*ONE, input="9999\n")
    command = [sys.executable, "-X", "importtime", "-m", "quizgen", "progress"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "quizgen.subjects.model_selection" in imports
    unwanted = ("sympy", "numpy", "quizgen.subjects.trees", "quizgen.factory", "quizgen.render.figures")
    assert [name for name in unwanted if name in imports] == []


def test_progress_shows_a_topic_outside_the_goal_once_it_is_practised_and_its_json_lists_all(run, history):
    play(history, begin(history, "tree-split"))
    text = run("progress").stdout
    assert ("Model selection" in text, "Decision trees" in text, "Time series" in text) == (True, True, False)
    assert len(json.loads(run("progress", "--json").stdout)["kinds"]) == len(kind_names())
