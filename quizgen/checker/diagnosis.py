"""Lists the wrong values that known mistakes lead to, and joins their feedback into one explanation."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, takewhile

from quizgen.maths.prose import listed, literal, plain
from quizgen.maths.tolerance import overlap
from quizgen.model.blocks import Text
from quizgen.model.general_mistakes import OTHER_MODEL
from quizgen.model.problem import NumberPart, Problem, WrongChoice, WrongValue

_WORDS_IN_A_SHARED_OPENING = 5
_MOST_WORDS_IN_A_NAME = 2


def wrong_values(problem: Problem, part: NumberPart) -> Sequence[WrongValue]:
    """The stored mistakes, then the other rows' values. None overlaps the key."""
    key = (part.value, part.tolerance)
    apart = [wrong for wrong in _other_models_values(problem, part) if not overlap(key, (wrong.value, wrong.tolerance))]
    return (*part.mistakes, *apart)


def explanation(causes: Iterable[WrongValue | WrongChoice]) -> str:
    return plain(joined_feedback(cause.feedback for cause in causes))


def joined_feedback(feedbacks: Iterable[Text], most: int | None = None) -> Text:
    """The feedback of the first `most` distinct causes, with no sentence said twice."""
    return " Another possible cause: ".join(islice(_without_repeats(feedbacks), most))


def _without_repeats(feedbacks: Iterable[Text]) -> Iterator[Text]:
    told: list[list[Text]] = []
    for sentences in _merged_sentences(feedbacks):
        if any(set(earlier) <= set(sentences) for earlier in told):
            continue  # It is the same mistake, made in another step.
        new = [sentence for sentence in sentences if not any(sentence in earlier for earlier in told)]
        if len(new) > 1 and told and new[0].partition(" with ")[0] == told[0][0].partition(" with ")[0]:
            del new[0]  # It only restates the first cause's opening in other terms.
        if new:
            told.append(sentences)
            yield " ".join(new)


def _merged_sentences(feedbacks: Iterable[Text]) -> Iterator[list[Text]]:
    """The sentences of each feedback. Feedbacks that differ only in a name become one that lists the names."""
    alike: dict[tuple[str, ...], list[list[str]]] = {}
    for feedback in dict.fromkeys(feedbacks):
        first, *rest = re.split(r"(?<=\.) (?=[A-Z‹])", feedback)
        alike.setdefault((" ".join(first.split()[:_WORDS_IN_A_SHARED_OPENING]), *rest), []).append(first.split())
    for (_, *rest), firsts in alike.items():
        shared = len(list(takewhile(lambda words: len(set(words)) == 1, zip(*firsts, strict=False))))
        if len(firsts) > 1 and all(0 < len(words) - shared <= _MOST_WORDS_IN_A_NAME for words in firsts):
            names = listed([" ".join(words[shared:]).removesuffix(".") for words in firsts])
            firsts = [[*firsts[0][:shared], f"{names}."]]
        yield from ([" ".join(words), *rest] for words in firsts)


def _other_models_values(problem: Problem, part: NumberPart) -> list[WrongValue]:
    quantity, model = part.quantity, part.model
    return [
        WrongValue(OTHER_MODEL, other.value, other.tolerance, _other_model_feedback(other.model, model))
        for other in problem.parts
        if other.quantity == quantity and model and other.model not in (None, model) and isinstance(other, NumberPart)
    ]


@lru_cache(maxsize=1024)
def _other_model_feedback(other: str, asked: str) -> Text:
    return f"That is the value for {literal(other)}. This part asks about {literal(asked)}."
