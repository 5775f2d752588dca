"""What a student should do next."""

from typing import NamedTuple

from quizgen.catalogue import mistake_title
from quizgen.maths.prose import counted, listed
from quizgen.practice.goal import kind_weights
from quizgen.practice.history import HistoryTransaction
from quizgen.practice.learner import MASTERED
from quizgen.practice.schedule import inviting_kinds, owed_mistakes, scheduled_kind
from quizgen.practice.titles import kind_title


class Advice(NamedTuple):
    text: str
    kind: str | None = None
    mistake: str | None = None
    """With a kind or a mistake, it is to practise that."""
    is_about_the_goal: bool = False
    """Otherwise it is to choose the goal again, or to sit a mock exam."""


def advice(transaction: HistoryTransaction) -> list[Advice]:
    learner, chosen, now = transaction.learner, transaction.preferences(), transaction.now
    weights, steps = chosen.weights, []
    if owed := [mistake for mistake in owed_mistakes(learner) if inviting_kinds(learner, mistake, weights)]:
        worst = max(owed, key=lambda mistake: learner.mistakes[mistake].times)
        stats = learner.mistakes[worst]
        passes = counted(stats.owed, "more problem")
        steps.append(
            Advice(f"Clear “{stats.title or mistake_title(worst)}” by passing {passes} without it.", None, worst)
        )
    heaviest = sorted(weights, key=lambda kind: -weights[kind])
    if due := [kind for kind in heaviest if learner.kind_stats(kind).is_due(now)]:
        steps.append(Advice(f"Review “{kind_title(due[0])}”. {_how_many_others(due, 'due')}".strip(), due[0]))
    if new := [kind for kind in weights if learner.kind_stats(kind).memory is None]:
        steps.append(
            Advice(f"Try something new: “{kind_title(new[0])}”. {_how_many_others(new, 'new')}".strip(), new[0])
        )
    if all(learner.kind_stats(kind).mastery(now) >= MASTERED for kind in weights):
        steps.append(Advice("Every kind is mastered. Sit a mock exam."))
    elif not (due or new):
        weak = scheduled_kind(learner, weights, now)[0]
        steps.append(Advice(f"Nothing is due. Strengthen “{kind_title(weak)}”.", weak))
    if added := [
        kind
        for kind in kind_weights(chosen.goal_in_force.with_current_kinds(), chosen.convention)
        if kind not in weights
    ]:
        titles = counted(len(added), "kind") if added[3:] else listed([f"“{kind_title(kind)}”" for kind in added])
        steps.append(
            Advice(f"Choose your goal again to add what quizgen has gained: {titles}.", is_about_the_goal=True)
        )
    return steps


def _how_many_others(kinds: list[str], state: str) -> str:
    others = len(kinds) - 1
    return f"{counted(others, 'other kind')} {'is' if others == 1 else 'are'} {state}." if others else ""
