"""The last step of a subset search, in which a criterion chooses among the sizes."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from quizgen.authoring import Asked, Chosen, Draft, Exact, Line, Result, Slip, WrongPick, listed, solve
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import Criterion, convention_of, formula_in_force
from quizgen.subjects.model_selection.other_conventions import other_convention_slips
from quizgen.subjects.model_selection.scoreboard import ask_variance
from quizgen.subjects.model_selection.slips import criterion_slips
from quizgen.subjects.model_selection.solution import explain_variance
from quizgen.subjects.model_selection.study import Candidate, Study
from quizgen.subjects.model_selection.subsets.all_subsets import BEST, PROCEDURES, Procedure, Subsets, name_of
from quizgen.subjects.model_selection.subsets.steps import OFF_THE_PATH, OTHER_PROCEDURE, RIVAL_OVERLOOKED, Steps

_FINAL_HINT = "RSS picks the model of each size. Only the last comparison, between sizes, uses the criterion."
_FINAL_METHOD = "List the procedure’s model of each size, from the intercept alone up. Score just those."


def last_step_in_words(procedure: Procedure, criterion: Criterion) -> str:
    return (
        f"{procedure.title} ends by comparing its models by {criterion.title}: one of each size, "
        "from the intercept alone to the full model."
    )


def ask_final(
    draft: Draft,
    study: Study,
    subsets: Subsets,
    steps: Steps,
    procedure: Procedure,
    criterion: Criterion,
    aliases: Mapping[str, str],
) -> tuple[Chosen, Asked]:
    formula, whose = formula_in_force(draft, criterion), procedure.title.lower()
    shared: dict[str, Result] = {}
    if study.full and "sigmahat2" in formula.inputs:
        shared["sigmahat2"] = variance = ask_variance(draft, study)
        explain_variance(draft, study, variance)
    models = {name_of(model): subsets.candidate(model) for model in subsets.rss}
    scores = {name: solve(formula, **study.inputs(model) | shared) for name, model in models.items()}
    on_the_path = {
        name: steps[procedure, model.k - 1].is_one_of([name])
        for name, model in models.items()
        if model.k - 1 in subsets.inner_sizes
    }
    rule = criterion.choose(scores, only_if=on_the_path)
    quantity = criterion.choice._replace(hint=_FINAL_HINT, next_hint=_FINAL_METHOD)
    worst = f"That is the worst of them. The {criterion.best} value is preferred."
    final = draft.ask_choice(
        quantity if procedure is BEST else quantity._replace(name=f"final:{procedure.name}:{criterion.name}"),
        f"{last_step_in_words(procedure, criterion)} Which model does it choose?",
        rule,
        [mistakes.WRONG_DIRECTION.picks(rule.reversed(), worst), *_wrong_finals(subsets, procedure, criterion)],
        aliases=aliases,
    )
    own = {name: final.look_up({one: study.inputs(models[one])[name] for one in models}) for name in ("RSS", "k", "d")}
    winner = models[str(final)]
    usual_slips = criterion_slips(convention_of(draft), criterion, study, winner)
    score = draft.ask_number(
        criterion.score,
        f"Calculate {criterion.title} for the model that {whose} chooses in the end.",
        solve(formula, **study.inputs(winner) | shared | own),
        [
            *(_slip_on_chosen_model(slip, study, models, final) for slip in usual_slips),
            *other_convention_slips(convention_of(draft), criterion, frozenset(study.inputs(winner))),
        ],
        model=winner.name,
    )
    total = " The intercept-only model’s RSS is TSS." * ("TSS" in formula.inputs)
    draft.explain(
        f"RSS cannot compare sizes, so use {formula} on the models of {whose}.{total}",
        *(Line(scores[name], name, detailed=False) for name in map(name_of, subsets.paths[procedure])),
        f"The {criterion.best} is ‹{score}›, so the final model is {final}.",
        lead="The final model.",
        about=final,
    )
    return final, score


def _slip_on_chosen_model(slip: Slip, study: Study, models: Mapping[str, Candidate], final: Chosen) -> Slip:
    """The slip as it would be made on whichever model the student chose. Its feedback must not name the true one."""
    true = study.inputs(models[str(final)])

    def mistaken(name: str, model: Candidate) -> Exact:
        if name == "sigmahat2":
            return Fraction(model.rss) / (study.n - model.k)
        wrong = slip.changes[name]
        assert isinstance(wrong, int)
        return study.inputs(model)[name] + wrong - true[name]

    changes = {name: final.look_up({one: mistaken(name, models[one]) for one in models}) for name in slip.changes}
    feedback = (
        "That counts the intercept in ‹d›, which leaves it out." if slip.mistake is mistakes.INTERCEPT_COUNTED else ""
    )
    return slip.mistake.changes(feedback, **changes) if changes else slip


def _wrong_finals(subsets: Subsets, procedure: Procedure, criterion: Criterion) -> Iterator[WrongPick]:
    *smaller, full = subsets.rss
    yield mistakes.SMALLEST_RSS.picks(name_of(full))
    for model in smaller:
        others = [other.title.lower() for other in PROCEDURES if model in subsets.paths[other]]
        if model in subsets.paths[procedure]:
            yield RIVAL_OVERLOOKED.picks(name_of(model), f"Another size does better by {criterion.title}.")
        elif others:
            feedback = f"That model is on the path of {listed(others)}, but not of {procedure.title.lower()}."
            yield OTHER_PROCEDURE.picks(name_of(model), feedback)
        else:
            yield OFF_THE_PATH.picks(name_of(model))
