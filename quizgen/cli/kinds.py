"""`quizgen kinds`."""

import click

from quizgen import catalogue
from quizgen.cli import options
from quizgen.cli.console import echo_json

_FIELDS = ("name", "title", "summary", "topic", "minutes", "conceptual")


@click.command()
@options.json_option
def kinds(as_json: bool) -> None:
    """List the kinds of problem, by topic.

    \b
    Example:
      quizgen kinds --json
    """
    if as_json:
        echo_json([{field: getattr(kind, field) for field in _FIELDS} for kind in catalogue.kinds()])
    else:
        click.echo(kinds_by_topic("summary"))


def kinds_by_topic(field: str) -> str:
    """Each topic's kinds, with this field beside each name."""
    width = max(map(len, catalogue.kind_names()))
    paragraphs = []
    for topic in catalogue.syllabus().topics.values():
        if lines := [f"  {kind.name:{width}}  {getattr(kind, field)}" for kind in catalogue.kinds_of(topic.name)]:
            paragraphs.append("\n".join([click.style(f"{topic.title} (--topic {topic.name})", bold=True), *lines]))
    return "\n\n".join(paragraphs)
