"""`quizgen key`."""

from pathlib import Path

import click

from quizgen.cli import options
from quizgen.cli.console import echo_json


@click.command()
@options.quiz_argument
@click.argument("problem", type=int, required=False)
@options.variant_option
@click.option("--worked", is_flag=True, help="Also print each question and its worked solution.")
@options.json_option
def key(quiz: Path, problem: int | None, variant: str | None, worked: bool, as_json: bool) -> None:
    """Print the answers to a quiz, or to one problem.

    \b
    Examples:
      quizgen key output/k7q2m4
      quizgen key output/k7q2m4 3 --worked
    """
    from quizgen.model.store import load_problems

    code, problems = load_problems(quiz, variant, problem)
    if as_json:
        from quizgen.render.key_json import key_json

        echo_json(key_json(code, problems))
        return
    from quizgen.render.terminal.blocks import blocks_text
    from quizgen.render.terminal.problems import key_text, solution_text

    sections = [f"Quiz {code}"]
    for item in problems:
        sections.append(key_text(item))
        if worked:
            sections += [blocks_text(item.stem), solution_text(item)]
    click.echo("\n\n".join(filter(None, sections)))
