"""What a partial F decides: how adjusted R² and Cp change, and whether the added terms are significant."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from quizgen.authoring import Asked, Chosen, Claim, Draft, Quantity, Stream, comparison, fixed, in_full, require
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.claims import choice_claim
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, CP
from quizgen.subjects.model_selection.nested_tests.significance import (
    ask_significance,
    explain_significance,
    inequality,
)
from quizgen.subjects.model_selection.wording import CHANGE_WORDS

_CHANGE = Quantity("change", "You need not score both models. Ask at what value of ‹F› their scores would tie.")
_CUTOFFS = {ADJUSTED_R2: 1, CP: 2}


def ask_changes(draft: Draft, f: Asked) -> tuple[Chosen, Chosen]:
    prompt = "From M1 to M2, does {} rise, fall or stay the same?"
    with_f = {"below": "falls", "equal": "unchanged", "above": "rises"}
    against_f = {"below": "rises", "equal": "unchanged", "above": "falls"}
    adjusted = draft.ask_choice(
        _CHANGE.of(ADJUSTED_R2.name),
        prompt.format(ADJUSTED_R2.title),
        comparison(f, 1, **with_f),
        [
            mistakes.PLAIN_R2_GIVEN.picks("rises", "Plain ‹R2› never goes down, but adjusted ‹R2› turns at ‹F = 1›."),
            mistakes.WRONG_CUTOFF.picks("falls", "Adjusted ‹R2› turns at ‹F = 1›. It asks less than ‹Cp› or a test."),
            mistakes.WRONG_CUTOFF.picks(comparison(f, 1, **against_f)),
        ],
        aliases=CHANGE_WORDS,
    )
    cp = draft.ask_choice(
        _CHANGE.of(CP.name),
        prompt.format(CP.title),
        comparison(f, 2, **against_f),
        [
            mistakes.SMALLEST_RSS.picks("falls", "The RSS goes down, but ‹Cp› does so only if ‹F > 2›."),
            mistakes.WRONG_CUTOFF.picks("rises", "‹Cp› turns at ‹F = 2›, and a better model has the lower ‹Cp›."),
            mistakes.WRONG_CUTOFF.picks(comparison(f, 2, **with_f)),
        ],
        aliases=CHANGE_WORDS,
    )
    require("unchanged" not in (*adjusted.key, *cp.key))
    draft.explain(
        f"Adjusted ‹R2› rises exactly when the residual mean square falls, which is when ‹F > 1›. "
        f"Here {inequality(f, '1')}, so it {adjusted}. From M1 to M2, ‹Cp› changes by ‹q*(2 - F)›, so it falls "
        f"exactly when ‹F > 2›. Here {inequality(f, '2')}, so it {cp}.",
        lead="What ‹F› implies.",
        about=[adjusted, cp],
    )
    return adjusted, cp


def ask_f_test(draft: Draft, f: Asked, critical: Fraction) -> Claim:
    cutoff = draft.givens["critical"] = fixed(critical, 2)
    draft.tell(f"The 5% critical value for the partial ‹F› of M1 against M2 is {cutoff}.")
    feedback = (
        "The test compares ‹F› with its critical value, and is significant only above it. The criteria turn sooner."
    )
    test = ask_significance(draft, "Are the added terms significant at the 5% level: yes or no?", f, cutoff, feedback)
    yes, no = (f"The added terms {verb} significant at the 5% level." for verb in ("are", "are not"))
    reason = f"The test rejects M1 only above its critical value, and {inequality(f, cutoff)}."
    return explain_significance(draft, test, reason, "Compare ‹F› with the critical value.", yes=yes, no=no)


def verdict_claims(draw: Stream, f: Asked, changes: Sequence[Chosen], test: Claim | None) -> Iterator[Claim]:
    for (criterion, cutoff), change in zip(_CUTOFFS.items(), changes, strict=True):
        reason = f"{criterion.heading} turns at ‹F = {cutoff}›, and {inequality(f, str(cutoff))}."
        yield choice_claim(change, f"From M1 to M2, {criterion.title} {{}}.", reason, draw)
    if test:
        yield test
        return
    bound = Fraction(round(f.value * 10) + draw.pick((-2, -1, 1, 2)), 10)
    require(bound > 0 and bound not in _CUTOFFS.values())
    above, below = (f"The partial ‹F› is {side} than {in_full(bound)}." for side in ("greater", "less"))
    true, false = (above, below) if f.value > bound else (below, above)
    hint = "Divide the fall in RSS for each added coefficient by M2’s residual mean square."
    yield Claim(true, false, f"The working gives ‹F = {f}›.", mistakes.WRONG_CUTOFF, hint, [f])
