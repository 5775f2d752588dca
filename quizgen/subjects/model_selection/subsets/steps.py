"""Asks for each procedure's model of each size. A step follows from the student's own step before it."""

from collections.abc import Iterator, Mapping, Sequence

from quizgen.authoring import (
    Chosen,
    Draft,
    Item,
    Items,
    Mistake,
    Quantity,
    WrongPick,
    counted,
    in_full,
    listed,
    smallest,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.subsets.all_subsets import (
    BACKWARD,
    EMPTY,
    PROCEDURES,
    Procedure,
    Subsets,
    name_of,
)

Steps = dict[tuple[Procedure, int], Chosen]
"""Each procedure's choice at each size."""

OTHER_PROCEDURE = Mistake(
    "other-procedure", "Another procedure’s choice given", "That is the choice of another selection procedure."
)
NESTING_IGNORED = Mistake(
    "nesting-ignored",
    "An earlier step undone",
    "A stepwise search changes one predictor at a time, and never undoes a step.",
)
RIVAL_OVERLOOKED = Mistake(
    "rival-overlooked", "A better model overlooked", "That model is in the running, but another beats it."
)
OFF_THE_PATH = Mistake(
    "off-the-path",
    "A model off the path chosen",
    "That is not the procedure’s model of its size, so it is not in the running.",
)
_NUMBERS = {3: "three", 4: "four", 5: "five"}


def aliases_for(subsets: Subsets, meanings: Sequence[str]) -> dict[str, str]:
    """A model may also be named by what its predictors stand for."""
    _, *names = map(name_of, subsets.rss)
    aliases = {"+".join(meanings[int(term[1:]) - 1] for term in name.split("+")): name for name in names}
    aliases |= dict.fromkeys(("null", "intercept only", "intercept alone", "no predictors", "none"), EMPTY)
    return aliases | dict.fromkeys(("full", "all", "all predictors", f"all {_NUMBERS[len(meanings)]}"), names[-1])


def ask_paths(draft: Draft, subsets: Subsets, aliases: Mapping[str, str]) -> Steps:
    steps: Steps = {}
    for column, procedure in enumerate(PROCEDURES):
        sizes = subsets.inner_sizes[:: -1 if procedure is BACKWARD else 1]
        for size in sizes:
            place = (size - 1) * len(PROCEDURES) + column
            last = steps.get((procedure, size - procedure.step))
            steps[procedure, size] = _ask_step(draft, subsets, procedure, size, last, aliases, place)
        draft.explain(
            f"It {procedure.rule} By number of predictors:",
            Items(tuple(Item(f"{size}:", step_in_words(subsets, procedure, size)) for size in sizes)),
            lead=f"{procedure.title}.",
            about=[steps[procedure, size] for size in sizes],
        )
    draft.grid(
        "Name the model of each size that each procedure chooses. Join its predictors with +, as the table does.",
        ["Predictors", "Best subset", "Forward", "Backward"],
        [(str(size), [steps[procedure, size] for procedure in PROCEDURES]) for size in subsets.inner_sizes],
    )
    return steps


def _ask_step(
    draft: Draft,
    subsets: Subsets,
    procedure: Procedure,
    size: int,
    last: Chosen | None,
    aliases: Mapping[str, str],
    place: int,
) -> Chosen:
    models = {name_of(model): model for model in subsets.of_size(size)}
    within_reach = {
        name: last.is_one_of([name_of(origin) for origin in subsets.neighbours_of(model, -procedure.step)])
        for name, model in models.items()
        if last
    }
    rule = smallest({name: subsets.rss[model] for name, model in models.items()}, only_if=within_reach)
    worst = mistakes.WRONG_DIRECTION.picks(rule.reversed(), "That has the largest RSS of the models compared.")
    return draft.ask_choice(
        Quantity(procedure.name, f"{procedure.title} {procedure.rule}", procedure.hint).of(size),
        f"Which model with {counted(size, 'predictor')} does {procedure.title.lower()} choose?",
        rule,
        [*_wrong_steps(subsets, procedure, size), worst],
        aliases={alias: name for alias, name in aliases.items() if name in models},
        place=place,
    )


def step_in_words(subsets: Subsets, procedure: Procedure, size: int) -> str:
    scored = [f"{name_of(model)} ({in_full(subsets.rss[model])})" for model in subsets.models_compared(procedure, size)]
    if not procedure.step:
        return f"{scored[0]} has the smallest RSS of the {len(scored)}."
    return f"From {name_of(subsets.paths[procedure][size - procedure.step])}, {scored[0]} beats {listed(scored[1:])}."


def _wrong_steps(subsets: Subsets, procedure: Procedure, size: int) -> Iterator[WrongPick]:
    considered = subsets.models_compared(procedure, size)
    for model in subsets.of_size(size):
        name = name_of(model)
        if others := [other.title.lower() for other in PROCEDURES if subsets.paths[other][size] == model]:
            yield OTHER_PROCEDURE.picks(
                name, f"That is the choice of {listed(others)}. {procedure.title} {procedure.rule}"
            )
        elif model not in considered:
            feedback = f"{procedure.title} never reaches {name}. It {procedure.rule} It never undoes a step."
            yield NESTING_IGNORED.picks(name, feedback)
        elif model != considered[-1]:
            yield RIVAL_OVERLOOKED.picks(name)
