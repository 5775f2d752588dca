"""A kind's lesson, for the terminal and the browser."""

from typing import NamedTuple

from quizgen.authoring import Kind
from quizgen.factory.problems import draw_problem
from quizgen.maths.prose import legend, literal
from quizgen.model.blocks import Ask, Block, Paragraph, Step, Steps
from quizgen.model.problem import Problem


class Section(NamedTuple):
    name: str
    heading: str
    blocks: list[Block]


def lesson_for(kind: Kind, convention: str, seed: int) -> list[Section]:
    """The traps are one paragraph for each of the kind's mistakes, in order."""
    lesson, formulas = kind.lesson, kind.formulas_under(convention)
    equations = [formula.equation for formula in formulas]
    idea: list[Block] = [Paragraph(lesson.idea)]
    if formulas:
        idea += [
            Steps(tuple(Step("", line) for line in equations)),
            *_paragraph_if_any(legend(equations, kind.symbols)),
        ]
    example = draw_problem(kind, "easy", "open", convention, seed)
    sections = [
        Section("idea", "The idea", idea),
        Section("why", "Why it has this form" if formulas else "Why it works", _paragraph_if_any(lesson.why)),
        Section("example", "An example", _question(example)),
        Section("solution", "Its solution", list(example.solution)),
        Section("traps", "The traps", [Paragraph(trap.explanation, f"{trap.title}.") for trap in kind.mistakes]),
        Section("reading", "Where to read more", _paragraph_if_any(literal(lesson.reading))),
    ]
    return [section for section in sections if section.blocks]


def _question(problem: Problem) -> list[Block]:
    """The lesson has just given the formulas, so the example does not repeat them."""
    asked = (problem.parts[task.part].prompt if isinstance(task, Ask) else task.instruction for task in problem.tasks)
    return [*problem.closed_book().stem, *map(Paragraph, asked)]


def _paragraph_if_any(text: str) -> list[Block]:
    return [Paragraph(text)] if text else []
