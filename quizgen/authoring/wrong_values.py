"""Where each mistake leads: its value and its own tolerance, from the key's formula with one thing changed."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from quizgen.authoring.answers import Asked, Derived, Outcome, rests_on_a_part, source_of, working_of
from quizgen.authoring.mistakes import Mistake, Slip, general_mistake
from quizgen.errors import AuthorError
from quizgen.maths.drift import Estimate
from quizgen.maths.exact import Input, Result, Scalar, estimate_of, terms_of, without_lists
from quizgen.maths.formula import Formula
from quizgen.maths.tolerance import Inputs, bands
from quizgen.maths.worksheet import Routes
from quizgen.model.general_mistakes import TWO_MISTAKES
from quizgen.model.problem import WrongValue
from quizgen.model.working import Source

_TWO_MISTAKES = general_mistake(TWO_MISTAKES)
_THAT = re.compile("^That (?!is )")
_EARLIER = "The slip is in an earlier step. "
_ALSO_EARLIER = " An earlier step has a slip of the same kind."


class _Mistaken(Result):
    """An earlier step's wrong value, as an input of a later one. Only its float is ever needed."""

    def __init__(self, step: Derived, wrong: WrongValue, drift: float) -> None:
        self.value = self.number = wrong.value  # type: ignore[assignment]
        self.step, self.wrong, self._drift = step, wrong, drift

    def drift(self, working_decimals: int) -> float:
        return self._drift


def key_and_outcomes(
    result: Result, slips: Sequence[Slip], decimals: int | None, working_decimals: int, *, inherits: bool = True
) -> tuple[Estimate, list[Outcome]]:
    """The band of a result, and of each mistake that leads to a number. Mistakes in its earlier steps count too."""
    if Mistake in map(type, slips):
        raise AuthorError("A slip must be made with a mistake's changes(), uses() or gives().")
    own_count, has_steps = len(slips), bool(result.steps)
    slips = [*slips, *_inherited(result, slips)] if inherits and has_steps else slips
    inputs = {name: estimate_of(number, working_decimals) for name, number in result.scalars.items()}
    changed = [_changed(result, slip) for slip in slips]
    formulas: list[tuple[Routes, Inputs]] = [(result.terms.routes, {})]
    for terms, changes in changed:
        own = {name: estimate_of(new, working_decimals) for name, new in changes.items()} if changes else {}
        formulas.append((terms.routes, own))
    key, *others = bands(formulas, inputs, decimals, working_decimals)
    is_followed = has_steps and rests_on_a_part(*result.steps)
    outcomes = []
    for place, (value, tolerance) in enumerate(others):
        if math.isfinite(value):
            slip = slips[place]
            change = _stored_change(result, *changed[place]) if is_followed else ()
            wrong = WrongValue(slip.mistake.name, float(value), tolerance, slip.feedback, *change)
            outcomes.append(Outcome(slip, wrong, place >= own_count))
    return (result.value, key[1]), outcomes


def double_slips(step: Derived, decimals: int, working_decimals: int) -> list[Outcome]:
    """Where two of a step's mistakes lead together, for a student who makes both."""
    slips = [outcome.slip for outcome in step.outcomes if outcome.is_inherited or not outcome.slip.is_optional]
    doubles = []
    for first, second in combinations(slips, 2):
        formula = _both(step.formula, first.formula, second.formula)
        changes = {**first.changes, **second.changes}
        is_apart = first.mistake != second.mistake and len(changes) == len(first.changes) + len(second.changes)
        if formula and is_apart and all(name.removesuffix("_") in formula.inputs for name in changes):
            one, other = (slip.feedback.removeprefix(_EARLIER) for slip in (first, second))
            feedback = f"That has two mistakes. {one} {_THAT.sub('It also ', other)}"
            both = _TWO_MISTAKES._replace(made_of=(first.mistake.name, second.mistake.name))
            doubles.append(Slip(both, feedback, changes, formula))
    return key_and_outcomes(step, doubles, decimals, working_decimals, inherits=False)[1]


def _both(right: Formula, first: Formula | None, second: Formula | None) -> Formula | None:
    """Two alterations combine if they touch different pieces of the formula."""
    if first is None or second is None:
        return first or second or right
    if not (first.alteration and second.alteration) or first.alteration[0] != right or second.alteration[0] != right:
        return None
    _, old, new = second.alteration
    is_apart = first.text.count(old) == right.text.count(old) and first.alteration[1] not in old
    return first.altered(old, new) if is_apart and old not in first.alteration[1] else None


def _changed(result: Result, slip: Slip) -> tuple[Formula, Mapping[str, Scalar]]:
    """The mistaken formula with its sums written out, and the inputs that differ."""
    formula, known = slip.formula or result.formula, result.scalars
    if not slip.changes:
        return terms_of(formula, known, result.lengths), {}
    changes, lengths = without_lists(formula, slip.changes)
    if result.lengths:
        lengths = (*(item for item in result.lengths if item[0] not in changes), *lengths)
    is_as_before = slip.formula is None and not lengths and not result.lengths
    terms = result.terms if is_as_before else terms_of(formula, known | changes, lengths)
    return terms, {name: new for name, new in changes.items() if name in terms.inputs and new is not known.get(name)}


def _stored_change(
    result: Result, terms: Formula, changes: Mapping[str, Scalar]
) -> tuple[dict[str, Source] | None, Routes]:
    stored: dict[str, Source] = {}
    # A mistaken formula may use inputs that the right one does not, and the part stores only its own.
    usual = result.terms.inputs
    further = {name: result.scalars[name] for name in terms.inputs if name not in usual and name not in changes}
    for name, number in {**further, **changes}.items():
        if not isinstance(number, _Mistaken):
            stored[name] = source_of(number)
        elif type(number.step) is Derived and number.wrong.changes is not None:
            stored[name] = working_of(number.step).changed(number.wrong.changes, number.wrong.routes)
        else:
            return None, ()  # A slip in an earlier part is the student's own answer to that part.
    return stored, () if terms.routes == result.terms.routes else terms.routes


def _inherited(result: Result, own: Sequence[Slip]) -> Iterator[Slip]:
    """A student who makes a mistake in one step makes it in every step that invites it, this one included."""
    found: dict[tuple[Mistake, int], tuple[Slip, dict[str, Input]]] = {}
    for name in result.terms.inputs:
        step = result.scalars[name]
        if not isinstance(step, Derived):
            continue
        half_unit = 0.5 * 10.0**-step.part.decimals if isinstance(step, Asked) else 0.0
        ways: dict[Mistake, int] = {}
        for slip, wrong, is_inherited in step.outcomes:
            if is_inherited or not slip.is_optional:
                way = ways[slip.mistake] = ways.get(slip.mistake, 0) + 1
                _, changes = found.setdefault((slip.mistake, way), (slip, {}))
                changes[name] = _Mistaken(step, wrong, max(wrong.tolerance - half_unit, 0.0))
    for first, changes in found.values():
        again = next((slip for slip in own if slip.mistake == first.mistake), None)
        if again is None:
            yield Slip(first.mistake, _EARLIER + first.feedback.removeprefix(_EARLIER), changes, None, True)
        elif not changes.keys() & again.changes.keys():
            yield Slip(first.mistake, again.feedback + _ALSO_EARLIER, {**again.changes, **changes}, again.formula, True)
