"""Questions on one observation's scores: with a missing loading, or as the way to an approximation."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Exact,
    Formula,
    Quantity,
    Slip,
    fixed,
    in_full,
    require,
    sift,
    solve,
    table,
)
from quizgen.subjects.unsupervised import mistakes
from quizgen.subjects.unsupervised.scenarios import component_opening

SCORE = Formula("z", "sum(phi*(x - xbar))")
SCALED_SCORE = Formula("z", "sum(phi*(x - xbar)/s)")
APPROXIMATION = Formula("xhat", "xbar + sum(z*phi)")
SCORE_QUANTITY = Quantity("score", "A score says how far the observation lies from the centre, along the component.")
LOADING = Quantity("loading", "A vector of loadings has length 1.", minimum=-1, maximum=1)
_UNIT_TENTHS = ((1, 1, 7, 7), (1, 5, 5, 7), (2, 4, 4, 8), (1, 3, 3, 9))

Loadings = Sequence[Exact | Asked]


class Study(NamedTuple):
    """The first two components of four variables, and one observation."""

    first: list[Fraction]
    second: list[Fraction]
    means: list[int]
    values: list[int]
    deviations: list[int]
    """Empty unless the variables are standardized."""


def _draw_loadings(draw: Draw) -> list[list[Fraction]]:
    """Two orthonormal vectors in tenths.

    The vectors (a, b, c, d) and (-b, a, -d, c) are always at right angles. Reflecting both in one mirror keeps that,
    and gives them entries of different sizes.
    """
    a, b, c, d = (draw.pick((-1, 1)) * size for size in draw.shuffled(draw.pick(_UNIT_TENTHS)))
    mirror, vectors = [draw.pick((-1, 1)) for _ in range(4)], []
    for vector in ((a, b, c, d), (-b, a, -d, c)):
        along = sum(entry * sign for entry, sign in zip(vector, mirror, strict=True)) // 2
        vectors.append([Fraction(entry - along * sign, 10) for entry, sign in zip(vector, mirror, strict=True)])
    return vectors


def _draw_study(draw: Draw, *, is_scaled: bool = False) -> Study:
    first, second = sift(lambda: _draw_loadings(draw), lambda vectors: all(map(all, vectors)) and sum(vectors[0]) > 0)
    deviations = [draw.pick((2, 4, 5)) for _ in first] if is_scaled else []
    means = [draw.integer(12, 30) for _ in first]
    gaps = [draw.pick((-1, 1)) * size for size in draw.sample(range(1, 9), 4)]
    return Study(first, second, means, [mean + gap for mean, gap in zip(means, gaps, strict=True)], deviations)


def _tell_study(
    draft: Draft, draw: Draw, study: Study, vectors: Sequence[Sequence[Fraction]], missing: int | None = None
) -> None:
    """`missing` is the place of a loading that is left out of the last vector."""
    shown: list[list[str | None]] = [[in_full(loading) for loading in vector] for vector in vectors]
    if missing is not None:
        shown[-1][missing] = None
    rows: dict[str, Sequence[str | Exact]] = {
        "Variable": [f"‹x_{place}›" for place in range(1, 5)],
        "Mean": study.means,
    }
    rows |= {"Standard deviation": study.deviations} if study.deviations else {}
    rows |= {f"Loading on component {number}": [cell or "?" for cell in row] for number, row in enumerate(shown, 1)}
    treatment = "standardized" if study.deviations else "centred but not scaled"
    draft.tell(
        f"{component_opening(draw, 4)} The variables are {treatment}. The last row gives one observation in its "
        "original units.",
        table(rows | {"Observation": study.values}, across=True),
    )
    draft.givens = {"loadings": shown, "means": study.means, "x": study.values, "scales": study.deviations}


def _ask_score(draft: Draft, study: Study, number: int, loadings: Loadings, *slips: Slip) -> Asked:
    formula = SCALED_SCORE if study.deviations else SCORE
    scaling = [mistakes.SCALING.uses(formula.altered("/s", wrong)) for wrong in ("", "/s**2") if study.deviations]
    score = draft.ask_number(
        SCORE_QUANTITY.of(number),
        f"Calculate the observation’s score on component {number}.",
        solve(formula, phi=loadings, x=study.values, xbar=study.means, s=study.deviations),
        [
            mistakes.UNCENTRED.uses(formula.altered("(x - xbar)", "x")),
            *scaling,
            *slips,
            mistakes.LOADING_SIGN.uses(formula.altered("phi", "abs(phi)")),
            mistakes.CENTRING_REVERSED.uses(formula.altered("(x - xbar)", "(xbar - x)")),
            mistakes.LOADING_SQUARED.uses(formula.altered("phi", "phi**2")).optional(),
        ],
    )
    require(abs(score.value) >= 0.5)
    draft.show_formulas(formula)
    draft.explain(
        f"{'Standardize' if study.deviations else 'Centre'} each value, multiply it by its loading, and add.",
        score,
        lead=f"The score on component {number}.",
    )
    return score


def ask_by_unit_length(draft: Draft, draw: Draw) -> Asked:
    study, missing = _draw_study(draw, is_scaled=draw.shape.chance(0.5)), draw.integer(0, 3)
    is_negative, known = study.first[missing] < 0, study.first[:missing] + study.first[missing + 1 :]
    _tell_study(draft, draw, study, [study.first], missing)
    draft.tell(f"The missing loading is {'negative' if is_negative else 'positive'}.")
    draft.givens["is_negative"] = is_negative
    formula = Formula(f"phi_{missing + 1}", f"{'-' * is_negative}sqrt(1 - sum(a**2))")
    loading = draft.ask_number(
        LOADING,
        "Calculate the missing loading.",
        solve(formula, a=known),
        [
            mistakes.LOADINGS_SUM_TO_ONE.uses(Formula(formula.symbol, "1 - sum(a)")),
            mistakes.LOADING_SQUARED.uses(formula.altered("sqrt", "")),
            mistakes.LOADING_SIGN.uses(Formula(formula.symbol, f"-({formula.text})")),
        ],
    )
    draft.explain(
        "The squares of a component’s loadings add up to 1. That leaves the sign open, so the question gives it.",
        loading,
        lead="The missing loading.",
    )
    score = _ask_score(draft, study, 1, [*known[:missing], loading, *known[missing:]])
    draft.warn_of(score, mistakes.UNCENTRED)
    return score


def ask_by_right_angles(draft: Draft, draw: Draw) -> Asked:
    study, missing = _draw_study(draw), draw.integer(0, 3)
    first, second = (vector[:missing] + vector[missing + 1 :] for vector in (study.first, study.second))
    _tell_study(draft, draw, study, [study.first, study.second], missing)
    formula = Formula(f"phi_{missing + 1}", "-sum(a*b)/a_m")
    loading = draft.ask_number(
        LOADING._replace(hint="Length alone leaves the sign open. Think how two components lie to each other."),
        "Calculate the missing loading.",
        solve(formula, a=first, b=second, a_m=study.first[missing]),
        [
            mistakes.LOADING_SIGN.uses(
                formula.altered("-sum", "sum"),
                "That has the right length, but is not at right angles to the first component.",
            ),
            mistakes.LOADINGS_SUM_TO_ONE.uses(Formula(formula.symbol, "1 - sum(b)")),
            mistakes.LOADING_SQUARED.uses(Formula(formula.symbol, "1 - sum(b**2)")),
        ],
    )
    draft.explain(
        "The two components are at right angles, so the products of their loadings add up to 0. That fixes the sign as "
        "well as the size.",
        loading,
        lead="The missing loading.",
    )
    score = _ask_score(
        draft,
        study,
        2,
        [*second[:missing], loading, *second[missing:]],
        mistakes.OTHER_COMPONENT.changes(phi=study.first),
    )
    draft.warn_of(loading, mistakes.LOADING_SIGN)
    return score


def ask_approximation(draft: Draft, draw: Draw) -> Asked:
    study, place = _draw_study(draw), draw.integer(0, 3)
    _tell_study(draft, draw, study, [study.first, study.second])
    draft.givens["variable"] = place + 1
    scores = [_ask_score(draft, study, 1, study.first), _ask_score(draft, study, 2, study.second)]
    loadings, observed = [study.first[place], study.second[place]], study.values[place]
    value = draft.ask_number(
        Quantity("approximation", "Start at the centre, and move along each component by its score.", positive=True),
        f"Calculate the approximation to the observation’s value of ‹x_{place + 1}› that the first two components "
        "give, in its original units.",
        solve(APPROXIMATION, xbar=study.means[place], z=scores, phi=loadings),
        [
            mistakes.MEAN_NOT_RESTORED.changes(xbar=0),
            mistakes.COMPONENTS_MISCOUNTED.changes(
                "That uses the first component alone.", z=scores[:1], phi=loadings[:1]
            ),
            mistakes.EXACT_FOR_APPROXIMATE.gives(observed),
            mistakes.OTHER_COMPONENT.changes(phi=loadings[::-1]),
        ],
    )
    require(value.fraction != observed)
    draft.show_formulas(APPROXIMATION)
    draft.explain(
        f"Multiply each score by that component’s loading on ‹x_{place + 1}›, and add the mean back.",
        value,
        f"The observed value is {observed}. The gap of {fixed(abs(value.fraction - observed), 2)} belongs to the two "
        "components that were dropped.",
        lead="The approximation.",
    )
    draft.warn_of(value, mistakes.MEAN_NOT_RESTORED)
    return value
