"""`quizgen progress`."""

import click

from quizgen.cli import options
from quizgen.cli.console import echo_json


@click.command()
@options.json_option
def progress(as_json: bool) -> None:
    """Show your mastery, your mistakes and what to do next.

    \b
    Example:
      quizgen progress --json
    """
    from quizgen.practice.exam import hand_in_overdue
    from quizgen.practice.history import History
    from quizgen.practice.report import report

    history = History()
    hand_in_overdue(history)
    with history.reading() as transaction:
        found = report(transaction, every_topic=as_json)
    if as_json:
        echo_json(found)
        return
    from quizgen.practice.terminal.report import report_text

    click.echo(report_text(found))
