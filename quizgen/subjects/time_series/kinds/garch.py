"""Conditional and long-run variances in ARCH(1) and GARCH(1,1) models.

- Easy: Find the latest shock, and the next variance in ARCH(1).
- Medium: Update a GARCH(1,1) variance twice.
- Hard: Update from the long-run variance, or find the constant and then the long-run variance.
"""

from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Exact,
    Formula,
    Lesson,
    MultipleChoice,
    Quantity,
    Slip,
    in_full,
    kind,
    require,
    solve,
)
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.scenarios import RETURNS
from quizgen.subjects.time_series.series import series_table

ARCH = Formula("sigma2_t", "w + gamma*epsilon**2")
GARCH = Formula("sigma2_t", "w + gamma*epsilon**2 + delta*sigma2")
LONG_RUN = Formula("V", "w/(1 - gamma - delta)")
CONSTANT = Formula("w", "sigma2_t - gamma*epsilon**2 - delta*sigma2")
SHOCK = Formula("epsilon", "y - mu")

VARIANCE = Quantity("variance", "Only what was known one period earlier goes in.", positive=True)


class Model(NamedTuple):
    w: Fraction
    gamma: Fraction
    delta: Fraction
    long_run: int

    @property
    def coefficients(self) -> str:
        return (
            f"The lagged squared shock has the coefficient ‹gamma = {in_full(self.gamma)}›, "
            f"and the lagged variance has ‹delta = {in_full(self.delta)}›."
        )

    @property
    def in_words(self) -> str:
        return (
            f"The variance of the series follows a GARCH(1,1) model with the constant ‹w = {in_full(self.w)}›. "
            f"{self.coefficients}"
        )

    def givens(self, *names: str) -> dict[str, str]:
        return {name: in_full(getattr(self, name)) for name in names}


@kind(
    "garch",
    title="ARCH and GARCH variances",
    summary="Conditional and long-run variances in ARCH(1) and GARCH(1,1)",
    topic="time-series",
    minutes=3,
    formulas=[ARCH, GARCH, LONG_RUN],
    symbols={
        "w": "the constant",
        "gamma": "the shock term’s coefficient",
        "delta": "the lagged variance’s coefficient",
        "epsilon": "the previous period’s shock",
        "sigma2": "the previous period’s conditional variance",
        "sigma2_t": "the new conditional variance",
        "y": "the value of the series",
        "mu": "its mean",
    },
    mistakes=[
        mistakes.SHOCK_UNSQUARED,
        mistakes.COEFFICIENTS_EXCHANGED,
        mistakes.DELTA_OMITTED,
        mistakes.TERM_OMITTED,
        mistakes.RETURN_AS_SHOCK,
        mistakes.WRONG_PERIOD,
        mistakes.COEFFICIENT_MISAPPLIED,
        mistakes.DEVIATION_FOR_VARIANCE,
        mistakes.PERSISTENCE_DIVIDES,
        mistakes.CURRENT_FOR_LONG_RUN,
    ],
    lesson=Lesson(
        "Returns have calm spells and stormy ones. ARCH(1) captures this by letting each period’s variance rise with "
        "the square of the last shock, which is the return minus its mean. GARCH(1,1) also carries forward part of the "
        "last variance, so that a storm dies away slowly.",
        "The shock is squared because its size matters and its sign does not. On average a squared shock equals the "
        "variance, so the long-run variance satisfies ‹V = w + gamma*V + delta*V›. That has a positive solution only "
        "if ‹gamma + delta < 1›.",
        "Frees 9.5",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    draft.tell(draw.pick(RETURNS))
    return draw.shape.pick(draw.by_level((_arch,), (_two_updates,), (_from_long_run, _unknown_constant)))(draft, draw)


def _draw_model(draw: Draw) -> Model:
    gamma, persistence = draw.decimal(0.1, 0.3), Fraction(draw.pick((5, 8, 8, 9, 9)), 10)
    long_run = draw.integer(8, 40)
    return Model(long_run * (1 - persistence), gamma, persistence - gamma, long_run)


def _draw_shocks(draw: Draw, count: int) -> list[int]:
    return [draw.pick((-1, 1)) * size for size in draw.sample(range(2, 10), count)]


def _arch(draft: Draft, draw: Draw) -> Asked:
    w, gamma, mean, time = draw.integer(4, 14), draw.decimal(0.2, 0.7), draw.integer(1, 2), draw.integer(10, 40)
    shocks = _draw_shocks(draw, 2)
    returns = [mean + shock for shock in shocks]
    draft.tell(
        f"The series has mean {mean}, and its variance follows an ARCH(1) model with the constant ‹w = {w}› and the "
        f"coefficient ‹gamma = {in_full(gamma)}›. The latest values of the series are these.",
        series_table(returns, time - 1),
    )
    draft.show_formulas(ARCH)
    draft.givens = {"w": w, "gamma": in_full(gamma), "mean": mean, "y": returns, "time": time}
    shock = draft.ask_number(
        Quantity("shock", "A shock is the part of a value that was not expected."),
        f"Calculate the shock at time {time}.",
        solve(SHOCK, y=returns[-1], mu=mean),
        [
            mistakes.RETURN_AS_SHOCK.changes(mu=0),
            mistakes.WRONG_PERIOD.changes(y=returns[0]),
            mistakes.RETURN_AS_SHOCK.changes("That adds the mean. The shock is the return minus its mean.", mu=-mean),
        ],
    )
    variance = draft.ask_number(
        VARIANCE,
        f"Calculate the conditional variance at time {time + 1}.",
        solve(ARCH, w=w, gamma=gamma, epsilon=shock),
        [*_shock_slips(ARCH), mistakes.COEFFICIENTS_EXCHANGED.changes(w=gamma, gamma=w)],
    )
    draft.explain("Subtract the mean from the latest value.", shock, lead="The shock.")
    draft.explain("ARCH(1) remembers only that one shock, and squares it.", variance, lead="The variance.")
    draft.warn_of(variance, mistakes.SHOCK_UNSQUARED)
    return variance


def _shock_slips(formula: Formula) -> list[Slip]:
    return [
        mistakes.SHOCK_UNSQUARED.uses(formula.altered("epsilon**2", "epsilon")),
        mistakes.TERM_OMITTED.uses(formula.altered("w + ", "")),
        mistakes.COEFFICIENT_MISAPPLIED.uses(formula.altered("gamma*", "")),
        mistakes.COEFFICIENT_MISAPPLIED.uses(formula.altered("gamma*", "gamma**2*")).optional(),
    ]


def _ask_update(
    draft: Draft, quantity: Quantity, model: Model, shock: int, before: Exact | Asked, time: int, *slips: Slip
) -> Asked:
    unsquared, *others = _shock_slips(GARCH)
    variance = draft.ask_number(
        quantity,
        f"Calculate the conditional variance at time {time}.",
        solve(GARCH, w=model.w, gamma=model.gamma, delta=model.delta, epsilon=shock, sigma2=before),
        [
            unsquared,
            mistakes.COEFFICIENTS_EXCHANGED.changes(gamma=model.delta, delta=model.gamma),
            mistakes.DELTA_OMITTED.changes(delta=0),
            *slips,
            *others,
            mistakes.COEFFICIENT_MISAPPLIED.uses(GARCH.altered("delta*", "")),
            mistakes.DEVIATION_FOR_VARIANCE.uses(GARCH.altered("sigma2", "sigma2**2")).optional(),
        ],
    )
    draft.explain(f"Combine the squared shock and the variance from time {time - 1}.", variance, lead=f"Time {time}.")
    return variance


def _two_updates(draft: Draft, draw: Draw) -> Asked:
    model, shocks, time, deviation = _draw_model(draw), _draw_shocks(draw, 2), draw.integer(10, 40), draw.integer(3, 6)
    draft.tell(
        f"{model.in_words} At time {time} the conditional standard deviation is {deviation}. The shocks are these.",
        series_table(shocks, time, "‹epsilon_t›"),
    )
    draft.show_formulas(GARCH)
    draft.givens = {**model.givens("w", "gamma", "delta"), "deviation": deviation, "shocks": shocks, "time": time}
    draft.explain(f"The model works with variances, so start from ‹{deviation}**2 = {deviation**2}›.")
    slips = mistakes.DEVIATION_FOR_VARIANCE.changes(sigma2=deviation), mistakes.WRONG_PERIOD.changes(epsilon=shocks[1])
    first = _ask_update(draft, VARIANCE.of(1), model, shocks[0], deviation**2, time + 1, *slips)
    second = _ask_update(
        draft, VARIANCE.of(2), model, shocks[1], first, time + 2, mistakes.WRONG_PERIOD.changes(sigma2=deviation**2)
    )
    draft.warn_of(first, mistakes.SHOCK_UNSQUARED)
    return second


def _ask_long_run(draft: Draft, model: Model, w: Exact | Asked, *slips: Slip) -> Asked:
    long_run = draft.ask_number(
        Quantity(
            "long-run",
            "In the long run, a squared shock and a conditional variance have the same average.",
            positive=True,
        ),
        "Calculate the long-run, or unconditional, variance.",
        solve(LONG_RUN, w=w, gamma=model.gamma, delta=model.delta),
        [
            mistakes.DELTA_OMITTED.changes(delta=0),
            mistakes.TERM_OMITTED.changes(gamma=0),
            mistakes.PERSISTENCE_DIVIDES.uses(LONG_RUN.altered("1 - gamma - delta", "gamma + delta")),
            *slips,
        ],
    )
    draft.explain(
        "On average both the squared shock and the lagged variance equal ‹V›, so ‹V = w + (gamma + delta)*V›.",
        long_run,
        lead="The long run.",
    )
    draft.show_formulas(GARCH, LONG_RUN)
    draft.warn_of(long_run, mistakes.DELTA_OMITTED)
    return long_run


def _from_long_run(draft: Draft, draw: Draw) -> Asked:
    model, (shock,), time = _draw_model(draw), _draw_shocks(draw, 1), draw.integer(10, 40)
    require(shock**2 != model.long_run)
    draft.tell(
        f"{model.in_words} At time {time} the conditional variance equals the long-run variance, and the shock is "
        f"‹{shock}›."
    )
    draft.givens = {**model.givens("w", "gamma", "delta"), "shock": shock, "time": time}
    return _ask_update(draft, VARIANCE, model, shock, _ask_long_run(draft, model, model.w), time + 1)


def _unknown_constant(draft: Draft, draw: Draw) -> Asked:
    model, (shock,), time, before = _draw_model(draw), _draw_shocks(draw, 1), draw.integer(10, 40), draw.integer(9, 40)
    after = model.w + model.gamma * shock**2 + model.delta * before
    draft.tell(
        f"The variance of the series follows a GARCH(1,1) model. {model.coefficients} At time {time} the conditional "
        f"variance is {before} and the shock is ‹{shock}›. At time {time + 1} the conditional variance is "
        f"{in_full(after)}."
    )
    draft.givens = {**model.givens("gamma", "delta"), "shock": shock, "variances": [str(before), in_full(after)]}
    w = draft.ask_number(
        Quantity("constant", "Write out the update between the two times. It has one unknown.", positive=True),
        "Calculate the model’s constant ‹w›.",
        solve(CONSTANT, sigma2_t=after, gamma=model.gamma, epsilon=shock, delta=model.delta, sigma2=before),
        [
            mistakes.SHOCK_UNSQUARED.uses(CONSTANT.altered("epsilon**2", "epsilon")),
            mistakes.COEFFICIENTS_EXCHANGED.changes(gamma=model.delta, delta=model.gamma),
            mistakes.DELTA_OMITTED.changes(delta=0),
            mistakes.WRONG_PERIOD.changes(sigma2_t=before, sigma2=after),
        ],
    )
    draft.explain("The constant is what the other two terms leave of the new variance.", w, lead="The constant.")
    return _ask_long_run(draft, model, w, mistakes.CURRENT_FOR_LONG_RUN.gives(after))
