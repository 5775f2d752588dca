"""`quizgen test-kind`."""

import click


@click.command("test-kind")
@click.argument("kind", metavar="FILE.py")
@click.option("--seeds", default=600, show_default=True, type=click.IntRange(30, 100_000), help="Problems to draw.")
@click.pass_context
def test_kind(context: click.Context, kind: str, seeds: int) -> None:
    """Check a kind that you have written, over many random problems.

    This runs the file. The name of one of quizgen's own kinds works too. The exit status is 1 if a check fails.

    \b
    Example:
      quizgen test-kind mine.py
    """
    from pathlib import Path

    from quizgen.catalogue import kind_named
    from quizgen.factory.kind_files import kind_in_file
    from quizgen.kind_checks.run import check_kind

    failures = 0
    found = kind_in_file(Path(kind)) if kind.lower().endswith(".py") else kind_named(kind)
    for check, fault, note in check_kind(found, seeds):
        click.echo(f"{'FAIL' if fault else 'ok  '} {check}{note and f': {note}'}")
        if fault:
            click.echo(click.wrap_text(fault, initial_indent="     ", subsequent_indent="     "))
            failures += 1
    context.exit(1 if failures else 0)
