"""Chooses how many decimals to ask for. A user's numbers cannot be drawn again, so the decimals vary instead."""

import math
from collections.abc import Iterator, Sequence

from quizgen.authoring import Draft, Result, Text, counted, fixed, listed
from quizgen.authoring.fairness import MAX_TOLERANCE, UnfairError
from quizgen.maths.tolerance import ANSWER_DECIMALS, WORKING_DECIMALS
from quizgen.model.problem import NumberPart
from quizgen.solver.solution.facts import Facts, uncertainty
from quizgen.solver.solution.parts import Answers, ask_all, is_on_scoreboard
from quizgen.solver.solution.quantities import R2, WANTED
from quizgen.solver.solution.results import Column
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, MALLOWS, Criterion

_SMALL_VARIANCE = 0.1
_SIGNIFICANT_DIGITS = 4
# Marking is done in floats, which can be trusted this far.
_MOST_DIGITS = 12
# In a longer table some pair is always close, so only the best few are told apart.
_MOST_TOLD_APART = 32
_MOST_DECIMALS_FOR_MISTAKES = 2
_MOST_WORKING_DECIMALS = 60
# Programs print R² to this many places.
_SHARE_DECIMALS = 4
# A last place is kept if rounded givens can move it by no more than this, as they can in a difference of two givens.
_DOUBTFUL_UNITS = 2.001


def fair_draft(facts: Facts, columns: Sequence[Column], chosen: int | None) -> tuple[Draft, Answers]:
    """Asks for the `chosen` decimals, or the fewest that tell the candidates apart and each mistake from the key."""
    asked = [column for column in columns if column.is_asked]
    ranges = {column.wanted.name: _decimal_range(column) for column in asked}
    if isinstance(facts.variance, Result):
        usual = _usual_decimals(facts.variance.value)
        ranges["sigma2"] = _cut_to_supported([facts.variance], usual, usual + _MOST_DECIMALS_FOR_MISTAKES)
    ranges = {name: (chosen, chosen) if chosen else both for name, both in ranges.items()}
    decimals = {name: fewest for name, (fewest, _) in ranges.items()}
    # Rounding to one decimal uses up all the tolerance that is usually allowed, so the limit is waived for it.
    lenient = {name for name, places in decimals.items() if places == 1}
    working = WORKING_DECIMALS
    for column in asked:
        if not is_on_scoreboard(column, facts) or column.wanted.name in lenient:
            lenient.add(column.wanted.name)
            working = _enough_working_decimals(list(column.results.values()), decimals[column.wanted.name], working)
    while True:
        working = max(working, max(decimals.values(), default=0) + 1)
        draft = Draft(1, facts.convention.name, chosen or ANSWER_DECIMALS)
        draft.working_decimals = working
        draft.decimals_of, draft.lenient, draft.close_calls_stand = decimals, lenient, True
        try:
            answers = ask_all(draft, facts, columns)
        except UnfairError as unfair:
            quantity = unfair.quantity
            if unfair.more_working_helps and working < _MOST_WORKING_DECIMALS:
                working += 1
            elif decimals[quantity] < ranges[quantity][1]:
                decimals[quantity] += 1
            else:
                lenient.add(quantity)
            continue
        # Giving up on one mistake must not excuse a wide tolerance.
        numbers = [part for part in draft.parts if isinstance(part, NumberPart)]
        if (
            all(part.tolerance <= _widest_tolerance(part.decimals) for part in numbers)
            or working >= _MOST_WORKING_DECIMALS
        ):
            return draft, answers
        working += 1


def decimals_asked(draft: Draft, *, is_chosen: bool) -> Text:
    """The sentence that a question needs, if any answer takes other than the usual decimals."""
    asked: dict[int, dict[Text, None]] = {}
    for part in draft.parts:
        if isinstance(part, NumberPart):
            title = WANTED[part.quantity].title if part.quantity in WANTED else "‹sigmahat2›"
            asked.setdefault(part.decimals, {})[title] = None
    clauses = [
        f"{listed(list(titles)) if len(asked) > 1 else 'each answer'} to {counted(places, 'decimal')}"
        for places, titles in asked.items()
        if places != ANSWER_DECIMALS or is_chosen
    ]
    return f"Give {'; '.join(clauses)}." if clauses else ""


def rounding_note(draft: Draft, columns: Sequence[Column], *, is_chosen: bool) -> Iterator[Text]:
    """Says so where rounded givens have cost an answer some decimals, or put its last one in doubt."""
    cut, doubtful = False, []
    for column in columns:
        if column.is_asked and not column.is_given and (doubt := max(map(uncertainty, column.results.values()))):
            places = draft.decimals_of[column.wanted.name]
            cut |= places < ANSWER_DECIMALS and not is_chosen
            if doubt > _DOUBTFUL_UNITS * 10.0**-places:
                doubtful.append(f"{column.wanted.title} by {fixed(doubt, max(1 - _whole_digits(doubt), 0))}")
    if cut:
        yield "The table’s figures are rounded, so some results have fewer decimals. --decimals gives more."
    if doubtful:
        yield f"Rounding in the table could move {listed(doubtful)}."


def _decimal_range(column: Column) -> tuple[int, int]:
    """The decimals to ask for, and the most that a mistake may raise them to."""
    wanted, results = column.wanted, list(column.results.values())
    usual = fewest = ANSWER_DECIMALS
    if isinstance(wanted, Criterion):
        scores = sorted((result.value for result in results), reverse=wanted.largest_wins)
        if column.formula is not MALLOWS and "sigmahat2" in column.formula.inputs:
            usual = _usual_decimals(scores[0])
        fewest = _decimals_telling_apart(scores[:_MOST_TOLD_APART], usual)
    if wanted in (R2, ADJUSTED_R2) and any(map(uncertainty, results)):
        fewest = max(fewest, _SHARE_DECIMALS)
    return _cut_to_supported(results, fewest, usual + _MOST_DECIMALS_FOR_MISTAKES)


def _cut_to_supported(results: Sequence[Result], fewest: int, most: int) -> tuple[int, int]:
    """Cuts both to the decimals that rounded givens can bear. One is kept, since none would mark a count."""
    if doubt := max(map(uncertainty, results)):
        places = max(math.floor(math.log10(_DOUBTFUL_UNITS / doubt)), 1)
        return min(fewest, places), min(most, places)
    return fewest, most


def _widest_tolerance(decimals: int) -> float:
    return max(MAX_TOLERANCE, 0.6 * 10.0**-decimals)


def _enough_working_decimals(results: Sequence[Result], decimals: int, working: int) -> int:
    allowed = _widest_tolerance(decimals) - 0.5 * 10.0**-decimals
    while working < _MOST_WORKING_DECIMALS and not all(result.drift(working) <= allowed for result in results):
        working += 1
    return working


def _usual_decimals(variance: float) -> int:
    """A variance is in the response's units squared, so it can be of any size."""
    return ANSWER_DECIMALS if variance >= _SMALL_VARIANCE else _SIGNIFICANT_DIGITS - _whole_digits(variance)


def _decimals_telling_apart(scores: Sequence[float], fewest: int) -> int:
    """The fewest decimals at which the scores print as differently as they ever will."""
    largest = max(map(abs, scores))
    most = _MOST_DIGITS - _whole_digits(largest if fewest > ANSWER_DECIMALS else max(largest, 1))
    distinct = [scores[0]]
    for score in scores:
        if abs(score - distinct[-1]) > 10.0**-most:
            distinct.append(score)
    for decimals in range(fewest, most):
        if len({fixed(score, decimals) for score in distinct}) == len(distinct):
            return decimals
    return max(fewest, most)


def _whole_digits(value: float) -> int:
    """3 for 123.4, and -2 for 0.001234."""
    return math.floor(math.log10(value)) + 1
