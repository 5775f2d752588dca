"""A student at the practice engine, and a server for a student to visit."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

from quizgen.checker.diagnosis import wrong_values
from quizgen.factory.problems import draw_problem
from quizgen.practice import actions
from quizgen.practice.report import report
from quizgen.practice.rounds import Setup
from tests.support import repeatable

DAY = 24 * 3600
QUIZGEN = [sys.executable, "-P", repeatable.__file__]


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


def mistaken_answer(problem, part, mistake):
    """What a student with this mistake types, or None if the part does not invite it."""
    if part.type == "number":
        found = [f"{wrong.value:.6f}" for wrong in wrong_values(problem, part) if wrong.mistake == mistake]
    else:
        found = [", ".join(wrong.picked) or "none" for wrong in part.mistakes if wrong.mistake == mistake]
    return found[0] if found else None


def part_for(problem, quantity):
    return next(part for part in problem.parts if part.quantity == quantity)


def carried_from(variance, cp):
    """Mallows' Cp, worked correctly from a student's own variance."""
    inputs = cp.working.inputs
    return f"{inputs['RSS'] / variance - inputs['n'] + 2 * inputs['k']:.3f}"


def answers_of(problem, mistake=None):
    return {part.label: mistaken_answer(problem, part, mistake) or part.answer for part in problem.parts}


def begin(history, kind="four-criteria", level="easy", style="open", place="terminal", seed=1):
    problem = draw_problem(kind, level, style, "gaussian", seed)
    with history.writing() as transaction:
        return actions.begin(transaction, place, Setup(kind, level, style, "gaussian", "chosen"), problem)


def make(history, round_, action, *arguments):
    """One action in a transaction of its own. Gives the round as it is then read back from the file."""
    with history.writing() as transaction:
        action(transaction, transaction.round(round_.id), *arguments)
    with history.reading() as transaction:
        return transaction.round(round_.id)


def play(history, round_, mistake=None):
    make(history, round_, actions.answer, answers_of(round_.problem, mistake))
    return make(history, round_, actions.finish)


def prefer(history, change):
    with history.writing() as transaction:
        transaction.save_preferences(change(transaction.preferences()))


def latest(history, place="browser"):
    with history.reading() as transaction:
        return transaction.latest_round(place)


def report_of(history):
    with history.reading() as transaction:
        return report(transaction, every_topic=True)


def progress_in(history, kind):
    return next(found for found in report_of(history).kinds if found.name == kind)


@contextmanager
def served(history):
    """`quizgen serve` in a process of its own, on a free port. Yields the process and its address."""
    environment = os.environ | {"QUIZGEN_HOME": str(history.path.parent)}
    command = [*QUIZGEN, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server, re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.kill()
