"""`quizgen learn`."""

import random

import click

from quizgen import catalogue
from quizgen.cli import options
from quizgen.cli.kinds import kinds_by_topic


@click.command()
@click.argument("kind", required=False, shell_complete=options.completing(catalogue.kind_names))
@options.convention_option
@click.option("--seed", type=click.IntRange(0), metavar="N", help="The same seed gives the same example.")
def learn(kind: str | None, convention: str | None, seed: int | None) -> None:
    """Read a short lesson on a kind of problem, with a fresh worked example.

    With no KIND, it lists the lessons. It uses the convention that you practise with, unless you give another.

    \b
    Examples:
      quizgen learn
      quizgen learn aic-vs-bic --convention islr
    """
    if kind is None:
        click.echo(f"{kinds_by_topic('title')}\n\nRead one with `quizgen learn KIND`.")
        return
    from quizgen.practice.drawing import fresh_seed
    from quizgen.practice.history import History
    from quizgen.practice.lesson import lesson_for
    from quizgen.render.terminal.blocks import blocks_text

    found = catalogue.kind_named(kind)
    if convention is None:
        with History().reading() as transaction:
            convention = transaction.preferences().convention
    sections = lesson_for(found, catalogue.convention_named(convention), fresh_seed(random.Random(seed)))
    click.secho(found.title, bold=True, underline=True)
    for section in sections:
        click.secho(f"\n{section.heading}\n", bold=True)
        click.echo(blocks_text(section.blocks))
    click.echo(f"\nPractise it with `quizgen practice --kind {found.name}`.")
