"""Questions on logit models for a response with several categories, unordered or ordered."""

from fractions import Fraction
from itertools import accumulate

from quizgen.authoring import Asked, Draft, Draw, Formula, Line, Quantity, in_full, listed, require, solve, table
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.probabilities import LOGISTIC, PROBABILITY

NOMINAL = Formula("p_j", "exp(eta_j)/(1 + sum(exp(eta)))")
CUMULATIVE = Formula("F_j", "1/(1 + exp(-(alpha_j + beta*x)))", "exp(alpha_j + beta*x)/(1 + exp(alpha_j + beta*x))")
BETWEEN = Formula("p", "F_upper - F_lower")
_OWN_PREDICTOR = Formula("eta", "beta_0 + beta*x")


_ETA = Quantity("linear-predictor", "Each category has an intercept and a slope of its own.")
_SHARE = PROBABILITY._replace(hint="Find every category’s odds against the baseline, the baseline’s own included.")
_AT_MOST = PROBABILITY._replace(name="cumulative", hint="At each cut, the model is an ordinary logistic regression.")
_SINGLE = PROBABILITY._replace(hint="The model gives the chance of a category or any below it. Two such chances help.")

_UNORDERED = (
    ("which plan an employee chooses", "the number of dependants", ("basic", "network", "savings", "flexible")),
    ("how a customer buys a policy", "the customer’s age in decades", ("agent", "online", "phone", "bank")),
    ("the cause of a home insurance claim", "the home’s age in decades", ("water", "fire", "theft", "storm")),
    ("how a commuter travels", "the length of the journey in miles", ("car", "bus", "train", "bicycle")),
)
# The last item in each row is the sign of a believable slope.
_ORDERED = (
    (
        "the severity of an injury",
        "the speed in tens of miles an hour",
        ("minor", "moderate", "serious", "critical"),
        -1,
    ),
    ("a customer’s rating of a claim service", "the weeks taken to settle", ("poor", "fair", "good", "excellent"), 1),
    ("a member’s state of health", "the weekly hours of exercise", ("poor", "fair", "good", "excellent"), -1),
    ("a borrower’s risk grade", "the number of years in work", ("low", "medium", "high", "severe"), 1),
)


def write_nominal(draft: Draft, draw: Draw) -> Asked:
    response, meaning, every_name = draw.pick(_UNORDERED)
    baseline, *others = names = every_name[: draw.shape.pick((3, 3, 4))]
    x, asks_baseline = draw.integer(2, 6), draw.shape.chance(0.25)
    slopes = [Fraction(size, 10) for size in draw.sample((-3, -2, -1, 1, 2, 3), len(others))]
    totals = [Fraction(size, 10) for size in draw.sample([size for size in range(-12, 11) if size], len(others))]
    intercepts = [total - slope * x for total, slope in zip(totals, slopes, strict=True)]
    target = baseline if asks_baseline else draw.pick(others)
    draft.tell(
        f"A generalized logit model predicts {response}: {listed(names, 'or')}. The baseline category is {baseline}, "
        f"and the only predictor, ‹x›, is {meaning}.",
        table({"Category": others, "Intercept": intercepts, "Coefficient of ‹x›": slopes}),
    )
    draft.show_formulas(NOMINAL)
    draft.givens = as_givens("nominal", categories=names, x=x, target=target, intercepts=intercepts, slopes=slopes)

    etas = {
        name: draft.ask_number(
            _ETA.of(place),
            f"Calculate the linear predictor for the category “{name}” when ‹x = {x}›.",
            solve(_OWN_PREDICTOR, beta_0=intercept, beta=slope, x=x),
            [mistakes.INTERCEPT_OMITTED.changes(beta_0=0), mistakes.VALUES_IGNORED.changes(x=1)],
        )
        for place, (name, intercept, slope) in enumerate(zip(others, intercepts, slopes, strict=True), start=1)
    }
    lines = (Line(eta, name) for name, eta in etas.items())
    draft.explain(f"Each is the log-odds of its category against {baseline}.", *lines, lead="The linear predictors.")
    all_etas: dict[str, Asked | int] = {**etas, baseline: 0}
    slips = [
        mistakes.BASELINE_CATEGORY_OMITTED.uses(NOMINAL.altered("1 + ", "")),
        mistakes.TWO_CATEGORIES.uses(Formula("p_j", "1/(1 + exp(eta_1))" if asks_baseline else "1/(1 + exp(-eta_j))")),
        *(
            mistakes.OTHER_CATEGORY.changes(f"That is the probability of “{name}”.", eta_j=eta)
            for name, eta in all_etas.items()
            if name != target
        ),
        mistakes.ODDS_FOR_PROBABILITY.uses(
            Formula("p_j", "exp(eta_j)"), "That is the odds against the baseline."
        ).optional(),
        mistakes.OTHER_OUTCOME.uses(Formula("p_j", f"1 - {NOMINAL.text}")).optional(),
    ]
    prompt = f"Calculate the probability of the category “{target}” when ‹x = {x}›."
    probability = draft.ask_number(
        _SHARE, prompt, solve(NOMINAL, eta_j=all_etas[target], eta=list(etas.values())), slips
    )
    draft.explain(
        "Exponentiating gives each category’s odds against the baseline. The baseline’s own linear predictor is 0, "
        "so its odds are 1. A category’s probability is its share of the total.",
        probability,
        lead="The probability.",
    )
    draft.warn_of(probability, mistakes.BASELINE_CATEGORY_OMITTED)
    return probability


def write_ordinal(draft: Draft, draw: Draw) -> Asked:
    response, meaning, names, sign = draw.pick(_ORDERED)
    x, slope, place = draw.integer(2, 6), sign * draw.decimal(0.1, 0.4), draw.integer(1, 2)
    first = draw.decimal(-2.2, -0.4) - slope * x
    cuts = list(accumulate((draw.decimal(0.8, 1.8) for _ in range(2)), initial=first))
    require(all(cuts))
    draft.tell(
        f"A proportional odds model predicts {response}. From lowest to highest, the categories are {listed(names)}. "
        f"The only predictor, ‹x›, is {meaning}. The log-odds of being in a category or any lower one is that "
        f"category’s intercept plus ‹beta*x›, where ‹beta = {in_full(slope)}›.",
        table({"Category": names[:-1], "Intercept": cuts}, across=True),
    )
    draft.show_formulas(CUMULATIVE)
    draft.givens = as_givens("ordinal", cuts=cuts, slope=slope, x=x, place=place)

    slips = [
        mistakes.ORDINAL_SIGN.changes(beta=-slope),
        mistakes.VALUES_IGNORED.changes(x=1),
        mistakes.OTHER_OUTCOME.uses(Formula("F_j", f"1 - {CUMULATIVE.text}")).optional(),
        mistakes.ODDS_FOR_PROBABILITY.uses(Formula("F_j", "exp(alpha_j + beta*x)")),
        mistakes.LINK_NOT_UNDONE.uses(Formula("F_j", "alpha_j + beta*x")).optional(),
    ]
    lower, upper = (
        draft.ask_number(
            _AT_MOST.of(side),
            f"Calculate the probability of “{names[row]}”{' or lower' * (row > 0)} when ‹x = {x}›.",
            solve(CUMULATIVE, alpha_j=cuts[row], beta=slope, x=x),
            slips,
        )
        for side, row in (("lower", place - 1), ("upper", place))
    )
    draft.explain(
        "Each cut turns its log-odds into a probability, as a logistic regression does.",
        Line(lower, f"Up to {names[place - 1]}"),
        Line(upper, f"Up to {names[place]}"),
        lead="The cumulative probabilities.",
    )
    slips = [
        mistakes.CUMULATIVE_FOR_SINGLE.uses(BETWEEN.altered(" - F_lower", "")),
        mistakes.OTHER_CATEGORY.uses(
            Formula("p", "F_lower"), f"That is the probability of “{names[place - 1]}” or lower."
        ),
        mistakes.OTHER_CATEGORY.uses(
            Formula("p", "1 - F_upper"), f"That is the probability of being above “{names[place]}”."
        ),
        mistakes.LINK_NOT_UNDONE.gives(
            solve(LOGISTIC, eta=cuts[place] - cuts[place - 1]),
            "That subtracts the log-odds. Turn each into a probability first.",
        ).optional(),
    ]
    prompt = f"Calculate the probability that the category is exactly “{names[place]}” when ‹x = {x}›."
    single = draft.ask_number(_SINGLE, prompt, solve(BETWEEN, F_upper=upper, F_lower=lower), slips)
    draft.explain(f"The two events differ only by the category “{names[place]}”.", single, lead="One category.")
    draft.warn_of(single, mistakes.CUMULATIVE_FOR_SINGLE)
    return single
