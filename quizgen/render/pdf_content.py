"""A quiz's content as the plain data that templates/typst draws. Users' text never becomes typst source."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from quizgen.blocks import Ask, Block, Grid, Items, Listing, Paragraph, Plot, Steps, Table, Task, Text
from quizgen.expression.notations import TYPST
from quizgen.expression.printing import print_math
from quizgen.expression.prose import literal, split_prose, with_true_minus
from quizgen.quiz import OptionPart, Problem, Quiz, Variant
from quizgen.render import fit, sheets
from quizgen.render.figure import draw
from quizgen.render.header import header_lines

Element = dict[str, Any]
"""Its "type" names the typst function that draws it."""
Prose = str | list[str | list[str] | None]
"""Words; or a list of words, [mathematics] and None, where a long word may break."""


def paper(quiz: Quiz, variant: Variant) -> Iterator[Element]:
    """Only what a student may see."""
    title, *lines = map(_words, header_lines(quiz, variant))
    yield {
        "type": "masthead",
        "title": title,
        "lines": lines,
        "mark": sheets.page_mark(quiz, variant),
        "student": _words(variant.student),
        "bookmark": sheets.variant_title(variant) if len(quiz.variants) > 1 else None,
    }
    if quiz.sheet.instructions:
        yield {"type": "paragraph", "lead": "", "text": _words("\n".join(quiz.sheet.instructions.splitlines()))}
    formulas = sheets.formulas_in_force(variant.problems, quiz.convention)
    yield _block(Paragraph(f"{sheets.directions(variant.problems)} {formulas.source if formulas else ''}"))
    if formulas and quiz.sheet.formulas:
        yield {"type": "formulas", "lines": _lines(Steps(formulas.lines)), "legend": _prose(formulas.legend)}
    for problem in variant.problems:
        yield {
            "type": "question",
            "number": problem.number,
            "short": fit.is_short(problem),
            "room": sheets.working_room(problem),
            "body": [*_blocks(problem.stem), *(_task(problem, task) for task in problem.tasks)],
        }


def key(quiz: Quiz) -> Iterator[Element]:
    """The opening of the answers: the compact key, or the marking grid if there are variants."""
    title, mark = _words(f"Answers: {quiz.sheet.title}"), sheets.answers_note(quiz)
    yield {"type": "masthead", "title": title, "lines": [], "mark": mark, "student": None, "bookmark": None}
    if len(quiz.variants) > 1:
        yield {"type": "section", "title": "Marking grid"}
        yield from (_table(table) | {"type": "marking"} for table in sheets.marking_grid(quiz))
    else:
        yield {"type": "section", "title": "Key"}
        for problem in quiz.variants[0].problems:
            yield {"type": "key", "number": problem.number, "tasks": [_answer(problem, task) for task in problem.tasks]}
    yield {"type": "note", "text": sheets.leeway_note(quiz)}


def solutions(quiz: Quiz, variant: Variant) -> Iterator[Element]:
    whose = f" · {sheets.variant_title(variant)}" if len(quiz.variants) > 1 else ""
    yield {"type": "section", "title": _words(f"Worked solutions{whose}")}
    for problem in variant.problems:
        about = sheets.solution_heading(problem)
        yield {"type": "solution", "number": problem.number, "about": about, "body": _blocks(problem.solution)}


def _words(text: str) -> Prose:
    return _prose(literal(text))


@lru_cache(maxsize=8192)
def _prose(text: Text) -> Prose:
    pieces: list[str | list[str] | None] = []
    for place, piece in enumerate(split_prose(with_true_minus(text))):
        if place % 2:
            pieces.append([print_math(piece, TYPST)])
        elif piece:
            pieces += [each for run in fit.unbroken_runs(piece.replace("\t", " ")) for each in (None, run)][1:]
    return pieces[0] if len(pieces) == 1 and isinstance(pieces[0], str) else pieces or ""


def _blocks(blocks: Sequence[Block]) -> list[Element]:
    elements = [_block(block) for block in blocks]
    for place in fit.introductions(blocks):
        elements[place]["type"] = "introduction"
    return elements


def _block(block: Block) -> Element:
    match block:
        case Paragraph():
            return {"type": "paragraph", "lead": _prose(block.lead), "text": _prose(block.text)}
        case Table():
            return _table(block)
        case Steps():
            indent = fit.label_width([step.label for step in block.lines])
            return {"type": "steps", "indent": indent, "lines": _lines(block)}
        case Items():
            return _items([(item.marker, item.text) for item in block.items])
        case Listing():
            return {"type": "listing", "text": block.text}
        case Plot():
            return {"type": "plot"} | draw(block)._asdict()


def _lines(steps: Steps) -> list[tuple[Prose, str]]:
    return [(_prose(step.label), print_math(step.math, TYPST, stacked=True)) for step in steps.lines]


def _items(items: Sequence[tuple[str, Text]]) -> Element:
    indent = fit.label_width([marker for marker, _ in items])
    return {"type": "items", "indent": indent, "items": [(marker, _prose(text)) for marker, text in items]}


def _columns(header: Sequence[Text], columns: fit.Columns) -> Element:
    return {
        "header": list(map(_prose, header)),
        "widths": columns.widths,
        "scale": columns.scale,
        "flows": columns.flows,
    }


def _table(table: Table) -> Element:
    return _columns(table.header, fit.table_columns(table)) | {
        "type": "table",
        "align": table.align,
        "cells": [_prose(cell) for row in table.rows for cell in row],
        "winners": [row * len(table.align) + column for row, column in table.winners],
    }


def _task(problem: Problem, task: Task) -> Element:
    if isinstance(task, Grid):
        rows = [
            (_prose(row.caption), [None if index is None else problem.parts[index].label for index in row.parts])
            for row in task.rows
        ]
        blanks = {"type": "blanks", "instruction": _prose(task.instruction), "rows": rows}
        return blanks | _columns(task.header, fit.blank_columns(task))
    part = problem.parts[task.part]
    options = [(f"({letter})", text) for letter, text in part.options.items()] if isinstance(part, OptionPart) else []
    return {"type": "ask", "label": part.label, "prompt": _prose(part.prompt), "options": options and _items(options)}


def _answer(problem: Problem, task: Task) -> Element:
    def entry(index: int | None) -> tuple[str, Prose, Prose] | None:
        if index is None:
            return None
        part = problem.parts[index]
        return part.label if len(problem.parts) > 1 else "", _words(part.answer), _prose(fit.beside_key(part))

    if isinstance(task, Ask):
        return {"entry": entry(task.part)}
    rows = [(_prose(row.caption), list(map(entry, row.parts))) for row in task.rows]
    return {"rows": rows} | _columns(task.header, fit.key_columns(problem, task))
