"""Decides what to practise next. It draws no problem, so the progress report can ask it too."""

from collections.abc import Collection, Mapping

from quizgen import catalogue
from quizgen.practice.learner import Learner
from quizgen.practice.rounds import Reason

# A mistake that was made n times gets n problems for each scheduled one, up to this many.
_MOST_AIMED_IN_A_ROW = 4
# A kind that is not due rests for this many problems, so that a weak one does not fill the sitting.
_TURNS_OF_REST = 5


def scheduled_kind(learner: Learner, weights: Mapping[str, float], now: float) -> tuple[str, Reason]:
    """Due kinds and new kinds take turns. If there are none, it is the kind that has most to add to mastery."""
    longest_unseen = sorted(weights, key=lambda kind: learner.kind_stats(kind).last_turn)
    due = [kind for kind in longest_unseen if learner.kind_stats(kind).is_due(now)]
    rested = [kind for kind in longest_unseen if _is_rested(learner, kind)] or longest_unseen[:1]
    new = [kind for kind in rested if learner.kind_stats(kind).memory is None]
    # A run of problems aimed at mistakes goes over kinds already met, and so has been the review.
    has_reviewed = learner.last_scheduled == "due" or learner.aimed_in_a_row > 1
    if due and due[0] in rested and not (new and has_reviewed):
        return due[0], "due"
    if new:
        return new[0], "new"
    return max(rested, key=lambda kind: weights[kind] * (1 - learner.kind_stats(kind).mastery(now))), "weak"


def owed_mistakes(learner: Learner) -> list[str]:
    """The mistakes that are still to be cleared, with the longest neglected first."""
    owed = {mistake: stats for mistake, stats in learner.mistakes.items() if stats.owed}
    return sorted(owed, key=lambda mistake: (owed[mistake].last_turn, -owed[mistake].times, mistake))


def mistakes_to_aim_at(learner: Learner) -> list[str]:
    """There are none when it is the schedule's turn."""
    return [
        mistake
        for mistake in owed_mistakes(learner)
        if learner.aimed_in_a_row < min(learner.mistakes[mistake].times, _MOST_AIMED_IN_A_ROW)
    ]


def inviting_kinds(learner: Learner, mistake: str, kinds: Collection[str]) -> list[str]:
    """The kinds that declare the mistake, and those in which the student has made it."""
    made_in = learner.mistakes[mistake].made_in
    return [kind for kind in kinds if kind in made_in or declares_mistake(kind, mistake)]


def declares_mistake(kind: str, mistake: str) -> bool:
    return any(declared.name == mistake for declared in catalogue.kind_named(kind).mistakes)


def _is_rested(learner: Learner, kind: str) -> bool:
    last_turn = learner.kind_stats(kind).last_turn
    return not last_turn or learner.turn - last_turn >= _TURNS_OF_REST
