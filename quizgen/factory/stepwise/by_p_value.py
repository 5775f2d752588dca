"""Problems on summary()'s coefficients: backward elimination by p-value, and what AIC would do instead."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from quizgen.blocks import Listing
from quizgen.expression.formula import Formula
from quizgen.expression.prose import listed
from quizgen.expression.rounding import fixed
from quizgen.factory.draws import Draw
from quizgen.factory.leads import ChoiceLead, Lead, PairLead
from quizgen.factory.plan import Plan
from quizgen.factory.printouts import aligned
from quizgen.factory.settings import draw_setting
from quizgen.factory.sifting import sift
from quizgen.factory.stepwise.moves import STOP, ask_move
from quizgen.quiz import Comparison, WrongChoice
from quizgen.solver.distributions import f_tail
from quizgen.solver.draft import DECISIVE_LEAD, Chosen, Draft, Slip, require
from quizgen.solver.exact import solve

_PARTIAL_F = Formula("F", "t**2")
_CHANGE = Formula("dAIC", "n*log(1 + t**2/(n - k)) - 2", "n*(log(n - k + t**2) - log(n - k)) - 2")

_PREDICTORS = 5
_NEXT = "What does backward elimination do next?"
# Beyond this, R would print a p-value in scientific notation.
_LARGEST_T = 3.6


class _Coefficient(NamedTuple):
    name: str
    estimate: Fraction
    error: Fraction
    t: str
    p: str

    @property
    def move(self) -> str:
        return f"drop {self.name}"


class _Fit(NamedTuple):
    n: int
    level: str
    intercept: _Coefficient
    slopes: list[_Coefficient]
    weakest: _Coefficient

    @property
    def failing(self) -> list[_Coefficient]:
        return [slope for slope in self.slopes if float(slope.p) > float(self.level)]

    @property
    def moves(self) -> list[str]:
        return [STOP, *(coefficient.move for coefficient in (self.intercept, *self.slopes))]


def eliminate(draft: Draft, plan: Plan) -> Lead:
    fit = _set_scene(draft, plan, stops=plan.outcome.chance(1 / 6))
    _ask_failing(draft, fit)
    chosen = _ask_elimination(draft, fit)
    if plan.style == "open":
        _ask_partial_f(draft, plan.draw.pick([slope for slope in fit.slopes if abs(float(slope.t)) > 1.1]))
    draft.explain(
        "Each p-value tests one predictor given all the others, so every one can change after a drop. That is why "
        "only one predictor leaves at a time. The p-values of the final model overstate its evidence, since the same "
        "data chose it.",
        lead="What it shows.",
    )
    return ChoiceLead(chosen, _NEXT)


def against_aic(draft: Draft, plan: Plan) -> Lead:
    stops, aic_stops = plan.outcome.pick(((True, True), (False, True), (False, False), (False, False)))
    fit = _set_scene(draft, plan, stops=stops, aic_stops=aic_stops)
    draft.tell(
        f"R’s step() would use ‹{draft.convention.aic.equation}› instead, where ‹k› counts the coefficients, intercept "
        "included. The partial ‹F› for dropping one predictor is the square of its printed ‹t› value."
    )
    by_test = _ask_elimination(draft, fit)
    weakest, k = fit.weakest, _PREDICTORS + 1
    slips = (
        Slip(
            "sign-reversed",
            "That is the old AIC minus the new.",
            {},
            _CHANGE.altered("n*log(1 + t**2/(n - k)) - 2", "2 - n*log(1 + t**2/(n - k))"),
        ),
        Slip(
            "penalty-forgotten",
            "That is the loss of fit alone. One coefficient fewer also saves 2.",
            {},
            _CHANGE.altered(" - 2", ""),
        ),
        Slip("penalty-added", "That adds 2. The smaller model pays 2 less.", {}, _CHANGE.altered(" - 2", " + 2")),
        Slip(
            "t-not-squared",
            "That uses ‹t› where the partial ‹F› is ‹t**2›.",
            {"t": abs(Fraction(weakest.t))},
            _CHANGE.altered("t**2", "t"),
        ),
        Slip(
            "base-10-log",
            "That uses base-10 logarithms. AIC needs natural ones.",
            {},
            _CHANGE.altered("log(", "log10("),
        ),
    )
    subject = "the change in AIC (new minus old) from dropping the predictor with the largest p-value"
    change = draft.ask_number(
        "aic-change", f"Calculate {subject}.", solve(_CHANGE, n=fit.n, k=k, t=Fraction(weakest.t)), slips
    )
    require(abs(change.part.value) > DECISIVE_LEAD * change.part.tolerance)
    key = weakest.move if change.part.value < 0 else STOP
    wrong = [
        WrongChoice(
            "test-for-aic",
            by_test.part.key,
            f"That is the move of a test at the {fit.level} level. AIC sets its own bar.",
        ),
        WrongChoice(
            "change-misread", (STOP if key != STOP else weakest.move,), "step() makes a move only if it lowers AIC."
        ),
        *_wrong_drops(fit),
    ]
    question = "What would step() do next, if it may only drop predictors?"
    rule = Comparison(change.place, (weakest.move, STOP, STOP))
    by_aic = ask_move(draft, "aic-move", question, fit.moves, key, wrong, rule)
    draft.explain(
        f"The smallest ‹t**2›, that of {weakest.name}, marks the cheapest drop. Since ‹F = dRSS/(RSS/(n - k))›, it "
        f"multiplies RSS by ‹1 + t**2/(n - k)›, and it saves 2 of penalty. So ‹{_CHANGE.equation}›, with ‹k = {k}›.",
        lead="The move by AIC.",
    )
    draft.work(draft.step(change, detailed=False))
    draft.explain(f"AIC would {'rise' if key == STOP else 'fall'}, so the move of step() is to {key}.")
    draft.explain(
        f"The two rules {'agree' if by_test.part.key == (key,) else 'disagree'} here. AIC keeps a predictor whose "
        f"‹t**2› is above about 2, which is more lenient than a test at the {fit.level} level.",
        lead="What it shows.",
    )
    draft.warn_of(change, "penalty-forgotten")
    return PairLead(f"{question[:-1]}, and what is {subject}?", by_aic, dict.fromkeys(fit.moves, change), above=-2.5)


def _set_scene(draft: Draft, plan: Plan, *, stops: bool, aic_stops: bool | None = None) -> _Fit:
    draw = plan.draw
    setting, n = draw_setting(draw), draw.integer(30, 90)
    level, freedom = draw.pick(("0.05", "0.05", "0.10") if aic_stops is None else ("0.05",)), n - _PREDICTORS - 1

    def suits(t: float) -> bool:
        margin = f_tail(t**2, 1, freedom) - float(level)
        keeps = n * math.log(1 + t**2 / freedom) > 2
        return abs(margin) > 0.004 and (margin < 0) == stops and aic_stops in (None, keeps)

    least = sift(lambda: draw.uniform(0.3, 2.5), suits)
    # A second weak predictor tempts a student to drop both.
    sizes = [
        least,
        least + draw.uniform(0.1, 0.6),
        *(draw.uniform(least + 0.2, _LARGEST_T) for _ in range(_PREDICTORS - 2)),
    ]
    slopes = [
        _coefficient(draw, *pair, freedom)
        for pair in zip(draw.sample(setting.predictors, _PREDICTORS), sizes, strict=True)
    ]
    intercept = _coefficient(draw, "intercept", draw.uniform(0.1, least if draw.chance(0.5) else _LARGEST_T), freedom)
    fit = _Fit(n, level, intercept, draw.shuffled(slopes), slopes[0])
    rows = [intercept, *fit.slopes]
    columns = [
        ["", "(Intercept)", *(slope.name for slope in fit.slopes)],
        ["Estimate", *(fixed(row.estimate, 4) for row in rows)],
        ["Std. Error", *(fixed(row.error, 4) for row in rows)],
        ["t value", *(row.t for row in rows)],
        ["Pr(>|t|)", *(row.p for row in rows)],
    ]
    require(all(abs(float(row.p) - float(level)) > 0.001 for row in rows))
    draft.givens = {"n": n, "level": level, "t": {slope.name: slope.t for slope in fit.slopes}}
    draft.tell(
        f"{setting.opening(n)} Backward elimination is run on p-values, with {level} as the level for a predictor to "
        "stay. R’s summary() prints this for the current model.",
        Listing("\n".join(["Coefficients:", *aligned(columns)])),
    )
    return fit


def _coefficient(draw: Draw, name: str, size: float, freedom: int) -> _Coefficient:
    error = draw.integer(3500, 9999) * draw.pick((1, 1, 3, 7))
    estimate = round(error * size) * draw.pick((-1, 1))
    t, p = fixed(Fraction(estimate, error), 3), fixed(f_tail((estimate / error) ** 2, 1, freedom), 4)
    return _Coefficient(name, Fraction(estimate, 10_000), Fraction(error, 10_000), t, p)


def _ask_failing(draft: Draft, fit: _Fit) -> None:
    names, key = [slope.name for slope in fit.slopes], [slope.name for slope in fit.failing]
    wrong = (
        WrongChoice(
            "wrong-direction",
            tuple(name for name in names if name not in key),
            f"Those are the significant ones, with p-values under {fit.level}.",
        ),
        WrongChoice("intercept-tested", ("intercept", *key), "The intercept is not a predictor."),
        WrongChoice(
            "only-the-weakest", (fit.weakest.name,), f"That has the largest p-value. Set each one against {fit.level}."
        ),
    )
    prompt = f"Which predictors are not significant at the {fit.level} level? List them all, or write “none”."
    draft.ask_choice("not-significant", prompt, ["intercept", *names], key, wrong, several=True)
    found = (
        f"The p-value is above {fit.level} for {listed(key)}."
        if key
        else f"No predictor’s p-value is above {fit.level}."
    )
    draft.explain(f"{found} The intercept is not up for selection.", lead="The tests.")


def _ask_elimination(draft: Draft, fit: _Fit) -> Chosen:
    weakest, drops = fit.weakest, bool(fit.failing)
    key = weakest.move if drops else STOP
    wrong = (
        WrongChoice("stopped-early", (STOP,), f"It stops only when every predictor’s p-value is under {fit.level}."),
        WrongChoice(
            "move-forced", (weakest.move,), f"Its p-value is the largest, but {weakest.p} is under {fit.level}."
        ),
        *_wrong_drops(fit),
    )
    draft.explain(
        f"The largest p-value of any predictor is {weakest.p}, for {weakest.name}. That is "
        f"{'above' if drops else 'below'} {fit.level}, so the move is to {key}.",
        lead="The move by p-value.",
    )
    return ask_move(draft, "next-move", _NEXT, fit.moves, key, wrong)


def _wrong_drops(fit: _Fit) -> Iterator[WrongChoice]:
    yield WrongChoice("intercept-tested", (fit.intercept.move,), "The intercept stays, whatever its p-value.")
    tiniest = min(fit.slopes, key=lambda slope: abs(slope.estimate))
    strongest = max(fit.slopes, key=lambda slope: abs(float(slope.t)))
    for slope in fit.slopes:
        if slope == fit.weakest:
            continue
        mistake, feedback = "not-best-move", "Another predictor has a larger p-value, and only the weakest can leave."
        if slope == strongest:
            mistake, feedback = "wrong-direction", "That has the smallest p-value, so the strongest claim to stay."
        elif slope == tiniest:
            mistake, feedback = "smallest-estimate", "That estimate is nearest 0, but its size depends on the units."
        yield WrongChoice(mistake, (slope.move,), feedback)


def _ask_partial_f(draft: Draft, slope: _Coefficient) -> None:
    slip = Slip("t-not-squared", "That is the ‹t› value itself.", {}, _PARTIAL_F.altered("t**2", "t"))
    prompt = f"From its printed ‹t› value, calculate the partial ‹F› for dropping {slope.name}."
    asked = draft.ask_number("partial-f", prompt, solve(_PARTIAL_F, t=Fraction(slope.t)), [slip], model=slope.name)
    draft.explain(
        f"For one coefficient, ‹{_PARTIAL_F.equation}›, and the two tests have the same p-value.",
        lead=f"Partial ‹F› for {slope.name}.",
    )
    draft.work(draft.step(asked))
