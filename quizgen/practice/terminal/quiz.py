"""Going through a whole quiz in the terminal, and its score."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

import click
import msgspec

from quizgen.checker.marking import Mark
from quizgen.errors import QuizgenError
from quizgen.maths.prose import counted, listed
from quizgen.model.problem import Problem
from quizgen.practice.assistance import markable_parts
from quizgen.practice.terminal.console import Console
from quizgen.practice.terminal.walkthrough import HELP, Rules, Walkthrough

if TYPE_CHECKING:
    from quizgen.practice.history import History
    from quizgen.practice.terminal.recording import RoundRecorder

_RULES = Rules(wrong_answers_to_move_on=None, solution_ends_the_problem=True)


class Results(msgspec.Struct, frozen=True):
    score: int
    out_of: int
    first_attempt: int
    mistakes: dict[str, list[str]]
    """The parts where each mistake was made, commonest first."""
    parts: list[Mark]
    helped: list[str]
    """The parts that were right only after a hint, and so earn nothing."""


class Outcome(NamedTuple):
    results: Results
    summary: str


class _QuizRecorder:
    """A quiz can be checked without a history, so one that cannot be used is reported once and then left alone."""

    def __init__(self, code: str, *, is_on: bool) -> None:
        self._code, self._is_on = code, is_on
        self._problem: Problem | None = None
        self._is_touched = False

    @cached_property
    def _history(self) -> "History":
        from quizgen.practice.history import History

        return History()

    def turn_to(self, problem: Problem | None) -> None:
        if self._is_touched:
            self._record(lambda recorder: recorder.move_on())
        self._problem, self._is_touched = problem, False

    def answer(self, label: str, typed: str) -> None:
        self._record(lambda recorder: recorder.answer(label, typed))

    def note_help(self, label: str, step: int) -> None:
        self._record(lambda recorder: recorder.note_help(label, step))

    def reveal(self) -> None:
        self._record(lambda recorder: recorder.reveal())

    def _record(self, action: Callable[["RoundRecorder"], None]) -> None:
        if not (self._is_on and self._problem):
            return
        from quizgen.practice.sets import round_for
        from quizgen.practice.terminal.recording import RoundRecorder

        self._is_touched = True
        try:
            action(RoundRecorder(self._history, partial(round_for, code=self._code, problem=self._problem)))
        except QuizgenError as error:
            self._is_on = False
            click.echo(f"These answers will not count in your progress. {error}", err=True)


def go_through_quiz(code: str, problems: Sequence[Problem], console: Console, *, is_recorded: bool) -> Outcome:
    """Returns when the quiz or the input ends, or the student quits."""
    recorder = _QuizRecorder(code, is_on=is_recorded)
    walkthroughs = [Walkthrough(problem, console, recorder, _RULES) for problem in problems]
    with suppress(EOFError, KeyboardInterrupt):
        console.show(f"Quiz {code}")
        console.say(HELP)
        for walkthrough in walkthroughs:
            recorder.turn_to(walkthrough.problem)
            console.heading(f"\nProblem {walkthrough.problem.number} of {len(problems)}")
            walkthrough.run()
    recorder.turn_to(None)
    results = _results(walkthroughs)
    titles = {
        name: walkthrough.problem.title_of(name)
        for walkthrough in walkthroughs
        for marks in walkthrough.marks.values()
        for mark in marks
        for name in mark.mistakes
    }
    return Outcome(results, _summary(results, titles))


def _results(walkthroughs: Sequence[Walkthrough]) -> Results:
    tried = {label: marks for walkthrough in walkthroughs for label, marks in walkthrough.marks.items()}
    right = {label: marks for label, marks in tried.items() if marks[-1].earns_mark}
    helped = [label for label in right if any(label in walkthrough.helped for walkthrough in walkthroughs)]
    earned = [marks for label, marks in right.items() if label not in helped]
    made = dict.fromkeys((name, label) for label, marks in tried.items() for mark in marks for name in mark.mistakes)
    commonest = Counter(mistake for mistake, _ in made).most_common()
    return Results(
        score=len(earned),
        out_of=sum(len(markable_parts(walkthrough.problem)) for walkthrough in walkthroughs),
        first_attempt=sum(not any(mark.costs_attempt for mark in marks) for marks in earned),
        mistakes={mistake: [label for other, label in made if other == mistake] for mistake, _ in commonest},
        parts=[marks[-1] for marks in tried.values()],
        helped=helped,
    )


def _summary(results: Results, titles: dict[str, str]) -> str:
    lines = [f"Score: {results.score} of {results.out_of} ({results.first_attempt} at the first attempt)."]
    if results.helped:
        lines.append(f"Right after a hint, for no mark: {listed(results.helped)}.")
    if missed := [mark.part for mark in results.parts if not mark.earns_mark]:
        lines.append(f"Still to get right: {listed(missed)}.")
    if untried := results.out_of - len(results.parts):
        lines.append(f"Not answered: {counted(untried, 'part')}.")
    for heading, recurred in (("Mistakes that recurred:", True), ("Mistakes made once:", False)):
        found = [
            f"  {titles[mistake]} ({mistake}): {', '.join(labels)}"
            for mistake, labels in results.mistakes.items()
            if (len(labels) > 1) == recurred
        ]
        lines += [heading, *found] if found else []
    return "\n".join(lines)
