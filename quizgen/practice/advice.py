"""What a student should do next."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from quizgen.catalogue import mistake_title
from quizgen.maths.prose import counted, listed
from quizgen.practice.goal import kind_weights
from quizgen.practice.history import HistoryTransaction
from quizgen.practice.learner import MASTERED, Learner
from quizgen.practice.preferences import Preferences
from quizgen.practice.schedule import inviting_kinds, owed_mistakes, scheduled_kind
from quizgen.practice.titles import kind_title

_MOST_KINDS_NAMED = 3


class Advice(NamedTuple):
    """One thing to do: practise a kind or a mistake, choose the goal again, or else sit a mock exam."""

    text: str
    kind: str | None = None
    mistake: str | None = None
    is_about_the_goal: bool = False


def advice(transaction: HistoryTransaction) -> list[Advice]:
    """There is always at least one piece, and the most pressing comes first."""
    learner, preferences = transaction.learner, transaction.preferences()
    weights = preferences.weights
    return [
        *_about_mistakes(learner, weights),
        *_about_kinds(learner, weights, transaction.now),
        *_about_the_goal(preferences, weights),
    ]


def _about_mistakes(learner: Learner, weights: Mapping[str, float]) -> Iterator[Advice]:
    if owed := [mistake for mistake in owed_mistakes(learner) if inviting_kinds(learner, mistake, weights)]:
        worst = max(owed, key=lambda mistake: learner.mistakes[mistake].times)
        stats = learner.mistakes[worst]
        title, passes = stats.title or mistake_title(worst), counted(stats.owed, "more problem")
        yield Advice(f"Clear “{title}” by passing {passes} without it.", mistake=worst)


def _about_kinds(learner: Learner, weights: Mapping[str, float], now: float) -> Iterator[Advice]:
    heaviest_first = sorted(weights, key=lambda kind: -weights[kind])
    if due := [kind for kind in heaviest_first if learner.kind_stats(kind).is_due(now)]:
        yield Advice(f"Review “{kind_title(due[0])}”.{_how_many_others(due, 'due')}", due[0])
    if new := [kind for kind in weights if learner.kind_stats(kind).memory is None]:
        yield Advice(f"Try something new: “{kind_title(new[0])}”.{_how_many_others(new, 'new')}", new[0])
    if all(learner.kind_stats(kind).mastery(now) >= MASTERED for kind in weights):
        yield Advice("Every kind is mastered. Sit a mock exam.")
    elif not (due or new):
        weak, _ = scheduled_kind(learner, weights, now)
        yield Advice(f"Nothing is due. Strengthen “{kind_title(weak)}”.", weak)


def _about_the_goal(preferences: Preferences, weights: Mapping[str, float]) -> Iterator[Advice]:
    current = kind_weights(preferences.goal_in_force.with_current_kinds(), preferences.convention)
    if added := [f"“{kind_title(kind)}”" for kind in current if kind not in weights]:
        named = listed(added) if len(added) <= _MOST_KINDS_NAMED else counted(len(added), "kind")
        yield Advice(f"Choose your goal again to add what quizgen has gained: {named}.", is_about_the_goal=True)


def _how_many_others(kinds: list[str], state: str) -> str:
    others = len(kinds) - 1
    return f" {counted(others, 'other kind')} {'is' if others == 1 else 'are'} {state}." if others else ""
