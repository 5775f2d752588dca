"""`quizgen check`."""

from pathlib import Path

import click

from quizgen.cli import options
from quizgen.cli.console import echo_json

_EXIT_STATUS = {"correct": 0, "incorrect": 1, "imprecise": 1, "unreadable": 2, "review": 2}


# Unknown options are let through so that -0.035 is an answer.
@click.command(context_settings={"ignore_unknown_options": True})
@options.quiz_argument
@click.argument("words", nargs=-1, metavar="[PART ANSWER]")
@options.variant_option
@click.option("--record/--no-record", default=True, help="Count a whole quiz in your progress. [default: on]")
@options.json_option
@click.pass_context
def check(
    context: click.Context, quiz: Path, words: tuple[str, ...], variant: str | None, record: bool, as_json: bool
) -> None:
    """Mark one answer, or go through a whole quiz part by part.

    An answer may be a number, working as on a calculator, or a choice. The exit status is 0 if it is correct,
    1 if it is incorrect or imprecise, and 2 if it cannot be read.

    \b
    Examples:
      quizgen check output/k7q2m4
      quizgen check output/k7q2m4 3a -0.035
      quizgen check output/k7q2m4 3b "40 ln(950/40) + 6"
    """
    for word in (str(quiz), *words):
        if word.startswith("--") and word[2:3].isalpha():
            raise click.NoSuchOption(word, ctx=context)
    if not words:
        _walk_through(quiz, variant, as_json=as_json, record=record)
        return
    from quizgen.checker.marking import mark_part, problem_number
    from quizgen.model.store import load_problems

    label, *answer = words
    if not answer:
        raise click.UsageError(f"Give an answer after the part '{label}', or neither to go through the whole quiz.")
    _, (problem,) = load_problems(quiz, variant, problem_number(label))
    mark = mark_part(problem, label, " ".join(answer))
    if as_json:
        echo_json(mark)
    else:
        click.echo(f"{mark.part}: {mark.text}")
    context.exit(_EXIT_STATUS[mark.verdict])


def _walk_through(quiz: Path, variant: str | None, *, as_json: bool, record: bool) -> None:
    from quizgen.model.store import load_problems
    from quizgen.practice.terminal.console import Console
    from quizgen.practice.terminal.quiz import go_through_quiz

    code, problems = load_problems(quiz, variant)
    results, summary = go_through_quiz(code, problems, Console(on_stderr=as_json), is_recorded=record)
    if as_json:
        echo_json(results)
    else:
        click.echo(f"\n{summary}")
