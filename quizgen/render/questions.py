"""A problem as a paper asks it, and how much of a page that takes."""

from quizgen.model.blocks import Grid, Task
from quizgen.model.problem import NumberPart, OptionPart, Part, Problem, WrittenPart
from quizgen.model.quiz import Quiz
from quizgen.render import elements, fit, sheets
from quizgen.render.elements import Element
from quizgen.render.heights import block_height, list_height, text_height
from quizgen.render.pagination import Extent
from quizgen.render.quiz_facts import is_exam, is_multiple_choice, points_of
from quizgen.render.typesetting import Typesetter

_HEADING = 3.1
_HANGING_NUMBER = 0.8
_LEAST_ROOM = 0.55
"""The share of its room to work that a problem is sure to get."""


class Questions:
    def __init__(self, quiz: Quiz, setter: Typesetter) -> None:
        self._setter = setter
        self._frame = fit.frame_of(quiz.sheet)
        self._points = points_of(quiz)
        self._has_answer_sheet = is_multiple_choice(quiz.variants[0].problems)
        # An exam numbers its questions plainly, and says only once what they are worth. Large print needs the width.
        is_like_exam = is_exam(quiz) and self._has_answer_sheet and len(set(self._points)) == 1
        self._hangs = is_like_exam and not self._frame.is_large_print
        self._inner = self._frame.narrowed(fit.NUMBER_INDENT * self._hangs)

    def question(self, problem: Problem, pieces: slice) -> elements.Question:
        """`pieces` counts the stem's blocks and then the tasks."""
        start, stop, _ = pieces.indices(len(problem.stem) + len(problem.tasks))
        tasks = problem.tasks[max(start - len(problem.stem), 0) : max(stop - len(problem.stem), 0)]
        body = self._setter.blocks(problem.stem[pieces], self._inner) + [self._task(problem, task) for task in tasks]
        about = "(continued)" if start else "" if self._hangs else f"({sheets.worth(self._points[problem.number - 1])})"
        return elements.Question(problem.number, about, body, self._room(problem), self._hangs and not about)

    def _room(self, problem: Problem) -> float:
        return 0.5 if self._has_answer_sheet else _working_room(problem) / self._frame.font_size

    def extent(self, problem: Problem) -> Extent:
        pieces = [block_height(block, self._inner) for block in problem.stem]
        pieces += [self._task_height(problem, task) for task in problem.tasks]
        pieces[0] += _HANGING_NUMBER if self._hangs else _HEADING
        return Extent(pieces, _LEAST_ROOM * self._room(problem))

    def _task(self, problem: Problem, task: Task) -> Element:
        setter, frame = self._setter, self._inner
        if isinstance(task, Grid):
            rows = [
                (
                    setter.prose(row.caption),
                    [None if index is None else problem.parts[index].label for index in row.parts],
                )
                for row in task.rows
            ]
            columns = setter.columns(task.header, fit.blank_columns(task, frame), frame)
            return elements.Blanks(setter.prose(task.instruction), columns, rows)
        part = problem.parts[task.part]
        options = None
        if isinstance(part, OptionPart):
            lettered = [(f"({letter})", text) for letter, text in part.options.items()]
            options = setter.marked(lettered, frame, self._is_across(part))
        label, indent, blank = self._beside_prompt(problem, part)
        return elements.Ask(label, indent, setter.prose(part.prompt), options, blank, self._ruled_lines(problem, part))

    def _task_height(self, problem: Problem, task: Task) -> float:
        frame = self._inner
        if isinstance(task, Grid):
            return text_height(task.instruction, frame.width) + fit.blank_columns(task, frame).height + 1.6
        part = problem.parts[task.part]
        _, indent, blank = self._beside_prompt(problem, part)
        height = text_height(part.prompt, frame.width - indent - blank - bool(blank)) + 0.5 * bool(indent)
        if isinstance(part, OptionPart):
            height += list_height([""] if self._is_across(part) else list(part.options.values()), frame.width - indent)
        return height + fit.BLANK_ROW * self._ruled_lines(problem, part)

    def _beside_prompt(self, problem: Problem, part: Part) -> tuple[str, float, float]:
        """The label, the room that it takes, and the length of the blank."""
        if self._has_answer_sheet and len(problem.parts) == 1:
            return "", 0, 0
        has_blank = not (self._has_answer_sheet or isinstance(part, WrittenPart))
        return part.label, fit.ask_indent(part.label), fit.blank_width(self._frame) * has_blank

    def _is_across(self, part: OptionPart) -> bool:
        return not self._hangs and fit.fit_across(part.options.values(), self._inner)

    def _ruled_lines(self, problem: Problem, part: Part) -> int:
        """More points call for a longer answer."""
        if not isinstance(part, WrittenPart):
            return 0
        wanted = 3 + 1.5 * self._points[problem.number - 1] / len(problem.parts)
        return int(min(wanted, 0.6 * self._frame.height / fit.BLANK_ROW))


def _working_room(problem: Problem) -> float:
    """Blank space below a problem, in points."""
    if all(isinstance(part, WrittenPart) for part in problem.parts):
        return 10
    if isinstance(problem.parts[0], OptionPart):
        return 40
    return min(42 + 23 * sum(isinstance(part, NumberPart) for part in problem.parts), 185)
