"""The part that asks whether a null hypothesis is rejected."""

from quizgen.authoring import Asked, ChoiceRule, Chosen, Draft, Exact, Quantity, Result, WrongPick, comparison
from quizgen.subjects.model_selection.mistakes import WRONG_CUTOFF

_DECISION = Quantity("decision", "Ask whether the statistic is further out than the null hypothesis makes believable.")
REJECT, DO_NOT_REJECT = "reject", "do not reject"
VERBS_FOR_NOT_REJECTING = (DO_NOT_REJECT, "don't reject", "fail to reject", "cannot reject", "accept", "retain")
_NAMES_OF_THE_NULL = ("H0", "null", "null hypothesis", "the null", "the null hypothesis")
_WORDS = {
    REJECT: ("yes", "rejected", "significant"),
    DO_NOT_REJECT: ("no", "keep", "not rejected", "not reject", "not significant", *VERBS_FOR_NOT_REJECTING[1:]),
}
_ALIASES = {word: decision for decision, words in _WORDS.items() for word in words} | {
    f"{verb} {name}": REJECT if verb == REJECT else DO_NOT_REJECT
    for verb in (REJECT, *VERBS_FOR_NOT_REJECTING)
    for name in _NAMES_OF_THE_NULL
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
        aliases=_ALIASES,
    )


def is_rejected(decision: Chosen) -> bool:
    return decision.key == (REJECT,)
