"""`quizgen practice`."""

import gc
from typing import TYPE_CHECKING

import click

from quizgen import catalogue
from quizgen.cli import options

if TYPE_CHECKING:
    from quizgen.model.problem import Level, Style


@click.command()
@click.option("--count", type=click.IntRange(1, 10_000), metavar="N", help="Stop after N problems. [default: go on]")
@options.exam_option
@options.topic_option
@options.kind_option
@options.level_option("follows your success")
@options.style_option("as last time, or open")
@options.convention_option
@click.option("--formulas/--no-formulas", default=None, help="Show the formulas with each problem. [default: on]")
@click.option("--seed", type=click.IntRange(0), metavar="N", help="The same seed and answers give the same problems.")
def practice(
    count: int | None,
    exam: str | None,
    topics: tuple[str, ...],
    kinds: tuple[str, ...],
    level: "Level | None",
    style: "Style | None",
    convention: str | None,
    formulas: bool | None,
    seed: int | None,
) -> None:
    """Practise fresh problems, aimed at your own mistakes.

    --exam makes that exam your goal, and --topic adds a topic to it. Your goal, the convention,
    the style and whether formulas are shown are remembered for next time.

    \b
    Examples:
      quizgen practice
      quizgen practice --exam srm
      quizgen practice --topic trees --style open --count 10
    """
    from msgspec.structs import replace

    from quizgen.practice.drawing import PracticeOptions, kinds_in_topics
    from quizgen.practice.exam import hand_in_overdue
    from quizgen.practice.history import History
    from quizgen.practice.preferences import exam_preferences
    from quizgen.practice.terminal.practice import practise
    from quizgen.practice.terminal.run import TerminalRun

    gc.enable()
    names = [catalogue.kind_named(kind).name for kind in kinds]
    topic_names = [catalogue.topic_named(topic).name for topic in topics]
    given = {"style": style, "convention": convention and catalogue.convention_named(convention), "formulas": formulas}
    history = History()
    hand_in_overdue(history)
    with history.writing() as transaction:
        chosen = (exam_preferences(exam) if exam else transaction.preferences()).with_topics_added(topic_names)
        chosen = replace(chosen, **{name: value for name, value in given.items() if value not in (None, "")})
        transaction.save_preferences(chosen)
    names += kinds_in_topics(topic_names, chosen.convention)
    subject = "" if names else f" for your goal, {chosen.goal_in_force.title},"
    click.echo(f"Practising{subject} with the {chosen.convention} convention and the {chosen.style} style.")
    if not chosen.formulas:
        click.echo("The formulas are hidden. To see them, give --formulas.")
    practice_options = PracticeOptions(chosen.style, chosen.convention, names, level, chosen.goal)
    practise(TerminalRun(history, practice_options, seed), count, formulas=chosen.formulas)
