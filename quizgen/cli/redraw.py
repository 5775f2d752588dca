"""`quizgen redraw`."""

from pathlib import Path

import click

from quizgen.cli import options
from quizgen.cli.console import echo_written


@click.command()
@options.quiz_argument
@click.argument("problem", type=int)
@options.single_option("--kind", metavar="KIND", help="Another kind for it, or a kind's file. [default: as it is]")
@options.level_option("as it is")
@options.style_option("as it is")
def redraw(quiz: Path, problem: int, kind: str | None, level: str | None, style: str | None) -> None:
    """Replace one problem on every paper, and leave the others alone.

    The quiz gets a new code. The old one moves to previous/, where papers already printed can still be marked.

    \b
    Examples:
      quizgen redraw midterm 3
      quizgen redraw midterm 3 --level easy
    """
    from quizgen.folder.publish import publish
    from quizgen.folder.saved import formats_in, is_own_quiz, locked_quiz
    from quizgen.inputs.gathering import KindFiles
    from quizgen.revising import with_new_problem

    files = KindFiles()
    name = files.name_of(kind) if kind else None
    with locked_quiz(quiz) as (before, folder):
        after = with_new_problem(before, problem, name, level, style, files.kinds)
        # A quiz file under another name gives no right to replace the folder's own.
        stored = before if is_own_quiz(quiz, folder) else None
        echo_written(publish(after, folder, formats_in(folder), force=stored is not None, stored=stored))
    click.echo(f"\nProblem {problem} is new, so quiz {before.code} is now quiz {after.code}. Print the sheets again.")
