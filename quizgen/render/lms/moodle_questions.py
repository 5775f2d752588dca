"""One problem as a question in Moodle XML: multiple choice, an essay, or Cloze with a field for each blank."""

from base64 import b64encode
from collections.abc import Sequence

from markupsafe import escape

from quizgen.model.blocks import Block, Grid, Task
from quizgen.model.problem import ChoicePart, OptionPart, Part, Problem, WrittenPart
from quizgen.model.quiz import Sheet
from quizgen.render.figures.drawing import Drawing
from quizgen.render.lms import cloze
from quizgen.render.lms.answers import offered_options, wrong_sets_html
from quizgen.render.lms.blocks import (
    blocks_html,
    essential_blocks,
    instructions_html,
    mistakes_html,
    named_drawings,
    stem_html,
)
from quizgen.render.lms.directions import screen_prompt
from quizgen.render.lms.text import prose_html

_IMAGE_FILE = "plot{}.svg"
_IMAGE_ADDRESS = f"@@PLUGINFILE@@/{_IMAGE_FILE}"
# Moodle gives wrong ticks 0, but prints their negative sum as the mark.
_HIDE_MARK_FOR_TICKS = "<style>.quizgen-ticks .outcome>div{display:none}</style>"


def description(sheet: Sheet) -> str:
    """The teacher's instructions, as an item that asks nothing."""
    return (
        '<question type="description">\n<name><text>Instructions</text></name>\n'
        f"{_html_element('questiontext', instructions_html(sheet))}\n"
        "<defaultgrade>0</defaultgrade>\n</question>\n"
    )


def question(name: str, problem: Problem, points: float, is_brief: bool) -> str:
    solution = essential_blocks(problem.solution) if is_brief else problem.solution
    solution_html, first = blocks_html(solution, _IMAGE_ADDRESS), problem.parts[0]
    if isinstance(first, OptionPart) and len(problem.parts) == 1:
        sort, fields, ending = "multichoice", [""], _multiple_choice_answers(first)
    elif isinstance(first, WrittenPart):
        sort, fields, ending = "essay", [""], _essay_settings(solution_html)
    else:
        sort, fields, ending = "cloze", cloze.fields(problem, points, is_brief), ""
    text = "".join([stem_html(problem, _IMAGE_ADDRESS), *(_task(problem, task, fields) for task in problem.tasks)])
    return (
        f'<question type="{sort}">\n<name><text>{escape(name)}</text></name>\n'
        f"{_html_element('questiontext', text, problem.stem)}\n"
        f"{_html_element('generalfeedback', solution_html + _common_wrong_sets(problem), solution)}\n"
        f"<defaultgrade>{points:.10g}</defaultgrade>\n{ending}</question>\n"
    )


def _html_element(tag: str, html: str, blocks: Sequence[Block] = ()) -> str:
    """The element also holds an image file for each drawing among the blocks."""
    images = "".join(_image_file(name, drawing) for name, drawing in named_drawings(blocks))
    return f'<{tag} format="html"><text><![CDATA[{html}]]></text>{images}</{tag}>'


def _image_file(name: str, drawing: Drawing) -> str:
    from quizgen.render.images import svg

    content = b64encode(svg(drawing).encode()).decode()
    return f'<file name="{_IMAGE_FILE.format(name)}" path="/" encoding="base64">{content}</file>\n'


def _multiple_choice_answers(part: OptionPart) -> str:
    answers = "".join(
        f'<answer fraction="{100 * is_right}" format="html"><text><![CDATA[{text}]]></text>'
        f"{_html_element('feedback', feedback)}</answer>\n"
        for text, is_right, feedback in offered_options(part)
    )
    return (
        f"<single>true</single><shuffleanswers>false</shuffleanswers><answernumbering>ABCD</answernumbering>\n{answers}"
    )


def _essay_settings(solution_html: str) -> str:
    box = "<responseformat>editor</responseformat><responsefieldlines>10</responsefieldlines>"
    return f"{box}\n{_html_element('graderinfo', solution_html)}\n"


def _task(problem: Problem, task: Task, fields: list[str]) -> str:
    if isinstance(task, Grid):
        return _grid(task, fields)
    part, field = problem.parts[task.part], fields[task.part]
    prompt = _prompt_html(part)
    if isinstance(part, ChoicePart) and part.several:
        return f'{_HIDE_MARK_FOR_TICKS}\n<div class="quizgen-ticks"><p>{prompt} Tick all that apply.</p>{field}</div>\n'
    return f'<div style="margin:1em 0">{prompt} {field}</div>\n'


def _grid(grid: Grid, fields: list[str]) -> str:
    """In columns of a fixed width, Moodle's blanks shrink to fit. On a phone the table scrolls."""
    columns = len(grid.header)
    style = f"table-layout:fixed;width:100%;min-width:{6 * columns}em;max-width:{11 * columns}em;margin-bottom:1em"
    headings = "".join([f'<th scope="col">{prose_html(cell)}</th>' for cell in grid.header])
    lines = [
        f"<p>{_prompt_html(grid)}</p>",
        f'<div style="overflow-x:auto"><table border="1" cellpadding="4" style="{style}">',
        f"<tr>{headings}</tr>",
    ]
    for row in grid.rows:
        cells = "".join([f"<td>{'' if place is None else fields[place]}</td>" for place in row.parts])
        lines.append(f'<tr><th scope="row">{prose_html(row.caption)}</th>{cells}</tr>')
    return "\n".join([*lines, "</table></div>\n"])


def _common_wrong_sets(problem: Problem) -> str:
    return "".join(
        f"<p>{_prompt_html(part)}</p>\n{mistakes_html('Common wrong answers', wrong_sets_html(part))}"
        for part in problem.parts
        if isinstance(part, ChoicePart) and part.several and part.mistakes
    )


def _prompt_html(asked: Part | Grid) -> str:
    return prose_html(screen_prompt(asked))
