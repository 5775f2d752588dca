"""Cp for candidates against a full model: the smallest, the closest to its size, and the furthest above it.

- Easy: Three candidates, with σ̂² stated.
- Medium: Four candidates, with σ̂² to find.
- Hard: Five candidates, with untidy numbers and σ̂² to find.
"""

from collections.abc import Iterator, Mapping

from quizgen.authoring import (
    Asked,
    Chosen,
    Claim,
    Draft,
    Draw,
    Formula,
    Lesson,
    Mistake,
    MultipleChoice,
    Quantity,
    Result,
    StatementOptions,
    in_full,
    kind,
    largest,
    require,
    sift,
    smallest,
    solve,
    table,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.calibration import describe_calibration, explain_cp_plot
from quizgen.subjects.model_selection.claims import choice_claim, winner_with_score
from quizgen.subjects.model_selection.conventions import CP, MALLOWS
from quizgen.subjects.model_selection.cp_plots.chart import EXCESS, EXCESS_OVER_K
from quizgen.subjects.model_selection.scoreboard import Scoreboard, ask_score, ask_variance, ranking_mistakes
from quizgen.subjects.model_selection.solution import explain_working
from quizgen.subjects.model_selection.study import Candidate, Study, candidate_table
from quizgen.subjects.model_selection.sums_of_squares import draw_scale
from quizgen.subjects.model_selection.wording import USE_MALLOWS
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import FULL_MODEL_SYMBOLS, SYMBOLS

DISTANCE = Formula("distance", "abs(excess)")
CLOSEST = Quantity("closest", "Set each ‹Cp› beside its own ‹k›. A gap counts the same on either side.")
FURTHEST = Quantity("furthest", "Only a ‹Cp› above its ‹k› is a sign of bias, so keep the sign of each gap.")

SIGN_NOT_IGNORED = Mistake(
    "sign-not-ignored", "Most negative gap taken for the closest", "Closest means the smallest gap, whatever its sign."
)
LARGEST_FOR_FURTHEST = Mistake(
    "largest-for-furthest",
    "Largest Cp taken for furthest above k",
    "That is the largest ‹Cp›. Compare each ‹Cp› with its own ‹k›, not with the others.",
)


@kind(
    "cp-table",
    title="Mallows’ Cp across candidates",
    summary="Cp for several candidates: the smallest, the closest to k and the furthest above it",
    topic="model-selection",
    minutes=8,
    convention="gaussian",
    formulas=[MALLOWS],
    symbols=SYMBOLS | FULL_MODEL_SYMBOLS | {"Cp": "Mallows’ statistic", "excess": "the model’s ‹Cp - k›"},
    mistakes=[
        *mistakes.MALLOWS_MISTAKES,
        mistakes.VARIANCE_DIVISOR,
        mistakes.FULL_MODEL_SIZE,
        mistakes.CLOSEST_FOR_SMALLEST,
        mistakes.SMALLEST_FOR_CLOSEST,
        mistakes.SIGN_REVERSED,
        SIGN_NOT_IGNORED,
        LARGEST_FOR_FURTHEST,
        mistakes.WRONG_DIRECTION,
        mistakes.SMALLEST_RSS,
    ],
    lesson=Lesson(
        "A column of ‹Cp› values answers two questions. The smallest marks the model that is expected to predict best. "
        "The gap ‹Cp - k› is a check for bias. The two need not point to the same model.",
        "A model that omits nothing has a ‹Cp› of about ‹k›, and bias can only raise it. So a ‹Cp› well above ‹k› is "
        "badly calibrated, while one below ‹k› is just sampling variation.",
        "ISLR 6.1.3; Frees 5.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    study, full, models = _draw_models(draw)
    reference = f"The full model has {full.size_in_words}, and ‹RSS_F = {in_full(full.rss)}›."
    if draw.level == "easy":
        study, reference = study._replace(full=None), f"The full model gives ‹sigmahat2 = {study.sigma2}›."
    draft.tell(
        f"{draw_scenario(draw).opening(study.n)} {reference} Each candidate below has an intercept and some of the "
        "full model’s predictors. The candidates need not be nested.",
        candidate_table(models, "k" if draw.level == "easy" else "predictors"),
        f"{USE_MALLOWS} A model’s ‹k› is its number of coefficients, counting the intercept.",
    )
    draft.show_formulas(MALLOWS)
    draft.givens = study.givens(models)

    variance = ask_variance(draft, study) if study.full else None
    scores: dict[str, Asked] = {}
    excesses: dict[str, Result] = {}
    rows = []
    for model in models:
        cp = scores[model.name] = ask_score(draft, CP, study, model, **({"sigmahat2": variance} if variance else {}))
        excesses[model.name] = solve(EXCESS_OVER_K, Cp=cp, k=model.k)
        if draw.level != "hard":
            excesses[model.name] = asked = _ask_excess(draft, model, excesses[model.name])
            rows.append((model.name, [cp, asked]))
    if rows:
        draft.grid("Complete the table.", ["Model", "‹Cp›", "‹Cp - k›"], rows)
    lowest, closest, furthest = _ask_choices(draft, models, scores, excesses)

    board = Scoreboard(study, models, {CP: scores}, {CP: lowest}, variance)
    _explain(draft, board, excesses, closest, furthest)
    if draw.shape.chance(0.4):
        return winner_with_score(board, CP)
    return StatementOptions(lambda: list(_claims(board, excesses, closest, furthest, draw)))


def _draw_models(draw: Draw) -> tuple[Study, Candidate, list[Candidate]]:
    """One candidate near the line Cp = k, one far above it, and the others on either side."""
    scale, count = draw_scale(draw, tidy=draw.level != "hard", least_n=28), draw.by_level(3, 4, 5)
    sizes = [draw.integer(2, 3)]
    while len(sizes) < count:
        sizes.append(sizes[-1] + draw.pick(draw.by_level((1,), (1,), (1, 1, 2))))
    full_size = sizes[-1] + draw.integer(3, 4)
    full = Candidate("Full", full_size, scale.full_rss(draw, full_size))
    # Each gap is planned against the full model's own estimate, which need not be the scale's round variance.
    ratio = float(full.rss) / (scale.n - full_size) / scale.sigma2
    models = [
        Candidate(f"M{row}", k, scale.sum_of_squares(ratio * (scale.n - k + excess)))
        for row, (k, excess) in enumerate(zip(sizes, _draw_excesses(draw, sizes), strict=True), start=1)
    ]
    require(all(model.rss > full.rss for model in models), "a candidate fitted better than the full model")
    require(len({model.rss for model in models}) == count, "two equal sums of squares would look like a misprint")
    return Study.from_full(scale.n, full), full, models


def _draw_excesses(draw: Draw, sizes: list[int]) -> list[float]:
    """Each model's Cp - k. The winner is drawn first, or the smallest models would nearly always win."""
    winner = draw.outcome.integer(0, len(sizes) - 1)
    # The winner's Cp is near or below its k. Only a model of about its size or more can be near the line and lose.
    near = draw.outcome.pick([row for row, k in enumerate(sizes) if k >= sizes[winner] - 2])
    far = draw.outcome.pick([row for row in range(len(sizes)) if row not in (winner, near)])

    def excess(row: int) -> float:
        if row == near:
            return draw.uniform(-0.5, 0.6)
        if row == far:
            return draw.uniform(4, 9)
        is_below = row == winner or draw.chance(0.5)
        return -draw.uniform(1, min(sizes[row] - 0.5, 2.8)) if is_below else draw.uniform(1, 3.8)

    def suits(excesses: list[float]) -> bool:
        return min(range(len(sizes)), key=lambda row: sizes[row] + excesses[row]) == winner

    return sift(lambda: [excess(row) for row in range(len(sizes))], suits)


def _ask_excess(draft: Draft, model: Candidate, excess: Result) -> Asked:
    slips = [
        mistakes.INTERCEPT_NOT_COUNTED.changes(k=model.k - 1),
        mistakes.SIGN_REVERSED.uses(Formula("excess", "k - Cp"), "That is ‹k - Cp›. Subtract the size from the score."),
    ]
    return draft.ask_number(EXCESS, f"Calculate ‹Cp - k› for {model.name}.", excess, slips, model=model.name)


def _ask_choices(
    draft: Draft, models: list[Candidate], scores: Mapping[str, Asked], excesses: Mapping[str, Result]
) -> tuple[Chosen, Chosen, Chosen]:
    by_score = smallest(scores)
    by_distance = smallest({name: solve(DISTANCE, excess=excess) for name, excess in excesses.items()})
    lowest = draft.ask_choice(
        CP.choice,
        "Which candidate has the smallest ‹Cp›?",
        by_score,
        [*ranking_mistakes(CP, by_score, models), mistakes.CLOSEST_FOR_SMALLEST.picks(by_distance)],
    )
    closest = draft.ask_choice(
        CLOSEST,
        "Which candidate’s ‹Cp› is closest to its own ‹k›?",
        by_distance,
        [
            mistakes.SMALLEST_FOR_CLOSEST.picks(by_score),
            SIGN_NOT_IGNORED.picks(smallest(excesses)),
            mistakes.WRONG_DIRECTION.picks(by_distance.reversed(), "That ‹Cp› is the furthest from its ‹k›."),
        ],
    )
    furthest = draft.ask_choice(
        FURTHEST,
        "Which candidate’s ‹Cp› is furthest above its own ‹k›?",
        largest(excesses),
        [
            LARGEST_FOR_FURTHEST.picks(by_score.reversed()),
            mistakes.WRONG_DIRECTION.picks(by_distance, "That ‹Cp› is the closest to its ‹k›."),
            mistakes.SIGN_REVERSED.picks(smallest(excesses), "That has the least ‹Cp - k›, which is no sign of bias."),
        ],
    )
    return lowest, closest, furthest


def _explain(
    draft: Draft, board: Scoreboard, excesses: Mapping[str, Result], closest: Chosen, furthest: Chosen
) -> None:
    models, scores, lowest = {model.name: model for model in board.candidates}, board.scores[CP], board.choices[CP]
    explain_working(draft, board)
    sizes = [model.k for model in board.candidates]
    draft.explain(f"{lowest} has the smallest ‹Cp›, ‹{scores[str(lowest)]}›.", lead="Decision.", about=lowest)
    draft.explain(
        f"{closest} is the closest to its own ‹k›, and {furthest} is the furthest above it.",
        table(
            {"Model": list(models), "‹k›": sizes, "‹Cp›": list(scores.values()), "‹Cp - k›": list(excesses.values())}
        ),
        about=[closest, furthest],
    )
    explain_cp_plot(draft, board.candidates, scores, lowest.key)
    readings = (describe_calibration(models[name], scores[name]) for name in (*furthest.key, *closest.key))
    agreement = "happen to have the same answer" if lowest.key == closest.key else "have different answers"
    draft.explain(
        " ".join(readings),
        f"“Smallest” and “closest to ‹k›” are different questions, and here they {agreement}.",
        lead="What it shows.",
        about=closest,
    )
    draft.warn_of(scores[str(lowest)], mistakes.INTERCEPT_NOT_COUNTED)


def _claims(
    board: Scoreboard, excesses: Mapping[str, Result], closest: Chosen, furthest: Chosen, draw: Draw
) -> Iterator[Claim]:
    lowest = board.choices[CP]
    reason = f"No candidate scores below {lowest}’s ‹{board.scores[CP][str(lowest)]}›."
    yield choice_claim(lowest, "{} has the smallest ‹Cp›.", reason, draw)
    reason = f"The ‹Cp - k› nearest to 0 is {closest}’s, ‹{excesses[str(closest)]}›."
    yield choice_claim(closest, "{} has the ‹Cp› that is closest to its own ‹k›.", reason, draw)
    reason = f"The largest ‹Cp - k› is {furthest}’s, ‹{excesses[str(furthest)]}›."
    yield choice_claim(furthest, "{} has the ‹Cp› that is furthest above its own ‹k›.", reason, draw)
