"""How a long job reports its progress."""

from collections.abc import Callable

OnProgress = Callable[[int], None]
"""Told how many more steps of a job are done."""


def no_progress(steps: int) -> None:
    """The `OnProgress` of a job with no progress bar."""
