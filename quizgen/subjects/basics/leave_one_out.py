"""Questions on the leave-one-out error of a least-squares fit, which its leverages give with no refitting."""

from fractions import Fraction
from functools import cache
from itertools import product

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Mistake,
    Quantity,
    fixed,
    in_full,
    listed,
    require,
    solve,
    table,
)
from quizgen.subjects.averages import draw_deviations
from quizgen.subjects.basics.openings import opening
from quizgen.subjects.basics.squared_errors import SQUARED_LAST, UNSQUARED, averaging_slips

PRESS = Formula("PRESS", "sum((e/(1 - h))**2)")
CV = Formula("CV", "PRESS/n")

PRESS_QUANTITY = Quantity(
    "press", "A point pulls the fit towards itself, so its residual understates its miss.", minimum=0
)
CV_QUANTITY = Quantity(
    "cv", "No refitting is needed. Ask how much each residual grows when its point is left out.", minimum=0
)

LEVERAGE_IGNORED = Mistake(
    "press-leverage-ignored",
    "Training error given for leave-one-out",
    "That uses the ordinary residuals, which are too small.",
)
LEVERAGE_UNSQUARED = Mistake(
    "press-leverage-unsquared",
    "1 − h not squared",
    "That squares the residual alone. Divide by ‹1 - h›, and then square.",
)
LEVERAGE_MISUSED = Mistake("press-leverage-misused", "Leverage misused", "Each residual is divided by its own ‹1 - h›.")

_SPACINGS = ((-2, -1, 0, 1, 2), (-3, -1, 0, 1, 3))
"""Distances of the five values of x from their mean. Each set gives leverages that end within two decimals."""


def ask_left_out_of_line(draft: Draft, draw: Draw) -> Asked:
    spacing, hides_one = draw.pick(_SPACINGS), draw.shape.chance(0.4)
    centre, slope, middle = draw.integer(4, 12), draw.integer(2, 6), draw.integer(30, 70)
    e, h = list(draw.pick(_tidy_residuals(spacing))), _leverages(spacing)
    x, yhat = [centre + step for step in spacing], [middle + slope * step for step in spacing]
    y = [fitted + residual for fitted, residual in zip(yhat, e, strict=True)]
    leverages = [fixed(leverage, 2) for leverage in h]
    if hides_one:
        leverages[2] = "?"
        others = " - ".join(in_full(leverage) for leverage in (*h[:2], *h[3:]))
        draft.explain(
            f"The leverages add up to the number of coefficients, so the missing one is "
            f"‹2 - {others} = {in_full(h[2])}›.",
            lead="The leverage.",
        )
    draft.tell(
        f"{opening(draw, 'a simple linear regression')} It is fitted by least squares to these five observations."
        + " One leverage is missing." * hides_one,
        table({"‹x›": x, "Observed, ‹y›": y, "Fitted, ‹yhat›": yhat, "Leverage, ‹h›": leverages}),
    )
    draft.givens = {"x": x, "y": list(map(in_full, y))}
    return _ask_left_out(draft, draw, e, h)


def ask_left_out_of_mean(draft: Draft, draw: Draw) -> Asked:
    n, mean = draw.pick((4, 5, 5)), draw.integer(20, 80)
    # Multiples of n - 1 keep the leave-one-out errors whole.
    e = draw.shuffled([(n - 1) * each for each in draw_deviations(draw, n, 3)])
    require(any(e) and min(e) > -mean)
    y = [mean + residual for residual in e]
    draft.tell(
        f"{opening(draw, 'an intercept-only regression')} It is fitted by least squares to these {n} "
        f"observations: {listed(list(map(str, y)))}."
    )
    draft.givens = {"y": y}
    draft.explain(
        f"The fitted value is the mean, {mean}. Each observation has an equal weight in it, so ‹h = 1/{n}›.",
        lead="The fit.",
    )
    return _ask_left_out(draft, draw, list(map(Fraction, e)), [Fraction(1, n)] * n)


def _ask_left_out(draft: Draft, draw: Draw, e: list[Fraction], h: list[Fraction]) -> Asked:
    n = len(e)
    draft.show_formulas(PRESS, CV)
    slips = [
        LEVERAGE_UNSQUARED.uses(Formula("PRESS", "sum(e**2/(1 - h))")),
        LEVERAGE_IGNORED.uses(Formula("PRESS", "sum(e**2)")),
        LEVERAGE_MISUSED.uses(PRESS.altered("(1 - h)", "h"), "That divides by ‹h›. Divide by ‹1 - h›."),
        UNSQUARED.uses(Formula("PRESS", "sum(abs(e/(1 - h)))")),
        LEVERAGE_MISUSED.uses(PRESS.altered("(1 - h)", "(1 - h)**2"), "That squares ‹1 - h› twice. Once is enough."),
        SQUARED_LAST.uses(Formula("PRESS", "sum(abs(e/(1 - h)))**2")).optional(),
    ]
    prompt = "Calculate the predicted residual sum of squares, PRESS."
    press = draft.ask_number(PRESS_QUANTITY, prompt, solve(PRESS, e=e, h=h), slips)
    prompt = "Calculate the leave-one-out cross-validation estimate of the test MSE."
    estimate = draft.ask_number(CV_QUANTITY, prompt, solve(CV, PRESS=press, n=n), averaging_slips(CV, n))
    draft.explain(
        f"The residuals are {listed([f'‹{in_full(residual)}›' for residual in e])}. Dividing each by ‹1 - h› gives the "
        "error that a fit to the other observations would make. Square those errors, and add.",
        press,
        lead="PRESS.",
    )
    draft.explain("Each observation is left out once, so average over all of them.", estimate, lead="The estimate.")
    asked = draw.shape.pick((estimate, estimate, press))
    draft.warn_of(asked, LEVERAGE_UNSQUARED)
    return asked


def _leverages(spacing: tuple[int, ...]) -> list[Fraction]:
    return [Fraction(1, len(spacing)) + Fraction(step**2, sum(other**2 for other in spacing)) for step in spacing]


@cache
def _tidy_residuals(spacing: tuple[int, ...]) -> list[tuple[Fraction, ...]]:
    """The residuals that least squares could leave, and whose leave-one-out errors are small whole numbers."""
    # These are 1 - h in hundredths. The loop tries leave-one-out errors for the three central observations.
    outer, inner, middle, *_ = (int(100 * (1 - leverage)) for leverage in _leverages(spacing))
    found, widest = [], spacing[-1]
    for left, centre, right in product(range(-9, 10), repeat=3):
        # Residuals add up to 0, and so do their products with x. That fixes the two outer ones.
        total, gap = -inner * (left + right) - middle * centre, inner * (left - right)
        last, remainder = divmod(widest * total + gap, 2 * widest * outer)
        if not (remainder or total % outer) and 0 < abs(last) + abs(total // outer - last) <= 20:
            hundredths = (total - outer * last, inner * left, middle * centre, inner * right, outer * last)
            found.append(tuple(Fraction(size, 100) for size in hundredths))
    return found
