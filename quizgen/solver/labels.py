"""Short labels for models whose names, such as age+income+mileage+tenure+density, would swamp a sheet."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from quizgen.model.problem import ChoicePart, Part
from quizgen.model.students import name_key
from quizgen.model.working import Rule
from quizgen.solver.entries import Entry

_LONGEST_NAME = 24


def labelled_if_long(models: Sequence[Entry]) -> list[Entry]:
    """Calls the models M0, M1 and so on, if any name is long. Their table must then list their predictors."""
    labels = [f"M{place}" for place in range(len(models))]
    names = {name_key(model.name) for model in models}
    if max(map(len, names)) <= _LONGEST_NAME or names.intersection(map(name_key, labels)):
        return list(models)
    return [model._replace(name=label) for model, label in zip(models, labels, strict=True)]


def prefixed_if_numbers(models: Sequence[Entry]) -> list[Entry]:
    """A model that is called 2 becomes M2, since its name would read as a number in prose."""
    are_numbers = all(model.name.isdecimal() for model in models)
    return [model._replace(name=f"M{model.name}") if are_numbers else model for model in models]


def names_by_label(labelled_models: Sequence[Entry], models: Sequence[Entry]) -> dict[str, str]:
    """Empty if the models go by their names."""
    names = {short.name: model.name for short, model in zip(labelled_models, models, strict=True)}
    return names if list(names) != list(names.values()) else {}


def with_full_names(part: Part, names: Mapping[str, str]) -> Part:
    """The key names a model in full, for scripts to read. A student may answer with its label or its name."""
    if not isinstance(part, ChoicePart):
        return replace(part, model=part.model and names[part.model])
    return replace(
        part,
        key=tuple(names[label] for label in part.key),
        choices=tuple(names[label] for label in part.choices),
        aliases={label: names[label] for label in part.choices},
        rule=_with_full_names(part.rule, names),
        mistakes=tuple(
            replace(
                wrong, picked=tuple(names[label] for label in wrong.picked), rule=_with_full_names(wrong.rule, names)
            )
            for wrong in part.mistakes
        ),
    )


def _with_full_names(rule: Rule | None, names: Mapping[str, str]) -> Rule | None:
    return rule and replace(rule, contenders=tuple(replace(one, choice=names[one.choice]) for one in rule.contenders))
