"""`quizgen roster`."""

from pathlib import Path

import click

from quizgen.cli import options
from quizgen.cli.console import echo_notes, echo_written
from quizgen.errors import QuizgenError


@click.command()
@options.quiz_argument
@click.argument("file", type=click.Path(path_type=Path), required=False)
@options.spares_option
@click.option(
    "--kind",
    "kinds",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="FILE.py",
    help="The file of a kind of your own that the quiz has.",
)
@options.encoding_option
def roster(quiz: Path, file: Path | None, spares: int | None, kinds: tuple[Path, ...], encoding: str | None) -> None:
    """Bring a quiz's students up to date, and change no paper.

    FILE lists the whole class. A new student gets a new paper. One who has the same ID or email under another name is
    renamed. One who is missing is retired, and their paper can still be marked.

    \b
    Examples:
      quizgen roster midterm class.csv
      quizgen roster midterm --spares 3
    """
    from quizgen.folder.publish import publish
    from quizgen.folder.saved import formats_in, is_own_quiz, locked_quiz
    from quizgen.inputs.gathering import KindFiles
    from quizgen.model.enrolment import changes_in_words
    from quizgen.revising import with_roster
    from quizgen.tabular.roster import read_roster
    from quizgen.validation import checked_spares, checked_students

    if file is None and spares is None:
        raise QuizgenError("Give a roster, or a number of --spares.")
    students, notes = read_roster(file, encoding)[:2] if file else ([], [])
    echo_notes(notes)
    with locked_quiz(quiz) as (before, folder):
        after = with_roster(before, checked_students(students), checked_spares(spares or 0), KindFiles(kinds).kinds)
        if after == before:
            click.echo("Nobody joined or left, so nothing has changed.")
            return
        echo_written(publish(after, folder, formats_in(folder), stored=before if is_own_quiz(quiz, folder) else None))
    click.echo("\n".join(["", *changes_in_words(before.variants, after.variants)]))
