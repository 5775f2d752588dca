"""Questions on the variance inflation factor alone."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, Result, Slip, comparison, in_full, require, solve
from quizgen.subjects.linear_models.diagnostics import mistakes
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import mistakes as regression_mistakes
from quizgen.subjects.linear_models.least_squares.wording import equation, numbered_facts
from quizgen.subjects.model_selection.mistakes import WRONG_CUTOFF
from quizgen.subjects.scenarios import draw_scenario

VIF = Formula("VIF", "1/(1 - R2_j)")
SHARE_FROM_R = Formula("R2_j", "r**2")

INFLATION = Quantity(
    "vif", "Ask how much of this predictor’s variation the other predictors leave unexplained.", minimum=1
)
_SEVERE = Quantity("severe", "The cut-off applies to the VIF itself, and not to its root.")
_TIDY_VIFS = ("1.25", "1.6", "2", "2.5", "3.125", "4", "5", "6.25", "8", "10", "12.5", "16", "20", "25")


def _draw_cutoff(draw: Draw, vif: Fraction) -> int:
    cutoff = draw.pick((5, 10))
    require(vif != cutoff and (vif > cutoff) == draw.outcome.chance(0.5))
    return cutoff


def write_from_regressions(draft: Draft, draw: Draw) -> Asked:
    scenario, vif, r2 = draw_scenario(draw), Fraction(draw.pick(_TIDY_VIFS)), draw.decimal(0.35, 0.94, 0.01)
    name, *others = draw.sample(scenario.predictors, 3)
    share, cutoff = 1 - 1 / vif, _draw_cutoff(draw, vif)
    require(abs(share - r2) > 0.03)
    draft.givens = as_givens("regressions", share=share, r2=r2, cutoff=cutoff)
    rest = " and ".join(others)
    known = [
        f"Regressing the response on all three gives {equation('R2', r2)}.",
        f"Regressing {name} on {rest} gives {equation('R2', share)}.",
    ]
    draft.tell(
        f"{scenario.opening(draw.integer(40, 200))} The predictors are {name}, {rest}.",
        *numbered_facts(*draw.shuffled(known)),
    )
    slips = [
        regression_mistakes.R2_SQUARED.changes(R2_j=share**2),
        regression_mistakes.R_FOR_R2.uses(VIF.altered("R2_j", "sqrt(R2_j)")).optional(),
    ]
    return _ask_if_severe(draft, ask_vif(draft, name, share, r2, *slips), cutoff)


def write_from_correlation(draft: Draft, draw: Draw) -> Asked:
    scenario, r = draw_scenario(draw), draw.pick((-1, 1, 1)) * draw.decimal(0.6, 0.97, 0.01)
    (name, other), cutoff = draw.sample(scenario.predictors, 2), _draw_cutoff(draw, 1 / (1 - r**2))
    r2 = draw.decimal(0.35, 0.9, 0.01)
    require(abs(r**2 - r2) > 0.03)
    draft.givens = as_givens("correlation", r=r, r2=r2, cutoff=cutoff)
    draft.tell(
        f"{scenario.opening(draw.integer(40, 200))} The only predictors are {name} and {other}.",
        *numbered_facts(
            f"The model has {equation('R2', r2)}.", f"The sample correlation of {name} and {other} is ‹{in_full(r)}›."
        ),
    )
    share = draft.derive(solve(SHARE_FROM_R, r=r), regression_mistakes.R_FOR_R2.gives(abs(r)))
    draft.explain(
        "With only one other predictor, ‹R2_j› is the square of their correlation.", share, lead="The overlap."
    )
    return _ask_if_severe(draft, ask_vif(draft, name, share, r2), cutoff)


def ask_vif(draft: Draft, name: str, share: Fraction | Result, r2: Fraction, *slips: Slip) -> Asked:
    draft.show_formulas(VIF)
    rarer = [
        mistakes.VIF_ROOTED.uses(Formula("VIF", f"sqrt({VIF.text})")),
        mistakes.VIF_SQUARED.uses(VIF.altered("(1 - R2_j)", "(1 - R2_j)**2")),
        mistakes.EXCESS_GIVEN.uses(VIF.altered("1/", "R2_j/")),
    ]
    vif = draft.ask_number(
        INFLATION,
        f"Calculate the variance inflation factor for {name}.",
        solve(VIF, R2_j=share),
        [
            mistakes.RESPONSE_R2.changes(R2_j=r2),
            *slips,
            regression_mistakes.SHARES_EXCHANGED.uses(VIF.altered("(1 - R2_j)", "R2_j")),
            *(slip.optional() for slip in rarer),
            mistakes.VIF_NOT_INVERTED.uses(VIF.altered("1/", "")).optional(),
        ],
    )
    draft.explain(
        f"The VIF is about the predictors alone, so the response’s ‹R2› plays no part. Use {VIF}.", vif, lead="The VIF."
    )
    draft.warn_of(vif, regression_mistakes.R_FOR_R2 if isinstance(share, Result) else mistakes.RESPONSE_R2)
    return vif


def _ask_if_severe(draft: Draft, vif: Asked, cutoff: int) -> Asked:
    severe = draft.ask_choice(
        _SEVERE,
        f"A factor above {cutoff} is taken to show severe collinearity. Does this one show it?",
        comparison(vif, cutoff, below="no", equal="no", above="yes"),
        [WRONG_CUTOFF.picks(comparison(vif, cutoff, below="yes", equal="yes", above="no"))],
        aliases={"severe": "yes", "not severe": "no"},
    )
    verdict = (
        f"above {cutoff}, so the collinearity is"
        if severe.key == ("yes",)
        else f"below {cutoff}, so the collinearity is not"
    )
    draft.explain(
        f"It is {verdict} severe. The coefficient’s variance is {vif} times what it would be with uncorrelated "
        "predictors.",
        lead="The verdict.",
        about=severe,
    )
    return vif
