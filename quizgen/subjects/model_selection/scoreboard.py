"""Asks for each candidate's score by each criterion, and for each criterion's choice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from quizgen.authoring import Asked, ChoiceRule, Chosen, Draft, Quantity, Result, Slip, WrongPick, listed, solve
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import AIC, BIC, VARIANCE, Criterion, convention_of, formula_in_force
from quizgen.subjects.model_selection.other_conventions import other_convention_slips
from quizgen.subjects.model_selection.slips import criterion_slips, misreadings, variance_slips
from quizgen.subjects.model_selection.study import Candidate, Study

_VARIANCE_ESTIMATE = Quantity(
    "sigma2",
    "Use the full model alone. It loses one degree of freedom for each coefficient, the intercept included.",
    positive=True,
)
Scores = Mapping[Criterion, Mapping[str, Asked]]
"""Each criterion's score for each model, by the model's name."""


class Named(Protocol):
    @property
    def name(self) -> str: ...


class Scoreboard(NamedTuple):
    study: Study
    candidates: Sequence[Candidate]
    scores: dict[Criterion, dict[str, Asked]]
    choices: dict[Criterion, Chosen]
    """Empty if there is only one candidate."""
    variance: Asked | None

    def winners(self, criterion: Criterion) -> tuple[str, ...]:
        return self.choices[criterion].key

    def only(self, criterion: Criterion) -> "Scoreboard":
        """The board of one criterion, for a question that asks about no other."""
        return self._replace(scores={criterion: self.scores[criterion]}, choices={criterion: self.choices[criterion]})

    def winner(self, criterion: Criterion) -> Candidate:
        """The preferred candidate, or the first of those that tie."""
        name = self.winners(criterion)[0] if self.choices else self.candidates[0].name
        return next(candidate for candidate in self.candidates if candidate.name == name)


def ask_variance(draft: Draft, study: Study, *, hides_counts: bool = False) -> Asked:
    """The usual feedback states the full model's size and divisors. Hide them where they answer another part."""
    assert study.full is not None
    slips: Iterable[Slip] = variance_slips(study.n, study.full)
    if hides_counts:
        slips = (slip._replace(feedback=slip.mistake.explanation) for slip in slips)
    result = solve(VARIANCE, RSS_F=study.full.rss, n=study.n, k_F=study.full.k)
    prompt = "Estimate the error variance ‹sigmahat2› from the full model."
    return draft.ask_number(_VARIANCE_ESTIMATE, prompt, result, slips)


def ask_score(
    draft: Draft, criterion: Criterion, study: Study, model: Candidate, *more_slips: Slip, **found: Result
) -> Asked:
    """Ask for one criterion of one model, with all its mistakes. `found` holds the inputs that were worked out."""
    convention, inputs = convention_of(draft), study.inputs(model) | found
    result = solve(convention.formula(criterion), **inputs)
    slips = [*criterion_slips(convention, criterion, study, model), *more_slips]
    slips += misreadings(result.formula, study, model)
    slips += other_convention_slips(convention, criterion, frozenset(inputs))
    return draft.ask_number(
        criterion.score, f"Calculate {criterion.title} for {model.name}.", result, slips, model=model.name
    )


def ask_scoreboard(
    draft: Draft,
    study: Study,
    candidates: Sequence[Candidate],
    criteria: Sequence[Criterion],
    sums: Mapping[str, Result] | None = None,
) -> Scoreboard:
    """Ask for the variance estimate if it must be derived, then for a grid of scores and choices.

    `sums` holds each model's RSS, where a student has to work it out.
    """
    formulas = [formula_in_force(draft, criterion) for criterion in criteria]
    needs_variance = any("sigmahat2" in formula.inputs for formula in formulas)
    variance = ask_variance(draft, study) if needs_variance and study.full is not None else None
    scores: dict[Criterion, dict[str, Asked]] = {criterion: {} for criterion in criteria}
    for model in candidates:
        found: dict[str, Result] = {"sigmahat2": variance} if variance else {}
        if sums and model.name in sums:
            found["RSS"] = sums[model.name]
        for criterion in criteria:
            scores[criterion][model.name] = ask_score(draft, criterion, study, model, **found)
    choices = _ask_choices(draft, candidates, scores) if len(candidates) > 1 else {}
    board = Scoreboard(study, candidates, scores, choices, variance)
    if len(criteria) > 1 and choices:
        _lay_out_grid(draft, board)
    return board


def _ask_choices(draft: Draft, candidates: Sequence[Candidate], scores: Scores) -> dict[Criterion, Chosen]:
    rules = {criterion: criterion.choose(column) for criterion, column in scores.items()}
    choices = {}
    for criterion, rule in rules.items():
        prompt = f"{which_of(candidates)} does {criterion.title} prefer?"
        wrong = [*ranking_mistakes(criterion, rule, candidates), *_other_criteria_picks(criterion, rules)]
        choices[criterion] = draft.ask_choice(criterion.choice, prompt, rule, wrong)
    return choices


def which_of(candidates: Sequence[Named]) -> str:
    """Two candidates are named, since the question may also describe a full model that is not in the running."""
    return f"Which of {listed([model.name for model in candidates])}" if len(candidates) == 2 else "Which candidate"


def _lay_out_grid(draft: Draft, board: Scoreboard) -> None:
    rows: list[tuple[str, Sequence[Asked | Chosen]]] = [
        (model.name, [column[model.name] for column in board.scores.values()]) for model in board.candidates
    ]
    draft.grid(
        "Calculate each criterion for each model, then name the model that each criterion prefers.",
        ["Model", *(criterion.heading for criterion in board.scores)],
        [*rows, ("Preferred", list(board.choices.values()))],
    )


def ranking_mistakes(criterion: Criterion, rule: ChoiceRule, candidates: Iterable[Candidate]) -> Iterator[WrongPick]:
    """The worst model by the criterion, and the one that merely fits best."""
    worst = "smallest" if criterion.largest_wins else "largest"
    feedback = f"That model has the {worst} {criterion.title}. The {criterion.best} is preferred."
    yield mistakes.WRONG_DIRECTION.picks(rule.reversed(), feedback)
    name = min(candidates, key=lambda model: model.rss).name
    feedback = f"{name} has the smallest RSS, but {criterion.title} also charges for each coefficient."
    yield mistakes.SMALLEST_RSS.picks(name, feedback)


def _other_criteria_picks(criterion: Criterion, rules: Mapping[Criterion, ChoiceRule]) -> Iterator[WrongPick]:
    for other, rule in rules.items():
        if other is not criterion:
            mistake = mistakes.SWAPPED_PENALTY if {criterion, other} == {AIC, BIC} else mistakes.OTHER_CRITERION
            feedback = f"That is the choice of {other.title}. Rank the models by {criterion.title} alone."
            yield mistake.picks(rule.picks(), feedback)
