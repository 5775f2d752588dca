"""Puts a problem's wrong answers down to the fewest mistakes that explain them."""

from collections import Counter
from collections.abc import Iterable, Mapping

from quizgen.checker.diagnosis import wrong_values
from quizgen.model.general_mistakes import TWO_MISTAKES
from quizgen.model.problem import NumberPart, OptionPart, Part, Problem
from quizgen.practice.rounds import Attempt, Round


def invited_mistakes(problem: Problem, parts: Iterable[Part]) -> set[str]:
    """The mistakes that would give a recognisable wrong answer to one of these parts."""
    return {
        wrong.mistake
        for part in parts
        for wrong in (wrong_values(problem, part) if isinstance(part, NumberPart) else part.mistakes)
    }


def likeliest_mistakes(round_: Round, times_made: Mapping[str, int]) -> list[str]:
    """Each slip has one cause, however many mistakes would give the same answer.

    The cause is the mistake that explains most slips, then the one that the student has made most often, then the one
    that their right answers speak least against, and then the one that the feedback names first.
    """
    unexplained = [slip for attempt in round_.attempts for slip in _slips_in(round_.problem, attempt)]
    if not unexplained:
        return []
    avoided = Counter(mistake for part in round_.clean_parts for mistake in invited_mistakes(round_.problem, [part]))
    causes: list[str] = []
    while unexplained:
        named = Counter(mistake for slip in unexplained for mistake in slip)
        merits = {mistake: (slips, times_made.get(mistake, 0), -avoided[mistake]) for mistake, slips in named.items()}
        causes.append(max(merits, key=merits.__getitem__))
        unexplained = [slip for slip in unexplained if causes[-1] not in slip]
    return causes


def _slips_in(problem: Problem, attempt: Attempt) -> list[tuple[str, ...]]:
    """For each slip, the mistakes that could have caused it. An answer has one slip, unless its option took two."""
    part = next(part for part in problem.parts if part.label == attempt.part)
    if TWO_MISTAKES in attempt.mistakes and isinstance(part, OptionPart):
        from quizgen.checker.options import read_option  # The progress report has no need of the answer readers.

        if pair := part.double_slips.get(read_option(part, attempt.typed) or ""):
            return [(mistake,) for mistake in pair]
    return [attempt.mistakes] if attempt.mistakes else []
