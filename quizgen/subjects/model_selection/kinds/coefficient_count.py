"""The number of coefficients in a model that is described in words, then its Cp.

- Easy: Slopes, with or without an intercept.
- Medium: Slopes and one or two factors, with or without an intercept.
- Hard: Two factors, a square and an interaction.
"""

from collections.abc import Iterator
from typing import NamedTuple

from quizgen.authoring import (
    Draft,
    Draw,
    Formula,
    Item,
    Items,
    Lesson,
    Mistake,
    MultipleChoice,
    Quantity,
    Slip,
    Table,
    kind,
    listed,
    solve,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.calibration import describe_calibration
from quizgen.subjects.model_selection.conventions import CP, MALLOWS, convention_of
from quizgen.subjects.model_selection.other_conventions import other_convention_slips
from quizgen.subjects.model_selection.study import Candidate, Study
from quizgen.subjects.model_selection.sums_of_squares import draw_scale
from quizgen.subjects.model_selection.wording import USE_MALLOWS
from quizgen.subjects.scenarios import RegressionScenario, draw_scenario
from quizgen.subjects.symbols import SYMBOLS

COEFFICIENTS = Quantity(
    "coefficients",
    "Count coefficients, not variables. An intercept, a slope and a power each take one.",
    "Beside an intercept, a factor takes one fewer than its levels. With no intercept, the first factor takes them "
    "all. An interaction takes the product of its terms’ counts.",
    minimum=1,
    is_count=True,
)
BASELINE_DROPPED = Mistake(
    "baseline-dropped",
    "A baseline dropped with no intercept",
    "That drops a baseline from every factor. With no intercept, the first factor keeps all its levels.",
)
INTERACTION_COUNTED_ONCE = Mistake(
    "interaction-counted-once",
    "An interaction counted as one coefficient",
    "That counts the interaction once. It takes the product of its two terms’ counts.",
)
CP_SLIPS = (
    mistakes.OWN_VARIANCE.uses(MALLOWS.altered("sigmahat2", "(RSS/(n - k))")),
    mistakes.PENALTY_NOT_DOUBLED.uses(MALLOWS.altered("2*k", "k")),
    mistakes.N_NOT_SUBTRACTED.uses(MALLOWS.altered(" - n +", " +")),
)


class Term(NamedTuple):
    words: str
    cost: str
    """Its number of coefficients, as a formula in the design's counts."""


class Design(NamedTuple):
    terms: list[Term]
    counts: dict[str, int]
    has_intercept: bool
    interaction: str

    @property
    def levels(self) -> list[int]:
        return [count for name, count in self.counts.items() if name.startswith("L_")]


@kind(
    "coefficient-count",
    title="Counting a model’s coefficients",
    summary="Count a described model's coefficients, then find its Cp",
    topic="model-selection",
    minutes=4,
    convention="gaussian",
    formulas=[MALLOWS],
    symbols=SYMBOLS
    | {
        "k": "the number of coefficients, counting any intercept",
        "m": "the number of numeric predictors",
        "q": "the number of squared terms",
        "L_1": "the first factor’s number of levels",
        "L_2": "the second factor’s number of levels",
    },
    mistakes=[
        mistakes.BASELINE_LEVEL_COUNTED,
        mistakes.INTERCEPT_NOT_COUNTED,
        mistakes.INTERCEPT_COUNTED,
        mistakes.FACTOR_COUNTED_ONCE,
        BASELINE_DROPPED,
        INTERACTION_COUNTED_ONCE,
        mistakes.VARIANCE_COUNTED,
        *(slip.mistake for slip in CP_SLIPS),
        mistakes.OTHER_CONVENTION,
    ],
    lesson=Lesson(
        "A criterion charges for coefficients, not for variables. An intercept, a slope and a power take one each. A "
        "factor takes one fewer than its levels, and an interaction takes the product of its terms’ counts.",
        "A factor’s indicators add up to the intercept’s column of ones, so one of them is redundant. With no "
        "intercept, the first factor keeps them all.",
        "ISLR 3.3.1 and 3.3.2; Frees 3.5 and 4.3",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario = draw_scenario(draw)
    design = _draw_design(draw, scenario)
    count = solve(Formula("k", " + ".join(term.cost for term in design.terms)), **design.counts)
    k = int(count.fraction)
    scale = draw_scale(draw, least_n=min(2 * k + 15, 70))
    model = Candidate("M1", k, scale.rss_for_cp(k + draw.uniform(-min(k - 1, 2.5), 6), k))
    study = Study(scale.n, sigma2=scale.sigma2)

    words = [term.words for term in design.terms]
    opening = f"{scenario.opening(scale.n)} Model M1 has{'' if design.has_intercept else ' no intercept. It has'}"
    if design.levels:
        draft.tell(f"{opening} these terms:", Items(tuple(Item("•", phrase) for phrase in words)))
    else:
        draft.tell(f"{opening} {listed(words)}.")
    draft.tell(
        "Each factor enters through as many indicator variables as can be estimated. " * bool(design.levels)
        + f"The RSS of M1 is {model.rss}, and a larger, full model gives ‹sigmahat2 = {scale.sigma2}›.",
        USE_MALLOWS,
    )
    draft.show_formulas(MALLOWS)
    draft.givens = study.givens([model]) | {"counts": design.counts, "interaction": design.interaction}
    draft.givens["models"][0]["intercept"] = design.has_intercept

    prompt = "How many coefficients, ‹k›, does M1 estimate?"
    size = draft.ask_number(COEFFICIENTS, prompt, count, _miscounts(design, count.formula), model="M1")
    inputs = study.inputs(model) | {"d": k - design.has_intercept}
    slips = (*CP_SLIPS, *other_convention_slips(convention_of(draft), CP, frozenset(inputs)))
    cp = draft.ask_number(CP.score, "Calculate ‹Cp› for M1.", solve(MALLOWS, **inputs | {"k": size}), slips, model="M1")

    rows = [(term.words[0].upper() + term.words[1:], _worked_cost(term, design)) for term in design.terms]
    costs = Table(("Term", "Coefficients"), (*rows, ("Total, ‹k›", str(k))), "lr")
    draft.explain("Count what each term estimates.", costs, lead="The count.")
    if design.levels:
        draft.explain(
            "One level of each factor is the baseline, which the intercept covers."
            if design.has_intercept
            else "With no intercept to cover a baseline, the first factor keeps all its levels. Any other loses one."
        )
    draft.explain(f"Use {MALLOWS}.", cp, lead="‹Cp›.")
    draft.explain(describe_calibration(model, cp), lead="What it shows.")
    draft.warn_of(cp, mistakes.BASELINE_LEVEL_COUNTED, mistakes.INTERCEPT_COUNTED, mistakes.INTERCEPT_NOT_COUNTED)
    return cp


def _worked_cost(term: Term, design: Design) -> str:
    formula = Formula("k", term.cost)
    working = formula.substituted({name: str(count) for name, count in design.counts.items()})
    cost = solve(formula, **design.counts).exact
    return cost if working == cost else f"‹{working} = {cost}›"


def _draw_design(draw: Draw, scenario: RegressionScenario) -> Design:
    numeric = draw.sample(scenario.predictors, draw.integer(2, draw.by_level(6, 4, 3)))
    factors = draw.sample(scenario.factors, draw.by_level(0, draw.outcome.integer(1, 2), 2))
    has_intercept = draw.level == "hard" or draw.outcome.chance(0.7)
    counts = {"m": len(numeric)}
    terms = [Term("an intercept", "1")] * has_intercept + [Term(f"slopes for {listed(numeric)}", "m")]
    for place, factor in enumerate(factors, start=1):
        levels = counts[f"L_{place}"] = draw.integer(3, 5)
        cost = "L_1" if place == 1 and not has_intercept else f"(L_{place} - 1)"
        terms.append(Term(f"the factor “{factor}”, with {levels} levels", cost))
    interaction = ""
    if draw.level == "hard":
        interaction, counts["q"] = draw.outcome.pick(("slope by factor", "factor by factor")), 1
        terms.append(Term(f"the square of {numeric[-1]}", "q"))
        if interaction == "slope by factor":
            terms.append(Term(f"the interaction of {numeric[0]} with {factors[0]}", "1*(L_1 - 1)"))
        else:
            words = f"the interaction of {listed(factors)}, with data in every combination of their levels"
            terms.append(Term(words, "(L_1 - 1)*(L_2 - 1)"))
    return Design(terms, counts, has_intercept, interaction)


def _miscounts(design: Design, count: Formula) -> Iterator[Slip]:
    def off_by(mistake: Mistake, error: int, feedback: str = "") -> Slip:
        return mistake.uses(Formula("k", f"{count.text} + ({error})"), feedback)

    levels = design.levels
    first_keeps_all_levels = bool(levels) and not design.has_intercept
    if baselines := len(levels) - first_keeps_all_levels:
        yield off_by(mistakes.BASELINE_LEVEL_COUNTED, baselines)
    if design.has_intercept:
        yield off_by(mistakes.INTERCEPT_NOT_COUNTED, -1)
    else:
        yield off_by(mistakes.INTERCEPT_COUNTED, 1, "That counts an intercept, which this model does not have.")
    if first_keeps_all_levels:
        yield off_by(BASELINE_DROPPED, -1)
    if levels:
        feedback = "That counts each factor once, whatever its levels."
        yield off_by(mistakes.FACTOR_COUNTED_ONCE, len(levels) + baselines - sum(levels), feedback)
    if design.interaction:
        other = levels[1] if design.interaction == "factor by factor" else 0
        cost = (levels[0] - 1) * max(other - 1, 1)
        yield off_by(INTERACTION_COUNTED_ONCE, 1 - cost)
        feedback = "That counts every level, in the factors and in their interaction. Each factor loses its baseline."
        yield off_by(mistakes.BASELINE_LEVEL_COUNTED, baselines + levels[0] * max(other, 1) - cost, feedback)
    yield off_by(mistakes.VARIANCE_COUNTED, 1)
    if not design.has_intercept:
        feedback = "That counts an intercept and the error variance. This model has no intercept, and ‹k› no variance."
        yield off_by(mistakes.VARIANCE_COUNTED, 2, feedback)
