"""What a student is studying for, and how much each kind counts towards it."""

from collections.abc import Iterable

import msgspec

from quizgen import catalogue
from quizgen.maths.prose import listed


class Goal(msgspec.Struct, frozen=True):
    topics: tuple[str, ...]
    kinds: tuple[str, ...]
    """The kinds that the topics had when they were chosen, so that kinds added later lower nobody's mastery."""
    exam: str = ""

    @property
    def title(self) -> str:
        if self.exam:
            return catalogue.exam_named(self.exam).title
        first, *rest = (catalogue.topic_named(topic).title for topic in self.topics)
        return listed([first, *(title[:1].lower() + title[1:] for title in rest)])

    def with_current_kinds(self) -> "Goal":
        return exam_goal(self.exam) if self.exam else topics_goal(self.topics)


def topics_goal(topics: Iterable[str]) -> Goal:
    chosen = {catalogue.topic_named(topic).name for topic in topics}
    ordered = tuple(topic for topic in catalogue.syllabus().topics if topic in chosen)
    return Goal(ordered, tuple(kind.name for topic in ordered for kind in catalogue.kinds_of(topic)))


def exam_goal(name: str) -> Goal:
    exam = catalogue.exam_named(name)
    return msgspec.structs.replace(topics_goal(exam.weights), exam=exam.name)


def default_goal() -> Goal:
    return topics_goal([catalogue.syllabus().default_topic])


def kind_weights(goal: Goal, convention: str) -> dict[str, float]:
    """The goal's kinds in the order to meet them, with weights that add up to 1.

    An exam gives each topic its own share, and each topic's concept questions theirs. Otherwise all count alike.
    """
    exam = catalogue.exam_named(goal.exam) if goal.exam else None
    weights: dict[str, float] = {}
    places_in_topic: dict[str, float] = {}
    for topic in goal.topics:
        kinds = [kind for kind in catalogue.kinds_of(topic) if kind.name in goal.kinds]
        kinds = [kind for kind in kinds if catalogue.suits(kind, convention)]
        for place, kind in enumerate(kinds):
            weights[kind.name] = 1.0
            if exam:
                alike = sum(other.conceptual == kind.conceptual for other in kinds)
                share = exam.conceptual_shares[topic] if kind.conceptual else 1 - exam.conceptual_shares[topic]
                weights[kind.name] = exam.weights[topic] * (1 if alike == len(kinds) else share) / alike
            # The topics advance side by side, so that the last is not left until the first is done.
            places_in_topic[kind.name] = place / len(kinds)
    total = sum(weights.values())
    return {name: weights[name] / total for name in sorted(places_in_topic, key=places_in_topic.__getitem__)}
