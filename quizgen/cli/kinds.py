"""`quizgen kinds`."""

import click

from quizgen.catalogue import KINDS
from quizgen.cli import options
from quizgen.cli.console import echo_json


@click.command()
@options.json_option
def kinds(as_json: bool) -> None:
    """List the kinds of problem.

    \b
    Example:
      quizgen kinds --json
    """
    if as_json:
        echo_json([{"name": kind.name, "summary": kind.summary, "minutes": kind.minutes} for kind in KINDS.values()])
        return
    width = max(map(len, KINDS))
    click.echo("\n".join(f"{kind.name:{width}}  {kind.summary}" for kind in KINDS.values()))
