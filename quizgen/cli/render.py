"""`quizgen render`."""

from pathlib import Path
from typing import Any

import click

from quizgen.cli import options
from quizgen.cli.console import echo_written, progress_bar

_VARIANTS_WORTH_A_BAR = 20


@click.command()
@options.quiz_argument
@options.format_option
@click.option(
    "--variant",
    "variants",
    multiple=True,
    metavar="V",
    help="Print only this paper: its number, or its student's name, ID or email. Repeat it for several.",
)
@click.option("--split", is_flag=True, help="Write each student's questions to a file of their own, in papers/.")
@options.out_option("The folder to write. [default: the quiz's own]")
@options.force_option
@options.encoding_option
@options.sheet_options
def render(
    quiz: Path,
    formats: tuple[str, ...],
    variants: tuple[str, ...],
    split: bool,
    out: Path | None,
    force: bool,
    encoding: str | None,
    **sheet_fields: Any,
) -> None:
    """Write a saved quiz's sheets again, or in another format.

    \b
    Examples:
      quizgen render output/k7q2m4 --format pdf --paper a4
      quizgen render output/k7q2m4 --format pdf --variant 7 --font-size 18
    """
    from msgspec.structs import replace

    from quizgen.folder.lock import locked
    from quizgen.folder.publish import publish, publish_chosen
    from quizgen.folder.saved import is_own_quiz
    from quizgen.model import store
    from quizgen.validation import checked_sheet

    folder, changes = out or store.existing_quiz_path(quiz).parent, _sheet_changes(sheet_fields, encoding)
    with locked(folder):
        saved = store.load(quiz)
        stored = saved if is_own_quiz(quiz, folder) else None
        saved = replace(saved, sheet=checked_sheet(replace(saved.sheet, **changes)))
        if variants:
            written = publish_chosen(saved, variants, folder, formats, split=split)
        else:
            papers = len(saved.variants)
            steps = papers * len(formats) * (2 if split else 1)
            with progress_bar("Writing sheets", steps, shown=papers >= _VARIANTS_WORTH_A_BAR) as advance:
                written = publish(saved, folder, formats, force, advance, split=split, stored=stored)
    echo_written(written)


def _sheet_changes(fields: dict[str, Any], encoding: str | None) -> dict[str, Any]:
    changes = {name: value for name, value in fields.items() if value is not None}
    if "header" in changes:
        from quizgen.inputs.text_files import read_text

        changes["header"] = read_text(changes["header"], "header template", encoding)
    return changes
