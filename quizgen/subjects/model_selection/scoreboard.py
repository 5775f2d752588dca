"""Asks for criteria across candidates, and for each criterion's choice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from quizgen.authoring import (
    Asked,
    ChoiceRule,
    Chosen,
    Draft,
    Quantity,
    Result,
    Slip,
    WrongPick,
    largest,
    listed,
    smallest,
    solve,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import AIC, BIC, Criterion, convention_of, formula_in_force
from quizgen.subjects.model_selection.other_conventions import rival_slips
from quizgen.subjects.model_selection.slips import criterion_slips, misreadings, variance_slips
from quizgen.subjects.model_selection.study import Candidate, Study

VARIANCE_ESTIMATE = Quantity(
    "sigma2",
    "Use the full model alone. It loses one degree of freedom for each coefficient, the intercept included.",
    positive=True,
)
RSS = Quantity("rss", "Work out which of the givens holds the residual sum of squares, and undo it.", positive=True)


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


def ask_variance(draft: Draft, study: Study) -> Asked:
    assert study.full is not None
    prompt = "Estimate the error variance ‹sigmahat2› from the full model."
    return draft.ask_number(VARIANCE_ESTIMATE, prompt, study.variance(), variance_slips(study.n, study.full))


def ask_score(
    draft: Draft, criterion: Criterion, study: Study, model: Candidate, *more_slips: Slip, **found: Result
) -> Asked:
    """Ask for one criterion of one model, with all its mistakes. `found` holds the inputs that were worked out."""
    convention, inputs = convention_of(draft), study.inputs(model) | found
    result = solve(convention.formula(criterion), **inputs)
    slips = [*criterion_slips(convention, criterion, study, model), *more_slips]
    slips += misreadings(result.formula, study, model)
    slips += rival_slips(convention, criterion, frozenset(inputs))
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
        found = ({"sigmahat2": variance} if variance else {}) | (
            {"RSS": sums[model.name]} if sums and model.name in sums else {}
        )
        for criterion in criteria:
            scores[criterion][model.name] = ask_score(draft, criterion, study, model, **found)
    choices = {}
    if len(candidates) > 1:
        rules = {criterion: best_by(criterion, column) for criterion, column in scores.items()}
        for criterion, rule in rules.items():
            prompt = f"{which_of(candidates)} does {criterion.title} prefer?"
            wrong = [*wrong_ends(criterion, rule, candidates), *_other_criteria(criterion, rules)]
            choices[criterion] = draft.ask_choice(criterion.choice, prompt, rule, wrong)
    board = Scoreboard(study, candidates, scores, choices, variance)
    if len(criteria) > 1 and choices:
        _lay_out(draft, board)
    return board


def best_by(criterion: Criterion, scores: Mapping[str, Result]) -> ChoiceRule:
    return largest(scores) if criterion.largest_wins else smallest(scores)


def which_of(candidates: Sequence[Named]) -> str:
    """A question may also describe a full model that is not in the running."""
    return f"Which of {listed([model.name for model in candidates])}" if len(candidates) == 2 else "Which candidate"


def _lay_out(draft: Draft, board: Scoreboard) -> None:
    rows: list[tuple[str, Sequence[Asked | Chosen]]] = [
        (model.name, [column[model.name] for column in board.scores.values()]) for model in board.candidates
    ]
    draft.grid(
        "Calculate each criterion for each model, then name the model that each criterion prefers.",
        ["Model", *(criterion.heading for criterion in board.scores)],
        [*rows, ("Preferred", list(board.choices.values()))],
    )


def wrong_ends(criterion: Criterion, rule: ChoiceRule, candidates: Iterable[Candidate]) -> Iterator[WrongPick]:
    """The worst model by the criterion, and the one that merely fits best."""
    worst = "smallest" if criterion.largest_wins else "largest"
    feedback = f"That model has the {worst} {criterion.title}. The {criterion.best} is preferred."
    yield mistakes.WRONG_DIRECTION.picks(rule.reversed(), feedback)
    name = min(candidates, key=lambda model: model.rss).name
    feedback = f"{name} has the smallest RSS, but {criterion.title} also charges for each coefficient."
    yield mistakes.SMALLEST_RSS.picks(name, feedback)


def _other_criteria(criterion: Criterion, rules: Mapping[Criterion, ChoiceRule]) -> Iterator[WrongPick]:
    for other, rule in rules.items():
        if other is not criterion:
            mistake = mistakes.SWAPPED_PENALTY if {criterion, other} == {AIC, BIC} else mistakes.OTHER_CRITERION
            feedback = f"That is the choice of {other.title}. Rank the models by {criterion.title} alone."
            yield mistake.picks(rule.picks(), feedback)
