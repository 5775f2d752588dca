"""The five statistics of forecast errors, and the part that asks for one."""

from collections.abc import Sequence
from typing import NamedTuple

from quizgen.authoring import Asked, Draft, Exact, Formula, Quantity, Slip, Table, solve, table
from quizgen.subjects.time_series import mistakes


class Statistic(NamedTuple):
    formula: Formula
    words: str
    quantity: Quantity
    explanation: str
    slips: Sequence[Slip]


def _other_statistic(text: str, feedback: str) -> Slip:
    return mistakes.OTHER_STATISTIC.uses(Formula("M", text), feedback).optional()


_ME, _MAE = Formula("ME", "sum(e)/n"), Formula("MAE", "sum(abs(e))/n")
_MSE = Formula("MSE", "sum(e**2)/n")
_MPE, _MAPE = Formula("MPE", "100/n*sum(e/y)"), Formula("MAPE", "100/n*sum(abs(e/y))")
ME = Statistic(
    _ME,
    "mean error (ME)",
    Quantity("me", "Find each period’s error first, and keep its sign."),
    "The errors keep their signs, so a positive mean shows forecasts that run low.",
    [
        mistakes.ERROR_REVERSED.uses(_ME.altered("sum(e)", "(-sum(e))")),
        mistakes.SIGNS_DROPPED.uses(_ME.altered("sum(e)", "sum(abs(e))")),
    ],
)
MAE = Statistic(
    _MAE,
    "mean absolute error (MAE)",
    Quantity("mae", "A miss counts the same whichever side it falls on.", minimum=0),
    "Dropping the signs stops opposite errors from cancelling.",
    [
        mistakes.SIGNS_KEPT.uses(Formula("MAE", "abs(sum(e))/n")),
        _other_statistic(_MSE.text, "That is the mean square error. Take absolute values, not squares."),
        _other_statistic(
            f"sqrt({_MSE.text})", "That is the root of the mean square error. Average the absolute errors instead."
        ),
    ],
)
MSE = Statistic(
    _MSE,
    "mean square error (MSE)",
    Quantity("mse", "Find each period’s error first. Large ones will count most.", minimum=0),
    "Squaring removes the signs, and weights the large errors most.",
    [
        mistakes.SIGNS_KEPT.uses(Formula("MSE", "(sum(e)/n)**2")),
        _other_statistic(_MAE.text, "That is the mean absolute error. Square the errors instead."),
        _other_statistic(
            "sum(abs(e))**2/n", "That squares the total of the errors’ sizes. Square each error, and then add."
        ),
    ],
)
MPE = Statistic(
    _MPE,
    "mean percentage error (MPE), in percent",
    Quantity("mpe", "Set each error against what really happened, and keep its sign.", in_percent=True),
    "Each error is taken as a percentage of the actual value, with its sign.",
    [
        mistakes.DIVIDED_BY_FORECAST.uses(_MPE.altered("e/y", "e/yhat")),
        mistakes.ERROR_REVERSED.uses(_MPE.altered("100", "-100")),
        mistakes.SIGNS_DROPPED.uses(_MPE.altered("e/y", "abs(e/y)")),
    ],
)
MAPE = Statistic(
    _MAPE,
    "mean absolute percentage error (MAPE), in percent",
    Quantity("mape", "Set the size of each error against what really happened.", minimum=0, in_percent=True),
    "Each error’s size is taken as a percentage of the actual value.",
    [
        mistakes.DIVIDED_BY_FORECAST.uses(_MAPE.altered("e/y", "e/yhat")),
        mistakes.SIGNS_KEPT.uses(Formula("MAPE", "100*abs(sum(e/y))/n")),
        _other_statistic(_MAE.text, "That is the mean absolute error. Turn each error into a percentage first."),
    ],
)


class Holdout(NamedTuple):
    training: int
    """The number of periods that come before the validation periods, and were used for fitting."""
    actual: Sequence[int]
    forecasts: Sequence[Exact]

    @property
    def errors(self) -> list[Exact]:
        return [actual - forecast for actual, forecast in zip(self.actual, self.forecasts, strict=True)]

    @property
    def inputs(self) -> dict[str, Exact | Sequence[Exact]]:
        return {"e": self.errors, "y": self.actual, "yhat": self.forecasts, "n": len(self.actual)}

    def table(self, *, with_errors: bool) -> Table:
        times = range(self.training + 1, self.training + len(self.actual) + 1)
        rows = {"‹t›": times, "Actual": self.actual, "Forecast": self.forecasts}
        return table(rows | ({"Error": self.errors} if with_errors else {}), across=True)


def ask_statistic(
    draft: Draft, statistic: Statistic, holdout: Holdout, *slips: Slip, model: str | None = None
) -> Asked:
    formula, n = statistic.formula, len(holdout.actual)
    shortened = Holdout(0, holdout.actual[1:], holdout.forecasts[1:])
    answer = draft.ask_number(
        statistic.quantity,
        f"Calculate {f'{model}’s' if model else 'the'} {statistic.words}.",
        solve(formula, **holdout.inputs),
        [
            *slips,
            *statistic.slips,
            mistakes.ERRORS_SUMMED.changes(n=1),
            mistakes.HOLDOUT_DIVISOR.changes(n=n - 1),
            mistakes.TRAINING_INCLUDED.changes(n=holdout.training + n),
            mistakes.PERIOD_MISSED.changes(**shortened.inputs).optional(),
        ],
        model=model,
    )
    draft.show_formulas(formula)
    draft.explain(statistic.explanation, answer, lead=f"{f'{model}’s' if model else 'The'} {formula.symbol}.")
    return answer
