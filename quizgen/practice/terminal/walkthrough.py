"""Takes a student through one problem in the terminal, a line at a time, for `check` and for `practice`."""

from typing import NamedTuple, Protocol

import click

from quizgen.checker.hints import hints_for
from quizgen.checker.marking import Mark, mark_problem
from quizgen.model.blocks import Paragraph
from quizgen.model.problem import ChoicePart, Part, Problem
from quizgen.model.verdict import Verdict
from quizgen.practice.assistance import HINTS, KEY_SHOWN, helped_parts, markable_parts
from quizgen.practice.directions import rounding_directions
from quizgen.practice.terminal.console import Console
from quizgen.practice.titles import is_built_in
from quizgen.render.terminal.blocks import blocks_text
from quizgen.render.terminal.problems import part_text, question_text, solution_text

HELP = (
    "Type an answer, or: 'hint', 'key' for the answer, 'solution' for the working, 'skip' (or Enter) for the next "
    "part, 'next' for the next problem, 'quit' to stop."
)
_COMMANDS = {name: name for name in ("hint", "key", "solution", "skip", "next", "help", "quit")}
_COMMANDS |= {"": "skip", "q": "quit", "exit": "quit", "?": "help", "show": "key", "answer": "key"}


class Recorder(Protocol):
    """Keeps each action in the history, before its outcome is shown."""

    def answer(self, label: str, typed: str) -> None: ...
    def note_help(self, label: str, step: int) -> None: ...
    def reveal(self) -> None: ...


class Rules(NamedTuple):
    wrong_answers_to_move_on: int | None
    solution_ends_the_problem: bool


def command_in(typed: str) -> str | None:
    """None if the line is an answer. Quitting raises EOFError, as the end of the input does."""
    command = _COMMANDS.get(typed.lower())
    if command == "quit":
        raise EOFError
    return command


class Walkthrough:
    """One problem's conversation. What was said can be read from it however it ended."""

    def __init__(self, problem: Problem, console: Console, recorder: Recorder, rules: Rules) -> None:
        self.problem = problem
        self.marks: dict[str, list[Mark]] = {}
        self.helped: set[str] = set()
        """The parts that were answered after a hint for them."""
        self._console, self._recorder, self._rules = console, recorder, rules
        self._answers: dict[str, str] = {}
        self._hints: dict[str, int] = {}
        self._is_over = False

    def run(self) -> None:
        """Raises EOFError if the student quits or the input ends."""
        problem, show = self.problem, self._console.show
        show(f"\n{question_text(problem)}")
        if problem.formula_source and not problem.formulas:
            show(f"\n{blocks_text([Paragraph(f'Use the formulas of {problem.formula_source}.')])}")
        if directions := rounding_directions(problem):
            show(f"\n{blocks_text([Paragraph(directions)])}")
        for part in markable_parts(problem):
            if not self._is_over:
                show(f"\n{part_text(part)}" if len(problem.parts) > 1 else "")
                while not self._reply_to(part, self._console.read(f"{part.label}> ")):
                    pass

    def _reply_to(self, part: Part, typed: str) -> bool:
        """Gives whether the part is done with, as do the methods that it calls."""
        is_a_choice = isinstance(part, ChoicePart) and typed in part.choices
        match command := None if is_a_choice else command_in(typed):
            case None:
                return self._mark(part, typed)
            case "hint":
                return self._show_hint(part)
            case "key":
                return self._show_key(part)
            case "solution":
                return self._show_solution()
            case "help":
                self._console.say(HELP)
                return False
        self._is_over = command == "next"
        return True

    def _mark(self, part: Part, typed: str) -> bool:
        self._recorder.answer(part.label, typed)
        mark = mark_problem(self.problem, self._answers | {part.label: typed})[part.label]
        self.marks.setdefault(part.label, []).append(mark)
        if mark.verdict != Verdict.UNREADABLE:
            self._answers[part.label] = typed
        if part.label in helped_parts(self.problem, self._hints):
            self.helped.add(part.label)
        colour = "green" if mark.earns_mark else "red" if mark.costs_attempt else "yellow"
        verdict = mark.verdict.capitalize()
        self._console.show(click.style(verdict, fg=colour, bold=True) + mark.text.removeprefix(verdict))
        if not mark.costs_attempt:
            return mark.earns_mark
        wrong = sum(earlier.costs_attempt for earlier in self.marks[part.label])
        if wrong == self._rules.wrong_answers_to_move_on:
            self._console.show("Moving on.")
            return True
        if wrong == 1:
            self._console.show(click.style("Try again, or type 'hint', 'key' or 'skip'.", dim=True))
        return False

    def _show_hint(self, part: Part) -> bool:
        taken = self._hints.get(part.label, 0)
        if taken == HINTS:
            return self._show_solution()
        self._recorder.note_help(part.label, taken + 1)
        self._hints[part.label] = taken + 1
        found = {label for label, marks in self.marks.items() if marks[-1].verdict == Verdict.CORRECT}
        self._console.heading(f"Hint {taken + 1} of {HINTS + 1}")
        self._console.show(blocks_text(hints_for(self.problem, part, found)[taken]))
        if taken + 1 == HINTS:
            self._console.show(click.style("The next hint is the whole solution.", dim=True))
        return False

    def _show_key(self, part: Part) -> bool:
        self._recorder.note_help(part.label, KEY_SHOWN)
        self._console.show(f"The answer is {part.answer}.")
        return True

    def _show_solution(self) -> bool:
        self._recorder.reveal()
        show_solution(self._console, self.problem)
        self._is_over = self._rules.solution_ends_the_problem
        return self._is_over


def show_solution(console: Console, problem: Problem) -> None:
    console.heading("\nSolution")
    console.show(f"{solution_text(problem)}\n")
    if is_built_in(problem.kind):
        console.show(click.style(f"The lesson on this is `quizgen learn {problem.kind}`.\n", dim=True))
