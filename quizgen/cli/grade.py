"""`quizgen grade`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from quizgen.cli import options

if TYPE_CHECKING:
    from quizgen.grading.grades import Grades

_MOST_PRINTED = 20


@click.command()
@options.quiz_argument
@click.argument("responses", type=click.Path(path_type=Path))
@click.option(
    "--gradebook",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="An export from Canvas, Moodle, Blackboard or Brightspace, to get back with the scores added.",
)
@click.option(
    "--keep",
    type=click.Choice(["first", "last"], case_sensitive=False),
    help="Which submission to mark, where a student made several.",
)
@click.option(
    "--imprecise", metavar="SHARE", help="What an imprecise answer earns, such as 0.5. [default: you review it]"
)
@options.encoding_option
@options.out_option("The folder for the marks, the report and the feedback. [default: the quiz's folder]")
def grade(quiz: Path, responses: Path, out: Path | None, **choices: Any) -> None:
    """Mark a class's answers from a CSV or Excel file.

    RESPONSES is the responses.csv that `generate` left, filled in, or an export of Google Forms, Microsoft Forms,
    Moodle or a bubble-sheet scanner.

    Your own marks and comments go in overrides.csv, in the quiz's folder. A row such as `*,3,void` there voids
    problem 3 for everyone.

    \b
    Examples:
      quizgen grade quiz3 quiz3/responses.csv
      quizgen grade quiz3 form.xlsx --keep last --gradebook canvas.csv
    """
    from quizgen.folder.file_names import OVERRIDES_FILE
    from quizgen.folder.saved import code_in
    from quizgen.grading.in_folder import grade_into
    from quizgen.model import store

    home = store.existing_quiz_path(quiz).parent
    folder = out or home
    with store.paper_by_paper(quiz) as (outline, problems_of):
        # A quiz's file under another name may lie in another quiz's folder, whose overrides are not its own.
        has_overrides = (home / OVERRIDES_FILE).exists() and code_in(home) in (None, outline.code)
        overrides = [home / OVERRIDES_FILE] if has_overrides else []
        grades, paths = grade_into(folder, outline, responses, overrides=overrides, problems_of=problems_of, **choices)
    click.echo("\n".join(grades.notes), err=True)
    click.echo(
        "\n".join([*map(str, paths), "", *_outcome_lines(grades), *_review_lines(grades, folder / OVERRIDES_FILE)])
    )


def _outcome_lines(grades: "Grades") -> list[str]:
    from quizgen.maths.prose import counted

    scores = [script.score for script in grades.scripts if script.sat]
    lines = [f"Graded {counted(len(grades.scripts), 'student')}."]
    if scores:
        lines[0] += f" The mean is {sum(scores) / len(scores):.1f} out of {grades.out_of:g}."
    if blank := len(grades.scripts) - len(scores):
        lines[0] += f" {blank} answered nothing{', and the mean leaves them out' if scores else ''}."
    for caption, students in (("Absent", grades.absent), ("Not on the roster", grades.strangers)):
        if students:
            more = f"; and {len(students) - _MOST_PRINTED} more in the report" if students[_MOST_PRINTED:] else ""
            lines.append(f"{caption}: {'; '.join(map(str, students[:_MOST_PRINTED]))}{more}.")
    return lines


def _review_lines(grades: "Grades", overrides: Path) -> list[str]:
    from quizgen.maths.prose import counted
    from quizgen.tabular.cells import quoted

    if not (review := grades.review):
        return []
    lines = ["", f"{counted(len(review), 'answer')} to review, with no mark so far:"]
    written = grades.written_to_mark
    lines += [
        f"  Question {label}, which is marked by hand: {counted(count, 'student')}." for label, count in written.items()
    ]
    typed = [item for item in review if item.label not in written]
    for item in typed[:_MOST_PRINTED]:
        lines.append(f"  {item.student} ({item.place}), {item.label}: {quoted(item.typed)}. {item.reason}")
    if len(typed) > _MOST_PRINTED:
        lines.append(f"  The report lists the other {len(typed) - _MOST_PRINTED}.")
    return [*lines, f"Fill in their marks in {overrides}, and grade again."]
