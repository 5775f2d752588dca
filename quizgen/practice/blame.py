"""Puts a problem's wrong answers down to the fewest mistakes that explain them."""

from collections import Counter
from collections.abc import Iterable, Mapping

from quizgen.checker.diagnosis import wrong_values
from quizgen.model.problem import NumberPart, Part, Problem
from quizgen.practice.rounds import Round


def invited_mistakes(problem: Problem, parts: Iterable[Part]) -> set[str]:
    """The mistakes that would give a recognisable wrong answer to one of these parts."""
    return {
        wrong.mistake
        for part in parts
        for wrong in (wrong_values(problem, part) if isinstance(part, NumberPart) else part.mistakes)
    }


def likeliest_mistakes(round_: Round, habits: Mapping[str, int]) -> list[str]:
    """Each wrong answer has one cause, however many mistakes would give it.

    The cause is the mistake that explains most answers, then the student's known habit, then the one that their right
    answers speak least against, and then the one that the feedback names first.
    """
    unexplained = [attempt.mistakes for attempt in round_.attempts if attempt.mistakes]
    if not unexplained:
        return []
    avoided = Counter(mistake for part in round_.clean_parts for mistake in invited_mistakes(round_.problem, [part]))
    causes: list[str] = []
    while unexplained:
        named = Counter(mistake for mistakes in unexplained for mistake in mistakes)
        causes.append(
            max(
                (times, habits.get(mistake, 0), -avoided[mistake], -place, mistake)
                for place, (mistake, times) in enumerate(named.items())
            )[-1]
        )
        unexplained = [mistakes for mistakes in unexplained if causes[-1] not in mistakes]
    return causes
