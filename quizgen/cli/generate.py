"""`quizgen generate`."""

import shlex
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from quizgen.catalogue import syllabus
from quizgen.cli import options
from quizgen.cli.console import echo_notes, echo_written, progress_bar

if TYPE_CHECKING:
    from quizgen.request import Request

_PROBLEMS_WORTH_A_BAR = 200


@click.command()
@click.option("--count", type=int, help="Problems on each paper. [default: 10]")
@options.kind_option
@options.topic_option
@options.exam_option
@click.option("--plan", type=click.Path(path_type=Path), metavar="FILE", help="A TOML file of problems and options.")
@options.level_option("easy, then medium")
@options.style_option("open")
@options.convention_option
@options.single_option(
    "--notation",
    metavar="NAME",
    shell_complete=options.completing(lambda: syllabus().notations),
    help="A textbook's own letters: kutner, montgomery or frees.",
)
@click.option("--decimals", type=int, metavar="N", help="The decimals to ask for in answers. [default: 3]")
@click.option("--like", type=click.Path(path_type=Path), metavar="QUIZ", help="That quiz's blanks, with new numbers.")
@click.option("--seed", type=int, help="The same seed gives the same quiz. Keep it secret: it gives away the key.")
@click.option("--variants", type=int, metavar="N", help="Papers with the same problems and different numbers.")
@click.option("--roster", type=click.Path(path_type=Path), metavar="FILE", help="A named paper for each student.")
@options.spares_option
@options.encoding_option
@options.format_option
@options.out_option("The folder to write. [default: output/CODE]")
@options.force_option
@options.sheet_options
def generate(**given: Any) -> None:
    """Write a practice set and its answers.

    \b
    Examples:
      quizgen generate
      quizgen generate --exam srm --format pdf
      quizgen generate --topic trees --level easy
      quizgen generate --plan midterm.toml
      quizgen generate --roster class.csv --title "Quiz 3" --format pdf --out quiz3
    """
    from quizgen.inputs.gathering import gathered_request, with_plan
    from quizgen.render.formats import formats_named

    source = click.get_current_context().get_parameter_source
    chosen = with_plan({name: value for name, value in given.items() if source(name) is not ParameterSource.DEFAULT})
    formats = formats_named(chosen.pop("formats", None) or given["formats"])
    out, force = chosen.pop("out", None), chosen.pop("force", False)
    request, notes = gathered_request(chosen)
    echo_notes(notes)
    _write_quiz(request, formats, out, force=force)


def _write_quiz(request: "Request", formats: list[str], out: Path | None, *, force: bool) -> None:
    """If the folder holds the quiz that is asked for, its papers stay, and only those that it lacks are drawn."""
    from quizgen.folder.lock import locked
    from quizgen.folder.publish import publish
    from quizgen.folder.saved import default_folder, quiz_in
    from quizgen.model.enrolment import changes_in_words
    from quizgen.repeating import folder_of_same_quiz, quiz_after_repeat
    from quizgen.request import generate_quiz

    folder = out or folder_of_same_quiz(request)
    problems = request.recipe.count * request.papers
    is_long = problems >= _PROBLEMS_WORTH_A_BAR
    with locked(folder) if folder else nullcontext():
        stored = quiz_in(folder) if folder and not force else None
        with progress_bar("Drawing problems", problems, shown=is_long) as advance:
            if folder and stored:
                quiz, notes = quiz_after_repeat(request, stored, folder, advance)
            else:
                quiz, notes = generate_quiz(request, advance), []
        folder = folder or default_folder(quiz)
        with progress_bar("Writing sheets  ", len(quiz.variants) * len(formats), shown=is_long) as advance:
            written = publish(quiz, folder, formats, force, advance, stored=stored)
    echo_written(written)
    echo_notes(notes)
    if stored:
        changes = changes_in_words(stored.variants, quiz.variants)
        click.echo("\n".join(["", *(changes or [f"Quiz {quiz.code} was already there, and keeps its papers."])]))
    _echo_next_steps(folder, formats, several=len(quiz.variants) > 1)


def _echo_next_steps(folder: Path, formats: list[str], *, several: bool) -> None:
    from quizgen.folder.file_names import RESPONSES_FILE

    where = shlex.quote(folder.as_posix())
    click.echo(f"\nCheck answers with: quizgen check {where}{' --variant 1' if several else ''}")
    if several and "pdf" not in formats:
        click.echo(f"For handing out: quizgen render {where} --format pdf")
    if several:
        click.echo(f"Grade a class with: quizgen grade {where} {shlex.quote((folder / RESPONSES_FILE).as_posix())}")
