"""The declaration that the topics' conceptual kinds share."""

from collections.abc import Callable

from quizgen.authoring import Bank, Draft, Draw, Kind, Lesson, MultipleChoice, kind


def concept_kind(
    topic: str, bank: Bank, *, title: str, summary: str, lesson: Lesson
) -> Callable[[Callable[[Draft, Draw], MultipleChoice]], Kind]:
    """Use it in place of `@kind`, for the kind named `TOPIC-concepts`."""
    return kind(
        f"{topic}-concepts",
        title=title,
        summary=summary,
        topic=topic,
        minutes=3,
        conceptual=True,
        mistakes=bank.mistakes,
        lesson=lesson,
    )
