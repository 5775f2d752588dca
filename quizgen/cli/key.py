"""`quizgen key`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import options
from quizgen.cli.console import echo_json

if TYPE_CHECKING:
    from quizgen.model.problem import Problem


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
    from quizgen.model.store import paper_by_paper

    with paper_by_paper(quiz) as (outline, problems_of):
        paper = outline.variant(variant)
        numbers = range(1, len(paper.problems) + 1) if problem is None else [problem]
        # One problem at a time is decoded, so that a long paper is never in memory whole.
        problems = (problems_of(paper, number)[0] for number in numbers)
        if as_json:
            from quizgen.render.key_json import key_json

            echo_json(key_json(outline.code, problems))
        else:
            click.echo("\n\n".join(filter(None, [f"Quiz {outline.code}", *_sections(problems, worked=worked)])))


def _sections(problems: "Iterable[Problem]", *, worked: bool) -> Iterator[str]:
    from quizgen.render.terminal.blocks import blocks_text
    from quizgen.render.terminal.problems import key_text, solution_text

    for problem in problems:
        yield key_text(problem)
        if worked:
            yield from (blocks_text(problem.stem), solution_text(problem))
