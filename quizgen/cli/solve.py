"""`quizgen solve`."""

import shlex
from collections.abc import Collection
from pathlib import Path
from typing import Any, get_args

import click
from click.core import ParameterSource

from quizgen.cli import options
from quizgen.cli.console import echo_json, echo_notes
from quizgen.errors import QuizgenError
from quizgen.solver.options import DATA_OPTIONS, TABLE_OPTIONS, Search

_FOR_SAVING = ("formats", "force")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--n", type=int, metavar="N", help="Table: the number of observations, where a result needs it.")
@click.option("--tss", metavar="T", help="Table: the total sum of squares, for R² and the overall F.")
@click.option("--sigma2", metavar="S", help="Table: the variance estimate that all models share.")
@click.option("--full", metavar="NAME", help="Table: the model to estimate the variance from. [default: the largest]")
@click.option("--response", metavar="COLUMN", help="Data: the column to predict.")
@click.option("--predictors", multiple=True, metavar="A,B", help="Data: the columns to use. [default: all others]")
@click.option("--exclude", multiple=True, metavar="A,B", help="Data: columns to leave out.")
@click.option("--factor", "factors", multiple=True, metavar="A,B", help="Data: columns whose numbers are categories.")
@click.option(
    "--search",
    type=click.Choice(get_args(Search), case_sensitive=False),
    help="How to find the candidates. [default: best for data, all for a table]",
)
@click.option("--ask", multiple=True, metavar="A,B", help="Only these results, such as aic,bic or partial-f.")
@click.option(
    "--decimals", type=int, metavar="N", help="The decimals of every answer. [default: 3, as the givens allow]"
)
@options.convention_option
@click.option(
    "--decimal",
    type=click.Choice(["point", "comma"], case_sensitive=False),
    help="The file's decimal mark, if its numbers leave that in doubt.",
)
@options.encoding_option
@click.option("--all-rows", is_flag=True, help="Take no row for a total or another summary.")
@options.json_option
@options.out_option("Also save the result there as a quiz.")
@options.format_option
@options.force_option
def solve(file: Path, as_json: bool, out: Path | None, formats: tuple[str, ...], force: bool, **given: Any) -> None:
    """Work through your own table of models, or your own data.

    A table has a row for each model, with its size or predictors and a measure of fit: rss, r2, adj-r2, rse, mse, f,
    loglik, likelihood, deviance or aic. A data set has a row for each observation, and needs --response. Either may be
    a CSV file, a workbook or a pasted printout.

    \b
    Examples:
      quizgen solve models.csv --n 40 --tss 1000
      quizgen solve models.csv --n 100 --convention islr --decimals 2
      quizgen solve subsets.csv --n 13 --search forward
      quizgen solve houses.xlsx --response price --search forward --out homework
    """
    is_data = given["response"] is not None
    unused = TABLE_OPTIONS if is_data else DATA_OPTIONS
    reason = "is for a table of models, not with --response" if is_data else "needs --response and a data set"
    _refuse_options(unused, reason)
    if out is None:
        _refuse_options(_FOR_SAVING, "needs --out, the folder to save in")
    arguments = {name: value for name, value in given.items() if name not in unused and value is not None}
    if is_data:
        from quizgen.solver.data import solve_data

        quiz = solve_data(file, **arguments)
    else:
        from quizgen.solver.table import solve_table

        quiz = solve_table(file, **arguments)
    paths: list[Path] = []
    if out is not None:
        from quizgen.folder.publish import publish

        paths, notes = publish(quiz, out, formats, force)
        echo_notes(notes)
    (problem,) = quiz.variants[0].problems
    if as_json:
        from quizgen.render.key_json import key_json

        echo_json(key_json(quiz.code, [problem]))
    else:
        from quizgen.model.blocks import Paragraph
        from quizgen.render.terminal.blocks import blocks_text

        # The table of results repeats the question's table, and the working its formulas.
        opening, *rest = (block for block in problem.stem if isinstance(block, Paragraph) and not block.is_formulas)
        click.echo(blocks_text([opening, *problem.solution, *rest]))
    if out is not None:
        checking = f"Check answers with: quizgen check {shlex.quote(out.as_posix())}"
        click.echo("\n".join(["", *map(str, paths), "", checking]), err=as_json)


def _refuse_options(names: Collection[str], reason: str) -> None:
    """An option that would do nothing shows a misunderstanding, so it is not passed over in silence."""
    context = click.get_current_context()
    for option in context.command.params:
        if option.name in names and context.get_parameter_source(option.name) is ParameterSource.COMMANDLINE:
            raise QuizgenError(f"{option.opts[0]} {reason}.")
