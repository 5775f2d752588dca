"""Questions on how many models a search fits, each with its formula, its reason and its mistakes."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, Result, Slip, Text, listed, solve
from quizgen.subjects.model_selection.mistakes import INTERCEPT_COUNTED
from quizgen.subjects.model_selection.model_counts.mistakes import (
    BEST_FOR_STEPWISE,
    DIRECTION_REVERSED,
    DOUBLING_ADDED,
    END_NOT_COUNTED,
    INTERCEPT_IS_NO_CHOICE,
    LAST_STEP_MISSED,
    NOT_COMBINED,
    NOT_SUBTRACTED,
    ORDER_COUNTED,
    POOL_NOT_SHRUNK,
    POWER_REVERSED,
    SIZE_MISCOUNTED,
    STEP_MISCOUNTED,
    STEPWISE_FOR_BEST,
    STOP_IGNORED,
    WINNERS_ONLY,
)

SUBSETS = Formula("N", "2**p")
STEPWISE = Formula("N", "1 + p*(p + 1)/2")
_ONE_STEP = Formula("N", "p - m")
_STOPPED = Formula("N", "1 + s*p - s*(s - 1)/2")
_SAVED = Formula("N", "2**p - (1 + p*(p + 1)/2)")
_ADDED = Formula("N", "2**(p + q) - 2**p")
_CAPPED = Formula("N", "1 + p + p*(p - 1)/2 + p*(p - 1)*(p - 2)/6")
_ONE_PER_SIZE = Formula("N", "p + 1")


def count_quantity(name: str, hint: Text) -> Quantity:
    return Quantity(name, hint, minimum=1, is_count=True)


_STEP_BY_STEP = "List how many models each step must try. Remember the model that the search starts from."
BEST_SUBSET_FITS = count_quantity(
    "best-subset-fits", "Build a model by deciding on one predictor at a time: in or out."
)
FORWARD_FITS = count_quantity("forward-fits", _STEP_BY_STEP)
BACKWARD_FITS = count_quantity("backward-fits", _STEP_BY_STEP)
FITS_OF_ONE_SIZE = count_quantity("fits-of-one-size", "A model is a set of predictors, so their order does not matter.")
FITS_IN_ONE_STEP = count_quantity("fits-in-one-step", "Ask which predictors are still available to be added.")
FITS_UNTIL_STOP = count_quantity(
    "fits-until-stop", "Ask what the search must fit before it can know that it should stop."
)
FITS_SAVED = count_quantity("fits-saved", "Count each search in full, and then compare.")
FITS_ADDED = count_quantity(
    "fits-added", "Count the subsets before and after. A new predictor can join any old subset."
)
FITS_UP_TO_THREE = count_quantity(
    "fits-up-to-three", "Count the models of each allowed size in turn, from the very smallest."
)


class Search(NamedTuple):
    """The search that a problem has described, for its questions to ask about."""

    draft: Draft
    draw: Draw
    p: int | Result
    """The number of predictors that the search is free to choose among."""
    noun: str = "predictor"
    """What the question calls one of those."""

    @property
    def size(self) -> int:
        return round(float(self.p))

    def ask(
        self,
        quantity: Quantity,
        what: Text,
        formula: Formula,
        slips: Iterable[Slip],
        why: tuple[Text, Text],
        **inputs: int,
    ) -> Asked:
        """`what` completes "Calculate …", and `why` is the solution's heading and reason."""
        misread = [INTERCEPT_COUNTED.changes(INTERCEPT_IS_NO_CHOICE, p=self.p + 1)] if isinstance(self.p, int) else []
        result = solve(formula, p=self.p, **inputs)
        asked = self.draft.ask_number(quantity, f"Calculate {what}.", result, [*slips, *misread])
        heading, reason = why
        self.draft.explain(f"{reason} So {formula}.", asked, lead=heading)
        return asked

    def draw_given(self, name: str, low: int, high: int) -> int:
        number = self.draft.givens[name] = self.draw.integer(low, high)
        return number


def _subsets_of_size(d: int, *, ordered: bool = False) -> Formula:
    product = "*".join(["p", *(f"(p - {taken})" for taken in range(1, d))])
    return Formula("N", product if ordered or d == 1 else f"{product}/{math.factorial(d)}")


def _end_left_out(formula: Formula) -> Slip:
    """List it last. Two options that are 1 apart point to the key if they are offered too often."""
    return END_NOT_COUNTED.uses(formula.altered(formula.text, f"{formula.text} - 1"))


def ask_best_subset(search: Search) -> Asked:
    slips = [
        STEPWISE_FOR_BEST.uses(STEPWISE),
        POWER_REVERSED.uses(Formula("N", "p**2")),
        WINNERS_ONLY.uses(_ONE_PER_SIZE),
        _end_left_out(SUBSETS),
    ]
    why = "Best subset.", f"Each of the ‹p› {search.noun}s is either in or out, whatever the others do."
    return search.ask(BEST_SUBSET_FITS, "the number of models that best-subset selection fits", SUBSETS, slips, why)


def ask_forward(search: Search) -> Asked:
    what = f"the number of models that forward selection fits, if it runs until every {search.noun} is in"
    why = "Forward selection.", "After its starting model, it tries ‹p› additions, then ‹p - 1›, and so on down to 1."
    return search.ask(FORWARD_FITS, what, STEPWISE, _stepwise_slips(), why)


def ask_backward(search: Search) -> Asked:
    what = f"the number of models that backward selection fits, if it runs until every {search.noun} is out"
    why = "Backward selection.", "After the full model, it tries ‹p› deletions, then ‹p - 1›, and so on down to 1."
    return search.ask(BACKWARD_FITS, what, STEPWISE, _stepwise_slips(), why)


def _stepwise_slips() -> list[Slip]:
    feedback = "That starts from ‹p - 1› trials. The first step has ‹p›."
    return [
        STEP_MISCOUNTED.uses(STEPWISE.altered("(p + 1)", "(p - 1)"), feedback),
        POOL_NOT_SHRUNK.uses(STEPWISE.altered("(p + 1)/2", "p")),
        BEST_FOR_STEPWISE.uses(SUBSETS),
        WINNERS_ONLY.uses(_ONE_PER_SIZE),
        _end_left_out(STEPWISE),
    ]


def ask_one_size(search: Search) -> Asked:
    d = search.draw_given("size", 2, min(search.size - 2, 5 if search.size <= 30 else 3))
    slips = [
        ORDER_COUNTED.uses(_subsets_of_size(d, ordered=True)),
        STEPWISE_FOR_BEST.uses(_ONE_STEP, f"That is what forward selection tries at step {d}.", m=d - 1),
        SIZE_MISCOUNTED.uses(_subsets_of_size(d - 1), "That counts the models with one predictor fewer."),
        SIZE_MISCOUNTED.uses(_subsets_of_size(d + 1), "That counts the models with one predictor more."),
    ]
    what = f"the number of models with exactly {d} {search.noun}s that best-subset selection fits"
    why = "One size.", f"Choose {d} of the ‹p› {search.noun}s, in no order."
    return search.ask(FITS_OF_ONE_SIZE, what, _subsets_of_size(d), slips, why)


def ask_one_step(search: Search) -> Asked:
    m = search.draw_given("held", 2, search.size - 2)
    slips = (
        STEP_MISCOUNTED.changes("That is the step before, when the model held one predictor fewer.", m=m - 1),
        STEP_MISCOUNTED.changes("That is the step after, when the model holds one predictor more.", m=m + 1),
        POOL_NOT_SHRUNK.changes("A predictor that is already in cannot be added again.", m=0),
        DIRECTION_REVERSED.uses(Formula("N", "m")),
        WINNERS_ONLY.gives(1),
    )
    what = f"the number of new models that forward selection fits in the step from {m} {search.noun}s to {m + 1}"
    why = "One step.", f"It keeps the ‹m = {m}› that it has chosen, and tries each of the others beside them."
    return search.ask(FITS_IN_ONE_STEP, what, _ONE_STEP, slips, why, m=m)


def ask_until_stop(search: Search) -> Asked:
    added = search.draw_given("added", 2, min(search.size - 2, 10))
    slips = (
        LAST_STEP_MISSED.changes(s=added),
        POOL_NOT_SHRUNK.uses(_STOPPED.altered(" - s*(s - 1)/2", "")),
        STOP_IGNORED.uses(STEPWISE),
        _end_left_out(_STOPPED),
    )
    what = (
        f"the number of models that forward selection fits, if it adds {added} predictors and then stops because no "
        "further addition lowers AIC"
    )
    reason = (
        f"There are ‹s = {added + 1}› steps: {added} that add a predictor, and one that finds nothing worth adding. "
        f"After the starting model, they try {listed([str(search.size - step) for step in range(added + 1)])} models."
    )
    return search.ask(FITS_UNTIL_STOP, what, _STOPPED, slips, ("Stopping early.", reason), s=added + 1)


def ask_saved(search: Search) -> Asked:
    slips = (
        END_NOT_COUNTED.uses(_SAVED.altered("1 + p", "p"), "That leaves out forward selection’s starting model."),
        END_NOT_COUNTED.uses(_SAVED.altered("2**p", "2**p - 1"), "That leaves out best subset’s smallest model."),
        STEP_MISCOUNTED.uses(_SAVED.altered("(p + 1)", "(p - 1)"), "Forward selection’s first step tries ‹p› models."),
        POOL_NOT_SHRUNK.uses(_SAVED.altered("(p + 1)/2", "p")),
        WINNERS_ONLY.uses(_SAVED.altered("p*(p + 1)/2", "p")),
        NOT_SUBTRACTED.uses(SUBSETS, "That is the whole best-subset count. Take away the forward count."),
    )
    what = "how many more models best-subset selection fits than forward selection does when run to the full model"
    reason = "Best subset fits every subset. Forward selection fits its starting model, then ‹p›, ‹p - 1›, …, 1 more."
    return search.ask(FITS_SAVED, what, _SAVED, slips, ("The saving.", reason))


def ask_added(search: Search) -> Asked:
    q = search.draw_given("more", 2, 6)
    slips = (
        NOT_SUBTRACTED.uses(_ADDED.altered(" - 2**p", ""), "That is the new total, not the increase."),
        DOUBLING_ADDED.uses(_ADDED.altered("2**(p + q)", "2*q*2**p")),
        NOT_COMBINED.uses(Formula("N", "2**q")),
        NOT_COMBINED.uses(Formula("N", "q*2**p"), "That adds the new predictors singly. They can also enter together."),
        END_NOT_COUNTED.uses(_ADDED.altered(" - 2**p", " - 2**p - 1"), "That drops the smallest model from one total."),
    )
    what = f"how many more models best-subset selection would fit than now, with {q} more predictors to choose from"
    reason = f"With ‹q = {q}› more predictors there are ‹2**(p + q)› subsets, of which ‹2**p› were there before."
    return search.ask(FITS_ADDED, what, _ADDED, slips, ("More predictors.", reason), q=q)


def ask_capped(search: Search) -> Asked:
    slips = (
        SIZE_MISCOUNTED.uses(_subsets_of_size(3), "That counts the models with exactly 3. The smaller ones count too."),
        STEPWISE_FOR_BEST.uses(_STOPPED, "That is what three steps of forward selection fit.", s=3),
        ORDER_COUNTED.uses(Formula("N", "1 + p + p*(p - 1) + p*(p - 1)*(p - 2)")),
        _end_left_out(_CAPPED),
    )
    what = f"the number of models that best-subset selection fits, if a model may hold at most 3 {search.noun}s"
    why = "A limit on size.", f"Add up the ways to choose 0, 1, 2 and 3 of the ‹p› {search.noun}s."
    return search.ask(FITS_UP_TO_THREE, what, _CAPPED, slips, why)
