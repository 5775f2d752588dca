"""Multiple-choice options for an answer that is a small count."""

from collections.abc import Mapping

from quizgen.authoring import ListedOptions, Mistake

COUNT_OPTIONS = 5


def count_options(
    question: str, key: int, least: int, causes: Mapping[int, tuple[Mistake, str]], otherwise: Mistake, hint: str
) -> ListedOptions:
    """Five counts in a row from `least`. The kind must draw each of them as the key equally often.

    `causes` gives the mistake and the feedback for some of the counts, and `otherwise` is the mistake for the rest.
    """
    counts = range(least, least + COUNT_OPTIONS)
    options = [(str(count), *causes.get(count, (otherwise, otherwise.explanation))) for count in counts]
    return ListedOptions(question, options, key - least, hint)
