"""Checks on one drawn problem. Each yields its faults, in the terms of the kind's author."""

import re
from collections.abc import Iterable, Iterator

from quizgen.authoring import Kind
from quizgen.checker.hints import hints_for
from quizgen.checker.marking import mark_part, mark_problem
from quizgen.maths.printing import sides_of
from quizgen.maths.prose import plain, split_prose
from quizgen.maths.tolerance import ANSWER_DECIMALS
from quizgen.maths.tree import FLOAT_OPERATIONS, evaluator, float_literal, parse
from quizgen.model.blocks import Block, Items, Paragraph, Steps, Table
from quizgen.model.general_mistakes import GENERAL_MISTAKES
from quizgen.model.problem import ChoicePart, OptionPart, Part, Problem, WrongValue
from quizgen.model.verdict import Verdict
from quizgen.render.terminal.blocks import blocks_text
from quizgen.render.terminal.problems import question_text, solution_text

_STRAY_CODE = re.compile(r"[‹›]|Fraction\(|\d\.\d{12}|\bobject at 0x|-0\.0+\b(?!\d)|\{\w+\}")
_CAUSES_OF_STRAY_CODE = "Look for an unclosed ‹ ›, a missing f before a string, or a number that needs shown()."


def keys_refused(problem: Problem) -> Iterator[str]:
    marks = mark_problem(problem, {part.label: part.answer for part in problem.parts})
    for part in problem.parts:
        if marks[part.label].verdict is not Verdict.CORRECT:
            yield f"The key to “{part.quantity}”, {part.answer}, is not accepted: {marks[part.label].message}"


def mistakes_accepted(problem: Problem, kind: Kind) -> Iterator[str]:
    declared = {mistake.name for mistake in kind.mistakes} | set(GENERAL_MISTAKES)
    for part in problem.parts:
        for wrong in part.mistakes:
            if wrong.mistake not in declared:
                yield f"The mistake “{wrong.mistake}” is used, but is not in the kind's list of mistakes."
            if isinstance(wrong, WrongValue):
                typed = f"{wrong.value:.{max(problem.decimals, ANSWER_DECIMALS)}f}"
            else:
                typed = " and ".join(wrong.picked) or "none"
            mark = mark_part(problem, part.label, typed)
            if mark.earns_mark or wrong.mistake not in mark.mistakes:
                yield f"The mistake “{wrong.mistake}” gives {typed} for “{part.quantity}”, which is marked: {mark.text}"


def false_working(problem: Problem) -> Iterator[str]:
    for line in _lines_of_mathematics(problem.solution):
        sides = sides_of(line)
        for left, relation, right in zip(sides[::2], sides[1::2], sides[2::2], strict=False):
            if not _is_true(left, relation, right, is_rounded=" ≈ " in line.partition(left)[0]):
                yield f"The solution says “{left} {relation} {right}”, which is not true."


def poor_wording(problem: Problem) -> Iterator[str]:
    feedback = [plain(wrong.feedback) for part in problem.parts for wrong in part.mistakes]
    hints = [blocks_text(hint) for part in problem.parts for hint in hints_for(problem, part, ())]
    for text in (question_text(problem), solution_text(problem), *feedback, *hints):
        if stray := _STRAY_CODE.search(text):
            around = " ".join(text[max(stray.start() - 30, 0) : stray.end() + 30].split())
            yield f"A student would read “…{around}…”. {_CAUSES_OF_STRAY_CODE}"
    if not problem.solution:
        yield "There is no solution. Write one with draft.explain()."
    for part in problem.parts:
        for name in (part.model or "", *_choices(part)):
            if re.match(r"(?:Model )?[A-E](?:,|$)", name):
                yield f"“{name}” could be taken for one of the options A to E. Use a name such as M1."


def _choices(part: Part) -> Iterable[str]:
    if isinstance(part, OptionPart):
        return part.options.values()
    return part.choices if isinstance(part, ChoicePart) else ()


def _is_true(left: str, relation: str, right: str, *, is_rounded: bool) -> bool:
    """A side with a letter in it cannot be judged. After an earlier ≈, the inputs are already rounded."""
    try:
        first, second = (evaluator(parse(side), float_literal, FLOAT_OPERATIONS)({}) for side in (left, right))
    except KeyError:
        return True
    except (ArithmeticError, ValueError):
        return False
    gap = round(first - second, 8)
    places = len(right.partition(".")[2]) if re.fullmatch(r"-?[\d.]+", right) else 3
    slack = max(0.05 * is_rounded, 0.5001 * 10.0**-places)
    if relation == "≈":
        return bool(abs(gap) <= slack)
    return bool({"=": gap == 0, "≠": gap != 0, "<": gap < 0, ">": gap > 0, "≤": gap <= 0, "≥": gap >= 0}[relation])


def _lines_of_mathematics(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        texts: list[str] = []
        match block:
            case Steps():
                yield from (step.math for step in block.lines)
            case Paragraph():
                texts = [block.text]
            case Items():
                texts = [item.text for item in block.items]
            case Table():
                texts = [cell for row in block.rows for cell in row]
        yield from (line for text in texts for line in split_prose(text)[1::2])
