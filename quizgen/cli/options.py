"""Options that several commands share, with their shell completion."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from quizgen.catalogue import kind_names, syllabus

Command = TypeVar("Command", bound=Callable[..., Any])


def completing(words: Callable[[], Iterable[str]]) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """Completion for an option whose value is checked later, with a better message than click's."""
    return lambda _context, _parameter, typed: [word for word in words() if word.startswith(typed)]


def _formats() -> Iterable[str]:
    from quizgen.render.formats import FORMATS

    return FORMATS


quiz_argument = click.argument("quiz", type=click.Path(path_type=Path))
kind_option = click.option(
    "--kind",
    "kinds",
    multiple=True,
    metavar="KIND",
    shell_complete=completing(kind_names),
    help="A kind of problem (see `quizgen kinds`). Repeat it for several. [default: a mix]",
)
format_option = click.option(
    "--format",
    "formats",
    multiple=True,
    default=["html"],
    metavar="FORMAT",
    shell_complete=completing(_formats),
    help="html, pdf, docx, latex, latex-exam, web, moodle or canvas. Repeat it for several. [default: html]",
)
force_option = click.option(
    "--force", is_flag=True, help="Replace a different quiz in the folder, and move it to previous/."
)
variant_option = click.option("--variant", metavar="V", help="A variant's number, or its student's name, ID or email.")
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The encoding of your text files, such as cp1250. [default: detected]"
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


topic_option = click.option(
    "--topic",
    "topics",
    multiple=True,
    metavar="TOPIC",
    shell_complete=completing(lambda: syllabus().topics),
    help="A mix of this topic's kinds (see `quizgen kinds`). Repeat it for several.",
)
exam_option = click.option(
    "--exam",
    metavar="NAME",
    shell_complete=completing(lambda: syllabus().exams),
    help="Like a real exam, in its topics, formulas and style: srm.",
)
spares_option = click.option("--spares", type=int, metavar="N", help="How many papers to have with no name.")


def single_option(name: str, **settings: Any) -> Callable[[Command], Command]:
    """An option that is refused if it is given two values, where click would keep the last."""

    def only_value(_context: click.Context, _parameter: click.Parameter, given: tuple[str, ...]) -> str | None:
        if len(values := list(dict.fromkeys(given))) > 1:
            raise click.UsageError(
                f"{name} takes one value, but it is given as {' and as '.join(values)}. "
                "Give it once. To set it for each problem, use `quizgen generate --plan`."
            )
        return values[0] if values else None

    return click.option(name, multiple=True, callback=only_value, **settings)


convention_option = single_option(
    "--convention",
    metavar="NAME",
    shell_complete=completing(lambda: syllabus().conventions),
    help="Whose formulas to use: gaussian (the default), islr (Exam SRM), frees, r, step or statsmodels.",
)


def level_option(default_in_words: str) -> Callable[[Command], Command]:
    levels = click.Choice(["easy", "medium", "hard"], case_sensitive=False)
    return single_option("--level", type=levels, help=f"[default: {default_in_words}]")


def style_option(default_in_words: str) -> Callable[[Command], Command]:
    styles = click.Choice(["open", "choice"], case_sensitive=False)
    return single_option("--style", type=styles, help=f"Blanks, or five options. [default: {default_in_words}]")


def out_option(help_text: str) -> Callable[[Command], Command]:
    return click.option("--out", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help=help_text)


def sheet_options(command: Command) -> Command:
    """The fields of a `Sheet`. One that is not given arrives as None."""
    header = click.Path(exists=True, dir_okay=False, path_type=Path)
    options = (
        click.option("--title", help="The title on the sheets."),
        click.option("--course", help="A course name, shown under the title."),
        click.option("--date", help="A date, shown as typed."),
        click.option("--instructions", help="Your own instructions to students."),
        click.option("--header", type=header, help="A Jinja2 text template to replace the title lines."),
        click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), help="[default: letter]"),
        click.option("--font-size", type=float, metavar="PT", help="From 8 to 24 points. [default: 10.5]"),
        click.option("--formulas/--no-formulas", default=None, help="Print the formulas in force. [default: on]"),
    )
    for option in reversed(options):
        command = option(command)
    return command
