"""A conversation in the terminal, from a keyboard or a pipe."""

import sys
from contextlib import suppress
from importlib import import_module

import click

from quizgen.maths.prose import literal
from quizgen.model.blocks import Paragraph
from quizgen.render.terminal.blocks import blocks_text

_LONGEST_ECHO = 200


class Console:
    def __init__(self, *, on_stderr: bool = False) -> None:
        self._on_stderr = on_stderr
        self.is_at_a_keyboard = sys.stdin is not None and sys.stdin.isatty()
        if self.is_at_a_keyboard:
            with suppress(ImportError):  # Windows has none, and edits lines itself.
                import_module("readline")

    def show(self, text: str = "") -> None:
        click.echo(text, err=self._on_stderr)

    def heading(self, text: str) -> None:
        self.show(click.style(text, bold=True))

    def say(self, text: str) -> None:
        """Show plain sentences, wrapped to the terminal's width."""
        self.show(blocks_text([Paragraph(literal(text))]))

    def read(self, prompt: str) -> str:
        """Raises EOFError when there is no more to read."""
        if sys.stdin is None:
            raise EOFError
        if self._on_stderr:
            click.echo(prompt, nl=False, err=True)
        try:
            typed = input("" if self._on_stderr else prompt)
        except (EOFError, KeyboardInterrupt):
            self.show()
            raise
        if not self.is_at_a_keyboard:
            self.show(typed[:_LONGEST_ECHO])  # Piped answers then read as a conversation.
        return typed.removeprefix("\ufeff").strip()
