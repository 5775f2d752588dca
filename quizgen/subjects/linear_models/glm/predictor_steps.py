"""The steps that state a fitted model and its case, and ask for the linear predictor."""

from collections.abc import Iterator

from quizgen.authoring import Asked, Draft, Formula, Quantity, Result, Slip, Text, listed, table
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.models import TIMES, Model, level_terms

LINEAR_PREDICTOR = Formula("eta", "beta_0 + sum(beta*x)")
PREDICTOR_SYMBOLS = {
    "eta": "the linear predictor",
    "beta_0": "the intercept",
    "beta": "a term’s coefficient",
    "x": "a term’s value",
    "Deltax": "the change in a predictor",
}


_ETA = Quantity("linear-predictor", "Write down each term’s value for this case before you multiply anything.")


def tell_model(draft: Draft, model: Model, opening: Text) -> None:
    study = model.study
    notes = [f"“{item.name}” is {item.meaning}" for item in (study.rising, study.falling) if item.name in model.case]
    if study.indicator.name in model.case:
        notes.append(f"“{study.indicator.name}” is 1 if {study.indicator.meaning}, and otherwise 0")
        notes.append(f"“{study.factor}” is {listed(study.levels, 'or')}")
    draft.tell(
        f"{opening} Here {'; '.join(notes[:-1])}{';' if notes[2:] else ','} and {notes[-1]}.",
        table(
            {"Term": ["Intercept", *model.coefficients], "Coefficient": [model.intercept, *model.coefficients.values()]}
        ),
    )


def tell_case(draft: Draft, model: Model, unknown: str = "") -> None:
    study, levels = model.study, level_terms(model.study)
    facts = [f"“{name}” is {value}" for name, value in model.case.items() if name not in (*levels, unknown)]
    if levels[0] in model.case:
        place = sum(place * model.case[term] for place, term in enumerate(levels, start=1))
        facts.append(f"“{study.factor}” is {study.levels[place]}")
    draft.tell(f"For one {study.case}, {listed(facts)}.")


def predictor_slips(model: Model) -> Iterator[Slip]:
    values, levels = model.term_values(), level_terms(model.study)
    if levels[0] in model.case:
        *main, interaction = values
        if interaction:
            yield mistakes.INTERACTION_OMITTED.changes(x=[*main, 0])
        else:
            partner = next(reversed(model.coefficients)).partition(TIMES)[0]
            yield mistakes.INTERACTION_MISAPPLIED.changes(
                x=[*main, model.case[partner] if partner not in levels else 1]
            )
        is_baseline = not any(model.case[term] for term in levels)
        yield mistakes.WRONG_BASELINE.changes(x=model.term_values({levels[0]: int(is_baseline), levels[1]: 0}))
        yield mistakes.LEVELS_ADDED.changes(x=model.term_values(dict.fromkeys(levels, 1)))
    yield mistakes.INTERCEPT_OMITTED.changes(beta_0=0)
    yield mistakes.COEFFICIENT_SIGN.changes(beta=[abs(beta) for beta in model.coefficients.values()])
    yield mistakes.VALUES_IGNORED.changes(x=[min(value, 1) for value in values])
    if levels[0] not in model.case:
        yield mistakes.VALUES_EXCHANGED.changes(x=values[::-1])


def explain_predictor(draft: Draft, model: Model, eta: Result, lead: Text = "The linear predictor.") -> None:
    study, method = model.study, "Multiply each coefficient by its term’s value, and add the intercept."
    if study.indicator.name in model.case:
        method += (
            f" The baseline is {study.levels[0]}, which has no row. A level’s term is 1 only for that level, and an "
            "interaction is the product of its two predictors."
        )
    draft.explain(method, eta, lead=lead)


def ask_predictor(draft: Draft, model: Model, note: Text = "") -> Asked:
    prompt = f"Calculate the linear predictor for this {model.study.case}{note}."
    eta = draft.ask_number(_ETA, prompt, model.eta(), predictor_slips(model))
    explain_predictor(draft, model, eta)
    return eta
