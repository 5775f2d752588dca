"""The part that asks whether a null hypothesis is rejected."""

from quizgen.authoring import Asked, ChoiceRule, Chosen, Draft, Exact, Quantity, Result, WrongPick, comparison
from quizgen.subjects.model_selection.mistakes import WRONG_CUTOFF

_DECISION = Quantity("decision", "Ask whether the statistic is further out than the null hypothesis makes believable.")
REJECT, DO_NOT_REJECT = "reject", "do not reject"
_WORDS_FOR_NOT_REJECTING = (
    "no",
    "accept",
    "retain",
    "keep",
    "not rejected",
    "not reject",
    "don't reject",
    "fail to reject",
    "cannot reject",
    "not significant",
)
_DECISION_WORDS = dict.fromkeys(("yes", "rejected", "significant"), REJECT) | dict.fromkeys(
    _WORDS_FOR_NOT_REJECTING, DO_NOT_REJECT
)
_DECISION_WORDS |= {
    f"{verb} {what}": REJECT if verb == REJECT else DO_NOT_REJECT
    for verb in (REJECT, DO_NOT_REJECT, "don't reject", "fail to reject")
    for what in ("H0", "null", "null hypothesis", "the null", "the null hypothesis")
}


def rejection_rule(statistic: Result, critical: Exact | Result) -> ChoiceRule:
    return comparison(statistic, critical, below=DO_NOT_REJECT, equal=DO_NOT_REJECT, above=REJECT)


def ask_decision(draft: Draft, statistic: Result, critical: Asked, *picks: WrongPick) -> Chosen:
    """The null hypothesis is rejected where the statistic is above the critical value."""
    backwards = comparison(statistic, critical, below=REJECT, equal=REJECT, above=DO_NOT_REJECT)
    return draft.ask_choice(
        _DECISION,
        "State the decision on the null hypothesis: reject, or do not reject.",
        rejection_rule(statistic, critical),
        [*picks, WRONG_CUTOFF.picks(backwards)],
        aliases=_DECISION_WORDS,
    )


def is_rejected(decision: Chosen) -> bool:
    return decision.key == (REJECT,)
