"""Asks whether a statistic is significant."""

from fractions import Fraction

from quizgen.authoring import Asked, Chosen, Claim, Draft, Quantity, Text, comparison, require
from quizgen.subjects.model_selection import mistakes

_SIGNIFICANT = Quantity("significant", "A large statistic is evidence against the smaller model.")
_VERBS = {
    "yes": ("reject", "rejects"),
    "no": ("do not reject", "does not reject", "don't reject", "fail to reject", "fails to reject", "cannot reject"),
}
_ALIASES = {"significant": "yes", "not significant": "no", "insignificant": "no"} | {
    f"{verb} {hypothesis}".strip(): answer
    for answer, verbs in _VERBS.items()
    for verb in verbs
    for hypothesis in ("", "H0", "the null", "M1")
}


def inequality(statistic: Asked, cutoff: str) -> Text:
    return f"‹{statistic} {'>' if statistic.value > float(cutoff) else '<'} {cutoff}›"


def ask_significance(draft: Draft, prompt: Text, statistic: Asked, cutoff: str, feedback: Text) -> Chosen:
    critical = Fraction(cutoff)
    require(statistic.compare(critical), "a statistic was equal to its critical value")
    backwards = comparison(statistic, critical, below="yes", equal="no", above="no")
    return draft.ask_choice(
        _SIGNIFICANT,
        prompt,
        comparison(statistic, critical, below="no", equal="no", above="yes"),
        [mistakes.WRONG_CUTOFF.picks(backwards, feedback)],
        choices=("no", "yes"),
        aliases=_ALIASES,
    )


def explain_significance(draft: Draft, test: Chosen, reason: Text, hint: Text, *, yes: Text, no: Text) -> Claim:
    """`yes` and `no` state the two verdicts. The claim sets the true one against the other."""
    true, false = (yes, no) if test.key == ("yes",) else (no, yes)
    draft.explain(f"{reason} {true}", lead="The test.", about=test)
    return Claim(true, false, reason, mistakes.WRONG_CUTOFF, hint, [test])
