"""A problem's question, key and solution as plain text."""

from collections.abc import Sequence

from quizgen.maths.printing import print_math
from quizgen.maths.prose import plain
from quizgen.maths.syntaxes import TEXT
from quizgen.model.blocks import Ask, Grid
from quizgen.model.problem import OptionPart, Part, Problem
from quizgen.render.leeway import leeway
from quizgen.render.sheets import formulas_in_force, solution_heading
from quizgen.render.terminal.blocks import blocks_text
from quizgen.render.terminal.lines import INDENT, after_marker, line_width, text_width, wrapped
from quizgen.render.terminal.tables import aligned_rows


def question_text(problem: Problem) -> str:
    """The stem, the formulas in force, and the blanks to fill."""
    sections = [blocks_text(problem.stem)]
    if (formulas := formulas_in_force([problem])) and formulas.lines:
        lines = (f"{INDENT}{print_math(step.math, TEXT)}" for step in formulas.lines)
        sections.append("\n".join([*lines, wrapped(formulas.legend, INDENT, INDENT)]))
    for task in problem.tasks:
        if isinstance(task, Ask):
            sections.append(part_text(problem.parts[task.part]))
        else:
            labels = [f"({part.label})" for part in problem.parts]
            sections += [wrapped(task.instruction), _grid_text(task, _grid_rows(task, labels))]
    return "\n\n".join(filter(None, sections))


def part_text(part: Part) -> str:
    lines = [after_marker(f"{part.label}. ", part.prompt)]
    if isinstance(part, OptionPart):
        lines += [after_marker(f"{INDENT}({letter}) ", text) for letter, text in part.options.items()]
    return "\n".join(lines)


def key_text(problem: Problem) -> str:
    """Every answer of one problem, laid out as its blanks are."""
    cells = [f"{part.label}: {part.answer} {leeway(part)}".rstrip() for part in problem.parts]
    lines = [f"Problem {problem.number} ({solution_heading(problem)})"]
    for task in problem.tasks:
        if isinstance(task, Grid):
            lines.append(_key_grid_text(task, problem.parts, cells))
            continue
        part = problem.parts[task.part]
        option = f" ({plain(part.options[part.answer])})" if isinstance(part, OptionPart) else ""
        lines.append(f"{INDENT}{cells[task.part]}{option}")
    return "\n".join(lines)


def solution_text(problem: Problem) -> str:
    return blocks_text(problem.solution)


def _key_grid_text(grid: Grid, parts: Sequence[Part], cells: Sequence[str]) -> str:
    """On a narrow screen, each leeway goes under its answer."""
    text = _grid_text(grid, _grid_rows(grid, cells))
    lines = text.splitlines()
    if len(lines) == len(grid.rows) + 2 and max(map(text_width, lines)) <= line_width():
        return text
    answers = _grid_rows(grid, [f"{part.label}: {part.answer}" for part in parts])
    leeways = _grid_rows(grid, [" " * len(f"{part.label}: ") + leeway(part) for part in parts])
    rows = [row for above, (_, *below) in zip(answers, leeways, strict=True) for row in (above, ["", *below])]
    return "\n".join(filter(None, _grid_text(grid, rows).splitlines()))


def _grid_rows(grid: Grid, cells: Sequence[str]) -> list[list[str]]:
    """`cells` has a text for each of the problem's parts."""
    return [[plain(row.caption), *("" if part is None else cells[part] for part in row.parts)] for row in grid.rows]


def _grid_text(grid: Grid, rows: list[list[str]]) -> str:
    return aligned_rows([plain(cell) for cell in grid.header], rows, "l" * len(grid.header))
