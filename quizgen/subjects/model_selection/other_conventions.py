"""The value that another convention gives for the same criterion, and how that convention differs."""

from functools import cache

from quizgen.authoring import Slip, Text, listed
from quizgen.subjects.model_selection.conventions import CONVENTIONS, CP, Convention, Criterion
from quizgen.subjects.model_selection.mistakes import OTHER_CONVENTION


@cache
def other_convention_slips(own: Convention, criterion: Criterion, known: frozenset[str]) -> tuple[Slip, ...]:
    """One for each other formula that the `known` inputs determine."""
    users: dict[str, list[Convention]] = {}
    for other in CONVENTIONS.values():
        users.setdefault(other.formula(criterion).text, []).append(other)
    del users[own.formula(criterion).text]
    slips = []
    for others in users.values():
        other, formula = others[-1], others[-1].formula(criterion)
        if known.issuperset(formula.inputs):
            names = listed([f"'{user.name}'" for user in others])
            whose = f"{other.author_of(criterion)} (convention{'s' if others[1:] else ''} {names})"
            difference = _difference(other, own, criterion)
            feedback = f"That is {criterion.title} by the formula of {whose}. That formula {difference}."
            if "islr" in (own.name, other.name):
                feedback += f" This problem uses {own.formula(criterion)}."
            slips.append(OTHER_CONVENTION.uses(formula, feedback).optional())
    return tuple(slips)


def _difference(other: Convention, own: Convention, criterion: Criterion) -> Text:
    """Completes "the other convention …"."""
    theirs, ours = other.formula(criterion).text, own.formula(criterion).text
    if other.name == "islr":
        return "adds a penalty to RSS and divides by ‹n›"
    if own.name == "islr":
        return "measures RSS in units of ‹sigmahat2›" if criterion is CP else "works with the logarithm of RSS"
    differences = []
    if ("pi" in theirs) != ("pi" in ours):
        differences.append(f"{'keeps' if 'pi' in theirs else 'drops'} the constant ‹n*(log(2*pi) + 1)›")
    if ("n - k" in theirs) != ("n - k" in ours):
        differences.append(f"divides RSS by ‹{'n - k' if 'n - k' in theirs else 'n'}›")
    if other.counts_variance != own.counts_variance:
        differences.append(f"{'counts' if other.counts_variance else 'does not count'} the error variance")
    return listed(differences)
